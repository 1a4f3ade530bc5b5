"""The parts of menus and forms."""
