"""The colours of the cards."""

# The game makes its four-colour deck by replacing these two strings in a card's text,
# so they mean "this card's suit" and must colour nothing else.
RED_INK = "#c62839"
BLACK_INK = "#1c2233"

PAPER = "#fdfaf2"
PAPER_EDGE = "#d9d2c0"
OUTLINE = "#2d2433"

GOLD = "#f2b844"
PALE_GOLD = "#fbe0a0"
DEEP_GOLD = "#c58a2b"
STEEL = "#e3eaf1"
DEEP_STEEL = "#a5b5c8"
WOOD = "#96603a"
LEAF = "#4f9a6b"
RUBY = "#d2434b"
SAPPHIRE = "#3b78bd"
LIPS = "#c03a48"
PALE_LIPS = "#c56f68"
BLUSH = "#e8685f"
