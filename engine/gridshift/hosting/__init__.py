"""The built site on this computer: serving it, and copying it out for a host."""

from gridshift.hosting.commands import export, play

__all__ = ["export", "play"]
