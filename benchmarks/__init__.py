"""Timings against a baseline taken in the same run. docs/contributor/speed.md gives the method."""
