"""How medals, and a streak of days, are shown."""

from parlour.language import number, tr, tr_count, translatable
from parlour.store.games.scores import ScoreTable
from parlour.tetraswap.medals import Medal, Medals, Rival
from parlour.tetraswap.modes import daily_setup
from parlour.ui.tetraswap.names import RUNG_NAMES, face_of
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Centred, Column, Drawing, Grid, Icon, Row, Text, Widget

METAL_NAMES = {
    "bronze": translatable("Bronze"),
    "silver": translatable("Silver"),
    "gold": translatable("Gold"),
}
METAL_COLOURS = {"bronze": "#d9915a", "silver": "#cfd8e6", "gold": "#ffd75e"}
LARGE_MEDAL = 30  # units


def medal_name(medal: Medal) -> str:
    """`Silver`."""
    return tr(METAL_NAMES[medal.metal])


def medal_badge(medal: Medal) -> Widget:
    """A medal's sign and its name."""
    colour = METAL_COLOURS[medal.metal]
    return Row(Icon("medal", colour), Text(medal_name(medal), theme.LABEL, colour), gap=theme.SMALL_GAP)


def medal_shelf(medals: Medals, score: int) -> Widget:
    """A day's three medals, each with its target and whose score that is. Those earned have a tick."""

    def place(medal: Medal) -> Widget:
        earned, colour = score >= medal.target, METAL_COLOURS[medal.metal]
        sign = Icon("medal", colour if earned else theme.CHOSEN, LARGE_MEDAL)
        return Column(
            Centred(Row(sign, Icon("tick", colour) if earned else None, gap=0)),
            Text(f"{medal_name(medal)} {number(medal.target)}", theme.LABEL, colour, "centre"),
            # Translators: under a medal, in little room. The opponent's name alone will do.
            Text(tr("{name}'s score", name=tr(RUNG_NAMES[medal.bot])), theme.LABEL, theme.DIM, "centre"),
            gap=0,
        )

    return Grid(*map(place, medals), across=len(medals), gap=theme.SMALL_GAP)


def rival_line(rival: Rival) -> Widget:
    """The next opponent to beat, with its face."""
    face = Drawing(_draw_face, face_of(rival.bot)).sized(LARGE_MEDAL, LARGE_MEDAL)
    words = tr("Next to beat: {name}, {score}", name=tr(RUNG_NAMES[rival.bot]), score=rival.score)
    return Centred(Row(face, Text(words, theme.LABEL)))


def _draw_face(canvas: Canvas, box: Box, face: str) -> None:
    canvas.picture(face, box)


def streak_words(services: Services) -> str:
    """The streak, if it is more than one day."""
    days = services.data.games.overview.streak(services.today().daily)
    return tr_count("{count} day in a row", "{count} days in a row", days) if days > 1 else ""


def best_of(services: Services, day: str) -> tuple[int | None, Medal | None]:
    """The player's best score in a day's game, and its medal if that is known."""
    data = services.data
    best = data.games.overview.best(ScoreTable.of(daily_setup(day, carry=services.settings.carry)))
    medals = data.medals.of(day)
    return (best.score, medals and medals.earned(best.score)) if best else (None, None)


def todays_standing(services: Services) -> str:
    """For one who has played today's game: `Silver today · 3 days in a row · Next game in 5 h`."""
    today = services.today()
    _, medal = best_of(services, today.daily)
    minutes = today.minutes_left
    wait = tr("Next game in {minutes} min", minutes=minutes)
    if minutes > 60:
        wait = tr("Next game in {hours} h", hours=round(minutes / 60))
    parts = (
        tr("{medal} today", medal=medal_name(medal)) if medal else "",
        streak_words(services),
        wait,
    )
    return " · ".join(filter(None, parts))
