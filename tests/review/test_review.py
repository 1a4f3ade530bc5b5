"""Finding missed chances, and choosing among them."""

from copy import copy
from functools import partial
from itertools import combinations
from math import inf

import pytest
from msgspec.structs import replace

from parlour.tetraswap.board import Board, Cell, resolve
from parlour.tetraswap.commands import Key, direction_between
from parlour.tetraswap.events import Cleared, Swapped
from parlour.tetraswap.meter import CAPACITY, RECHARGE_TICKS
from parlour.tetraswap.modes import timed_setup
from parlour.tetraswap.replay.playback import Playback
from parlour.tetraswap.replay.recorder import Recorder
from parlour.tetraswap.review.chain_puzzle import ChainPuzzle
from parlour.tetraswap.review.chances import Chance, ChanceFinder
from parlour.tetraswap.review.figures import GameFigures
from parlour.tetraswap.review.game_review import APART_TICKS, GameReview
from parlour.tetraswap.review.survey import Chain, GameSurvey, Stretch
from parlour.tetraswap.review.trial import holds_in_play
from parlour.tetraswap.search.incremental import IncrementalSearch
from tests.review.games import RULES, game, lost_game, reviewed

# The swap CHAIN completes the reds, and the blues then fall together.
BOARD = ".YBB..../RRRBRBPY"
CHAIN = Cell(3, 0), Cell(4, 0)
IDLE = Cell(6, 0), Cell(7, 0)  # This swap changes nothing that matters.
SPOILER = Cell(1, 0), Cell(1, 1)


def swap(apply, well, start, end):
    commands = [Key.SELECT] * well.selected + [start, Key.SELECT, direction_between(start, end)]
    return [event for command in commands for event in apply(command)]


def scripted(swaps, ticks=400, mode="classic", board=BOARD):
    """A game with swaps at given ticks. Its one pair falls at the far right, too slowly to land."""
    setup = timed_setup(mode, 0, board=Board.parse(board), players=("human",) * (1 + (mode == "versus")))
    recorder = Recorder(replace(setup, timing=replace(setup.timing, interval_ms=60_000, pair_speed=1)))
    for tick in range(ticks):
        for cells in swaps.get(tick, []):
            swap(lambda command: recorder.apply(0, command), recorder.match.wells[0], *cells)
        recorder.match.tick()
    return recorder.recording()


def run(steps):
    return IncrementalSearch(steps).advance(10**9)


def surveyed(recording, until=inf):
    survey = GameSurvey(recording, 0)
    run(survey.watch(until))
    return survey


def chances_in(survey, *swaps):
    found = run(ChanceFinder(survey).find(range(survey.ticks), len(swaps)))
    return [(each.tick, each.gone, each.played_links) for each in found if each.puzzle.swaps == swaps]


def chances_of_the_chain(recording):
    return chances_in(surveyed(recording), CHAIN)


@pytest.mark.parametrize(("mode", "version"), RULES)
def test_every_offered_solution_gives_its_chain_in_the_timed_rules_for_a_second(mode, version):
    recording = game(mode, version)
    seat = (len(recording.setup.players) - 1) * (version - 1)  # the second seat, in the later versus
    chances, playback = reviewed(recording, seat).chances, Playback(recording)
    assert len(chances) >= 3
    assert all(abs(one.tick - other.tick) >= APART_TICKS for one, other in combinations(chances, 2))
    for chance in chances:
        playback.seek(chance.tick)
        assert playback.match.wells[seat].stack.board() == chance.puzzle.board
        assert resolve(chance.puzzle.swapped()).links == chance.puzzle.links > chance.played_links
        for delay in 0, 17, 43, 60:
            playback.seek(chance.tick + delay)
            match, happened = copy(playback.match), []
            for cells in chance.puzzle.swaps:
                assert not match.wells[seat].clearing
                happened += swap(lambda command, m=match: m.apply(seat, command), match.wells[seat], *cells)
            assert sum(isinstance(event, Swapped) for event in happened) == len(chance.puzzle.swaps)
            while match.wells[seat].clearing and not match.over:
                happened += match.tick()[seat]
            assert max(event.link for event in happened if isinstance(event, Cleared)) == chance.puzzle.links


def test_a_second_search_of_a_span_looks_at_other_positions():
    # The chain is there only from tick 100, which a search with so long a step passes over.
    survey = GameSurvey(scripted({0: [SPOILER], 100: [SPOILER]}), 0)
    run(survey.watch())
    finder, span = ChanceFinder(survey), range(0, 400, 400)
    searches = [run(finder.find(span, swaps=1)) for _ in survey.stretches]
    holds_chain = [any(chance.puzzle.swaps == (CHAIN,) for chance in found) for found in searches]
    assert (holds_chain[0], any(holds_chain)) == (False, True)


def test_a_game_that_was_left_just_after_a_clearing_swap_is_surveyed_to_its_end():
    recorder = Recorder(timed_setup("classic", 0, board=Board.parse("RRRBR.../PYPYPYPY/GGGBGYBR")))
    for row in 2, 0:
        recorder.match.tick()
        swap(partial(recorder.apply, 0), recorder.match.wells[0], Cell(3, row), Cell(4, row))
    survey = reviewed(recorder.recording()).survey
    assert (survey.ended, survey.figures.shapes) == (True, 2)


def test_a_chance_must_last_a_whole_second():
    assert chances_of_the_chain(scripted({59: [SPOILER]})) == []
    assert chances_of_the_chain(scripted({60: [SPOILER]})) == [(0, 61, 0)]


def test_a_chance_outlasts_swaps_that_leave_it_whole_and_is_found_once():
    assert chances_of_the_chain(scripted({30: [IDLE], 100: [IDLE]})) == [(0, 400, 0)]


def test_a_chain_that_was_played_was_not_missed_even_if_it_was_undone_first():
    assert chances_of_the_chain(scripted({100: [CHAIN]})) == []
    assert chances_of_the_chain(scripted({100: [SPOILER], 130: [SPOILER, CHAIN]})) == []


def test_a_chance_begins_only_when_the_meter_allows_its_swap():
    spent = {0: [IDLE] * CAPACITY}
    assert chances_of_the_chain(scripted(spent))[0][0] == 0
    assert chances_of_the_chain(scripted(spent, mode="versus"))[0][0] == RECHARGE_TICKS


def test_a_chance_begins_only_once_its_elements_have_landed():
    falling_green = Cell(6, 1)  # where the left half of the game's one pair comes to rest
    recording = scripted({}, ticks=1000, board="..BB..../BBGGGR../PYPYPYPY")
    playback = Playback(recording)
    while playback.match.wells[0].obstacle(falling_green):
        playback.tick()
    assert chances_in(surveyed(recording), (Cell(5, 1), falling_green)) == [(playback.match.ticks, 1000, 0)]


def test_the_survey_knows_how_the_well_stood_on_every_tick():
    recording = game("rush", ticks=1200)
    stretches = {stretch.start: stretch for stretch in surveyed(recording).stretches}
    playback, present = Playback(recording), stretches[0]
    while not playback.ended:
        playback.tick()
        present = stretches.get(playback.match.ticks, present)
        assert Stretch.of(playback.match.wells[0])._replace(start=present.start) == present


def test_a_chance_in_the_last_second_of_a_game_was_too_brief():
    assert chances_of_the_chain(scripted({}, ticks=60)) == []
    assert chances_of_the_chain(scripted({}, ticks=61)) == [(0, 61, 0)]


def test_a_chance_is_not_called_missed_before_what_followed_has_been_watched():
    recording = scripted({100: [SPOILER], 250: [SPOILER, CHAIN]})
    assert chances_in(surveyed(recording, until=200), CHAIN) == []


def test_a_chance_outlasts_a_clear_elsewhere():
    board = "G......./P......./G......./G......./GYBB..../RRRBRBPY"
    assert chances_of_the_chain(scripted({100: [(Cell(0, 4), Cell(0, 5))]}, board=board)) == [(0, 400, 1)]


def test_a_chain_that_a_pair_set_off_is_not_credited_to_the_player():
    survey = surveyed(scripted({}))
    survey.chains = [Chain(50, by_swap=False)]
    assert chances_in(survey, CHAIN) == [(0, 400, 0)]
    survey.chains = [Chain(50, by_swap=False, links=3)] * 20
    assert survey.usual_links == 1


def test_two_swaps_are_no_chance_where_one_does_as_well():
    assert chances_in(surveyed(scripted({})), IDLE, CHAIN) == []


def test_a_chance_of_two_swaps_ends_when_the_first_would_clear():
    board = "Y......./G......./Y......./YRBB..../RYRBRBPY"
    survey = surveyed(scripted({100: [(Cell(0, 3), Cell(0, 4))]}, board=board))
    assert chances_in(survey, SPOILER, CHAIN) == [(0, 101, 0)]


@pytest.mark.parametrize(("spoilt", "holds"), [(59, False), (60, True)])
def test_a_chance_is_tried_in_play_to_the_end_of_its_second(spoilt, holds):
    chance = Chance(ChainPuzzle(Board.parse(BOARD), (CHAIN,), 2), tick=0, gone=400, played_links=0)
    assert run(holds_in_play(chance, surveyed(scripted({spoilt: [SPOILER]})))) is holds


def test_a_player_who_usually_makes_two_links_is_first_shown_more():
    review = GameReview(game("rush"), 0)
    review.survey.chains += [Chain(-1, by_swap=True, links=2)] * 100
    while not (review.chances or review.finished):
        review.advance(1000)
    assert review.chances[0].puzzle.links in (3, 4)


def test_played_links_is_the_longest_chain_that_was_begun_while_the_chance_lasted():
    review = reviewed(game("blitz"))
    playback, began = Playback(game("blitz")), []
    while not playback.ended:
        tick, (happened,) = playback.match.ticks, playback.tick()
        began += [tick] * ([type(event) for event in happened[:2]] == [Swapped, Cleared])
    assert {chance.played_links > 0 for chance in review.chances} == {False, True}
    for chance in review.chances:
        assert (chance.played_links > 0) == any(chance.tick <= tick < chance.gone for tick in began)


def test_a_beginner_gets_five_different_chances_of_one_swap_and_two_or_three_links():
    review = reviewed(game("rush"))
    puzzles = [chance.puzzle for chance in review.chances]
    assert (review.survey.usual_links, len(puzzles)) == (1, 5)
    assert {(len(puzzle.swaps), puzzle.links) for puzzle in puzzles} == {(1, 2), (1, 3)}
    for one, other in combinations(puzzles, 2):
        assert one.swaps != other.swaps
        assert len(one.elements() & other.elements()) < 4


def test_a_chance_that_lasts_all_game_is_shown_once():
    swaps = [chance.puzzle.swaps for chance in reviewed(scripted({100: [IDLE], 300: [IDLE]})).chances]
    assert swaps.count((CHAIN,)) == 1


def test_the_answer_is_the_same_however_the_search_is_sliced_and_listed_chances_keep_their_places():
    review, final = GameReview(game(), 0), reviewed(game()).chances
    while review.advance(137) is None:
        assert review.chances == final[: len(review.chances)]
    assert review.chances == final


def test_one_lucky_chain_is_not_the_players_usual():
    assert reviewed(scripted({100: [CHAIN]})).survey.usual_links == 1


@pytest.mark.parametrize("ticks", [0, 1, 30])
def test_a_game_too_short_for_a_chance_has_none(ticks):
    assert reviewed(scripted({}, ticks)).chances == []


def test_the_survey_agrees_with_the_games_own_result():
    survey, (tally,) = reviewed(game("rush")).survey, game("rush").result.tallies
    assert (survey.figures.score, survey.figures.shapes) == (tally.score, tally.shapes)
    assert max(chain.links for chain in survey.chains) == tally.longest_chain
    lost = GameSurvey(lost_game(), 0)
    run(lost.watch())
    assert (lost.fullness[0], lost.fullness[-1] > 0.95, lost.swaps) == (0.5, True, [])


def test_the_figures_of_a_known_game():
    survey = GameSurvey(scripted({10: [IDLE], 20: [IDLE], 100: [CHAIN]}, ticks=600), 0)
    figures = run(survey.watch())
    assert figures == GameFigures(seconds=10, score=800, shapes=2, swaps=3, chain_bonus=100, run_bonus=400)
    assert (figures.swaps_per_shape, figures.chain_share, figures.shapes_per_minute) == (1.5, 0.25, 12)
    assert [(chain.tick, chain.links, chain.by_swap) for chain in survey.chains] == [(100, 2, True)]
    assert GameFigures.total([figures, GameFigures(swaps=5)]).swaps_per_shape == 4
