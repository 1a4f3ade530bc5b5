"""The contests. Versus is two wells that attack each other, and blitz is one well against the clock."""
