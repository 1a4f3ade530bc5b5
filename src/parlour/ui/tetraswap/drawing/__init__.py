"""How Tetraswap looks: the wells, their elements and the panels beside them."""
