"""Telling what a text holds, after all that chats and mail programs do to a link on its way."""

from random import Random
from string import printable
from urllib.parse import quote

import pytest

from parlour import res
from parlour.net.invitation import Invitation
from parlour.store.formats import links
from parlour.tetraswap.puzzles.puzzle import Puzzle
from parlour.ui.contents import DeckText, complaint, contents_of
from parlour.war import Deal, Game, Rules
from tests.store.played import FIXTURES

SITE = "https://example.org/parlour/"
URL = f"{SITE}#war/4/7"
ROOM_LINKS = (FIXTURES / "room-links-2.txt").read_text(encoding="utf-8").split()
FROZEN = (FIXTURES / "links-2.txt").read_text().split()
PUZZLES = [Puzzle.parse(path.read_text("utf-8")) for path in sorted((res.FOLDER / "puzzles").glob("*.txt"))]


def made_up_links():
    chance = Random(1)
    for players in 2, 3, 4:
        deal = Deal.from_seed(chance.getrandbits(16 * players), players)
        yield links.write(Game(deal, Rules(war_cards=chance.randint(1, 12))))
        yield links.write(Game(Deal(deal.hands, names=("50% ~ <b> & é",) * players)))
    yield from map(links.write, chance.sample(PUZZLES, 4))


SENT = [
    *(f"{SITE}#{link}" for link in [*FROZEN, *made_up_links()]),
    *FROZEN[:-1],  # as a desktop without an address writes them
    *ROOM_LINKS,
    Invitation("ws://192.168.1.20:7437/parlour", "ourroom12345").link(),
    Invitation("ws://[::1]:7437", "K7M2QX").link("http://192.168.1.20:8000/"),
]
every_form = pytest.mark.parametrize("link", SENT, ids=range(len(SENT)))


def opened(text):
    """What a text opens, in a form that can be compared, or None if it is refused."""
    contents = contents_of(text)
    if complaint(contents, "It"):
        return None
    return (contents.deal, contents.rules) if isinstance(contents, Game) else contents


def wrapped(text, width, line_start="", line_end="\n"):
    return "".join(f"{line_start}{text[at : at + width]}{line_end}" for at in range(0, len(text), width))


@every_form
def test_each_cut_is_refused(link):
    assert opened(link) is not None
    for length in range(len(link)):
        assert opened(link[:length]) is None, length
        assert opened(f"For you: {link[:length]}\n\nSee you at 7") is None, length


@every_form
def test_each_changed_character_is_refused_or_harmless(link):
    chance, right = Random(link), opened(link)
    for at in range(len(link)):
        for other in ["", *chance.choices(printable, k=3)]:
            changed = link[:at] + other + link[at + 1 :]
            assert opened(changed) in (None, right), changed


@every_form
def test_wrapping_and_quoting_at_any_width_opens_the_same(link):
    message, right = f"This is for you: {link}", opened(link)
    for width in range(1, len(message)):
        assert opened(wrapped(message, width)) == right, width
        if width < 100:
            assert opened(wrapped(f"{message} Have fun!", width, "> > ", "\r\n")) == right, width


def test_every_puzzle_that_mail_wraps_opens():
    assert len(PUZZLES) == 45
    for puzzle in PUZZLES:
        assert opened(wrapped(f"A Tetraswap puzzle for you: {SITE}#{links.write(puzzle)}", 76)) == puzzle


MESSAGES = [
    "See https://example.com/faq#top and {}",
    "See https://example.com/#docs/start and {}",
    "Game # 2: {}",
    "# {}",
    "{}😀",
    "«{}»",
    "“{}”, she said",
    "[{0}]({0})",
    "have you seen <{}>?",
    "({}).",
]


@pytest.mark.parametrize("message", MESSAGES)
def test_a_link_is_found_in_a_message_with_or_without_its_check(message):
    unchecked = [f"{SITE}#{link}" for link in (FIXTURES / "links-1.txt").read_text().split()]
    for link in [*SENT, *unchecked, f"{SITE}#room/K7M2QX", "https://ann.example/#room/K7M2QX@example.org/a"]:
        assert opened(message.format(link)) == opened(link) is not None, link


@every_form
def test_a_link_that_was_escaped_on_its_way_opens_the_same(link):
    page, sign, rest = link.rpartition("#")
    for changed in (
        link.replace("&", "&amp;"),
        page + sign + rest.replace("/", "%2F"),
        f"https://mail.example/safe?url={quote(link, safe='')}&id=7",
        f"{link}?utm_source=x",
        f"[{link[:-3]}…]({link})",
    ):
        assert opened(changed) == opened(link), changed


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (f"{SITE}#war%2F4%2F7", "war/4/7"),
        (f"{URL}?utm_source=x", "war/4/7"),
        (f"{URL}?war-cards=1&amp;ties=highest", "war/4/7?war-cards=1&ties=highest"),
        (f"{SITE}#war%2F4%2F7%3Fwar-cards%3D1", "war/4/7?war-cards=1"),
        ("#war/4/7", "war/4/7"),
        ("play #daily!", "daily"),
        ("[this](https://example.org/#puzzle/GG-/GG-)", "puzzle/GG-/GG-"),
    ],
)
def test_a_link_without_a_check_survives_escaping_too(text, plain):
    assert opened(text) == opened(plain) is not None


def test_the_released_links_of_rooms_open():
    assert list(map(contents_of, ROOM_LINKS)) == [
        (("ws://192.168.1.20:7437", "K7M2QX"), False),
        (("wss://example.org/parlour", "K7M2QX"), False),
        (("wss://example.org/~ann/parlour", "Zoë123"), True),
    ]


@pytest.mark.parametrize(
    "deck", ["# from war/4/7\n5S 5H", f"5S 5H  # from {SITE}#{FROZEN[1]}", "#(#AS #KH)", f"# {URL}\n5S 5X"]
)
def test_a_link_in_a_decks_comment_is_only_a_comment(deck):
    assert isinstance(contents_of(deck), DeckText)


@pytest.mark.parametrize("title", ["parlour-recording", '"format":"parlour-recording"'])
def test_a_puzzle_is_a_puzzle_whatever_its_comments_say(tmp_path, title):
    (file := tmp_path / "mine.txt").write_text(text := f"# note: {title}\nRRBR")
    puzzle = Puzzle.parse(text)
    assert contents_of(text) == contents_of(file) == contents_of(links.write(puzzle)) == puzzle


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FROZEN[1][:-1], "is cut short or damaged. Copy the whole message"),
        (FROZEN[1].replace("4/7", "4/8"), "This link is cut short or damaged."),
        ("https://example.org/war/4/7", "This link is another site's"),
        ("my daily deck", "As a deck: "),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in complaint(contents_of(text), "It")
