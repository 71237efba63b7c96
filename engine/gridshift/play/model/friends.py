"""The senders of scores, as the player has renamed or removed them, and the player's own signature."""

from dataclasses import replace

from gridshift.play.model.claims import SIGNATURE_VALUES
from gridshift.play.model.context import Context
from gridshift.play.saves.board_records import Received
from gridshift.play.saves.friend_records import FRIENDS, SIGNATURES, Friend, Signature


class Friends:
    def __init__(self, context: Context) -> None:
        self.known = {friend.sender: friend for friend in context.store.all(Friend, FRIENDS)}

    def __getitem__(self, sender: str) -> Friend:
        return self.known.get(sender) or Friend(sender)

    def shown_as(self, sender: str) -> str | None:
        """Return the id under which a sender's scores are shown, or None if the sender is removed."""
        friend = self[sender]
        return None if friend.removed else friend.shown_id

    def renamed(self, win: Received) -> Received:
        name = self[win.sender].name
        return replace(win, name=name, unsigned=0) if name else win


def own_signatures(context: Context) -> list[int]:
    return [signature.number for signature in context.store.all(Signature, SIGNATURES)]


def own_signature(context: Context) -> int:
    """Return the signature for the player's tokens. Their first token draws it."""
    if not own_signatures(context):
        context.store.put(Signature(int(context.new_id("signature"), 16) % SIGNATURE_VALUES))
    return min(own_signatures(context))
