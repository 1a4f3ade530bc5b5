"""How a finished game is told to its player."""

from typing import NamedTuple

from parlour.language import number, tr, tr_as, tr_count, translatable
from parlour.store.games.scores import RANKED_BEFORE, Placing
from parlour.store.games.slot import has_score
from parlour.tetraswap.modes import ruleset_of
from parlour.tetraswap.players import HUMAN
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.outcome import Decider, Series
from parlour.ui.tetraswap.names import YOU, player_names, rival_name
from parlour.ui.toolkit.screens import Fact
from parlour.words import clock

LAST_PLACE_TOLD = 10  # A lower place among the high scores is not mentioned.
_BOTH_FULL = translatable("Both boards filled at once after {time}, so the higher score wins.")
# For each way in which a round is decided, what is said if someone else lost it, and if the player did.
_DECIDER_WORDS: dict[Decider, tuple[str, str]] = {
    "full": (
        translatable("{loser} ran out of room after {time}."),
        translatable("You ran out of room after {time}."),
    ),
    "score": (_BOTH_FULL, _BOTH_FULL),
    "resigned": (translatable("{loser} gave up after {time}."), translatable("You gave up after {time}.")),
    "forfeited": (
        translatable("{loser} left the game after {time}."),
        translatable("You left the game after {time}."),
    ),
}


class ResultWords(NamedTuple):
    """What the end screen says."""

    heading: str
    message: str
    facts: list[Fact]


def solo_result(recording: Recording) -> ResultWords:
    """The score and its parts. The message claims no placing, since that is not yet known."""
    setup, (tally,) = recording.setup, recording.result.tallies
    time = clock(tally.seconds)
    facts = [
        (_shapes(tally.shapes), number(tally.shape_points)),
        (tr("Chain bonus"), number(tally.chain_bonus)),
        *([(tr("Run bonus"), number(tally.run_bonus))] if ruleset_of(setup).has_run else []),
        (tr("Time, {time}", time=time), number(tally.time_points)),
    ]
    timed_out = recording.result.ticks == ruleset_of(setup).time_limit
    ending = tr("Time is up") if timed_out else tr("Game over")
    heading = tr("{label}: {figure}", label=ending, figure=_points(tally.score))
    if setup.players != (HUMAN,):
        return ResultWords(heading, tr("The bot played for {time}. Can you do better?", time=time), facts)
    message = tr("You played for {time}.", time=time)
    if not has_score(recording):
        message += " " + tr("Not ranked, since this game could be practised.")
    return ResultWords(heading, message, facts)


def race_result(recording: Recording, ghost: Recording) -> ResultWords:
    """Who won a race, and by how much."""
    own, theirs = (game.result.tallies[0].score for game in (recording, ghost))
    facts = [(tr(YOU), _points(own)), (rival_name(ghost), _points(theirs))]
    return ResultWords(race_outcome(own, ghost), tr("Send it back, and they can race you."), facts)


def race_outcome(own_score: int, ghost: Recording) -> str:
    """How the player's score compares with a recording's."""
    lead = own_score - ghost.result.tallies[0].score
    if lead > 0:
        # Translators: the lead is a number of points.
        return tr("You win by {lead}!", lead=lead)
    return tr("{name} wins by {lead}", name=rival_name(ghost), lead=-lead) if lead else tr("A dead heat!")


def versus_result(recording: Recording, decider: Decider) -> ResultWords:
    """Who won, and why."""
    names, result = player_names(recording), recording.result
    facts = [
        (names[seat], f"{_shapes(tally.shapes)}, {_points(tally.score)}")
        for seat, tally in enumerate(result.tallies)
    ]
    time = clock(result.tallies[0].seconds)
    if result.winner is None:
        return ResultWords(tr("A draw"), tr("Nothing between you after {time}.", time=time), facts)
    winner, loser = result.winner, 1 - result.winner
    heading = (
        you_beat(names[loser]) if winner == recording.own_seat else tr("{name} wins!", name=names[winner])
    )
    reason = _DECIDER_WORDS[decider][loser == recording.own_seat]
    return ResultWords(heading, tr(reason, loser=names[loser], time=time), facts)


def you_beat(name: str) -> str:
    """The heading of the player's own victory."""
    # Translators: the name, such as "Otto" or "Left player", comes in its dictionary form.
    return tr("You beat {name}!", name=name)


def rounds_fact(first_to: int | None, wins: tuple[int, int]) -> Fact:
    """The score in rounds with its label, such as `First to 3` and `2 – 1`."""
    # Translators: whoever first wins this many rounds wins the match.
    label = tr("First to {wins}", wins=first_to) if first_to else tr_as("of a versus match", "Rounds")
    return label, f"{wins[0]} – {wins[1]}"


def series_facts(series: Series) -> tuple[Fact, ...]:
    """The score in rounds, or nothing for a single round."""
    return (rounds_fact(series.first_to, series.wins),) if series.first_to > 1 else ()


def placing_words(recording: Recording, placing: Placing | None) -> str:
    """How a ranked game compares with the others of its table. A placing of None is not known."""
    if placing is None:
        return tr("The high scores cannot be read just now, so there is no telling how this one compares.")
    if placing == RANKED_BEFORE:
        return tr("Not ranked again, since another window has already played this game to its end.")
    words = _among_the_days_scores if recording.setup.daily else _among_all_scores
    return words(recording.result.tallies[0].score, placing.best_other, placing.place)


def _among_all_scores(score: int, best: int | None, place: int) -> str:
    if best is None:
        return tr("Your first score here. That is the one to beat!")
    if score > best:
        return tr_count("A new best, by {count} point!", "A new best, by {count} points!", score - best)
    if score == best:
        return tr("You matched your best, to the point.")
    if place <= LAST_PLACE_TOLD:
        return tr("Your number {place} score.", place=place) + " " + _off_the_top(best - score)
    return tr_count("Your best is still {count} point.", "Your best is still {count} points.", best)


def _among_the_days_scores(score: int, best: int | None, place: int) -> str:
    if best is None:
        return tr("Your first score of the day. That is the one to beat!")
    if score > best:
        return tr_count(
            "A new best of the day, by {count} point!",
            "A new best of the day, by {count} points!",
            score - best,
        )
    if score == best:
        return tr("You matched your best of the day, to the point.")
    if place <= LAST_PLACE_TOLD:
        return tr("Your number {place} score of the day.", place=place) + " " + _off_the_top(best - score)
    return tr_count(
        "Your best of the day is still {count} point.", "Your best of the day is still {count} points.", best
    )


def _off_the_top(points: int) -> str:
    return tr_count("{count} point off the top.", "{count} points off the top.", points)


def _points(count: int) -> str:
    return tr_count("{count} point", "{count} points", count)


def _shapes(count: int) -> str:
    # Translators: a shape is four joined elements of one colour, which the player has cleared.
    return tr_count("{count} shape", "{count} shapes", count)
