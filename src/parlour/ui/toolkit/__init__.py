"""What screens are made of. Nothing here knows either game."""
