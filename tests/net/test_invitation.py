"""Invitations, as people type and paste them."""

import random
from typing import get_args

import pytest

from parlour import res
from parlour.net.invitation import Invitation, RoomLink, can_dial, check_code, fresh_code
from parlour.net.reasons import EXPLANATIONS, Fault, LinkFailure, Refusal
from parlour.ui.contents import contents_of


def found_in(text):
    contents = contents_of(text)
    return contents.invitation if isinstance(contents, RoomLink) else None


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
        ("https://example.org/parlour", "an invitation is"),
    ],
)
def test_anything_else_is_refused_with_its_cause(text, reason):
    with pytest.raises(ValueError, match=reason):
        Invitation.parse(text)


HOME = "ws://192.168.1.20:7437"
AWAY = "wss://example.org/parlour"


@pytest.mark.parametrize(
    ("message", "url"),
    [
        ("join me: 192.168.1.20/K7M2QX?", HOME),
        ("192.168.1.20, K7M2QX", HOME),
        ("http://192.168.1.20/K7M2QX", HOME),
        ("192.168.1.20/K7M2QX thanks", HOME),
        ("192.168.1.20/K7M2QX THANKS", HOME),
        ("[19:02] Ann: come to 192.168.1.20 tonight, please.\nThe code is *K7M2QX*!", HOME),
        ("I am on 3.14.2, so try (192.168.1.20:7437/K7M2QX).", HOME),
        ("it's anns-pc.local, K7M2QX", "ws://anns-pc.local:7437"),
        ("try example.org/K7M2QX.", "ws://example.org:7437"),
        ("wss://example.org/parlour K7M2QX", AWAY),
        ("here: wss://example.org/parlour/K7M2QX thanks", AWAY),
        ("https://example.org/parlour/K7M2QX", AWAY),
        ("Play me! http://192.168.1.20:7437/#room/K7M2QX.", HOME),
        ("<http://192.168.1.20/#room/K7M2QX>", "ws://192.168.1.20"),
        ("[here](https://example.org/parlour/index.html?from=chat#room/K7M2QX)", AWAY),
        ("https://ann.example/games/#room/K7M2QX@example.org/parlour, see you", AWAY),
        ("#room/K7M2QX@example.org/parlour", AWAY),
        ("[https://ann.example/#room/K7M2QX@example.org/parlour]", AWAY),
        ("https://ann.example/#room/K7M2QX@example.org/parlour?utm_source=x", AWAY),
        ("https://ann.example/#room%2FK7M2QX@example.org%2Fparlour", AWAY),
        ("http://ann.example/#room/K7M2QX@ws://[::1]:7437]", "ws://[::1]:7437"),
        ("http://ann.example/#room/K7M2QX@192.168.1.20", HOME),
    ],
)
def test_an_invitation_is_found_in_a_message(message, url):
    assert found_in(message) == (url, "K7M2QX")


def test_a_code_in_small_letters_is_not_given_up_for_the_next_word():
    assert found_in("192.168.1.20/ourroom thanks") == (HOME, "ourroom")
    assert found_in("192.168.1.20 ourroom thanks") == (HOME, "ourroom")


@pytest.mark.parametrize(
    "text",
    [
        "see you at 7.30 tonight",
        "https://example.org/articles",
        "https://example.org/watch/dQw4w9WgXcQ",
        "https://example.org/parlour/#war/4/7",
        "https://example.org/parlour/#puzzle/G--Y/G--Y/YGGY",
        "192.168.1.20/K7M thanks",
        "http://192.168.1.20:7437/parlour",
        "ann@example.org K7M2QX",
        "Dr.Jekyll: AS KH 10D\nMr.Hyde SPADES",
        "# from 192.168.1.20/K7M2QX and https://example.org/#room/K7M2QX\nAS KH\n2C 3D",
        "192.168.1.20/K7M2QX" + " and so on" * 200,
        *(deck.read_text(encoding="utf-8") for deck in sorted((res.FOLDER / "decks").iterdir())),
    ],
    ids=lambda text: text[:30],
)
def test_talk_other_links_and_decks_hold_no_invitation(text):
    assert found_in(text) is None


def test_no_board_is_taken_for_an_invitation():
    generator = random.Random(1)
    for _ in range(500):
        rows = ("".join(generator.choices("RGBYPS..", k=8)) for _ in range(4))
        board = generator.choice(["/", "\n", " / "]).join(rows)
        assert found_in(board) is found_in(board.lower()) is None


@pytest.mark.parametrize(
    ("url", "page", "link"),
    [
        (HOME, "", "http://192.168.1.20:7437/#room/K7M2QX"),
        (AWAY, "", "https://example.org/parlour/#room/K7M2QX"),
        (
            AWAY,
            "https://example.org/parlour/index.html",
            "https://example.org/parlour/index.html#room/K7M2QX",
        ),
        (AWAY, "https://ann.example/", "https://ann.example/#room/K7M2QX@example.org/parlour"),
        (AWAY, "http://ann.example/", "http://ann.example/#room/K7M2QX@wss://example.org/parlour"),
        (HOME, "http://ann.example/", "http://ann.example/#room/K7M2QX@ws://192.168.1.20:7437"),
    ],
)
def test_a_link_is_written_and_read_back_and_says_if_it_names_another_server(url, page, link):
    invitation = Invitation(url, "K7M2QX")
    written = invitation.link(page)
    assert written.startswith(f"{link.partition('#')[0]}#v2-")
    assert contents_of(written) == contents_of(link) == (invitation, "@" in link)


def test_a_link_without_an_address_is_for_the_usual_server():
    assert contents_of("#room/K7M2QX", AWAY) == contents_of("room/K7M2QX", AWAY) == ((AWAY, "K7M2QX"), False)
    assert "This link to a room cannot be opened: it names no server" in str(contents_of("#room/K7M2QX"))


def test_a_link_under_another_address_opens_only_in_the_page_that_is_there():
    moved = Invitation(HOME, "K7M2QX").link().replace("192.168.1.20", "10.8.0.2")
    assert contents_of(moved, "ws://10.8.0.2:7437") == (("ws://10.8.0.2:7437", "K7M2QX"), False)
    assert "is not the one that it was made with" in str(contents_of(moved, HOME))


def test_only_a_secure_page_is_kept_from_a_plain_server():
    pages = "", "http://ann.example/", "https://ann.example/"
    assert [can_dial(page, HOME) for page in pages] == [True, True, False]
    assert all(can_dial(page, AWAY) for page in pages)


def test_fresh_codes_are_valid_and_differ():
    assert len({check_code(fresh_code()) for _ in range(20)}) == 20


def test_every_ending_has_its_sentence():
    assert set(EXPLANATIONS) == {*get_args(Fault), *get_args(Refusal), *get_args(LinkFailure)}
