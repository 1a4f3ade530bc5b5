"""War as a match to follow: its stakes, its big moments, its odds and its highlights."""

from itertools import combinations, product
from statistics import median

import pygame
import pytest

from parlour.store.examples import example
from parlour.store.settings.values import Settings
from parlour.ui.toolkit.graphics import Box
from parlour.ui.toolkit.input import Action
from parlour.ui.war.drawing.seating import ON_ITS_SIDE, ROOMY, UPRIGHT, Table, seating
from parlour.ui.war.pacing import Pacing
from parlour.ui.war.sounds import sound_of
from parlour.ui.war.timing import SPEEDS, Moment
from parlour.war import Deal, Game, Rules, parse_deck, play
from parlour.war.commentary.occasions import Occasion, occasion
from parlour.war.commentary.odds import odds, percent
from parlour.war.rules import War
from tests.ui.layout_checks import LONG_NAMES, check_text, ink
from tests.ui.support import BACK, DOWN, RIGHT, SELECT, text_info, toasts, words
from tests.ui.test_war import cards_on_show, click_table, watch

EVENTFUL = Deal.from_seed(107, 4)  # 40 rounds, with every kind of big moment
TABLES = {
    "wide": Table(Box(0, 0, 676, 592), ROOMY),
    "tall": Table(Box(0, 0, 688, 600), ROOMY),
    "phone": Table(Box(0, 0, 352, 536), UPRIGHT),
    "large phone": Table(Box(0, 0, 422, 828), UPRIGHT),
    "phone on its side": Table(Box(0, 0, 488, 352), ON_ITS_SIDE),
}


def test_a_war_shows_its_stake_and_its_winner_takes_that_many(driver):
    screen = watch(driver, example("double-war").deal)
    for steps, told in enumerate(["2 | at stake", "8 | at stake", "Ann wins the war!"], start=1):
        screen.pacing.go_to(steps)
        assert told in words(driver)
    assert "14 | taken" in words(driver)


def test_each_big_moment_has_its_own_words_and_sound(driver):
    screen, game = watch(driver, EVENTFUL), play(EVENTFUL)
    steps_of = {occasion(game, steps): steps for steps in range(1, len(game.positions))}
    for kind, told, sound in [
        (Occasion.WAR_WON, "wins the war", "war-won"),
        (Occasion.ACE, "captures", "ace"),
        (Occasion.OUT, "knocks", "out"),
        (Occasion.VICTORY, "wins the game", "victory"),
    ]:
        screen.pacing.go_to(steps_of[kind])
        driver.run(1)
        assert told in words(driver)
        assert sound_of(game, Moment(steps_of[kind], "shown")) == sound


def test_the_last_two_of_four_get_the_large_cards_of_a_game_for_two(driver):
    table = Table(watch(driver).table, ROOMY)
    last, duel = play(Deal.from_seed(66076, 4)).positions[-1], Game(Deal.from_seed(0)).positions[0]
    assert {seat.showing for seat in seating(table, last).places} == {
        seat.showing for seat in seating(table, duel).places
    }


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize(("seed", "players"), [(66076, 4), (107, 4), (1824, 4), (8, 3), (1, 3)])
def test_each_seat_keeps_its_side_when_others_go_out(table, seed, players):
    sides, seated = set(), set()
    for position in play(Deal.from_seed(seed, players)).positions:
        layout = seating(table, position)
        (x, y), seated = layout.banner.centre, seated | {layout.seated}
        sides |= {(number, seat.pack.centre[0] < x, seat.pack.y < y) for number, seat in layout.seats.items()}
    assert len(seated) > 1
    assert len(sides) == players


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_whoever_is_left_nothing_on_the_table_overlaps(table, players):
    start = Game(Deal.from_seed(0, players)).positions[0]
    for staying in product([True, False], repeat=players):
        if sum(staying) < 2:
            continue
        packs = tuple(pack if stays else () for pack, stays in zip(start.packs, staying, strict=True))
        layout = seating(table, start._replace(packs=packs))
        boxes = [layout.banner]
        for seat in layout.places:
            pile = pygame.FRect(seat.showing).union(seat.fan_end)
            boxes += [seat.plate, seat.pack, Box(*pile)]
        boxes = [box.inset(0.01) for box in boxes]
        assert all(pygame.FRect(table.cloth).contains(box) for box in boxes), staying
        assert not any(one.overlaps(other) for one, other in combinations(boxes, 2)), staying


@pytest.mark.parametrize("deal", [EVENTFUL, Deal.from_seed(503583, 4)], ids=["eventful", "long captions"])
def test_no_words_are_cut_or_cover_a_card_in_the_first_rounds(driver, deal):
    screen = watch(driver, Deal(deal.hands, names=tuple(LONG_NAMES)))
    for steps in range(1, 45):
        screen.pacing.go_to(steps)
        check_text(driver)
        packs = [
            seat.pack for seat in seating(Table(screen.table, ROOMY), screen.game.positions[steps]).places
        ]
        cards = [pygame.FRect(box) for box in [*packs, *cards_on_show(driver).values()]]
        assert [
            each.text_info.text for each in text_info(driver) if ink(driver, each).collidelist(cards) >= 0
        ] == []


def test_the_odds_on_show_are_those_of_the_last_finished_round(driver):
    screen, game = watch(driver, EVENTFUL), play(EVENTFUL)
    tie = next(
        steps for steps, each in enumerate(game.positions) if steps > 5 and isinstance(each.verdict, War)
    )
    for steps in tie - 1, tie:
        screen.pacing.go_to(steps)
        shown = [
            text.removesuffix(" to win") for text in words(driver).split(" | ") if text.endswith(" to win")
        ]
        assert shown == [percent(chance) for chance in odds(game.positions[tie - 1].packs)]


def test_house_rules_show_no_odds(driver):
    driver.open(Game(EVENTFUL, Rules(war_cards=4)))
    assert not any(text in words(driver) for text in ("to win", "Odds"))


def test_the_odds_are_explained_beside_the_table(driver):
    watch(driver)
    assert "Odds follow high cards" in words(driver)


def test_the_pace_and_the_chart_can_be_changed_without_a_pointer(driver):
    screen = watch(driver)
    driver.tap(BACK, DOWN, DOWN, SELECT, RIGHT, DOWN, RIGHT, BACK)
    assert (driver.services.settings.war_pace, driver.services.settings.war_chart) == ("highlights", "cards")
    assert driver.navigator.top is screen


def test_next_war_goes_from_tie_to_tie_and_then_holds_just_before_the_end(driver):
    screen, game = watch(driver, EVENTFUL, pointing=True), play(EVENTFUL)
    ties = [each.round for each in game.positions[2:] if isinstance(each.verdict, War) and not each.wars]
    for number in ties:
        driver.tap(Action.NEXT_WAR)
        driver.run(0.5)
        assert driver.shell.title == f"War: round {number} (war 1) (paused)"
    driver.choose("Next war")
    driver.run(2)
    assert (screen.pacing.steps, screen.pacing.holding) == (len(game.positions) - 2, True)


def test_the_pointer_rule_holds_among_the_highlights(driver):
    driver.services.settings.war_pace = "highlights"
    screen = watch(driver, Deal.from_seed(11))
    driver.run(2)
    assert screen.pacing.steps > 10
    driver.point(screen.table.centre)
    held = screen.pacing.steps
    for clicks in range(3):
        driver.run(3)
        assert (screen.pacing.steps, "WINS" in words(driver)) == (held + clicks, True)
        click_table(driver)


def test_a_median_game_of_highlights_takes_under_ninety_seconds():
    def seconds(seed):
        pacing, elapsed = Pacing(Game(Deal.from_seed(seed, 4)), Settings(war_pace="highlights")), 0
        while not pacing.over:
            pacing.update(1)
            elapsed += 1
        return elapsed

    assert 30 < median(map(seconds, range(41))) < 90


@pytest.mark.parametrize("pace", ["steady", "highlights"])
@pytest.mark.parametrize("speed", SPEEDS)
def test_no_speed_lights_the_table_more_than_three_times_a_second(pace, speed):
    pacing, lit, flashes = Pacing(Game(EVENTFUL), Settings(war_pace=pace, war_speed=speed)), False, []
    for frame in range(1200):
        pacing.update(1 / 60)
        was_lit, lit = lit, pacing.moment.phase == "shown" and not pacing.moment.hurried
        flashes += [frame] if lit and not was_lit else []
    assert flashes
    assert all(fourth - first >= 60 for first, fourth in zip(flashes, flashes[3:], strict=False))


def test_with_reduced_motion_the_table_changes_only_with_a_verdict(driver):
    driver.services.settings.reduced_motion = True
    screen, pictures = watch(driver, example("double-war").deal), {}
    while screen.pacing.steps < 5:
        driver.run(0.25)
        picture = pygame.image.tobytes(driver.picture().subsurface(screen.table), "RGB")
        assert pictures.setdefault(screen.pacing.moment.finished, hash(picture)) == hash(picture)
    assert len(set(pictures.values())) == len(pictures) > 3


def test_a_note_on_the_cards_shows_in_the_window(driver):
    watch(driver, parse_deck("Sunday deck\n4S JC"))
    assert "skipped the title 'Sunday deck'" in toasts(driver)


@pytest.fixture(autouse=True)
def _details(driver):
    driver.services.settings.war_details = True
