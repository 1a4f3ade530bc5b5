"""The server, which keeps rooms and passes commands on. It never plays a match itself."""
