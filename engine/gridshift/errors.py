"""What the engine refuses. Every message is one plain line, fit to show to a player."""

from gridshift.words import N_


class InputError(ValueError):
    """Something typed, pasted or asked for cannot be used; the message names the place and the cause."""


class MalformedBoard(InputError):
    """The text is not a board of this game."""


class MalformedMove(InputError):
    """The text is not a move on a board of this size, such as `rZ9`."""


class IllegalMove(InputError):
    """The move is well formed, but the rules forbid it here, such as a click after the win."""


class SearchGaveUp(Exception):
    """A search reached its bound on memory. Nothing is known: the goal may or may not be reachable."""


TOO_MANY_WAYS = N_(
    "The search gave up: there are too many ways to play this board. It may still be winnable."
)
