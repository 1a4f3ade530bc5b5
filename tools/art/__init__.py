"""Draws Parlour's cards and table, and synthesises its sounds and music: `python -m tools.art`.

The five Tetraswap elements and the icon are plain SVG files, edited where they lie.
"""
