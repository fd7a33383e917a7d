"""Keeps addresses and plain abuse out of nicknames. Where a name could be innocent it is allowed, and can be reported.

The words come from glin-profanity's lists. They are matched whole, so that Scunthorpe and Yamashita pass.
"""

import unicodedata
from collections.abc import Iterator
from functools import cache

import regex
from django.utils.translation import gettext as _

from games.errors import Invalid
from games.players.names import LOOK_ALIKES, clean_name

LISTS = ("english", "german", "spanish", "japanese")
# On those lists, but also names or everyday words.
INNOCENT = """bareback, bastinado, big black, bs, butt, coon, coons, cornhole, cumming, dick, dog style, domination,
escort, eunuch, girl on, god damn, guro, hard core, hardcore, hoe, hooker, hot chick, jelly donut, kike, kinky, lmfao,
lolita, mf, negro, nude, omfg, pegging, playboy, poof, poon, quim, santorum, scat, semen, sexy, shota, shrimping, simp,
skeet, snatch, snowballing, spunk, stfu, suck, sucks, swinger, tainted love, taste my, tied up, tit, twinkie, wtf, xx,
xxx, bonze, fratze, ische, kimme, lümmel, möpse, mufti, muschi, nackt, popel, poppen, rosette, schabracke, schiesser,
asesinato, asno, concha, heroína, infierno, maciza, maldito, marica, martillo, orina, pinche, pis, trio, 3p, sm,
いたずら, ウェブカメラ, エクスタシー, エスコート, カント, グロ, しばり, スウィンガー, スラット, スリット,
ディック, なめ, ハードコア, ファンタジー, フィスト, フック, プレイボーイ, ぽっちゃり, ユダヤ人, ラティーナ,
ラバー, ローター, ロリータ, 支配, 女王様, 女子高生, 人種, 挿入, 噴出, 誘惑, 幼児, 両刀, 卍, 縛り"""
MISSING = """assholes, cunts, dickhead, fag, fags, hitler, kkk, nazis, sieg heil, sluts, wanker, whore, whores,
ちんぽ, 死ね"""
# No innocent word has these inside it.
ANYWHERE = regex.compile(
    r"fuck|(?<!s)nigg(er|a(?!rd))|faggot|asshole|bitch|cocksuck|blowjob|dildo(?!r)|pornhub|bullshit|shit(head|face)|(?<!s)cunt"
    r"|arschloch|hurensohn|wichser|gilipollas|hijo(de)?puta|まんこ|(?<!ぱ)ちんこ"
)
WORD = regex.compile(
    r"[\p{Katakana}ー]+|\p{Hiragana}+|\p{Han}+|[\p{L}\p{M}--\p{Hiragana}--\p{Katakana}--\p{Han}]+|🖕",
    regex.V1,
)
LEET = str.maketrans("013457@$!", "oieastasi")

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
        joined = regex.sub(r"(?<=(?<!\p{L})\p{L})[\W_]+(?=\p{L}(?!\p{L}))", "", spelling)
        for split in {spelling, joined, regex.sub(r"(?<=\p{Ll})(?=\p{Lu})", " ", spelling)}:
            words = _words(split)
            yield words
            yield [_without_accents(word) if len(word) > 3 else word for word in words]
            for kept in (r"\1", r"\1\1"):
                yield [regex.sub(r"(.)\1{2,}", kept, word) for word in words]


def _words(text: str) -> list[str]:
    return WORD.findall(text.casefold().translate(LOOK_ALIKES))


def _without_accents(word: str) -> str:
    return unicodedata.normalize("NFC", regex.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)))


def _is_abuse(words: list[str]) -> bool:
    phrases = (tuple(words[first:last]) for last in range(len(words) + 1) for first in range(last))
    return any(map(ANYWHERE.search, words)) or not _listed().isdisjoint(phrases)


@cache
def _listed() -> frozenset[tuple[str, ...]]:
    """Entries with digits or signs are disguises, which `_readings` deals with."""
    from glin_profanity.data.dictionary import dictionary  # it reads its files as it is imported

    entries = [entry for language in LISTS for entry in dictionary.get_words(language)] + MISSING.split(",")
    plain = {tuple(_words(entry)) for entry in entries if not regex.search(r"[\d@$!*&＆]", entry)}
    return frozenset(plain - {tuple(_words(entry)) for entry in INNOCENT.split(",")})
