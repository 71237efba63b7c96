import argparse
import sys
from importlib import import_module

from gridshift.games import GAMES
from gridshift.games.path import file_of, path_of
from tools.levels.miner import CannotMine, as_text, completed
from tools.workspace import say

parser = argparse.ArgumentParser(prog="./dev levels")
parser.add_argument("game", choices=GAMES)
game = GAMES[parser.parse_args().game]
recipes = import_module(f"tools.levels.{game.id.replace('-', '_')}").RECIPES
before = path_of(game.id)
try:
    after = completed(game, before, recipes)
except CannotMine as error:
    sys.exit(str(error))
file_of(game.id).write_text(as_text(after), encoding="utf-8")
say(
    f"Kept {len(before.levels)} levels and added {len(after.levels) - len(before.levels)}: {file_of(game.id)}"
)
