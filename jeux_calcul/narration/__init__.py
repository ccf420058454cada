"""Moves in words, and as the scenes and marks that a page shows."""
