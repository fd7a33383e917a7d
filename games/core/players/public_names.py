"""Keeps addresses and plain abuse out of nicknames. Where a name could be innocent it is allowed, and can be reported.

The words come from glin-profanity's lists. They are matched whole, so that Scunthorpe and Yamashita pass.
The lists in this file, which correct those, are model-made.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache

import regex
from django.utils.translation import gettext as _

from games.core.players.names import AS_HIRAGANA, LEET, LOOK_ALIKES, clean_name, without_accents
from games.web.errors import Invalid

LISTS = ("english", "german", "spanish", "japanese")
# On those lists, but also names or everyday words.
INNOCENT = """bareback, bastinado, big black, bs, butt, coon, coons, cornhole, cumming, dick, dog style, domination,
escort, girl on, god damn, guro, hard core, hardcore, hoe, hooker, hot chick, jelly donut, kike, kinky, lmfao,
lolita, mf, negro, nude, omfg, pegging, playboy, poof, poon, quim, santorum, scat, semen, sexy, shota, shrimping, simp,
skeet, snatch, snowballing, spunk, stfu, suck, sucks, swinger, tainted love, taste my, tied up, tit, twinkie, wtf, xx,
xxx, bonze, fratze, ische, kimme, lümmel, möpse, muschi, nackt, popel, poppen, rosette, schabracke, schiesser,
asesinato, asno, concha, heroína, infierno, maciza, maldito, marica, martillo, orina, pinche, pis, trio, 3p, sm,
いたずら, ウェブカメラ, エクスタシー, エスコート, カント, グロ, しばり, スウィンガー, スラット, スリット,
ディック, なめ, ハードコア, ファンタジー, フィスト, フック, プレイボーイ, ぽっちゃり,
ラバー, ローター, ロリータ, 支配, 女王様, 人種, 挿入, 噴出, 誘惑, 卍, 縛り,
おしり, お尻, ゴックン, セクシーな, ぶっかけ, ボーイズラブ, ボールを蹴る, やおい, ランジェリー, 拷問, 殺人事件,
自己愛性, 足を広げる, 脱衣, 直腸, 剃毛, 覗き, 平手打ち, 毛深い, 裸"""
# On those lists, but they only name a group of people.
GROUPS = """eunuch, twink, mufti, travesti, アジアのかわいい女の子, ゲイの男性, ゲイボーイ, ユダヤ人, ラティーナ,
レズビアン, 宦官, 女子高生, 女装, 人妻, 奴隷, 幼児, 両性, 両性具有, 両刀"""
MISSING = """assholes, cunts, dickhead, fag, fags, hitler, kkk, nazis, sieg heil, sluts, wanker, whore, whores,
chinks, gook, gooks, kikes, pakis, retards, spics, trannies, wetbacks, judensau, kanacke, kanaken, schwuchteln,
maricones, negrata, sudaca, sudacas, ちんぽ, ちんぽこ, 死ね, ナチス, ヒトラー, ガイジ, かたわ, きちがい, くろんぼ,
くろんぼう, シナ人, ジャップ, チャンコロ, チョン公, つんぼ, ニグロ, びっこ, めくら, 穢多, 基地外, 気違い, 黒んぼ,
黒んぼう, 三国人, 支那人, 鮮人, 池沼, 知恵遅れ, 土人, 非人, 毛唐"""
# No innocent word has these inside it.
ANYWHERE = regex.compile(
    r"fuck|(?<!s)nigg(er|a(?!rd))|faggot|asshole|bitch|cocksuck|blowjob|dildo(?!r)|pornhub|bullshit|shit(head|face)|(?<!s)cunt"
    r"|arschloch|hurensohn|wichser|gilipollas|hijo(de)?puta|まんこ|(?<![ぱが])ちんこ|^きちがい|キチガイ"
    # In katakana only at a word's ends, because of ワンマンコンサート and キッチンコーナー.
    r"|^(オ?マンコ|チンコ)|(マンコ|(?<![パガ])チンコ)$"
)
WORD = regex.compile(
    r"[\p{Katakana}ー]+|\p{Hiragana}+|\p{Han}+|[\p{L}\p{M}--\p{Hiragana}--\p{Katakana}--\p{Han}]+|🖕",
    regex.V1,
)

ENDINGS = (
    "com|net|org|info|biz|xyz|io|ru|cn|de|uk|jp|es|top|site|online|shop|store|app|club|link|click|live|vip|bet|casino"
    "|porn|xxx|gg|tv|cc|co|tk|me|to|us|fr|eu|ai|ly|dev|onion|example"
)
DOT = r"(?:[.。․·]|\s*[\[(](?:\.|dot)[\])]\s*|\s+(?:\.|dot|punkt|punto)\s+)"
ADDRESS = regex.compile(
    rf"://|\bwww{DOT}|\w@[\w-]+{DOT}\w\w|\w\.[a-z]{{2,}}/"
    rf"|(?<!\b(?:mr|mrs|ms|dr|st|[a-z]))(?<=\w){DOT}(?!de [a-z])(?:{ENDINGS})\b|\w{DOT}(?:com|net|org)\b|\bt\.me\b"
    r"|\b(?:\d{1,3}\.){3}\d{1,3}\b|(?:\d[ ().-]{0,2}){9}"
)


def clean_nickname(typed: str) -> str:
    name = clean_name(typed)
    if reason := why_not_public(name):
        raise Invalid(reason)
    return name


def why_not_public(name: str) -> str | None:
    text = regex.sub(r"\p{Default_Ignorable_Code_Point}", "", unicodedata.normalize("NFKC", name))
    if ADDRESS.search(text.casefold().translate(LOOK_ALIKES)):
        return _("A nickname cannot have a web address, an email address or a phone number in it.")
    if any(map(_is_abuse, _readings(text))):
        return _("That nickname could offend other players. Please choose another.")
    return None


def _readings(text: str) -> Iterator[list[str]]:
    """The words of a name, in each way that it could have been disguised."""
    with_letters = regex.sub(r"\S*\p{L}\S*", lambda word: word[0].translate(LEET), text)
    for spelling in {text, with_letters}:
        # Kana of both kinds can be mixed in one word, as in まンこ.
        yield [word for word in _words(spelling.translate(AS_HIRAGANA)) if (word,) in _listed()]
        joined = regex.sub(r"(?<=(?<!\p{L})\p{L})[\W_]+(?=\p{L}(?!\p{L}))", "", spelling)
        for split in {spelling, joined, regex.sub(r"(?<=\p{Ll})(?=\p{Lu})", " ", spelling)}:
            words = _words(split)
            yield words
            yield [without_accents(word) if len(word) > 3 else word for word in words]
            for kept in (r"\1", r"\1\1"):
                yield [regex.sub(r"(.)\1{2,}", kept, word) for word in words]


def _words(text: str) -> list[str]:
    return WORD.findall(text.casefold().translate(LOOK_ALIKES))


def _phrase(words: list[str]) -> tuple[str, ...]:
    """A word is the same in katakana and in hiragana."""
    return tuple(word.translate(AS_HIRAGANA) for word in words)


def _is_abuse(words: list[str]) -> bool:
    phrases = (_phrase(words[first:last]) for last in range(len(words) + 1) for first in range(last))
    return any(map(ANYWHERE.search, words)) or not _listed().isdisjoint(phrases)


@cache
def _listed() -> frozenset[tuple[str, ...]]:
    """Entries with digits or signs are disguises, which `_readings` deals with."""
    from glin_profanity.data.dictionary import dictionary  # it reads its files as it is imported

    entries = [entry for language in LISTS for entry in dictionary.get_words(language)] + MISSING.split(",")
    plain = {_phrase(_words(entry)) for entry in entries if not regex.search(r"[\d@$!*&＆]", entry)}
    return frozenset(plain - {_phrase(_words(entry)) for entry in f"{INNOCENT},{GROUPS}".split(",")})
