"""The command line that plays a deal again."""

import re
import shlex
from dataclasses import asdict

from parlour.war.deal import Deal
from parlour.war.game import STANDARD_RULES
from parlour.war.rules import Rules


def command_for(deal: Deal, rules: Rules) -> str:
    """`parlour war --seed 7 --players 3`: all that differs from the defaults, quoted for a shell."""
    options = _deal_options(deal) + [
        (rule.replace("_", "-"), str(value))
        for rule, value in asdict(rules).items()
        if value != getattr(STANDARD_RULES, rule)
    ]
    if any(deal.names):
        options += [("name", deal.name(seat)) for seat in range(len(deal.names))]
    return " ".join(["parlour war", *(f"--{option} {_quoted(value)}" for option, value in options)])


def _deal_options(deal: Deal) -> list[tuple[str, str]]:
    seed, players = ("seed", str(deal.seed)), len(deal.hands)
    if deal.numbered:
        return [seed] if players == 2 else [seed, ("players", str(players))]
    hands = [("hand", " ".join(map(str, hand))) for hand in deal.hands]
    return [*hands, seed] if deal.seed else hands


def _quoted(value: str) -> str:
    if re.fullmatch(r"\w[\w-]*", value):
        return value
    # Every shell knows double quotes, Windows's too, but these signs keep their powers inside them.
    return shlex.quote(value) if re.search(r'["“”„$`\\!%]', value) else f'"{value}"'
