"""One stored game in a list: its picture, what game it is, how it stands, and when it was played."""

from collections.abc import Callable
from contextlib import suppress

from parlour.language import tr, tr_as, tr_count, translatable
from parlour.store.formats.war_records import WarRecord
from parlour.store.games.library import Save
from parlour.store.games.slot import has_score
from parlour.tetraswap.board import Board, BoardError
from parlour.tetraswap.modes import MODES
from parlour.tetraswap.replay.recording import Recording
from parlour.tetraswap.versus.outcome import Series
from parlour.ui.tetraswap.drawing.board_picture import draw_board
from parlour.ui.tetraswap.names import match_name, player_name, player_names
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
SERIES_STANDINGS = {  # by the seat that has won the series
    0: translatable("Series won {score}"),
    1: translatable("Series lost {score}"),
    # Translators: the series goes on, and stands at a {score} such as 1–0.
    None: translatable("Series at {score}"),
}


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
        return _war_title(game)
    if game.names:
        against = tr_as("against, between two players' names", "v")
        players = f" {against} ".join(player_names(game))
        return tr("Online: {players}", players=players)
    return match_name(game.setup)


def standing_of(save: Save) -> str:
    """How a game stands, or how it ended."""
    game, series = save.game, save.stakes.series
    if isinstance(game, WarRecord):
        return _war_standing(game)
    if series.first_to > 1 and not game.result.finished:
        return _series_standing(game, series)
    winner, tally = game.result.winner, game.result.tallies[0]
    time = clock(tally.seconds)
    if winner is not None:
        return _round_won(game, winner, series) if series.first_to > 1 else _game_won(game, winner, time)
    if MODES[game.setup.mode].seats == 1:
        return tr_count("{count} point in {time}", "{count} points in {time}", tally.score, time=time)
    if game.result.finished:
        return tr("A draw after {time}", time=time)
    return tr("No result after {time}", time=time)


def _war_title(game: WarRecord) -> str:
    players = tr_count("{count} player", "{count} players", len(game.deal.hands))
    if game.sitting.people:
        # Translators: {players} is such as "2 players".
        return tr("War by hand: {players}", players=players)
    if game.deal.numbered:
        return tr("War: {players}, deal {number}", players=players, number=str(game.deal.seed))
    return tr("War: {players}, given cards", players=players)


def _war_standing(game: WarRecord) -> str:
    if game.winner is not None:
        return tr("{name} won in round {round}", name=game.deal.name(game.winner), round=game.round)
    if not game.round:
        return tr("Just dealt")
    if game.outcome:
        return tr("Round {round}, no winner", round=game.round)
    return tr("Round {number}", number=game.round)


def _series_standing(game: Recording, series: Series) -> str:
    """`Round 2, you trail 0–1`. It is told from the first seat's side."""
    own, other = series.wins
    places = {"round": len(series.rounds) + 1, "name": player_name(game.setup, 0), "score": f"{own}–{other}"}
    if own == other:
        return tr("Round {round}, level at {score}", **places)
    if game.own_seat == 0:
        if own > other:
            return tr("Round {round}, you lead {score}", **places)
        return tr("Round {round}, you trail {score}", **places)
    if own > other:
        return tr("Round {round}, {name} leads {score}", **places)
    return tr("Round {round}, {name} trails {score}", **places)


def _game_won(game: Recording, winner: int, time: str) -> str:
    names = player_names(game)
    if winner == game.own_seat:
        return tr("You beat {name} after {time}", name=names[winner - 1], time=time)
    return tr("{name} won after {time}", name=names[winner], time=time)


def _round_won(game: Recording, winner: int, before: Series) -> str:
    """`Round 3: Pip won. Series lost 1–2`. The series is told from the first seat's side."""
    names, number, series = player_names(game), len(before.rounds) + 1, before.after(winner)
    if winner == game.own_seat:
        outcome = tr("Round {round}: You beat {name}.", round=number, name=names[winner - 1])
    else:
        outcome = tr("Round {round}: {name} won.", round=number, name=names[winner])
    score = f"{series.wins[0]}–{series.wins[1]}"
    return f"{outcome} {tr(SERIES_STANDINGS[series.winner], score=score)}"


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
