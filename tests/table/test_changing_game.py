from loegn import records
from loegn.table.board import marks_of
from tests.support.evening import Evening


def play_cards_out(night):
    while night.table.running:
        seat = night.match.state.turn
        view = night.match.view(seat)
        key = night.table.person(night.table.sitting.seats[seat]).key
        night.move(key, {"play": view.hand[:4], "as": view.ranks[0]}).wait(6)
    return night


def test_a_table_keeps_its_people_and_its_board_through_a_change_of_game():
    night = Evening().start().lose_dice_game("Bo")
    play_cards_out(night.do("Anna", "set_up", game="cards").start())
    board = [marks_of(person) for person in night.table.people]
    assert [marks["viborg"] for marks in board] == [False, True, False]
    assert sum(marks["card_wins"] for marks in board) == 1
    assert records.replay(night.export()).board == board
    assert night.do("Anna", "set_up", game="dice").start().asked() == "Bo"


def test_the_deal_moves_left():
    night = play_cards_out(Evening(game="cards").start())
    dealer = night.match.state.dealer
    assert night.start().match.state.dealer == (dealer + 1) % 3


def test_an_export_leaves_out_a_running_card_game():
    night = Evening(game="cards").start()
    assert night.export().games == []


def test_the_host_can_end_a_game_and_it_counts_for_nobody():
    night = Evening(game="cards").start().do("Anna", "abandon", game=1)
    assert night.table.running is None
    assert [marks["card_wins"] for marks in records.replay(night.export()).board] == [0, 0, 0]
