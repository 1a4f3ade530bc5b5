"""The player's settings, and the TOML file that keeps them."""
