"""Reading cards as people type and paste them. What could mean two things is refused, never guessed."""
