"""Renaming and removing friends. Both apply to every board, and to the scores that come later."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from gridshift.play.model.context import Context
from gridshift.play.model.friends import Friends
from gridshift.play.model.index import read_digests
from gridshift.play.saves.friend_records import Friend
from gridshift.play.saves.index_records import SENT_GROUPS
from gridshift.play.values.names import clean_name, sender_label, sender_parts
from gridshift.words import _

if TYPE_CHECKING:
    from gridshift.play.contract.friends import FriendList


def _senders(context: Context) -> set[str]:
    return {sent.sender for digest in read_digests(context, SENT_GROUPS) for sent in digest.sent}


def friends(context: Context) -> FriendList:
    """List everyone who has ever sent a score, whether removed or not."""
    senders, choices = _senders(context), Friends(context)
    return {
        "friends": [
            {
                "sender": sender,
                "sends_as": sender_label(sender),
                "label": sender_label(choices[sender].shown_id),
                "name": choices[sender].name or sender_parts(sender)[0],
                "removed": choices[sender].removed,
            }
            for sender in sorted(senders, key=lambda sender: (sender_label(sender).casefold(), sender))
        ],
        "say": "",
    }


def rename(context: Context, sender: str, name: str) -> FriendList:
    """Give a friend a name. An empty name brings back the one that they send."""
    name = clean_name(name)
    friend = replace(Friends(context)[sender], name="" if name == sender else name)
    return _keep(context, [friend], _("This friend is shown as {name}.", name=_label(friend)))


def remove(context: Context, sender: str, removed: bool = True) -> FriendList:
    """Remove a friend, or bring one back. Their scores stay stored, so nothing is lost."""
    choices = Friends(context)
    friend, everyone = choices[sender], (choices[each] for each in sorted({sender, *_senders(context)}))
    namesakes = [each for each in everyone if each.shown_id == friend.shown_id]
    if removed:
        say = _("Removed {friend} everywhere. Scores that they send stay hidden.", friend=_label(friend))
    else:
        say = _("Brought back {friend}, with all their scores.", friend=_label(friend))
    return _keep(context, [replace(each, removed=removed) for each in namesakes], say)


def _label(friend: Friend) -> str:
    return sender_label(friend.shown_id, within_sentence=True)


def _keep(context: Context, chosen: list[Friend], say: str) -> FriendList:
    for friend in chosen:
        friend.check()
        changed = max(friend.changed, context.today)
        context.store.put(replace(friend, changed=changed, changes=friend.changes + 1))
    return {**friends(context), "say": say}
