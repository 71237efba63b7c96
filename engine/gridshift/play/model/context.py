"""Everything from outside that a command may depend on."""

from dataclasses import dataclass, field
from datetime import date
from typing import Any

from gridshift.play.model.searches import Searches
from gridshift.play.saves.friend_records import FRIENDS
from gridshift.play.saves.index_records import OLD_RELEASE_SIGNS, SUMMARY_KEY
from gridshift.play.saves.record import fingerprint
from gridshift.play.saves.settings import INTRODUCED, SETTINGS_KEY, Settings
from gridshift.play.saves.store import Store

USUAL_PREFIXES = (SETTINGS_KEY, SUMMARY_KEY, INTRODUCED, FRIENDS, *OLD_RELEASE_SIGNS)
"""Small, and read by most commands, so they come with whatever else is fetched."""

DEFAULT_SETTINGS = Settings()


@dataclass(frozen=True)
class Context:
    store: Store
    searches: Searches
    today: date
    seed: str
    """Random, but the same each time that one command is sent again."""
    build: str
    """Names the shell's build, whose drawing the kept replies must suit."""
    agreed: bool
    """Whether the player has agreed to the help that this command gives."""
    language: str = "en"
    changed_boards: dict[str, Any] = field(default_factory=dict)
    """The ledgers that `index.update` has yet to digest, by their prefixes."""

    @property
    def settings(self) -> Settings:
        return self.store.get(Settings, SETTINGS_KEY) or DEFAULT_SETTINGS

    def new_id(self, purpose: str) -> str:
        return fingerprint(f"{self.seed} {purpose}")
