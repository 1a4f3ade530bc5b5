"""Laying cards by hand: which cards of a step the people have asked for, and how far each has come."""

from parlour.war.rules import Position, War

CARD_SECONDS = 0.3  # for one card to go from its pack to the table
COMPUTER_DELAY = 0.25  # The computer lays this many seconds after a person.


class Laying:
    """The laying of one step after another, at a table whose first seats are `people`."""

    def __init__(self, people: int, seats: int) -> None:
        self._people = range(people)
        self._taps = [0] * seats  # the cards of this step that each person has asked for
        self._due: tuple[int, ...] = (0,) * seats  # the cards that each seat lays in this step
        # How many of those are on the table. A fraction is a card on its way, and less than 0 is a wait.
        self.laid = [0.0] * seats

    @property
    def done(self) -> bool:
        """Whether every card of the step is on the table."""
        return all(laid >= due for laid, due in zip(self.laid, self._due, strict=True) if due)

    @property
    def asked(self) -> bool:
        """Whether anybody has tapped for this step."""
        return any(self._taps)

    @property
    def awaited(self) -> list[int]:
        """The people who still have a card to lay in this step."""
        return [seat for seat in self._people if self._taps[seat] < self._due[seat]]

    def due_after(self, position: Position) -> list[int]:
        """The people who will lay a card in the step after a position."""
        tied = position.verdict.tied if isinstance(position.verdict, War) else self._people
        return [seat for seat in self._people if seat in tied and position.packs[seat]]

    def begin(self, position: Position, tapped: set[int]) -> None:
        """Start on the step that leads to a position. Whoever has `tapped` lays a card at once."""
        self._due = position.laid
        self._taps = [int(seat in tapped) for seat in range(len(self._due))]
        self.laid = [
            0.0 if seat in self._people else -COMPUTER_DELAY / CARD_SECONDS for seat in range(len(self._due))
        ]

    def tap(self, seat: int) -> None:
        """A person asks for their next card."""
        self._taps[seat] += 1

    def update(self, seconds: float) -> None:
        """Move the cards that have been asked for. The computer follows the quickest person."""
        followed = max(self._taps) if self.awaited else max(self._due)
        for seat, due in enumerate(self._due):
            allowed = min(due, self._taps[seat] if seat in self._people else followed)
            if allowed:
                self.laid[seat] = min(allowed, self.laid[seat] + seconds / CARD_SECONDS)
