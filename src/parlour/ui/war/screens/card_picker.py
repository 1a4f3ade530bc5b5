"""Putting cards into the players' packs one by one, without typing."""

from functools import partial

from typing_extensions import override

from parlour.entropy import fresh_seed
from parlour.language import tr, tr_as, tr_count
from parlour.rng import Generator
from parlour.ui.toolkit.graphics import Box, Canvas, theme
from parlour.ui.toolkit.screens import Navigator, Page, Screen
from parlour.ui.toolkit.services import Services
from parlour.ui.toolkit.widgets import Button, CardButton, Centred, Column, Drawing, Grid, Text, Widget
from parlour.ui.war.choices import Choices
from parlour.ui.war.drawing.cards import CORNER, draw_card
from parlour.ui.war.drawing.names import draw_name, short_name
from parlour.ui.war.drawing.preview import NAME_HEIGHT, draw_fan
from parlour.ui.war.drawing.seating import CARD_RATIO, MARKS
from parlour.war.cards import DECK, RANK_SIGNS, Card, Suit
from parlour.war.commentary.story import card_count

# These sizes are in units.
CARD_GAP = 3  # With this, a suit fits across a phone on its side.
CARD_MARGIN = 3  # for the frame that shows the focus
LOWEST_CARD = 54
FAN_HEIGHT = 64
ONE_LINE = 600  # A window of this width has room for the hint in one line.
NARROWEST_PACK = 140
TAKEN_VEIL = 0.7  # the opacity of what dims a card that is in a pack


class CardPicker(Screen):
    """The page of all 52 cards. Its packs go into the `choices` at each change."""

    def __init__(self, navigator: Navigator, services: Services, choices: Choices) -> None:
        super().__init__(navigator, services)
        self._choices = choices
        self._packs = [list(pack) for pack in choices.picked_packs()]
        self._filling = 0  # the seat whose pack takes the next card

    @override
    def compose(self) -> Widget:
        area, metrics, seats = self.navigator.area, self.metrics, range(len(self._packs))
        deck = Column(*(self._suit(suit).grown() for suit in Suit), gap=CARD_GAP)
        packs = Grid(*map(self._pack, seats), across=len(seats), upright=2, least=NARROWEST_PACK)
        # The hint has room for all its lines beforehand, so that no card moves from under a finger.
        hint = Text(self._hint(), metrics.body, theme.DIM).sized(
            height=NAME_HEIGHT * (1 + (area.w < ONE_LINE))
        )
        tools = (
            Button(tr_as("button: erase everything", "Clear"), self._take_back),
            Button(tr("Deal the rest"), self._deal_rest),
        )
        done = Button(tr("Done"), self.back, "tick", strong=True, enabled=all(self._packs))
        heading = tr("Pick the cards")
        if area.small:  # The packs stay in view while the deck scrolls.
            return Page(self, heading, hint, deck, aside=packs, actions=[*tools, done])
        aside = Centred(Grid(*tools, across=len(tools)))
        return Page(self, heading, hint, deck.grown(), packs, aside=aside, actions=[done])

    @override
    def save(self) -> None:
        self._choices.take_picked(self._packs)

    def _suit(self, suit: Suit) -> Widget:
        cards = (self._card(card) for card in DECK if card.suit is suit)
        return Grid(*cards, across=len(RANK_SIGNS), gap=CARD_GAP)

    def _card(self, card: Card) -> Widget:
        face = Drawing(_draw_pickable, card, self._holder(card), ratio=CARD_RATIO)
        if not self.navigator.area.tall:  # Then height is scarce, and the cards share what there is.
            face.sized(height=LOWEST_CARD).grown()
        return CardButton(card.name, partial(self._toggle, card), face, pad=CARD_MARGIN, radius=theme.GAP)

    def _pack(self, seat: int) -> Widget:
        """The name above the cards, with the top card on the left."""
        pack, chosen = self._packs[seat], seat == self._filling
        cards: Widget
        if pack:
            cards = Drawing(draw_fan, tuple(map(str, pack)))
        elif chosen:
            cards = Text(tr("Cards go here"), theme.SMALL, align="centre")
        else:
            cards = Text(tr("Choose to fill"), theme.SMALL, theme.DIM, "centre")
        face = Column(
            Drawing(draw_name, seat, tr("{label}: {figure}", label=self._name(seat), figure=len(pack))).sized(
                height=NAME_HEIGHT
            ),
            cards.sized(height=FAN_HEIGHT * self.metrics.pictures).grown(),
            gap=0,
        )
        return CardButton(
            f"{self._choices.name(seat)}: {card_count(len(pack))}",
            partial(self._fill, seat),
            face,
            chosen=chosen,
            pad=self.metrics.gap,
        )

    def _hint(self) -> str:
        name, pack = self._name(self._filling), self._packs[self._filling]
        touching = self.navigator.touching
        if pack and not all(self._packs):
            held = tr_count("{name} has {count} card.", "{name} has {count} cards.", len(pack), name=name)
            if touching:
                return " ".join([held, tr("Tap another pack below: everyone needs a card.")])
            return " ".join([held, tr("Pick another pack below: everyone needs a card.")])
        if touching:
            # Translators: {name} cannot be inflected, so it may stand first, before a colon.
            return tr("Tap the cards for {name}, top card first. Tap one again to put it back.", name=name)
        return tr("Pick the cards for {name}, top card first. Pick one again to put it back.", name=name)

    def _name(self, seat: int) -> str:
        return short_name(
            self._choices.name(seat), self.services.settings.war_names, self.metrics.longest_name
        )

    def _holder(self, card: Card) -> int | None:
        return next((seat for seat, pack in enumerate(self._packs) if card in pack), None)

    def _toggle(self, card: Card) -> None:
        if (holder := self._holder(card)) is None:
            self._packs[self._filling].append(card)
        else:
            self._packs[holder].remove(card)
        self.save()

    def _fill(self, seat: int) -> None:
        self._filling = seat

    def _take_back(self) -> None:
        for pack in self._packs:
            pack.clear()
        self.save()

    def _deal_rest(self) -> None:
        """Shuffle the cards that are left, and give each to the smallest pack."""
        rest = [card for card in DECK if self._holder(card) is None]
        for card in Generator(fresh_seed()).shuffled(rest):
            min(self._packs, key=len).append(card)
        self.save()


def _draw_pickable(canvas: Canvas, room: Box, card: Card, holder: int | None) -> None:
    """A card of the deck. Once it is in a seat's pack, it is dimmed and bears that seat's mark."""
    box = room.middle(room.h * CARD_RATIO, room.w / CARD_RATIO)
    draw_card(canvas, str(card), box)
    if holder is not None:
        shape, colour = MARKS[holder]
        canvas.panel(box, theme.GROUND, box.w * CORNER, TAKEN_VEIL)
        canvas.icon(shape, box.middle(theme.ICON, theme.ICON), colour)
