"""The puzzle Tetraswap, without a window. `docs/reference/python.md` describes this interface."""

from parlour.tetraswap.board import Board, BoardError, Resolution, resolve

__all__ = ["Board", "BoardError", "Resolution", "resolve"]
