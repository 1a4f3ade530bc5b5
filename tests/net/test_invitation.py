"""Invitations, as people type and paste them."""

from typing import get_args

import pytest

from parlour.net.invitation import Invitation, check_code, fresh_code
from parlour.net.reasons import EXPLANATIONS, Fault, LinkFailure, Refusal


@pytest.mark.parametrize(
    ("text", "url", "shown"),
    [
        ("192.168.1.20/K7M2QX", "ws://192.168.1.20:7437", "192.168.1.20/K7M2QX"),
        ("\ufeff 192.168.1.20:7437\u00a0 K7M2QX\r\n", "ws://192.168.1.20:7437", "192.168.1.20/K7M2QX"),
        ("Anns-pc.local:9000 / K7M2QX", "ws://Anns-pc.local:9000", "Anns-pc.local:9000/K7M2QX"),
        ("“192.168.1.20/K7M2QX”.", "ws://192.168.1.20:7437", "192.168.1.20/K7M2QX"),
        ("[::1]/K7M2QX/", "ws://[::1]:7437", "[::1]/K7M2QX"),
        ("ws://example.org\nK7M2QX", "ws://example.org", "ws://example.org/K7M2QX"),
        ("wss://example.org/parlour/K7M2QX", "wss://example.org/parlour", "wss://example.org/parlour/K7M2QX"),
    ],
)
def test_an_invitation_is_read_and_written_back(text, url, shown):
    invitation = Invitation.parse(text)
    assert (invitation, str(invitation)) == ((url, "K7M2QX"), shown)
    assert Invitation.parse(shown) == invitation


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "an invitation is"),
        ("K7M2QX", "an invitation is"),
        ("wss://example.org", "an invitation is"),
        ("example.org/K7M2Q", "a code is 6 to 32"),
        ("example.org/" + "K" * 33, "a code is 6 to 32"),
        ("example.org/K7M-2QX", "a code is 6 to 32"),
        ("example.org:99999/K7M2QX", "an address looks like"),
        ("example.org:0/K7M2QX", "an address looks like"),
        ("file:///etc/K7M2QX", "an address looks like"),
        ("ws://ann@example.org/K7M2QX", "an address looks like"),
        ("[::1/K7M2QX", "an address looks like"),
        ("a..b/K7M2QX", "an address looks like"),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, reason):
    with pytest.raises(ValueError, match=reason):
        Invitation.parse(text)


def test_fresh_codes_are_valid_and_differ():
    assert len({check_code(fresh_code()) for _ in range(20)}) == 20


def test_every_ending_has_its_sentence():
    assert set(EXPLANATIONS) == {*get_args(Fault), *get_args(Refusal), *get_args(LinkFailure)}
