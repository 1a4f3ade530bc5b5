"""One well with the stones and the swap meter of versus, and no opponent, for the lesson on them."""

from parlour.tetraswap.match import Match
from parlour.tetraswap.meter import RECHARGE_TICKS, MeteredWell
from parlour.tetraswap.versus.stones import StoneWell


class PracticeWell(StoneWell, MeteredWell):
    """A well whose meter holds one swap until it is spent, so that a learner sees it run out and refill."""

    charge = RECHARGE_TICKS
    _has_run_out = False

    def _recharge(self, ticks: int) -> None:
        self._has_run_out = self._has_run_out or not self.charge
        if self._has_run_out:
            super()._recharge(ticks)


class PracticeMatch(Match):
    """The match of the lesson on versus."""

    well_type = PracticeWell
