"""How a game is written as JSON, for the database and for files that players exchange."""
