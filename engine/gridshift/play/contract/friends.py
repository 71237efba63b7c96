"""The friends' table, and the list in which friends are renamed and removed."""

from typing import TypedDict


class FriendMark(TypedDict):
    symbol: str
    spoken: str


class FriendRow(TypedDict):
    name: str
    you: bool
    marks: list[FriendMark]
    """One for each of the table's games."""
    week: int
    """The stars of the seven days that end with the table's day."""


class FriendColumn(TypedDict):
    game: str
    name: str


class FriendsTable(TypedDict):
    columns: list[FriendColumn]
    rows: list[FriendRow]
    """The player, and then each friend, with the most stars first."""


class ListedFriend(TypedDict):
    sender: str
    sends_as: str
    label: str
    """What they are called on every screen."""
    name: str
    """The text to edit: the name that the player gave them, or else their own, which may be empty."""
    removed: bool


class FriendList(TypedDict):
    friends: list[ListedFriend]
    say: str
