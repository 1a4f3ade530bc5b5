"""A game's review: the survey, and the five missed chances that teach most.

The longest chains are mostly luck that no player could have seen. What teaches is a chain a link or two
longer than the player usually makes, and one swap away rather than two.
"""

from collections.abc import Iterable
from itertools import product

from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.review.chances import Chance, ChanceFinder
from parlour.tetraswap.review.survey import GameSurvey, spend
from parlour.tetraswap.review.trial import holds_in_play
from parlour.tetraswap.search.incremental import IncrementalSearch, Steps
from parlour.tetraswap.timing import TICKS_PER_SECOND

CHANCES = 5
MOST_BEYOND = 2  # A chance that teaches is at most this many links beyond the player's usual chain.
SAMPLES = {1: 250, 2: 20}  # for chances of one swap and of two: how many positions a round searches
ROUNDS = 20  # With too few chances more rounds begin, up to this many,
MOST_NODES = 600_000  # or until this much has been searched.
MOST_TRIALS = 60  # When pairs fall very fast they spoil nearly every chain, and the search has to end.
APART_TICKS = 3 * TICKS_PER_SECOND  # Two chances that are closer than this show much the same board.
NOTICEABLE_TICKS = 5 * TICKS_PER_SECOND  # A chance that lasted longer than this is no better for it.
FIRST_WATCH_TICKS = 120 * TICKS_PER_SECOND  # enough of a game to tell the player's usual chain
LOOKAHEAD_TICKS = 20 * TICKS_PER_SECOND  # past a part of the game, to see what became of its chances
NODES_PER_RANK = 3  # the cost of ranking a chance
NODES_PER_COMPARISON = 100  # the cost of comparing two
NODES_PER_FRAME = 1000  # what a screen can search without holding up a frame


class GameReview(IncrementalSearch[list[Chance]]):
    """The review of one seat. `survey` and `chances` fill as it goes, and a listed chance stays listed."""

    def __init__(self, recording: Recording, seat: int) -> None:
        self.survey = GameSurvey(recording, seat)
        self.chances: list[Chance] = []  # as they were found, so that each keeps its number
        self.finished = False
        self._finder = ChanceFinder(self.survey)
        self._candidates: list[Chance] = []
        self._tried: set[Chance] = set()  # the candidates that have been played by the timed rules
        self._alike: set[Chance] = set()  # those that were too like a listed one
        super().__init__(self._review())

    def complete(self) -> list[Chance]:
        """Search to the end without a pause."""
        while not self.finished:
            self.advance(NODES_PER_FRAME)
        return self.chances

    def _review(self) -> Steps[list[Chance]]:
        length = self.survey.playback.recording.result.ticks
        # Taking one chance from each fifth spreads them over the game, and finds the first one early.
        for part in range(CHANCES):
            start, end = length * part // CHANCES, length * (part + 1) // CHANCES
            yield from self.survey.watch(until=max(end + LOOKAHEAD_TICKS, FIRST_WATCH_TICKS))
            found = yield from self._search(range(start, end, 1 + length // SAMPLES[1]), swaps=1)
            yield from self._take_best(found, strict=True)
        yield from self._fill_up(strict=True)
        if not self.chances:  # The rounds below take a while, and the player should have something to try.
            yield from self._take_best(self._candidates, strict=False)
        # A strong player or a low well leaves few chances. Each round looks at positions in between.
        for _, swaps in product(range(ROUNDS), SAMPLES):
            if len(self.chances) < CHANCES and self.nodes < MOST_NODES:
                yield from self._search(range(0, length, 1 + length // SAMPLES[swaps]), swaps)
                yield from self._fill_up(strict=True)
        self._alike.clear()  # The last choice is less strict, so these get another look.
        yield from self._fill_up(strict=False)
        self.finished = True
        return self.chances

    def _search(self, ticks: range, swaps: int) -> Steps[list[Chance]]:
        found = yield from self._finder.find(ticks, swaps)
        self._candidates += found
        return found

    def _fill_up(self, *, strict: bool) -> Steps[None]:
        taken = True
        while taken and len(self.chances) < CHANCES:
            taken = yield from self._take_best(self._candidates, strict=strict)

    def _take_best(self, found: Iterable[Chance], *, strict: bool) -> Steps[bool]:
        """List the best chance that is unlike those listed and holds in play, and say whether there was one.

        A `strict` choice takes only chains of a length that teaches.
        """
        ranks, usual = {}, self.survey.usual_links
        for chance in found:
            yield from spend(NODES_PER_RANK)
            if not (chance in self._tried or chance in self._alike or (strict and _misfit(chance, usual))):
                ranks[chance] = self._rank(chance, usual)
        for chance in sorted(ranks, key=ranks.__getitem__):
            if len(self._tried) == MOST_TRIALS:
                break
            if (yield from self._repeats(chance, strict=strict)):
                self._alike.add(chance)
                continue
            self._tried.add(chance)
            if (yield from holds_in_play(chance, self.survey)):
                self.chances.append(chance)
                return True
        return False

    def _rank(self, chance: Chance, usual: int) -> tuple[int, ...]:
        """Lower is better. Earlier figures count for more."""
        puzzle = chance.puzzle
        return (
            _misfit(chance, usual),
            len(puzzle.swaps),
            # While a listed chance lasts, its solution might solve this board too.
            sum(listed.tick < chance.gone and chance.tick < listed.gone for listed in self.chances),
            sum(listed.puzzle.links == puzzle.links for listed in self.chances),  # for variety
            puzzle.links,
            -min(chance.gone - chance.tick, NOTICEABLE_TICKS),
        )

    def _repeats(self, chance: Chance, *, strict: bool) -> Steps[bool]:
        """Whether a chance shares its moment, a swap or most of its elements with one that is listed.

        Two chains that have one of their two shapes in common share exactly half. That counts if `strict`.
        """
        yield from spend(NODES_PER_RANK)
        for listed in self.chances:
            same_swap = set(chance.puzzle.swaps) & set(listed.puzzle.swaps)
            if same_swap or abs(chance.tick - listed.tick) < APART_TICKS:
                return True
        for listed in self.chances:
            yield from spend(NODES_PER_COMPARISON)
            ours, theirs = chance.puzzle.elements(), listed.puzzle.elements()
            shared, half = len(ours & theirs), min(len(ours), len(theirs)) / 2
            if shared > half or (strict and shared == half):
                return True
        return False


def _misfit(chance: Chance, usual: int) -> int:
    """By how many links a chance is too short or too long to teach a player who usually makes `usual`."""
    beyond = chance.puzzle.links - usual
    return max(0, 1 - beyond, beyond - MOST_BEYOND)
