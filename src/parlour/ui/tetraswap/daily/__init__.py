"""The daily game's medals, and the challenges that friends send each other."""
