"""Versus over a network. `protocol.py` is the place to start reading.

The rooms and the session are plain state machines, which are given their messages and the time. Only
`server/listener.py`, `server/downloads.py`, `client/socket_link.py` and `addresses.py` use sockets.
"""
