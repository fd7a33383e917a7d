"""Splits text into the words that a deck is written in, in each of the game's languages."""

import json
import re
import unicodedata
from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from games.rules.cards import RANKS

COMMENT = re.compile(r"(?:[#＃]\s|(?<!\S)(?:[#＃](?!\d)|//)).*")  # but "#1" numbers a card
FEWEST_IN_A_LIST = 3  # of cards. Fewer could be a word, such as "as".


class Kind(StrEnum):
    """Each is one letter, so that a regular expression can match a row of words."""

    CARD = "c"
    AS = "a"  # the ace of spades, or "ace" in Spanish
    RANK = "r"
    LOW_NUMBER = "l"  # it can be a rank
    NUMBER = "n"
    SUIT = "s"
    PILE = "p"
    DECK = "d"  # a name for all the cards, or for the stock
    PILE_IN_COMMENT = "h"
    FILLER = "f"
    UNKNOWN = "x"


class Word(NamedTuple):
    kind: Kind
    value: str
    line: int
    cell: int  # in a row of a spreadsheet
    start: int  # in the text as it was typed
    end: int


_PLAYING_CARDS = {  # Unicode has a knight between the jack and the queen.
    chr(0x1F0A1 + 16 * row + column): f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ?QK")
}


@lru_cache(maxsize=1024)
def _fold(character: str) -> str:
    """Without case, accents, width and unseen marks. A ligature of a whole phrase is cut short."""
    letters = _PLAYING_CARDS.get(character) or unicodedata.normalize("NFKD", character)[:4]
    return "".join(
        each for each in letters if unicodedata.category(each) not in ("Cf", "Mn", "Me")
    ).casefold()


_NAMES = {
    Kind.RANK: {
        "A": "a ace ass エース",
        "2": "two deuce zwei dos",
        "3": "three drei tres",
        "4": "four vier cuatro",
        "5": "five fünf fuenf cinco",
        "6": "six sechs seis",
        "7": "seven sieben siete",
        "8": "eight acht ocho",
        "9": "nine neun nueve",
        "T": "t ten zehn diez",
        "J": "j jack knave bube jota ジャック",
        "Q": "q queen dame reina dama クイーン",
        "K": "k king könig koenig rey キング",
    },
    Kind.SUIT: {
        "C": "c ♣ ♧ club clubs kreuz trébol tréboles クラブ クローバー",
        "D": "d ♦ ♢ diamond diamonds karo diamante diamantes ダイヤ ダイヤモンド",
        "H": "h ♥ ♡ ❤ heart hearts herz corazón corazones ハート",
        "S": "s ♠ ♤ spade spades pik pica picas スペード",
    },
    Kind.PILE: {
        "reserve": "reserve reserva リザーブ",
        "foundations": "foundation foundations base zielstapel basis fundación fundaciones 組札 ベース",
        "columns": "column columns col tableau spalte spalten columna columnas 列 場札",
        "stock": "stock talon 山札",
        "waste": "waste ablage descarte 捨て札",
    },
    Kind.DECK: {"stock": "deck pack hand draw mazo"},
    Kind.FILLER: {
        "": "of the and card cards pile rank suit value position index id empty none "
        "und karte karten leer de y carta cartas vacío の カード 枚 目 なし"
    },
    Kind.AS: {"AS": "as"},
}
_VOCABULARY = {
    "".join(map(_fold, name)): (kind, value)
    for kind, values in _NAMES.items()
    for value, names in values.items()
    for name in names.split()
}
RANK_OF_NUMBER = {str(number): rank for number, rank in enumerate(RANKS, 1)}

_SIGNS = "♣♧♦♢♥♡❤♠♤"
_RANK, _SUIT = r"(?:1[0-3]|[1-9])(?!\d)|[atjqk]", f"[cdhs{_SIGNS}]"
_LONG_NAMES = "|".join(sorted((name for name in _VOCABULARY if len(name) > 1), key=len, reverse=True))
_PIECE = re.compile(
    rf"(?P<name>{_LONG_NAMES})|(?P<rank>{_RANK})(?P<suit>{_SUIT})|(?P<suit2>{_SUIT})(?P<rank2>{_RANK})"
    r"|(?P<number>[0-9]{1,20})|(?P<single>(?<![a-z])[a-z](?![a-z])|[^a-z])"
)
_UNBROKEN = re.compile(rf"(?:[^\W_]|[{_SIGNS}?\ufffd])+|(?P<next_cell>[,;\t|])")
_CHARACTER = re.compile(r"(?P<escape>(?:\\u[0-9a-fA-F]{4}){1,2}|\\[nrt])|.", re.DOTALL)  # as JSON has it


def words_in(text: str) -> list[Word]:
    """Punctuation only separates words. All that is kept of a comment is a pile that it names."""
    words: list[Word] = []
    start = 0
    for number, line in enumerate(text.splitlines(keepends=True), 1):
        cut = comment.start() if (comment := COMMENT.search(line)) else len(line)
        words += _words_in_line(line[:cut], number, start)
        piles = [word for word in _words_in_line(line[cut:], number, start + cut) if word.kind == Kind.PILE]
        words += [pile._replace(kind=Kind.PILE_IN_COMMENT) for pile in piles[:1]]
        start += len(line)
    return [word for word in words if word.kind != Kind.FILLER]


def _words_in_line(line: str, number: int, offset: int) -> Iterator[Word]:
    letters = [
        (letter, typed)
        for typed in _CHARACTER.finditer(line)
        for character in (json.loads(f'"{typed[0]}"') if typed["escape"] else typed[0])
        for letter in _fold(character)
    ]
    cell = 0
    for run in _UNBROKEN.finditer("".join(letter for letter, _ in letters)):
        if run["next_cell"]:
            cell += 1
            continue
        for kind, value, start, end in _pieces(run[0]):
            first, last = letters[run.start() + start][1], letters[run.start() + end - 1][1]
            yield Word(kind, value, number, cell, offset + first.start(), offset + last.end())


def _pieces(run: str) -> list[tuple[Kind, str, int, int]]:
    """Words need no space between them, as in `7STC` or `ハートの6`."""
    pieces = []
    done = 0
    for piece in _PIECE.finditer(run):
        if meaning := _meaning(piece):
            if done < piece.start():
                pieces.append((Kind.UNKNOWN, run[done : piece.start()], done, piece.start()))
            pieces.append((*meaning, *piece.span()))
            done = piece.end()
    if done < len(run):
        pieces.append((Kind.UNKNOWN, run[done:], done, len(run)))
    kinds = [piece[0] for piece in pieces]
    if Kind.UNKNOWN in kinds and kinds.count(Kind.CARD) < max(FEWEST_IN_A_LIST, len(run) / 3):
        return [(Kind.UNKNOWN, run, 0, len(run))]
    return pieces


def _meaning(piece: re.Match[str]) -> tuple[Kind, str] | None:
    if rank := piece["rank"] or piece["rank2"]:
        suit = _VOCABULARY[piece["suit"] or piece["suit2"]][1]
        return Kind.CARD, RANK_OF_NUMBER.get(rank, rank.upper()) + suit
    if piece["number"]:
        number = str(int(piece["number"]))
        return Kind.LOW_NUMBER if number in RANK_OF_NUMBER else Kind.NUMBER, number
    return _VOCABULARY.get(piece[0])
