"""Putting cards into the players' packs one by one, without typing."""

from dataclasses import dataclass
from functools import partial
from math import ceil

from parlour.entropy import fresh_seed
from parlour.rng import Generator
from parlour.ui.toolkit.graphics import REST, Box, Canvas, theme
from parlour.ui.toolkit.old_screens import Page, ScreenStack
from parlour.ui.toolkit.old_widgets import Button, Widget, place
from parlour.ui.toolkit.services import Services
from parlour.ui.war.choices import PICKED, RANDOM, Choices
from parlour.ui.war.drawing.cards import CORNER, draw_card
from parlour.ui.war.drawing.preview import LINE_HEIGHT, draw_fan, draw_name
from parlour.ui.war.drawing.seating import CARD_RATIO, MARKS
from parlour.war.cards import DECK, RANK_SIGNS, Card, Suit
from parlour.words import counted

PACK_HEIGHT, HINT_HEIGHT, CARD_GAP, FOCUS_REACH, SYMBOL_SIZE = 120, 24, 6, 4, 22  # units
FOOTER_BUTTONS_WIDTH = 320  # units, for Clear and Deal the rest together
TAKEN_VEIL = 0.7  # the opacity of what dims a card that is in a pack


@dataclass(eq=False, repr=False)
class CardButton(Button):
    """A card of the deck. Once it is in a pack, it is dimmed, and bears that pack's mark."""

    holder: int | None = None  # a seat

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """The card, and any holder's mark."""
        radius = self.box.w * CORNER
        if focused:
            canvas.panel(self.box.inset(-FOCUS_REACH), theme.ACCENT, radius + FOCUS_REACH)
        draw_card(canvas, self.label, self.box)
        if self.holder is not None:
            shape, colour = MARKS[self.holder]
            canvas.panel(self.box, theme.GROUND, radius, TAKEN_VEIL)
            canvas.icon(shape, self.box.middle(SYMBOL_SIZE, SYMBOL_SIZE), colour)


@dataclass(eq=False, repr=False)
class PackButton(Button):
    """A player's pack. It is `strong` while picked cards go to it."""

    seat: int = 0
    cards: tuple[Card, ...] = ()

    def draw(self, canvas: Canvas, focused: bool) -> None:
        """The name above the cards, with the top card on the left."""
        canvas.panel(self.box, theme.CHOSEN if self.strong else theme.RAISED)
        if focused:
            canvas.outline(self.box, theme.ACCENT)
        name, cards = self.box.inset(theme.GAP).rows(LINE_HEIGHT, REST, gap=theme.SMALL_GAP)
        draw_name(canvas, name, self.seat, f"{self.label}: {len(self.cards)}")
        draw_fan(canvas, cards, [str(card) for card in self.cards])
        if not self.cards:
            words = "Cards go here" if self.strong else "Choose to fill"
            canvas.text(words, cards, theme.SMALL, theme.TEXT if self.strong else theme.DIM, "centre")


class CardPicker(Page):
    """The page of all 52 cards. Its packs are kept in the `choices`, so they outlast the page."""

    heading = "Pick the cards"

    def __init__(self, stack: ScreenStack, services: Services, choices: Choices) -> None:
        super().__init__(stack, services)
        seats = range(choices.settings.war_players)
        self._choices = choices
        self._packs = choices.picked = [
            choices.picked[seat] if seat < len(choices.picked) else [] for seat in seats
        ]
        self._filling = 0  # the seat whose pack takes the next card
        self._cards = {card: CardButton(str(card), partial(self._toggle, card)) for card in DECK}
        self._seats = [PackButton(choices.name(seat), partial(self._fill, seat), seat=seat) for seat in seats]
        self._clear, self._rest = Button("Clear", self._take_back), Button("Deal the rest", self._deal_rest)
        self._done = Button("Done", stack.pop, "tick", strong=True)
        self.buttons = [self._done]

    def load(self) -> None:
        """Make every button show where the cards are."""
        holders = {card: seat for seat, pack in enumerate(self._packs) for card in pack}
        for card, button in self._cards.items():
            button.holder = holders.get(card)
        for seat in self._seats:
            seat.cards, seat.strong = tuple(self._packs[seat.seat]), seat.seat == self._filling
        self._done.enabled = all(self._packs)

    def fill(self, body: Box) -> list[Widget]:
        """The deck, with a row for each suit, above the packs."""
        pack_rows = 2 if body.tall and len(self._seats) > 2 else 1
        _, deck, packs = body.rows(HINT_HEIGHT, REST, pack_rows * PACK_HEIGHT, gap=theme.WIDE_GAP)
        deck = deck.middle(deck.w, len(Suit) * deck.w / len(RANK_SIGNS) / CARD_RATIO)
        cells = deck.grid(len(RANK_SIGNS), len(Suit), CARD_GAP)
        place(
            list(self._cards.values()),
            [cell.middle(cell.h * CARD_RATIO, cell.w / CARD_RATIO) for cell in cells],
        )
        place(self._seats, packs.grid(ceil(len(self._seats) / pack_rows), pack_rows, theme.GAP))
        return [*self._cards.values(), *self._seats, self._clear, self._rest]

    def arrange(self, area: Box) -> None:
        """Clear and Deal the rest stand in the footer."""
        super().arrange(area)
        place(
            [self._clear, self._rest],
            self.aside.middle(FOOTER_BUTTONS_WIDTH, self.aside.h).grid(2, 1, theme.GAP),
        )

    def draw(self, canvas: Canvas) -> None:
        """The form, and what to do next."""
        super().draw(canvas)
        name, pack = self._choices.name(self._filling), self._packs[self._filling]
        hint = f"Pick the cards for {name}, top card first. Pick one again to put it back."
        if pack and not all(self._packs):
            hint = (
                f"{name} has {counted(len(pack), 'card')}. Choose another pack below: everyone needs a card."
            )
        canvas.text(hint, self.body.rows(HINT_HEIGHT)[0], theme.BODY, theme.DIM)

    def _toggle(self, card: Card) -> None:
        if holder := next((pack for pack in self._packs if card in pack), None):
            holder.remove(card)
        else:
            self._packs[self._filling].append(card)
        self.load()

    def _fill(self, seat: int) -> None:
        self._filling = seat
        self.load()

    def _take_back(self) -> None:
        for pack in self._packs:
            pack.clear()
        self.load()

    def _deal_rest(self) -> None:
        """Shuffle the cards that are left, and give each to the smallest pack."""
        for card in Generator(fresh_seed()).shuffled(
            card for card in DECK if self._cards[card].holder is None
        ):
            min(self._packs, key=len).append(card)
        self.load()

    def leave(self) -> None:
        """Packs that can be played become the chosen cards, by whichever way the page is left."""
        if all(self._packs):
            self._choices.source = PICKED
        elif self._choices.source == PICKED:
            self._choices.source = RANDOM
