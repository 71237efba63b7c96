"""Mines the levels that the Path lacks. miner.py is shared, and each game's package gives its `RECIPES`."""
