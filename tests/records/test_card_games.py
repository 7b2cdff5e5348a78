import pytest
from msgspec import to_builtins

from loegn import records
from loegn.games import game_of
from loegn.games.cards.deck import DECK
from tests.support.records import evening
from tests.support.refusals import refused


def card_game(moves, *first_cards, **rules):
    """Each seat holds its first cards, and the rest of the deck fills the hands up."""
    hands = [cards.split() for cards in first_cards]
    rest = [card for card in DECK if not any(card in hand for hand in hands)]
    hands = [hand + [rest.pop() for _ in range(52 // len(hands) - len(hand))] for hand in hands]
    return {
        "game": "cards",
        "rules": rules,
        "dealer": len(hands) - 1,
        "hands": hands,
        "moves": moves,
    }


def replayed(game):
    replay = records.replay(records.read(evening(game, players=["P"] * len(game["hands"]))))
    match = replay.games[0].match
    return to_builtins(game_of(match).result(match)), replay.board


def test_a_lie_that_passes_one_that_is_caught_and_a_wrong_doubt():
    moves = [
        {"play": ["AS", "9H"], "as": "A"},
        {"play": ["5D"], "as": "2"},
        {"doubt": [2]},
        {"play": ["3C", "3D"], "as": "3"},
        {"doubt": [3]},
    ]
    result, _ = replayed(card_game(moves, "AS 9H", "5D", "3C 3D", ""))
    assert result == {
        "doubts": [{"honest": False, "taker": 1}, {"honest": True, "taker": 3}],
        "cards": [11, 15, 11, 15],
        "table": 0,
        "winner": None,
    }


def test_a_last_card_that_nobody_doubts_wins_on_the_board():
    game = card_game([], "", "")
    for n in range(13):
        cards = game["hands"][n % 2][n // 2 * 4 :][: 4 - n % 2]
        game["moves"].append({"play": cards, "as": "A23456789TJQK"[n]})
    assert replayed(game)[0]["winner"] is None
    game["moves"].append({"doubt": []})
    result, board = replayed(game)
    assert (result["winner"], result["table"]) == (0, 44)
    assert [marks["card_wins"] for marks in board] == [1, 0]


@pytest.mark.parametrize(
    ("move", "code", "cause"),
    [
        ({"play": ["AS"], "as": "2"}, "not_in_hand", "Seat 1 does not hold 'AS'"),
        ({"play": ["5D"], "as": "5"}, "bad_rank", "The rank due is 2"),
        ({"play": ["1D"], "as": "2"}, "malformed", "'1D' is not a card"),
        ({"play": ["5D"]}, "malformed", "A move is"),
        ({"doubt": [0]}, "own_play", "Seat 0 cannot doubt its own"),
        ({"doubt": [1, 1]}, "bad_doubters", "A doubt names each doubter once"),
        ({"doubt": [2]}, "no_such_seat", "The seats are 0 to 1"),
        ({"doubt": []}, "no_last_card", "Only a last card"),
        ({"doubt": [1], "earlier": True}, "nothing_to_doubt", "No earlier play"),
    ],
)
def test_an_illegal_move_is_named_with_its_cause(move, code, cause):
    with refused(code, f"game 1: move 2: {cause}"):
        replayed(card_game([{"play": ["AS"], "as": "A"}, move], "AS", "5D"))
