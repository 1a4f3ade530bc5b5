"""One well with the stones and the swap meter of versus, and no opponent, for the lesson on them."""

from parlour.tetraswap.match import Match
from parlour.tetraswap.versus.meter import RECHARGE_TICKS, MeteredWell
from parlour.tetraswap.versus.stones import StoneWell


class PracticeWell(StoneWell, MeteredWell):
    """Its meter starts with one swap, so that the learner sees it run low and fill again."""

    charge = RECHARGE_TICKS


class PracticeMatch(Match):
    """The match of the lesson on versus."""

    well_type = PracticeWell
