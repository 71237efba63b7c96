"""Gridshift: small grid puzzles, each with a proven best score."""
