"""The player's files. No other code writes them."""
