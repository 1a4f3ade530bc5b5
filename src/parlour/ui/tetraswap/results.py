"""How a finished game is told to its player."""

from typing import NamedTuple

from parlour.store.games.scores import RANKED_BEFORE, Placing
from parlour.store.games.slot import has_score
from parlour.tetraswap.modes import ruleset_of
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.outcome import Decider, Series
from parlour.ui.tetraswap.names import YOU, player_names, rival_name
from parlour.ui.toolkit.screens import Fact
from parlour.words import clock, counted

_ORDINALS = dict(
    enumerate(["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"], start=2)
)
_DECIDER_WORDS: dict[Decider, str] = {
    "full": "{loser} ran out of room after {time}.",
    "score": "Both boards filled at once after {time}, so the higher score wins.",
    "resigned": "{loser} gave up after {time}.",
    "forfeited": "{loser} left the game after {time}.",
}


class ResultWords(NamedTuple):
    """What the end screen says."""

    heading: str
    message: str
    facts: list[Fact]


def solo_result(recording: Recording) -> ResultWords:
    """The score and its parts. The message claims no placing, since that is not yet known."""
    setup, (tally,) = recording.setup, recording.result.tallies
    facts = [
        (counted(tally.shapes, "shape"), f"{tally.shape_points:,}"),
        ("Chain bonus", f"{tally.chain_bonus:,}"),
        *([("Run bonus", f"{tally.run_bonus:,}")] if ruleset_of(setup).has_run else []),
        (f"Time, {clock(tally.seconds)}", f"{tally.time_points:,}"),
    ]
    timed_out = recording.result.ticks == ruleset_of(setup).time_limit
    heading = f"{'Time is up' if timed_out else 'Game over'}: {tally.score:,} points"
    if setup.players != (HUMAN,):
        return ResultWords(heading, f"The bot played for {clock(tally.seconds)}. Can you do better?", facts)
    message = f"You played for {clock(tally.seconds)}."
    if not has_score(recording):
        message += " Not ranked, since this game could be practised."
    return ResultWords(heading, message, facts)


def race_result(recording: Recording, ghost: Recording) -> ResultWords:
    """Who won a race, and by how much."""
    own, theirs = (game.result.tallies[0].score for game in (recording, ghost))
    facts = [(YOU, f"{own:,} points"), (rival_name(ghost), f"{theirs:,} points")]
    return ResultWords(race_outcome(own, ghost), "Send it back, and they can race you.", facts)


def race_outcome(own_score: int, ghost: Recording) -> str:
    """How the player's score compares with a recording's."""
    lead = own_score - ghost.result.tallies[0].score
    if lead == 0:
        return "A dead heat!"
    return f"You win by {lead:,}!" if lead > 0 else f"{rival_name(ghost)} wins by {-lead:,}"


def versus_result(recording: Recording, decider: Decider) -> ResultWords:
    """Who won, and why."""
    names, result = player_names(recording), recording.result
    facts = [
        (names[seat], f"{counted(tally.shapes, 'shape')}, {tally.score:,} points")
        for seat, tally in enumerate(result.tallies)
    ]
    time = clock(result.tallies[0].seconds)
    if result.winner is None:
        return ResultWords("A draw", f"Nothing between you after {time}.", facts)
    winner, loser = names[result.winner], names[1 - result.winner]
    heading = f"You beat {loser}!" if winner == YOU else f"{winner} wins!"
    return ResultWords(heading, _DECIDER_WORDS[decider].format(loser=loser, time=time), facts)


def rounds_fact(first_to: int | None, wins: tuple[int, int]) -> Fact:
    """The score in rounds with its label, such as `First to 3` and `2 – 1`."""
    return f"First to {first_to}" if first_to else "Rounds", f"{wins[0]} – {wins[1]}"


def series_facts(series: Series) -> tuple[Fact, ...]:
    """The score in rounds, or nothing for a single round."""
    return (rounds_fact(series.first_to, series.wins),) if series.first_to > 1 else ()


def placing_words(recording: Recording, placing: Placing | None) -> str:
    """How a ranked game compares with the others of its table. A placing of None is not known."""
    if placing is None:
        return "The high scores cannot be read just now, so there is no telling how this one compares."
    if placing == RANKED_BEFORE:
        return "Not ranked again, since another window has already played this game to its end."
    scope = " of the day" if recording.setup.daily else ""
    if placing.best_other is None:
        return f"Your first score{scope or ' here'}. That is the one to beat!"
    lead = recording.result.tallies[0].score - placing.best_other
    if lead > 0:
        return f"A new best{scope}, by {lead:,} points!"
    if lead == 0:
        return f"You matched your best{scope}, to the point."
    if ordinal := _ORDINALS.get(placing.place):
        return f"Your {ordinal} best{scope}, {-lead:,} points off the top."
    return f"Your best{scope} is still {placing.best_other:,} points."
