"""The rules of War a second time, for numba to compile. Tests hold them to `parlour.war`, game for game.

A card is its rank times four, plus its suit's strength from 0 to 3, so `card >> 2` is its rank.
A set of seats is an integer with a bit for each, so `seats >> seat & 1` asks whether a seat is in it.
All compiled code is in this one file, since numba's cache does not notice a change in any other.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])
Array = Any  # numpy's arrays and records: numba works out their types

SEATS = 4
DECK = 52
RING = 64  # A pack is a ring buffer. With a power of two as its size, `% RING` needs no division.
ACE = 14
PLAYING, WIN, ENDLESS, DRAW, LIMIT = range(5)
TABLES = NOW, MARK, START = range(3)  # the game, a position that it may come back to, and its deal

FIRST_STRIDE = 512  # rounds before the first check for a repeat: most games end sooner
DUEL_ROUNDS = 8192  # a longer game is almost surely endless, which only the general kernel can tell

SETUP = np.dtype(
    [
        ("players", np.int64),
        ("war_cards", np.int64),
        ("round_limit", np.int64),
        ("in_play", np.int64),  # how many cards
        ("sizes", np.int64, SEATS),  # of the hands
        ("cards", np.uint8, DECK),  # the deck in order if it is `numbered`, or else hand after hand
        *(
            (flag, np.bool_)
            for flag in ("numbered", "reshuffle", "highest", "loses", "draws", "own_first", "shuffle")
        ),
    ],
    align=True,
)
TABLE = np.dtype(
    [
        ("packs", np.uint8, (SEATS, RING)),
        # A pile is never moved: it is the cards in the ring from `pile` up to the pack's `top`.
        ("pile", np.int64, SEATS),
        ("top", np.int64, SEATS),
        ("end", np.int64, SEATS),
        ("showing", np.int64, SEATS),
        ("loose", np.uint8, RING),  # the deck while it is dealt, and the pot while it is picked up
        ("state", np.uint64),
        *((count, np.int64) for count in ("outcome", "winner", "rounds", "wars")),
    ],
    align=True,
)
RESULT = np.dtype(
    [*((count, np.int32) for count in ("outcome", "winner", "rounds", "wars")), ("aces", np.uint8, SEATS)],
    align=True,
)


def _compiled(function: Function) -> Function:
    """Compile on first use, free of Python's lock so that threads can share the work."""
    try:
        return cast(Function, numba.njit(nogil=True, cache=True)(function))
    except RuntimeError:  # neither the installation nor the user's cache folder can be written
        return cast(Function, numba.njit(nogil=True)(function))


# Only `play_games` is called from Python. The rest is `register_jitable`, which compiles sooner.
@register_jitable
def _shuffle(table: Array, start: int, count: int) -> None:
    """`Generator.shuffled`, on some of the loose cards."""
    cards, state = table.loose, table.state
    for here in range(count - 1, 0, -1):
        state += np.uint64(0x9E3779B97F4A7C15)
        bits = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        there = np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(32)) * (here + 1) >> 32
        first, second = (start + here) % RING, (start + there) % RING
        cards[first], cards[second] = cards[second], cards[first]
    table.state = state


@register_jitable
def _deal(table: Array, setup: Array, seed: np.uint64, result: Array) -> None:
    table.state, table.outcome, table.winner, table.rounds, table.wars = seed, PLAYING, 0, 0, 0
    for index in range(DECK):
        table.loose[index] = setup.cards[index]
    if setup.numbered:
        _shuffle(table, 0, DECK)
    start = 0
    for seat in range(setup.players):
        size = setup.sizes[seat]
        if setup.reshuffle:
            _shuffle(table, start, size)
        first, gap = (seat, setup.players) if setup.numbered else (start, 1)
        aces = 0
        for index in range(size):
            table.packs[seat, index] = card = table.loose[(first + index * gap) % RING]
            aces += card >> 2 == ACE
        table.top[seat], table.end[seat], result.aces[seat] = 0, size, aces
        start += size


@register_jitable
def _lay(table: Array, seat: int, count: int) -> None:
    table.top[seat] = min(table.top[seat] + count, table.end[seat])
    table.showing[seat] = table.packs[seat, (table.top[seat] - 1) % RING]


@register_jitable
def _best(table: Array, setup: Array, seats: int) -> int:
    """Which of the `seats` shows the highest card. The seat is kept as the remainder of each score."""
    best = 0
    for seat in range(setup.players):
        best = max(best, (table.showing[seat] * SEATS + seat) * (seats >> seat & 1))
    return best % SEATS


@register_jitable
def _showing_rank(table: Array, setup: Array, seats: int, seat: int) -> int:
    """Those of the `seats` who show the same rank as `seat`."""
    equals = 0
    for other in range(setup.players):
        equals |= (table.showing[other] >> 2 == table.showing[seat] >> 2) << other
    return equals & seats


@register_jitable
def _fight(table: Array, setup: Array, contenders: int) -> int:
    """Fight wars until the round can be decided. Returns who is left in it: nobody, in a draw."""
    while True:
        if setup.highest:
            contenders = _showing_rank(table, setup, contenders, _best(table, setup, contenders))
        tied = short = spare = 0
        for seat in range(setup.players):
            if contenders >> seat & 1 and _showing_rank(table, setup, contenders, seat) != 1 << seat:
                cards = table.end[seat] - table.top[seat]
                tied |= 1 << seat
                short |= (cards < setup.war_cards) << seat
                spare += cards
        if short and setup.draws:
            return 0
        if setup.loses and short != contenders:
            contenders &= ~short
        if not spare:
            return contenders
        table.wars += 1
        for seat in range(setup.players):
            if tied >> seat & 1:
                _lay(table, seat, setup.war_cards)


@register_jitable
def _collect(table: Array, setup: Array, winner: int) -> None:
    seat, pot = winner if setup.own_first else 0, 0
    for _ in range(setup.players):
        for index in range(table.pile[seat], table.top[seat]):
            table.loose[pot % RING] = table.packs[seat, index % RING]
            pot += 1
        seat = seat + 1 if seat + 1 < setup.players else 0
    if setup.shuffle:
        _shuffle(table, 0, pot)
    for index in range(pot):
        table.packs[winner, (table.end[winner] + index) % RING] = table.loose[index]
    table.end[winner] += pot


@register_jitable
def _play_round(table: Array, setup: Array) -> None:
    contenders = ranks = repeated = 0
    for seat in range(setup.players):
        table.pile[seat] = table.top[seat]
        if table.top[seat] < table.end[seat]:
            _lay(table, seat, 1)
            rank = 1 << (table.showing[seat] >> 2)
            contenders, ranks, repeated = contenders | 1 << seat, ranks | rank, repeated | ranks & rank
    if repeated:
        contenders = _fight(table, setup, contenders)
    if not contenders:
        table.outcome = DRAW
        return
    winner = _best(table, setup, contenders)
    _collect(table, setup, winner)
    table.rounds += 1
    if table.end[winner] - table.top[winner] == setup.in_play:
        table.outcome, table.winner = WIN, winner


@register_jitable
def _same_packs(table: Array, other: Array, setup: Array) -> bool:
    for seat in range(setup.players):
        top, other_top = table.top[seat], other.top[seat]
        if table.end[seat] - top != other.end[seat] - other_top:
            return False
        for index in range(table.end[seat] - top):
            if table.packs[seat, (top + index) % RING] != other.packs[seat, (other_top + index) % RING]:
                return False
    return True


@register_jitable
def _play_on(table: Array, mark: Array, setup: Array, rounds: int) -> int:
    """Play up to `rounds` rounds. Returns after how many the packs are those of `mark`, or else 0."""
    for played in range(1, rounds + 1):
        _play_round(table, setup)
        if table.outcome:
            break
        if not setup.shuffle and _same_packs(table, mark, setup):
            return played
    return 0


@register_jitable
def _play_game(tables: Array, setup: Array) -> None:
    """Play to the end. Brent's method finds a repeat: mark one position, after ever longer strides."""
    table, mark = tables[NOW], tables[MARK]
    tables[START] = table
    stride, period = FIRST_STRIDE, 0
    while not (table.outcome or period) and table.rounds < setup.round_limit:
        tables[MARK] = table
        period = _play_on(table, mark, setup, min(stride, setup.round_limit - table.rounds))
        stride *= 2
    if table.outcome:
        return
    if not (period or setup.shuffle):
        # Brent's method notices late. If the last position has occurred before, it will come again.
        tables[MARK] = table
        period = _play_on(mark, table, setup, setup.round_limit)
    table.outcome = LIMIT
    if period:
        _find_first_repeat(tables, setup, period)


@register_jitable
def _find_first_repeat(tables: Array, setup: Array, period: int) -> None:
    """Replay the game twice, `period` rounds apart: the two first meet where the endless game ends."""
    tables[MARK] = tables[START]
    behind, ahead = tables[START], tables[MARK]
    for _ in range(period):
        _play_round(ahead, setup)
    while not _same_packs(ahead, behind, setup):
        _play_round(ahead, setup)
        _play_round(behind, setup)
    if ahead.rounds <= setup.round_limit:
        ahead.outcome = ENDLESS
        tables[NOW] = ahead


@register_jitable
def _play_down_to_two(table: Array, setup: Array, rounds: int) -> tuple[int, int]:
    """Play until two seats are left, and return them. Both are 0 if the game or the `rounds` end first."""
    while not table.outcome and table.rounds < rounds:
        left = first = second = 0
        for seat in range(setup.players):
            if table.top[seat] < table.end[seat]:
                left, first, second = left + 1, second, seat
        if left == 2:
            return first, second
        _play_round(table, setup)
    return 0, 0


@register_jitable
def _play_duel(table: Array, setup: Array, first: int, second: int, last_round: int) -> None:
    """The common case, kept in registers: two seats, `last-card` and `winner`. It may leave no outcome."""
    one, one_top, one_end = table.packs[first], table.top[first], table.end[first]
    two, two_top, two_end = table.packs[second], table.top[second], table.end[second]
    wars = table.wars
    for rounds in range(table.rounds + 1, last_round + 1):
        one_card, two_card = one[one_top % RING], two[two_top % RING]
        one_pile, two_pile, one_top, two_top = one_top, two_top, one_top + 1, two_top + 1
        if one_card >> 2 != two_card >> 2:
            # No processor can predict who wins. So put the cards under both packs, and let only one grow.
            one[one_end % RING], one[(one_end + 1) % RING] = one_card, two_card
            two[two_end % RING], two[(two_end + 1) % RING] = two_card, one_card
            gain = 2 * (one_card > two_card)
            one_end, two_end = one_end + gain, two_end + 2 - gain
        else:
            while one_card >> 2 == two_card >> 2 and (one_top < one_end or two_top < two_end):
                one_top = min(one_top + setup.war_cards, one_end)
                two_top = min(two_top + setup.war_cards, two_end)
                one_card, two_card = one[(one_top - 1) % RING], two[(two_top - 1) % RING]
                wars += 1
            if one_card > two_card:
                one_end = _move(two, two_pile, two_top, one, _move(one, one_pile, one_top, one, one_end))
            else:
                two_end = _move(one, one_pile, one_top, two, _move(two, two_pile, two_top, two, two_end))
        if one_top == one_end or two_top == two_end:
            table.outcome, table.rounds, table.wars = WIN, rounds, wars
            table.winner = second if one_top == one_end else first
            return


@register_jitable
def _move(source: Array, start: int, stop: int, pack: Array, end: int) -> int:
    """Put a pile under a pack, and return the pack's new end."""
    for index in range(start, stop):
        pack[end % RING] = source[index % RING]
        end += 1
    return end


@_compiled
def play_games(setup: Array, first_seed: np.uint64, tables: Array, results: Array) -> None:
    """Fill `results` with the games of the seeds from `first_seed` on. `tables` is room to work in."""
    ends_in_a_duel = setup.own_first and not (setup.loses or setup.draws)
    last_round = min(DUEL_ROUNDS, setup.round_limit)
    table = tables[NOW]
    for index in range(len(results)):
        seed, result = first_seed + np.uint64(index), results[index]
        _deal(table, setup, seed, result)
        if ends_in_a_duel:
            first, second = _play_down_to_two(table, setup, last_round)
            if first != second:
                _play_duel(table, setup, first, second, last_round)
            if not table.outcome:
                _deal(table, setup, seed, result)
        if not table.outcome:
            _play_game(tables, setup)
        result.outcome, result.winner = table.outcome, table.winner
        result.rounds, result.wars = table.rounds, table.wars
