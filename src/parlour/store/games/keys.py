"""The keys of stored games. A game has one name through all its saves, and each key begins with it."""

import os

NAME_LENGTH = 16


def new_name() -> str:
    """A name that no other window will choose, without having to ask the database."""
    return os.urandom(NAME_LENGTH // 2).hex()


def new_key(game: str) -> str:
    """A key for one more row of the game with that name."""
    return f"{game}-{new_name()}"


def game_of(key: str) -> str:
    """The name of the game that a key belongs to."""
    return key[:NAME_LENGTH]
