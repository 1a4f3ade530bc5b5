"""The screens outside the games: the launcher, settings, scores and stored games."""
