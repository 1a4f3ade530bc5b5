"""One program's visit to a room, as a player or as a watcher."""
