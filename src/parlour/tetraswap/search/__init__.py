"""Looking ahead: the puzzle solver and the bot, and the fast board that they share."""
