"""What a round of Tetraswap is played for. Its recording does not say, so a save keeps this beside it."""

from contextlib import suppress
from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from parlour.tetraswap.versus.outcome import Series


class Stakes(Struct, frozen=True, omit_defaults=True):
    """The series before this round, and whether winning it opens the next opponent on the ladder."""

    first_to: Annotated[int, Meta(ge=1)] = 1
    rounds: tuple[Annotated[int, Meta(ge=0, le=1)] | None, ...] = ()
    ladder: bool = False
    late: bool = False  # True for a daily game that was begun after its day

    @classmethod
    def decode(cls, text: str) -> Self:
        """Text that is damaged leaves a game of one round."""
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(text, type=cls)
        return cls()

    def encode(self) -> str:
        """The JSON that `decode` reads."""
        return msgspec.json.encode(self).decode()

    @property
    def series(self) -> Series:
        """The rounds before this one."""
        return Series(self.first_to, self.rounds)


NO_STAKES = Stakes()
