"""Colour Sort's recipes.

The miner draws boards of a set size. It keeps those that need the chapter's ideas and none of a later
chapter's, and that the simple player does not win too often. It prefers tempting slips, few forced moves
and few shortest solutions.
"""

from tools.levels.colour_sort.recipe import recipes
from tools.levels.miner import Recipes

BASICS = "join home clear"
CHOICES = f"{BASICS} gather direction space wait"

RECIPES: Recipes = {
    "home": recipes("3+1 3+1 4+1 4+2s 4+1 5+1", BASICS, most_perfect=24),
    "clear": recipes("3+1 4+1 4+1 4+1 5+1 5+1", BASICS, most_perfect=32),
    "gather": recipes("3+1 4+1 4+1 4+1s 4+1 5+1", BASICS, most_perfect=20),
    "direction": recipes("3+1 3+1 4+1 4+1 5+1s 5+1", f"{BASICS} gather", most_perfect=12),
    "space": recipes("4+1 4+1 4+1 5+1 5+1 6+1", f"{BASICS} gather direction", most_perfect=12),
    "wait": recipes("3+1 4+1 4+1 5+1 5+1 6+1", CHOICES, most_perfect=8),
    "park": recipes("3+1 3+1 4+1s 4+1 5+1 5+1", CHOICES, most_perfect=8),
    "lift": recipes("4+1 4+1 4+1 5+1 5+1 6+1", f"{CHOICES} park"),
    "split": recipes("3+1 4+1 4+1 5+1 5+1 6+1", f"{CHOICES} park"),
    "two-spare": recipes("4+2 4+2 5+2 5+2 6+2s 6+2", f"{CHOICES} lift split", full=True),
    "mastery": recipes("5+1 5+1 6+1 6+1 7+1 8+1", f"{CHOICES} lift split"),
}
