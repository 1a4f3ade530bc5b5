"""The player's data in a browser, where it lives in memory and is mirrored in a store of keys and values.

Each row, setting and file is an entry of its own, and a tab writes only the entries that it has changed. So
two tabs cannot overwrite each other's work, as they would if the database were stored as one file.
"""
