"""Saves, finished games, high scores and puzzle progress."""

import dataclasses
from datetime import datetime, timedelta

import pytest
from msgspec.structs import replace

from parlour.store.formats import war_records
from parlour.store.formats.war_records import WarRecord
from parlour.store.games import library, times
from parlour.store.games.coach import PracticeEntry
from parlour.store.games.overview import Overview
from parlour.store.games.scores import RANKED_BEFORE, ScoreTable
from parlour.store.player_data import PlayerData
from parlour.tetraswap.modes import daily_setup
from parlour.war import Deal, Rules, play
from tests.store.played import claiming, recorded, war
from tests.store.tabs import high_scores, overview


def games_in(saves):
    return [save.game for save in saves]


def test_looking_at_a_new_home_writes_nothing(home, tmp_path):
    games = home.games
    assert not any([games.saves(), games.recent(), games.left_off(), games.recording("")])
    assert overview(home) == Overview()
    assert not list(tmp_path.iterdir())
    assert not home.take_notices()


def test_each_slot_keeps_its_latest_save_for_the_next_run(home, tmp_path):
    first, second = home.games.slot(), home.games.slot()
    first.save(recorded(until=10))
    second.save(war(step=5))
    first.save(recorded(until=20))
    home.close()
    saves = PlayerData(tmp_path).games.saves()
    assert games_in(saves) == [recorded(until=20), war(step=5)]
    assert datetime.now() - saves[0].when < timedelta(hours=2)


def test_a_resumed_game_replaces_its_save(home):
    home.games.slot().save(recorded(until=10))
    home.games.slot(home.games.saves()[0]).save(recorded(until=20))
    assert games_in(home.games.saves()) == [recorded(until=20)]


def test_saves_can_be_discarded_and_deleted(home):
    slots = [home.games.slot() for _ in range(3)]
    for step, slot in enumerate(slots):
        slot.save(war(step=step))
    slots[0].discard()
    home.games.delete_saves(home.games.save_keys()[:1])
    assert games_in(home.games.saves()) == [war(step=1)]


def test_finishing_turns_the_save_into_a_score(home):
    slot = home.games.slot()
    slot.save(recorded(until=10))
    key = slot.finish(claiming(7), "Ann")
    (score,) = high_scores(home)
    assert score._replace(when=None) == (key, "Ann", None, 1300, 7, 60, 2)
    assert home.games.recording(score.key) == claiming(7)
    assert not home.games.saves()


def test_a_game_is_placed_in_its_own_mode_and_level_and_behind_an_equal_score(home):
    games = claiming(5), claiming(9), claiming(5), claiming(1, level=2), claiming(1, "rush")
    keys = [home.games.slot().finish(game) for game in games]
    placings = [(2, 3, 1500), (1, 3, 1100), (3, 3, 1500), (1, 1, None), (1, 1, None)]
    assert list(map(home.games.placing, keys)) == placings
    assert [score.key for score in high_scores(home)] == [keys[1], keys[0], keys[2]]


def test_unranked_games_are_kept_but_not_placed(home):
    by_a_bot = replace(claiming(1), setup=replace(claiming(1).setup, players=("hard",)))
    games = [claiming(1, chosen=True), by_a_bot, recorded(), recorded("versus"), war()]
    assert [home.games.placing(home.games.slot().finish(game)) for game in games] == [None] * len(games)
    assert games_in(home.games.recent()) == games[::-1]
    assert not high_scores(home)


def with_setup(game, **changes):
    return replace(game, setup=replace(game.setup, **changes))


def test_carry_blitz_and_each_day_are_ranked_apart(home):
    monday, tuesday = daily_setup("2026-03-16"), daily_setup("2026-03-17")
    games = [
        claiming(1),
        with_setup(claiming(2), carry=True),
        claiming(3, "blitz"),
        replace(claiming(5), setup=monday),
        replace(claiming(4), setup=monday),
        replace(claiming(6), setup=tuesday),
    ]
    for game in games:
        home.games.slot().finish(game)
    home.wait()
    brief = home.games.overview
    assert {table: [line.shapes for line in lines] for table, lines in brief.scores.items()} == {
        ScoreTable("classic", 1, rules=2): [1],
        ScoreTable("classic", 1, carry=True, rules=2): [2],
        ScoreTable("blitz", 5): [3],
        ScoreTable("blitz", 5, day="2026-03-16"): [5],
        ScoreTable("blitz", 5, day="2026-03-17"): [6],
    }
    assert home.games.recording(brief.best(ScoreTable.of(monday)).key) == games[3]


def test_the_overview_follows_every_change(home):
    home.games.slot().save(war(step=1))
    for opponent in "novice", "easy", "novice":
        home.games.mark_beaten(opponent)
    home.games.mark_solved("RRBR", 2)
    home.wait()
    assert home.games.overview == Overview(saves=1, solved={"RRBR": 2}, beaten={"novice", "easy"})


def test_nothing_is_removed_unasked_and_a_list_decodes_only_its_page(home, monkeypatch):
    saved = war(step=1)
    for step in range(25):
        home.games.slot().save(replace(saved, step=step))
    decoded = []
    monkeypatch.setitem(
        library._DECODERS, "war", lambda data: decoded.append(data) or war_records.decode(data)
    )
    assert [save.game.step for save in home.games.saves(limit=3, skip=22)] == [2, 1, 0]
    assert len(decoded) == 3


def test_the_players_own_latest_games_leave_out_bots_war_and_saves(home):
    keys = [home.games.slot().finish(claiming(shapes)) for shapes in range(3)]
    home.games.slot().finish(with_setup(claiming(1), players=("hard",)))
    home.games.slot().finish(war())
    home.games.slot().save(recorded(until=10))
    assert [(key, game) for key, _, game in home.games.played(2)] == [
        (keys[2], claiming(2)),
        (keys[1], claiming(1)),
    ]


def test_the_coach_keeps_its_notes(home):
    for entry in ("a", 5, b"old"), ("b", 7, b"\xff"), ("c", 1, b""), ("a", 9, b"new"):
        home.coach.put_practice(PracticeEntry(*entry))
    home.coach.delete_practice("c")
    assert home.coach.practice() == [("b", 7, b"\xff"), ("a", 9, b"new")]


def test_a_game_of_war_keeps_its_names_and_rules_and_has_an_outcome_only_at_its_end(home):
    game = play(
        dataclasses.replace(Deal.from_seed(2**64 - 1, 3), names=("Åsa", "", "Cy")), Rules(4, pickup="shuffle")
    )
    last = WarRecord.of(game, len(game.positions) - 1)
    assert (last.outcome, last.winner, last.round) == ("win", game.winning_seat, game.rounds)
    assert WarRecord.of(game, 1) == WarRecord(game.deal, game.rules, 1, 1, None, None)
    home.games.slot().finish(last)
    assert games_in(home.games.recent()) == [last]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("'); DROP TABLE scores;--", "'); DROP TABLE scores;--"),
        ("../../x", "../../x"),
        ("a\0b\x1b[2J\u202e\ud800c\n", "a b [2J c"),
        ("名" * 9999, "名" * 24),
        ("Ann 👩\u200d🚀", "Ann 👩\u200d🚀"),
    ],
    ids=["sql", "path", "controls", "long", "joined"],
)
def test_names_are_only_text(home, name, kept):
    home.games.slot().finish(claiming(2), name)
    home.games.rename(home.games.slot().finish(claiming(1), "Bo"), name)
    assert [score.name for score in high_scores(home)] == [kept, kept]


def test_a_puzzle_keeps_its_fewest_swaps(home):
    for board, swaps in ("RRBR", 4), ("RRBR", 2), ("RRBR", 3), ("GG", 1):
        home.games.mark_solved(board, swaps)
    assert overview(home).solved == {"RRBR": 2, "GG": 1}


def test_two_windows_that_resume_one_save_both_keep_their_games(home, tmp_path):
    home.games.slot().save(recorded(until=10))
    (save,) = home.games.saves()
    other = PlayerData(tmp_path)
    here, there = home.games.slot(save), other.games.slot(save)
    here.save(recorded(until=20))
    home.close()
    there.save(recorded(until=30))
    assert games_in(other.games.saves()) == [recorded(until=30), recorded(until=20)]
    there.finish(recorded())
    other.close()
    assert games_in(home.games.saves()) == [recorded(until=20)]


def test_a_save_that_two_windows_finish_is_ranked_once(home, tmp_path):
    home.games.slot().save(claiming(1))
    (save,), other = home.games.saves(), PlayerData(tmp_path)
    other.games.slot(save).finish(claiming(3), "First")
    second = home.games.slot(save).finish(claiming(4), "Second")
    assert [score.name for score in high_scores(home)] == ["First"]
    assert (home.games.placing(second), len(home.games.recent())) == (RANKED_BEFORE, 2)


def test_deleting_saves_never_removes_a_finished_game(home):
    home.games.delete_saves([home.games.slot().finish(war())])
    assert games_in(home.games.recent()) == [war()]


def test_a_game_with_carry_is_not_placed_against_those_without(home):
    home.games.slot().finish(claiming(9))
    key = home.games.slot().finish(with_setup(claiming(1), carry=True))
    assert home.games.placing(key) == (1, 1, None)


def test_positions_to_practise_come_by_their_day_and_then_in_the_order_of_adding(home):
    for key, due in ("late", 9), ("first", 2), ("also", 2):
        home.coach.put_practice(PracticeEntry(key, due, b""))
    assert [entry.key for entry in home.coach.practice()] == ["first", "also", "late"]


@pytest.mark.parametrize(("seconds", "year"), [(-(2**62), 1970), (2**62, 2984)])
def test_a_wrong_clocks_time_becomes_one_that_every_system_can_show(seconds, year):
    assert times.local(seconds).year == year
