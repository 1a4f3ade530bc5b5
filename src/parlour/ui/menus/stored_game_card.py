"""One stored game in a list: its picture, what game it is, how it stands, and when it was played."""

from collections.abc import Callable
from contextlib import suppress

from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.store.games.slot import has_score
from parlour.tetraswap.board import Board, BoardError
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.setup import Setup
from parlour.tetraswap.versus.outcome import Series
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.names import YOU, match_name, player_name, player_names
from parlour.ui.toolkit.dates import written_date
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.widgets import CardButton, Column, Drawing, Row, Spacer, Text
from parlour.ui.war.drawing.cards import draw_card
from parlour.ui.war.drawing.seating import CARD_RATIO
from parlour.war.cards import Cards
from parlour.words import clock

CLOTH = "#1d5c3c"
PICTURE_WIDTH = 68
PAUSE_SIZE = 28
CARD_SHARE = 0.44  # of the picture's width
FAN_STEP = 0.11  # from one card to the next, as a share of that width
FAN_TILT = 7  # degrees


class StoredGameCard(CardButton):
    """A button that pictures and describes a stored game. Its `place` on the page keeps its name unique."""

    def __init__(self, place: str, save: Save, action: Callable[[], object]) -> None:
        game, title, standing = save.game, title_of(save.game), standing_of(save)
        if isinstance(game, WarRecord):
            picture = Drawing(_draw_deal, tuple(hand[0] for hand in game.deal.hands if hand))
        else:
            picture = Drawing(_draw_well, save.board or str(game.setup.board), _is_secret(game))
        words = Column(
            Spacer(),
            Text(title, theme.STRONG),
            Text(standing),
            Text(f"{written_date(save.when)}, {save.when:%H:%M}", theme.SMALL, theme.DIM),
            Spacer(),
            gap=0,
        )
        face = Row(picture.sized(PICTURE_WIDTH), words.sized(0).grown(), gap=theme.PAD)
        super().__init__(f"{title}. {standing} ({place})", action, face, pad=theme.GAP, radius=theme.RADIUS)


def title_of(game: Recording | WarRecord) -> str:
    """What game it is."""
    if isinstance(game, WarRecord):
        cards = f"deal {game.deal.seed}" if game.deal.numbered else "given cards"
        if game.sitting.people:
            return f"War by hand: {len(game.deal.hands)} players"
        return f"War: {len(game.deal.hands)} players, {cards}"
    if game.names:
        return f"Online: {' v '.join(player_names(game))}"
    return match_name(game.setup)


def standing_of(save: Save) -> str:
    """How a game stands, or how it ended."""
    game = save.game
    if isinstance(game, WarRecord):
        if game.winner is not None:
            return f"{game.deal.name(game.winner)} won in round {game.round:,}"
        return f"Round {game.round:,}{', no winner' if game.outcome else ''}" if game.round else "Just dealt"
    if save.stakes.first_to > 1 and not game.result.finished:
        return _series_standing(game.setup, save.stakes.series)
    tally = game.result.tallies[0]
    if game.result.winner is not None:
        names = player_names(game)
        winner, loser = names[game.result.winner], names[game.result.winner - 1]
        outcome = f"You beat {loser}" if winner == YOU else f"{winner} won"
        if save.stakes.first_to > 1:
            return f"Round {len(save.stakes.series.rounds) + 1}: {outcome}. {_series_after(save, game)}"
        return f"{outcome} after {clock(tally.seconds)}"
    if MODES[game.setup.mode].seats > 1:
        return f"{'A draw' if game.result.finished else 'No result'} after {clock(tally.seconds)}"
    return f"{tally.score:,} points in {clock(tally.seconds)}"


def _series_standing(setup: Setup, series: Series) -> str:
    """`Round 2, you trail 0–1`. It is told from the first seat's side."""
    own, other = series.wins
    name, verb = player_name(setup, 0), "lead" if own > other else "trail"
    uneven = f"you {verb}" if name == YOU else f"{name} {verb}s"
    return f"Round {len(series.rounds) + 1}, {'level at' if own == other else uneven} {own}–{other}"


def _series_after(save: Save, game: Recording) -> str:
    """How a series stood after one of its rounds, such as `Series lost 1–2`, from the first seat's side."""
    series = save.stakes.series.after(game.result.winner)
    standing = {0: "won", 1: "lost", None: "at"}[series.winner]
    return f"Series {standing} {series.wins[0]}–{series.wins[1]}"


def _is_secret(game: Recording) -> bool:
    """A ranked game's board may be seen only while its clock runs."""
    return has_score(game) and not game.result.finished


def _draw_well(canvas: Canvas, box: Box, text: str, secret: bool) -> None:
    canvas.panel(box, theme.WELL, theme.SMALL_GAP)
    if secret:
        canvas.icon("pause", box.middle(PAUSE_SIZE, PAUSE_SIZE), theme.DIM)
        return
    with suppress(BoardError):  # A stored board that is damaged costs only the picture.
        draw_board(canvas, box.inset(theme.SMALL_GAP), Board.parse(text))


def _draw_deal(canvas: Canvas, box: Box, cards: Cards) -> None:
    """The first card of each hand, fanned out on the felt."""
    canvas.panel(box, CLOTH, theme.SMALL_GAP)
    width = box.w * CARD_SHARE
    for index, card in enumerate(cards):
        offset = index - (len(cards) - 1) / 2
        place = box.middle(width, width / CARD_RATIO).moved(offset * FAN_STEP * box.w, 0)
        draw_card(canvas, str(card), place, tilt=round(-offset * FAN_TILT))
