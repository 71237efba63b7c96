"""The table of friends, renaming and removing them, and telling the player's own links from theirs."""

from datetime import date, timedelta

import pytest

from gridshift.play.model.token import find_token, write_token
from tests.play.device import FRIDAY, LIGHTS, Device, Refused, longer

SITE = "https://example.org/"


def days_link(device):
    return device.call("share.day", day=device.today.isoformat(), site=SITE, proof=True)["text"]


def send(sender, receiver, game="light-grid"):
    """Win today's board, and pass on the day's link. Returns what the receiver is told."""
    sender.daily(game).win()
    return receiver.call("receive", text=days_link(sender))["say"]


def rows(device, command="today", **arguments):
    table = device.call(command, **arguments)["friends"] or {"rows": []}
    return [
        " ".join([row["name"], *(mark["symbol"] for mark in row["marks"]), str(row["week"])])
        for row in table["rows"]
    ]


def next_day(*devices):
    for device in devices:
        device.wait(1)


def test_the_table_keeps_today_and_seven_days_for_everyone(device, friend):
    assert rows(device) == []
    unsigned = Device()
    tab = unsigned.daily()
    tab.type(longer("light-grid", tab.view["place"]["board"], "A1 A1"))
    device.call("receive", text=tab.share())
    send(friend, device)
    device.daily("shape-shift").win()
    friday = ["You – ★ – – 1", "Friend – – ★ – 1", "A friend – – +2 – 0"]
    assert rows(device) == friday
    next_day(device, friend)
    send(friend, device, "shape-shift")
    assert rows(device) == ["You – – – – 1", "Friend – ★ – – 2", "A friend – – – – 0"]
    assert rows(device, "ending", day=FRIDAY.isoformat()) == friday
    device.wait(6)
    assert rows(device) == ["You – – – – 0", "Friend – – – – 1"]
    device.wait(1)
    assert rows(device) == []
    assert [each["label"] for each in device.call("friends")["friends"]] == ["A friend", "Friend"]


def test_a_friend_who_is_a_day_ahead_is_listed_and_scores_when_the_day_comes(device, friend):
    next_day(friend)
    send(friend, device)
    assert rows(device)[1] == "Friend – – – – 0"
    next_day(device)
    assert rows(device)[1] == "Friend – – ★ – 1"


def test_a_restored_friend_has_their_stars_once_the_chores_have_proved_them(device, friend):
    send(friend, device)
    restored = Device(FRIDAY + timedelta(1))
    restored.restore(device.back_up())
    assert rows(restored)[1].endswith("0")
    number = 0
    while rows(restored)[1].endswith("0"):
        number = restored.call("chore", number=number)["next"]
        assert number is not None


@pytest.mark.parametrize(("signed", "sender"), [("Friend", "Friend"), ("", "")])
def test_a_new_name_holds_on_every_board_and_for_the_next_link(device, friend, signed, sender):
    friend.set(name=signed)
    send(friend, device)
    assert device.call("friends.rename", sender=sender, name=" Sam ")["say"] == "This friend is shown as Sam."
    assert device.daily().row()["top"]["holder"] == "Sam"
    assert "You tied with Sam." in device.daily().win()
    next_day(device, friend)
    assert send(Device(device.today), device).startswith("A friend")
    assert send(friend, device).startswith("Sam sent scores for today.")
    assert rows(device)[1] == "Sam – – ★ – 2"
    device.call("friends.rename", sender=sender, name="")
    assert rows(device)[1] == f"{signed or 'A friend'} – – ★ – 2"


def test_two_senders_with_one_name_share_a_row(device, friend):
    send(friend, device)
    send(Device(), device, "shape-shift")
    device.call("friends.rename", sender="", name="Friend")
    assert rows(device)[1:] == ["Friend – ★ ★ – 2"]


def test_a_name_is_checked_and_cannot_pass_for_the_player(device, friend):
    send(friend, device)
    with pytest.raises(Refused, match="at most 40 characters"):
        device.call("friends.rename", sender="Friend", name="x" * 41)
    with pytest.raises(Refused, match="sender"):
        device.call("friends.remove", sender="\nx")
    device.call("friends.rename", sender="Friend", name="You")
    assert rows(device)[1].startswith("A friend named “You”")


@pytest.mark.parametrize("sender", ["Friend", ""])
def test_a_removed_friend_stays_away_until_brought_back_with_everything(device, friend, sender):
    friend.set(name=sender)
    send(friend, device)
    device.call("friends.remove", sender=sender)
    assert (rows(device), device.daily().view["received"], device.daily().row()["top"]) == ([], [], None)
    next_day(device, friend)
    assert send(friend, device).startswith("You removed")
    assert rows(device) == []
    assert "sent scores" in send(Device(device.today), device)
    device.call("friends.remove", sender=sender, removed=False)
    assert rows(device)[1] == f"{sender or 'A friend'} – – ★ – 2"


def test_the_later_choice_wins_a_merge_in_either_order(device, friend):
    send(friend, device)
    before = device.back_up()
    laptop = Device(FRIDAY + timedelta(1), device.records)
    for name in ("One", "Two"):
        device.call("friends.rename", sender="Friend", name=name)
    laptop.call("friends.remove", sender="Friend")
    backups = [before, device.back_up(), laptop.back_up()]
    for order in (backups, backups[::-1]):
        merged = Device()
        for backup in order:
            merged.restore(backup)
        assert rows(merged) == []
        merged.call("friends.remove", sender="Friend", removed=False)
        merged.restore(backups[2])
        assert rows(merged)[1].startswith("Friend")


def test_deleting_a_boards_scores_takes_them_off_the_table(device, friend):
    send(friend, device)
    device.daily().do("drop_received", name="Friend")
    assert rows(device) == []


@pytest.mark.parametrize("name", ["Sam", ""])
def test_an_own_link_is_no_friends_even_after_a_new_name_or_on_another_device(device, name):
    device.set(name=name)
    device.daily().win()
    messages = [device.daily().share(), days_link(device)]
    laptop = Device()
    laptop.restore(device.back_up())
    device.set(name="Other")
    device.daily("shape-shift").win()
    for receiver in (device, laptop):
        for message in (*messages, days_link(device)):
            said = receiver.call("receive", text=message, name="Typed")["say"]
            assert said == "That is your own link, so nothing was added."
        assert receiver.call("friends")["friends"] == []


@pytest.mark.parametrize("name", ["Sam", ""])
def test_a_friend_with_the_same_name_and_the_same_moves_counts(device, friend, name):
    for each in (device, friend):
        each.set(name=name)
    device.daily().win()
    days_link(device)
    send(friend, device)
    assert rows(device)[1] == f"{name or 'A friend'} – – ★ – 1"


@pytest.mark.parametrize(("signed", "is_own"), [("Sam", True), ("", True), ("Friend", False)])
def test_a_token_of_an_earlier_release_is_judged_by_its_name_and_moves(device, signed, is_own):
    device.set(name="Sam")
    tab = device.board("light-grid", LIGHTS)
    tab.win()
    token = write_token(find_token(tab.share(), None)._replace(name=signed, signature=None))
    assert ("your own link" in device.call("receive", text=token)["say"]) == is_own
    assert "the new top" in Device().call("receive", text=token)["say"]


def test_a_token_that_the_second_release_wrote_is_read():
    token = find_token("gs2-jebsakiqminrcscewrjymcascpcpqpbcxhmkhwv", None)
    assert (token.name, token.signature, token.boards[0].claims[0].line.won) == ("Friend", None, "solved")


def test_the_first_day_of_the_calendar_has_a_table(device, friend):
    tab = friend.daily(day=date.min)
    tab.win()
    device.call("receive", text=tab.share())
    assert rows(device, "ending", day="0001-01-01")[1] == "Friend – – ★ – 1"


def test_a_stranger_is_never_taken_for_a_nameless_friend_who_was_renamed(device):
    device.call("receive", text=" ".join(Device().daily().solution()))
    device.call("friends.rename", sender="", name="Sam")
    next_day(device)
    assert send(Device(device.today), device).startswith("A friend")


def test_a_name_typed_for_a_nameless_link_holds_for_the_next(device):
    sender = Device()
    sender.daily().win()
    for name in ("Tom", "Sam"):
        device.call("receive", text=days_link(sender), name=name)
    device.call("friends.remove", sender="Tom")
    next_day(device, sender)
    assert send(sender, device).startswith("Sam sent")
    assert rows(device)[1:] == ["Sam – – ★ – 2"]


@pytest.mark.parametrize("removed", [False, True])
def test_a_nameless_friend_who_takes_a_name_stays_one_friend(device, removed):
    sender = Device()
    send(sender, device)
    if removed:
        device.call("friends.remove", sender="")
    else:
        sender.set(name="Sma")
        device.call("receive", text=days_link(sender))
    sender.set(name="Sam")
    next_day(device, sender)
    assert send(sender, device).startswith("You removed Sam" if removed else "Sam sent")
    assert bool(rows(device)) != removed
    device.call("friends.remove", sender="", removed=False)
    assert rows(device)[1:] == ["Sam – – ★ – 2"]
    assert len(device.call("friends")["friends"]) == 1


def test_of_two_friends_with_one_name_the_one_who_signs_differently_gets_a_row(device, friend):
    namesake = Device()
    namesake.set(name="Friend")
    for sender in (friend, namesake):
        send(sender, device)
    device.call("friends.rename", sender="Friend", name="One")
    namesake.set(name="Two")
    assert send(namesake, device, "shape-shift").startswith("Two sent")


def test_removing_a_friend_removes_every_sender_of_that_name_and_shows_none_of_their_scores(device, friend):
    send(friend, device)
    send(Device(), device, "shape-shift")
    device.call("friends.rename", sender="", name="Friend")
    device.call("friends.remove", sender="Friend")
    assert rows(device) == []
    assert [board["text"] for board in device.call("receive", text=days_link(friend))["day"]["boards"]] == [
        ""
    ]


def test_an_old_days_ending_has_a_restored_friends_stars(device, friend):
    send(friend, device)
    restored = Device(FRIDAY + timedelta(9))
    restored.restore(device.back_up())
    assert rows(restored, "ending", day=FRIDAY.isoformat())[1] == "Friend – – ★ – 1"


def test_a_win_that_came_without_its_date_joins_the_table_when_it_comes_with_it(device, friend):
    tab = friend.daily()
    tab.win()
    dated = tab.share()
    next_day(device, friend)
    device.call("receive", text=friend.board("light-grid", tab.view["place"]["board"]).share())
    assert rows(device) == []
    device.call("receive", text=dated)
    assert rows(device)[1] == "Friend – – – – 1"
