"""The parts of a room's page."""

from parlour.language import tr, tr_count, translatable
from parlour.net.client.session import RoomSession
from parlour.net.protocol import Options, Wins
from parlour.tetraswap.versus.head_start import HEAD_STARTS, head_start_effect, head_start_title, helped_seat
from parlour.tetraswap.versus.match import SEATS
from parlour.ui.tetraswap.drawing.help import draw_swap_story
from parlour.ui.tetraswap.online.wording import name_of, rounds_text, seat_names
from parlour.ui.toolkit.graphics import theme
from parlour.ui.toolkit.screens import Screen
from parlour.ui.toolkit.widgets import (
    Centred,
    Choice,
    Column,
    Drawing,
    Grid,
    Icon,
    Panel,
    Row,
    Segments,
    Spacer,
    Text,
    Widget,
)

ROUNDS_TO_WIN = 1, 2, 3, 5
SIGN_SIZE = 44
STORY_HEIGHT = 84
SWAP_BY_KEYS = translatable(
    "To swap, drag an element, or move to it with {move}, press {select} and move again."
)
SWAP_BY_TOUCH = translatable("To swap, swipe an element toward its neighbour.")
RULES = translatable(
    "Join four of a colour to clear them. Chains and big clears drop stones on the other side. "
    "Whoever runs out of room first loses."
)


def notice_panel(icon: str, words: str, note: str) -> Widget:
    """A panel that says one thing."""
    return Panel(
        Spacer(),
        Icon(icon, theme.ALERT if icon == "warning" else theme.DIM, SIGN_SIZE),
        Text(words, theme.HEADING, align="centre"),
        Text(note, colour=theme.DIM, align="centre"),
        Spacer(),
        gap=theme.WIDE_GAP,
        pad=theme.WIDE_GAP,
    ).grown()


def seats_panel(screen: Screen, session: RoomSession, score: Wins | None) -> Widget:
    """Both seats, side by side as the wells will be, with the `score` of any match that goes on."""
    return Grid(*(_seat(session, seat, screen.metrics.heading, score) for seat in SEATS), across=2)


def _seat(session: RoomSession, seat: int, style: theme.Style, score: Wins | None) -> Widget:
    assert session.status
    holder = session.status.seats[seat]
    if not holder:
        return Panel(Text(tr("Waiting for a friend…"), theme.STRONG, theme.DIM, "centre").grown())
    if holder.away and seat != session.seat:
        icon, words, colour = "pause", tr("Away for now"), theme.DIM
    elif holder.ready:
        icon, words, colour = "tick", tr("Ready"), theme.GOOD
    else:
        icon, words, colour = "clock", tr("Not ready yet"), theme.DIM
    # The head start is worded with these names, so the player's own is not just "You".
    name = name_of(holder.identity, seat)
    won = tr_count("{count} round won", "{count} rounds won", score[seat]) if score else ""
    head_start = session.options.head_start if session.options else 0
    helped = head_start and seat == helped_seat(head_start)
    return Panel(
        Text(tr("{name} (you)", name=name) if seat == session.seat else name, style, align="centre").grown(),
        Centred(Row(Icon(icon, colour), Text(words, theme.SMALL, colour))),
        Text(won, theme.SMALL, align="centre") if won else None,
        Text(tr("Has a head start"), theme.SMALL, theme.ACCENT, "centre") if helped else None,
        gap=theme.SMALL_GAP,
        colour=theme.RAISED,
    )


def rules_panel(screen: Screen, *, with_picture: bool) -> Widget:
    """All that a newcomer needs to know."""
    swap = tr(SWAP_BY_TOUCH if screen.navigator.touching else SWAP_BY_KEYS)
    return Panel(
        Drawing(draw_swap_story).sized(height=STORY_HEIGHT).grown() if with_picture else None,
        Text(f"{screen.services.bindings.with_key_names(swap)} {tr(RULES)}", theme.SMALL),
    )


def options_panel(session: RoomSession) -> Widget:
    """The rounds to win and the head start, which either player may change, and a watcher only sees."""
    assert session.options
    assert session.status
    options = session.options

    def choose_rounds(first_to: int | None) -> None:
        session.change(Options(first_to, options.head_start))

    def choose_head_start(steps: int) -> None:
        session.change(Options(options.first_to, steps))

    names = seat_names(session.status)
    effect = Text(head_start_effect(options.head_start, names), theme.SMALL, theme.DIM, "centre")
    if session.seat is None:
        return Panel(Text(rounds_text(options.first_to), theme.STRONG, align="centre"), effect)
    rounds: dict[int | None, str] = {
        count: str(count) for count in sorted({*ROUNDS_TO_WIN, options.first_to or 1})
    }
    # Stepping to the left helps the player on the left.
    head_starts = {steps: head_start_title(steps, names) for steps in reversed(HEAD_STARTS)}
    return Column(
        Segments(tr("Rounds to win"), {**rounds, None: "∞"}, options.first_to, choose_rounds),
        Choice(tr("Head start"), head_starts, options.head_start, choose_head_start),
        effect,
    )
