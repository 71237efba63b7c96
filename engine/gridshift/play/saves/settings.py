"""The player's choices."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from gridshift.games.game import Game
from gridshift.play.saves.codec import Stored
from gridshift.play.saves.field_types import PlayerName
from gridshift.play.saves.record import Record

SETTINGS_KEY = "settings"
INTRODUCED = "introduced|"

Verbosity: TypeAlias = Literal["terse", "brief", "full"]


@dataclass(frozen=True)
class Settings(Record):
    """The only list of the settings: the commands, the merge and the shell's types all follow it."""

    hard: bool = False
    hard_spells: int = 0
    """How often hard mode was switched on. An attempt notes this count, to tell if it was off in between."""
    theme: Literal["system", "light", "dark"] = "system"
    speed: Literal["slow", "normal", "fast", "off"] = "normal"
    sound: bool = False
    verbosity: Verbosity = "brief"
    name: PlayerName = ""
    preview: Annotated[bool, Stored(since=2)] = False
    timer: Annotated[bool, Stored(since=2)] = False
    haptics: Annotated[bool, Stored(since=2)] = True
    wrap: Annotated[bool, Stored(since=3)] = False
    """Whether the arrow keys go on past an edge."""

    @property
    def key(self) -> str:
        return SETTINGS_KEY

    @property
    def format_of_values(self) -> int:
        return 3 if self.verbosity == "terse" else self.FIRST_FORMAT

    @property
    def hard_spell(self) -> int:
        """`hard_spells` while hard mode is on, and 0 while it is off."""
        return self.hard_spells if self.hard else 0


@dataclass(frozen=True)
class Introduced(Record):
    """Marks a game whose how-to need not be offered again."""

    game: Game[Any]

    @property
    def key(self) -> str:
        return f"{INTRODUCED}{self.game.id}"
