"""Builds the stand-alone folder."""
