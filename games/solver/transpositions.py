"""The transposition table, which caches what the search has proven about each position.

A bucket is one cache line of four entries. An entry is two words: a fingerprint, and then the search's number, the work
that the proof took and the result, packed together. Evicting an entry can slow a search, but not make it wrong.
"""

from typing import NamedTuple

import numpy as np

from games.solver.cardset import Words, count
from games.solver.compiled import jitable
from games.solver.position import Position

BUCKETS = 1 << 19  # 32 MB
SMALL_BUCKETS = 1 << 14  # 1 MB
NOT_FOUND = -1
LAST_SEARCH = (1 << 17) - 1

_RESULT_BITS = 40
_BUCKET_WORDS = 8
_SEARCH_SHIFT = _RESULT_BITS + 6


class TranspositionTable(NamedTuple):
    words: Words
    search: int  # entries of earlier searches count as empty, so the table needs no clearing


class Key(NamedTuple):
    """Two independent hashes. Positions are confused only if they share a bucket and a 64-bit fingerprint."""

    bucket: int
    fingerprint: int


def empty_words(buckets: int = BUCKETS) -> Words:
    """`buckets` is a power of two."""
    return np.zeros(buckets * _BUCKET_WORDS, np.int64)


def start_of(transpositions: TranspositionTable) -> TranspositionTable:
    """A part that fits in the processor's cache, which makes a short search about half as fast again."""
    return transpositions._replace(words=transpositions.words[: SMALL_BUCKETS * _BUCKET_WORDS])


@jitable
def scramble(word: int) -> int:
    word = (word ^ word >> 31 & 0x1FFFFFFFF) * 0x2545F4914F6CDD1D
    word = (word ^ word >> 29 & 0x7FFFFFFFF) * 0x5851F42D4C957F2D
    return word ^ word >> 32 & 0xFFFFFFFF


@jitable
def key_of(position: Position, relaxed: bool) -> Key:
    """The order of the columns does not matter, and the reserve's size follows from the rest."""
    fingerprint = scramble(
        scramble(scramble(position.locked << 1 | relaxed) ^ position.talon) ^ position.home
    )
    bucket = scramble(fingerprint)
    for column in position.columns:
        mixed = scramble(column)
        fingerprint ^= mixed
        bucket ^= scramble(mixed)
    return Key(bucket, fingerprint)


@jitable
def _first_entry(words: Words, key: Key) -> int:
    return key.bucket * _BUCKET_WORDS & len(words) - 1


@jitable
def look_up(transpositions: TranspositionTable, key: Key) -> int:
    words = transpositions.words
    first = _first_entry(words, key)
    for entry in range(first, first + _BUCKET_WORDS, 2):
        if words[entry] == key.fingerprint and words[entry + 1] >> _SEARCH_SHIFT == transpositions.search:
            return int(words[entry + 1]) & (1 << _RESULT_BITS) - 1
    return NOT_FOUND


@jitable
def store(transpositions: TranspositionTable, key: Key, result: int, work: int) -> None:
    """Add the result's bits to the position's entry. If the bucket is full, evict the cheapest proof."""
    words = transpositions.words
    first = chosen = _first_entry(words, key)
    word = transpositions.search << _SEARCH_SHIFT | _bit_length(work) << _RESULT_BITS | result
    for entry in range(first, first + _BUCKET_WORDS, 2):
        known = int(words[entry + 1])
        if known >> _SEARCH_SHIFT != transpositions.search:
            chosen = entry
            break
        if words[entry] == key.fingerprint:
            chosen, word = entry, max(word, known) | (word | known) & (1 << _RESULT_BITS) - 1
            break
        if known < words[chosen + 1]:
            chosen = entry
    words[chosen], words[chosen + 1] = key.fingerprint, word


@jitable
def _bit_length(work: int) -> int:
    for shift in (1, 2, 4, 8, 16):
        work |= work >> shift
    return count(work)
