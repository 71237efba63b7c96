"""Everything from outside that a command may depend on."""

from dataclasses import dataclass
from datetime import date

from gridshift.play.saves.settings import SETTINGS_KEY, Settings
from gridshift.play.saves.store import Store, fingerprint
from gridshift.play.searches import Searches


@dataclass(frozen=True)
class Context:
    store: Store
    searches: Searches
    today: date
    seed: str
    """Random, but the same each time that one command is sent again."""
    build: str
    """Names the shell's build, whose drawing the cached views must suit."""
    agreed: bool
    """Whether the player has agreed to the help that this command gives."""

    @property
    def settings(self) -> Settings:
        return self.store.get(Settings, SETTINGS_KEY) or Settings()

    def new_id(self, purpose: str) -> str:
        return fingerprint(f"{self.seed} {purpose}")
