"""Who made a token: the player, a friend who has sent one before, or somebody new."""

from dataclasses import replace
from itertools import count

from gridshift.play.model.claims import Token
from gridshift.play.model.context import Context
from gridshift.play.model.friends import Friends, own_signatures
from gridshift.play.model.ledger import Ledger
from gridshift.play.saves.friend_records import Friend
from gridshift.play.values.names import sender_id, sender_parts


def is_own_token(context: Context, token: Token, ledgers: list[Ledger]) -> bool:
    """Tell whether the player made this token. Without a signature, its name and its wins must be theirs."""
    if token.signature is not None:
        return token.signature in own_signatures(context)
    are_own = [
        any(
            own.won and (own.line.moves, own.assisted, bool(own.hard_spell)) == (line.moves, assisted, hard)
            for own in ledger.attempts
        )
        for ledger, (_start, claims) in zip(ledgers, token.boards, strict=True)
        for line, assisted, hard in claims
    ]
    return token.name in ("", context.settings.name) and bool(are_own) and all(are_own)


def identify_sender(context: Context, token: Token, ledgers: list[Ledger]) -> Friend:
    """Find the friend by the token's name, or else by its signature, and keep that signature with them."""
    friends = Friends(context)
    # A restore can leave one signature with two friends. Prefer the one who is not removed.
    signers = (each for each in friends.known.values() if token.signature in each.signatures)
    signer = min(signers, key=lambda each: each.removed, default=None)
    if signer and not sender_parts(signer.sender)[0]:
        # A friend who began without a name stays the same friend on taking one.
        chosen_name = signer.name if signer.changes else ""
        friend = replace(signer, name=chosen_name or token.name or signer.name)
    elif token.name:
        friend = friends[token.name]
    else:
        friend = signer or friends[sender_id("", _number_unsigned(friends, token, ledgers))]
    if token.signature is not None:
        if signer:
            context.store.put(replace(signer, signatures=signer.signatures - {token.signature}))
        context.store.put(replace(friend, signatures=friend.signatures | {token.signature}))
    return friend


def _number_unsigned(friends: Friends, token: Token, ledgers: list[Ledger]) -> int:
    """Number a sender who has no name and no known signature. Without any signature, go by earlier wins."""
    sent = {(start.game.id, claim.line.moves) for start, claims in token.boards for claim in claims}
    earlier: dict[int, set[tuple[str, tuple[str, ...]]]] = {}
    for ledger in ledgers:
        for win in ledger.all_received:
            if not win.name:
                earlier.setdefault(win.unsigned, set()).add((ledger.game.id, win.line.moves))
    repeated = [number for number, wins in earlier.items() if sent <= wins]
    same = repeated or [number for number, wins in earlier.items() if wins <= sent]
    if same and token.signature is None:
        return min(same)
    taken = {*(sender_id("", number) for number in earlier), *friends.known}
    return next(number for number in count() if sender_id("", number) not in taken)
