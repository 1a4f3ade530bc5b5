"""Laying out and drawing."""
