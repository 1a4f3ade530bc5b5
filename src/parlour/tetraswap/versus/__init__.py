"""Versus: two wells that attack each other."""
