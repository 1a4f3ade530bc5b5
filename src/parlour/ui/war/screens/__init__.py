"""War's screens: setting a game up, and watching it."""
