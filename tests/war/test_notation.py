"""Every way to write a deck, and every refusal."""

import json
import re

import pytest
from hypothesis import given, settings, strategies

from parlour.war import DeckError, parse_deck
from parlour.war.cards import DECK
from parlour.words import LONGEST_NAME
from tests.war.tables import written

SAME_DECK = [
    "QC 10D AH 3S",
    "qc td ah 3s",
    "QC,0D,AH,3S",
    "CQ D10 HA S3",
    "C-12; D-10; H-1; S-3",
    "12C 10D 14H 3S",
    "Q♣ 10♦ A♥ 3♠",
    "♧Q ♢10 ♡A ♤3",
    "♣Q♦10♥A♠3",
    "Q♣\ufe0f 10♦\ufe0f A♥\ufe0f 3♠\ufe0f",
    "🃝 🃊 🂱 🂣",
    "🃝🃊🂱🂣",
    "Queen of Clubs, 10 of diamonds, ACE OF HEARTS, three of spades.",
    "queen_of_clubs ten-of-diamonds ace_hearts 3_of_spades",
    "QcTdAh3s",
    "QC10D AH3S",
    "Q ♣ 10 ♦ A ♥ 3 ♠",
    "QC\r\n10D\r\n\r\nAH\r3S\r\n",
    "\ufeffQC\u00a010D\u200b\tAH 3S",
    "ＱＣ，１０Ｄ　ＡＨ　３Ｓ",
    "\x1b[1;31mQC\x1b[0m 10D AH 3S",
    "“QC” ‘10D’ (AH) {3S}",
    '[\n  "QC",\n  "10D",\n  "AH",\n  "3S"\n]',
    '[["Q", "C"], [10, "D"], ["A", "H"], [3, "S"]]',
    "#(#QC '10D' #AH #'3S').",
    "## Cards\nQC 10D # not 5S\n#\nAH 3S #",
    "Q\tClubs\n10\tDiamonds\nA\tHearts\n3\tSpades",
    "clubs;12\ndiamonds;10\nhearts;1\nspades;3",
    "Suit,Rank\nC,Q\nD,10\n,\nH,A\nS,3",
    'No,"Rank","Suit",Note\n1,Q,C,"a, b"\n2,10,D,"two\nlines"\n3,A,H\n4,3,S,5H',
    "Our deck;\n;card\n0;QC\n1;10D\n2;AH\n3;3S",
    "Club-Q, Diamond-10, hearts_ace, Spade-3",
    # With no headings, a column of the cards' values is known by fitting every card.
    "Queen,Clubs,10\n10,Diamonds,10\nAce,Hearts,11\n3,Spades,3",
    "club,Q,12\ndiamond,10,10\nheart,A,1\nspade,3,3",
    "12 QC\n10 10D\n14 AH\n3 3S",
    # Tables: the column that names the card is read, wherever it stands and whatever its heading.
    "Value,Card,Suit\n11,Queen,Clubs\n9,10,Diamonds\n13,Ace,Hearts\n2,3,Spades",
    "rank,face,suit\n3,Q,C\n5,10,D\n1,A,H\n12,3,S",
    "Card Name;Suit;Value\nQueen of Clubs;Clubs;10\n10D;D;10\nAH;H;11\n3S;S;3",
    "Face,Value,Suit\nup,12,C\ndown,10,D\nup,1,H\nup,3,S",
    "Rank,Code\nQ,QC\n10,0D\nA,AH\n3,3S",
    "Card,Value,Suit\n1,12,C\n2,10,D\n3,14,H\n4,3,S",
    "Name,Rank,Suit\nDame,12,C\nZehn,10,D\nAss,14,H\nDrei,3,S",
    json.dumps(
        [
            {"Value": value, "Name": name, "images": {"png": "5H.png"}}
            for value, name in [(10, "QC"), (10, "10D"), (11, "ace of hearts"), (3, "3♠")]
        ],
        indent=1,
    ),
    '# ours\n[{"card": "QC"}, {"card": "10D"},\n # more\n {"card": "AH", "note": "a # b"}, {"card": "3S"}]',
    '```json\n[{"card": "QC"}, {"card": "10D"}, {"card": "AH"}, {"card": "3S"}]\n```',
    "Value,Suit,Filename,Note\n12,C,qc.png,\n10,D,td.png,\n14,H,ah.png,the best ace\n3,S,3s.png,",
    "Colour,Rank,Symbol\nblack,Q,♣\nred,10,♦\nred,A,♥\nblack,3,♠",
    "Value;Card suit\n12;clubs\n10;diamonds\n1;hearts\n3;spades",
    "Card,Farbe\nQC,Kreuz\n10D,Karo\nAH,Herz\n3S,Pik",
    '" rank ","suit "\n"Q ","C "\n10,D\nA,H\n3,S',
    json.dumps([{" Rank": rank, "Suite ": suit} for rank, suit in ("QC", "TD", "AH", "3S")]),
    '{"left": 48, "cards": [{"code": "QC"}, {"code": "0D"}, {"code": "AH"}, {"code": "3S"}]}',
    '// ours\n{\n"deck": ["QC", "10D", "AH", "3S"]\n}',
    "Ann: QC AH\nBo: 10D 3S",
    "Ann:\n  QC\n  AH\nBo:10D 3S",
]

REFUSALS = [
    ("Card Name,Suit,Value\nDame,H,10\nZwei,S,2", "line 2: 'Dame' is not a card"),
    ("Title,Suit,Value\nKing,H,10\nFive,S,5\nKign,D,10", "line 4: 'Kign' is not a card"),
    ("Name,Suit,Value\nKönig,H,10\nFünf,S,5", "line 2: 'König' is not a card"),
    ('[{"face": "Roi", "value": 10}, {"face": "Cinq", "value": 5}]', "item 1: 'Roi' is not a card"),
    ('# two hands\n[["QC", "AH"], ["10D", "3S"]]', "a list within a list"),
    ("QC\n3S 9X", "line 2, word 2: '9X' is not a card: did you mean 9S?"),
    ("9S 9X\n9H nine of clubs", "did you mean 9D?"),
    ("Ann: 9X 9S\nBo: 9H 9D", "did you mean 9C?"),
    ("card,note\n9S,\n9X,", "did you mean 9H?"),
    ("Ann:9S\nBo:9X", "did you mean 9H?"),
    ("10D IOD", "did you mean 10D?"),
    ("QC IOD", "did you mean 10D?"),
    ("QC 9н", "did you mean 9H?"),
    ("QC Quen of Hearts", "'Quen' is not a card: did you mean queen?"),
    ("QC Queen of Harts", "'Harts' is not a card: did you mean hearts?"),
    ("QC banana", "'banana' is not a card: write cards like"),
    ("QC \x07", r"'\x07' is not a card"),
    ("QC, hearts", "'hearts' is a suit without a rank"),
    ("QC 3S\n🃝", "line 2, word 1: '🃝' is given twice: the queen of clubs is already at line 1, word 1"),
    ("Ann: QC\nBo: QC", "line 2, word 2: 'QC' is given twice"),
    ("J J 2 J JS J", "word 6: 'J' would be a fifth jack"),
    ("QC 3S red-joker", "is a joker"),
    ("QC 3S 🃏", "is a joker"),
    ("QC 🃜", "is a knight"),
    ("QC", "Player 2 has no card"),
    ("Ann: QC\nBo:", "Bo has no card"),
    ("Ann:\nBo: QC\nCy: 3S", "Ann has no card"),
    ("# only a comment", "there are no cards"),
    ("Ann: QC 3S", "the only hand"),
    ("Ann: 2\nBo: 3\nCy: 4\nDi: 5\nEd: 6", "two to four players, not 5"),
    ("Ann: QC\nAnn: 3S", "line 2: Ann is named twice"),
    ("AH\nAnn: QC\nBo: 3S", "line 1: these cards come before the first name"),
    ("Ann: QC Bo: 3S", "give each player a line"),
    ("Ann: QC\n2S 4S Bo: 3S", "line 2: there are cards before the colon"),
    ('[["QC", "AH"], ["10D", "3S"]]', "a list within a list"),
    ('{"Ann": ["QC"], "Bo": ["3S"]}', "hands are Name: cards"),
    ('{"card": "QC"}', "one list of cards"),
    ("Ann: 3J6T\nBo: 29KA", "'3J6T' looks like ranks run together: put a space"),
    ("2345 6789", "'2345' looks like ranks run together"),
    ("♥ A K Q", "'K' has no suit"),
    ("Player,Card\nAnn,QC\nBo,3S", "a table gives one deck"),
    ("Rank,Suit,Rank,Suit\nQ,C,3,S", "a table gives one deck"),
    ("Card,Suit,Value\nKign,S,10\n5,H,5", "line 2: 'Kign' is not a card: did you mean king?"),
    ("Name,Suit\nQC,Hearts\n3S,Spades", "line 2: 'Hearts' is a suit without a rank"),
    ('[{"rank": "Q", "suit": "C"}, {"rank": "X", "suit": "S"}]', "item 2: 'X' is not a card"),
    ('[{"card": "QC"} {"card": "3S"}]', "cannot be read as JSON"),
    ('{"cards": []}', "no column of this table holds cards"),
    pytest.param('[{"card":' + "[" * 60_000, "cannot be read as JSON", id="too deep"),
    ("Number,Suit,Points\n1,H,5\n2,S,9", "no column of this table holds cards"),
    ("QC Prinse", "did you mean prince?"),
    ("No,Card\n1,QC,3S", "line 2: this row has more columns"),
    ("No,Card\n1,QC\n2,", "line 3: a row holds one card"),
    ('Card,Note\nQC,"open\n3S,\nAH,', "quotes around a cell do not match"),
    pytest.param("QC 3S" + " " * 65536, "larger than 64 KiB", id="too long"),
    # A suit that is written is never replaced.
    ("Rank,Suit\n7,Clubbs\n7,Hearts", "line 2: 'Clubbs' is not a suit"),
    ('[{"value": 7}, {"value": 7, "suit": "Clover"}]', "item 2: 'Clover' is not a suit"),
    ("Rank,Farbe\n7,Herz\n7,Pik", "line 2: 'Herz' is not a suit"),
    ("Rank,Type\n7,S\n7,H\n7,D\n7,C\n8,Clubbs", "line 6: 'Clubbs' is not a suit"),
    ("Rank,Suit_id\n7,2\n7,1", "line 2: '2' is not a suit"),
    ("Rank,Id\n7,7H\n9,9X", "line 2: a row holds one card"),
    ('{"suit": "hearts", "ranks": ["A", "K"]}', "no suit outside"),
    # Numbers that are not ranks.
    ("1 QC\n2 3S", "row number"),
    ("0,QC\n1,3S", "row number"),
    ("7,QC\n4,3S", "row number"),
    ("QC,1\n3S,2", "row number"),
    ("QC,10\n3S,4", "row number"),
    ("1. QC\n2. 3S", "row number"),
    ("1) Q\n2) 9\n3) 7", "row number"),
    ("1: QC\n2: 3S", "row number"),
    ("1\nQC\n2\n3S", "row number"),
    ("#1 QC #2 3S", "row number"),
    ("1,Q,clubs\n2,3,spades", "row number"),
    ("QC 15", "'15' is not a rank"),
    ("12,4\n9,2", "suit's number"),
    ("3 Q\n2 K", "suit's number"),
    ("[[12, 4], [9, 2]]", "suit's number"),
    ("Rank,Suit\n12,4\n9,2", "line 2: '4' is not a suit"),
]

PIECES = [
    *["QC", "10d", "A", "1", "2", "0", "14", "♠", "🃝", "🃏", "of", "hearts", "joker", "AsKd", "²", "İ"],
    *["Ann:", "Bo:", "rank", "suit", "card", "#", "#(", "[[", "]", "."],
    *" \t\n\r,;|\"':\0\ud800",
    " ",
    "\n",
    "Rank,Suit\n",
    '[{"card":',
    '{"cards":[',
    "}",
]


@pytest.mark.parametrize("text", SAME_DECK)
def test_every_notation_gives_the_same_cards(text):
    assert written(parse_deck(text).hands) == ["QC AH", "10D 3S"]


@pytest.mark.parametrize("spell", [str, lambda card: card.name, lambda card: f"{card.suit.name},{card.rank}"])
def test_all_52_cards_can_be_read(spell):
    assert parse_deck("\n".join(map(spell, DECK))).hands == (DECK[::2], DECK[1::2])


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("9 9 9 9", ["9S 9D", "9H 9C"]),
        ("9 9 9S king", ["9H 9S", "9D KS"]),
        ("1 11 12 13 14 T", ["AS QS AH", "JS KS 10S"]),
        ("Prince\nknave of clubs", ["JS", "JC"]),
        ("1 1 1\n2 2 2", ["AS AD 2H", "AH 2S 2D"]),
        ("Ann: A 2\nBo: K 2", ["AS 2S", "KS 2H"]),
        ("Rank,Face,Points,Note\n9,up,1,\nK,down,4,counts as ten", ["9S", "KS"]),
        ("1: AS 2S\n2: KS", ["AS 2S", "KS"]),
    ],
)
def test_a_bare_rank_takes_the_first_suit_that_is_free(text, hands):
    assert written(parse_deck(text).hands) == hands


@pytest.mark.parametrize(("text", "message"), REFUSALS)
def test_a_refusal_names_the_place_and_the_cause(text, message):
    with pytest.raises(DeckError, match=re.escape(message)):
        parse_deck(text)


@pytest.mark.parametrize(
    "title",
    ["Deck for the night", "Zoë's pack, 2026", "My cards:", "How to lose", "Chess club", "Hearts and minds"],
)
def test_a_title_is_skipped_and_reported(title):
    deal = parse_deck(f"# comment\n{title}\nQC 3S")
    assert (deal, deal.notes) == (parse_deck("QC 3S"), (f"skipped the title '{title}'",))


@pytest.mark.parametrize(
    "line",
    [
        "KX",
        "Kx",
        "Top 9X",
        "Quen of Harts",
        "AsKdTx",
        "AKQJ",
        "Red joker",
        "Game 3",
        "🃜",
        "Bube of Spades",
        "bube_of_spades",
        "Bube,Spades",
        "Hearts Dame",
        "Bube;S",
    ],
)
def test_what_may_be_cards_is_never_a_title(line):
    with pytest.raises(DeckError, match="line 1"):
        parse_deck(f"{line}\nQC 3S")


def test_a_deck_is_dealt_to_the_players():
    deal = parse_deck("2 3 4 5", players=3)
    assert (written(deal.hands), deal.numbered) == (["2S 5S", "3S", "4S"], False)


@pytest.mark.parametrize(
    ("text", "players", "noted"),
    [("2 3\n8 9", 2, True), ("2 3\n8 9", 3, False), ("2 3\n8 9\nK", 3, True), ("2\n8", 2, False)],
)
def test_a_line_for_each_player_is_a_deck_with_a_note_on_hands(text, players, noted):
    deal = parse_deck(text, players)
    assert deal == parse_deck(" ".join(text.split()), players)
    assert ("Name: cards" in "".join(deal.notes)) == noted


def test_the_players_must_agree_with_the_hands():
    with pytest.raises(DeckError, match="3 players are asked for, but there are hands for 2"):
        parse_deck("Ann: QC\nBo: 3S", players=3)


def test_names_are_made_safe_and_short():
    names = parse_deck(f"  Jack\x07\u202e Ace : QC\n{'x' * 99}: 3S").names
    assert names == ("Jack Ace", "x" * LONGEST_NAME)


@settings(derandomize=True, deadline=None, max_examples=600)
@given(strategies.lists(strategies.sampled_from(PIECES), max_size=30).map("".join) | strategies.text())
def test_any_text_is_a_deal_or_a_printable_refusal(text):
    try:
        deal = parse_deck(text)
    except DeckError as error:
        message = str(error)
    else:
        message = "".join(deal.names)
        assert set().union(*deal.hands) <= set(DECK)
    assert not re.search(r"[\x00-\x1f\ud800-\udfff]", message)
