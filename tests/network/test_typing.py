"""Invitations and addresses, as players type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ludo_audio.network import addresses
from ludo_audio.network.addresses import Address, BadAddress
from ludo_audio.network.invitation import Invitation
from ludo_audio.network.routes import chosen_relays
from ludo_audio.text.words import Refusal, say

INVITATIONS = st.text("0123456789", min_size=11, max_size=11).map(lambda digits: Invitation(digits[:5], digits[5:]))


def slip(text):
    with pytest.raises(Refusal) as caught:
        Invitation.parse(text)
    return caught.value.reason


def test_the_check_digit_is_damms():
    assert Invitation("00000", "000572").groups == ("0000", "0000", "5724")


@given(INVITATIONS, st.sampled_from("0٠۰०０"), st.text(" \t\r\n-–−\u00a0\u200e\u200f\u061c\u2066\ufeff", max_size=3))
def test_any_digits_and_separators_are_read(invitation, zero, between):
    typed = between + between.join(chr(ord(zero) + int(digit)) for digit in invitation.digits) + between
    assert Invitation.parse(typed) == invitation


@given(INVITATIONS)
def test_every_single_slip_and_swap_is_caught(invitation):
    right = invitation.digits
    changed = {right[:at] + digit + right[at + 1 :] for at in range(12) for digit in "0123456789"}
    swapped = {right[:at] + right[at + 1] + right[at] + right[at + 2 :] for at in range(11)}
    assert {slip(text).id for text in (changed | swapped) - {right}} == {"invitation-failed-check"}


def test_slips_are_told_apart():
    assert slip("") == say("invitation-wrong-length", count=0)
    assert slip("1234 5678 901") == say("invitation-wrong-length", count=11)
    assert slip("0000 0000 572O") == slip("0000 0000 572²") == say("invitation-other-characters")


def test_renewing_changes_the_number_and_the_secret():
    old = Invitation.new()
    new = Invitation.parse(old.renewed().digits)
    assert (new.table == old.table, new.secret == old.secret) == (False, False)


def test_relay_lists():
    relays = addresses.parse_relays(" TCP:Relay.Example:4001 , tcp:[::1]:9,tcp:relay.example:4001")
    assert relays == (Address("relay.example", 4001), Address("::1", 9))
    assert list(map(str, relays)) == ["relay.example:4001", "[::1]:9"]
    assert addresses.parse_relays("None") == ()


@pytest.mark.parametrize(
    "text",
    ["", "a:1", "tcp:a", "tcp::1", "tcp:a:0", "tcp:a:65536", "tcp:::1:5", "tcp:[a:z]:1", "tcp:a..b:1", "tcp:a b:1"],
)
def test_a_bad_relay_is_named(text):
    with pytest.raises(BadAddress) as caught:
        addresses.parse_relays(f"tcp:good:1,{text}")
    assert caught.value.text == text


def test_the_variables(monkeypatch):
    assert (chosen_relays({"relays": "automatic"}), addresses.listen_from_environment()) == ((), "127.0.0.1")
    monkeypatch.delenv("LUDO_AUDIO_RELAYS")
    monkeypatch.delenv("LUDO_AUDIO_LISTEN")
    assert (chosen_relays({"relays": "automatic"}), addresses.listen_from_environment()) == (None, "0.0.0.0")
    monkeypatch.setenv("LUDO_AUDIO_LISTEN", "kitchen")
    with pytest.raises(BadAddress):
        addresses.listen_from_environment()
