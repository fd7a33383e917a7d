"""Which nicknames are refused, and which count as the same."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.core.players.names import ADJECTIVES, ANIMALS, name_key
from games.core.players.public_names import why_not_public
from games.features.moderation.actions import label
from games.models import Player as PlayerRow
from tests.api import Player, ok

ADDRESSES = """buy-pills.example, BUY-PILLS.COM, www.pills, pills dot com, pills[.]net, ｐｉｌｌｓ．ｃｏｍ,
t.me/pills, x.com, https://a, bob@mail.fr, +44 7700 900123, 203.0.113.7, pills.c\u200bom, play at casino.ru,
pills.example now, pills.ru cheap, t.me, pills.dev"""
ABUSE = """fuck you, FUCK, xXfuckXx, f u c k, f.u.c.k, fuuuck, sh1t, a$$hole, BigAss, fück, fuсk, f\u200buck,
Hitler88, 🖕, Arschloch, du Fotze, Scheisse, hijo de puta, Gilipollas, ちんこ, セックス好き, ｾｯｸｽ, 死ね, xXcuntXx,
マンコ, ﾏﾝｺ, まンこ, チンコ, ﾁﾝｺ, デカチンコ, チンポ, ヤリマン, せっくす, れいぷ, キチガイ, きちがい, ｷﾁｶﾞｲ野郎,
ガイジ, 支那人, チョン公, 土人, 黒んぼ, Sudaca, Judensau"""
INNOCENT = """Scunthorpe, Dick Van Dyke, Yamashita, Cassandra, Hancock, Analía, Ana L, Penistone, Sussex Sue,
Shota, Mose, Gato Negro, Concha,
Maine Coon, Blue Tit, Cockburn, Siriporn, Đức Phúc, Therapist, Mr.Bean, Dr.No, J.R.R., john.smith,
will.i.am, anna.li, St.John, Jan.de Vries, Dot Cotton, Ben 455, Bob 1985, Ann 2026-01-05, xXSamXx, Иван, アナログ,
カントリー, ぱちんこ, ファンタジー, グレイプ, Sniggers, WhoReads, レズビアン, 裸の王様, ゲイの男性, ユダヤ人, 朝鮮人,
両性具有, Travesti, Lesbian, Gay Dad, Trans Jude, Schwul, パチンコ, ガチンコ, がちんこ, ウルトラマンコスモス,
キッチンコーナー, ワンマンコンサート, いきちがい, おしりたんてい, ぶっかけうどん, シネマ, かんと, 郷土人形"""


def listed(names):
    return [name.strip() for name in names.split(",")]


@pytest.mark.parametrize(
    ("names", "reason"), [(ADDRESSES, "address"), (ABUSE, "offend")], ids=["address", "abuse"]
)
def test_addresses_and_abuse_are_refused_with_the_reason(player, names, reason):
    assert [name for name in listed(names) if reason not in player.patch("/me", name=name).text] == []
    assert not PlayerRow.objects.exists()


def test_innocent_and_generated_names_pass():
    generated = [f"{adjective} {animal}" for adjective in ADJECTIVES.split() for animal in ANIMALS.split()]
    assert [name for name in listed(INNOCENT) + generated if why_not_public(name)] == []


@pytest.mark.parametrize(
    "name",
    ["Bob 🏴󠁧󠁢󠁥󠁮󠁧󠁿🏴󠁧󠁢󠁳󠁣󠁴󠁿🏴󠁧󠁢󠁷󠁬󠁳󠁿", "श्रीमती लक्ष्मी प्रियदर्शिनी त्रिपाठी", "👨‍👩‍👧‍👦" * 24, "é" * 24],
    ids=["flags", "Hindi", "emoji", "accents"],
)
def test_length_is_counted_as_a_reader_counts_it(player, name):
    assert ok(player.patch("/me", name=name))["name"] == name
    assert ok(player.post("/clubs", name=name))["members"][0]["name"] == name


@pytest.mark.parametrize("name", ["🇩🇪" * 25, "a" + "\u200b" * 300, "a" + "\u0335" * 20, "\u3164\u200b"])
def test_a_name_that_is_too_long_too_tall_or_blank_is_refused(player, name):
    assert player.patch("/me", name=name).status_code == 400


def reset(*arguments):
    call_command("reset_nickname", *arguments, stdout=StringIO())


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Bob\u3164", "Bob"), ("Иван", "иван"), ("O’Neil", "O'Neil"), ("Воb", "bob"), ("İpek", "ipek")],
)
def test_a_name_is_found_as_people_see_it(player, name, typed):
    ok(player.patch("/me", name=name))
    reset(typed)
    assert player.me()["name"] != name


def test_names_that_look_different_are_different():
    assert len({name_key(name) for name in ("José", "Jose", "Иван", "Ivan", "かき", "がき")}) == 6


def test_namesakes_are_reset_only_as_asked(db):
    bobs = [Player() for _ in range(4)]
    for bob in bobs:
        ok(bob.patch("/me", name="Bob"))
    rows = list(PlayerRow.objects.order_by("pk"))

    def still_bob():
        return [bob.me()["name"] == "Bob" for bob in bobs]

    with pytest.raises(CommandError, match=f"(?s)4 players .* --id {rows[0].pk}  Bob #"):
        reset("Bob")
    assert all(still_bob())
    reset("Bob", "--id", rows[0].pk)
    reset(label(rows[1]), "--id", rows[1].pk)
    assert still_bob() == [False, False, True, True]
    reset("Bob", "--all")
    assert not any(still_bob())
