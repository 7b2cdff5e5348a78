from random import Random

import pytest

from loegn.bots.arena import Arena
from loegn.bots.cards.professor.plan import Turn, prospects
from loegn.bots.cards.professor.player import Professor
from loegn.games.cards import CardGame
from loegn.games.cards.deck import DECK, of_rank
from loegn.games.cards.match import CardMatch
from loegn.games.cards.record import history


def watched(game, seat):
    professor = Professor(Random(0))
    for view in history(CardMatch(game), seat):
        professor.see(view)
    return professor


@pytest.mark.parametrize(("gives_away", "lie"), [(True, 1), (False, 0)])
def test_it_remembers_where_the_cards_that_it_laid_have_gone(gives_away, lie):
    fours, rest = DECK[12:16], DECK[:12] + DECK[16:]
    game = CardGame.start([fours + rest[:9], rest[9:22], rest[22:35], rest[35:]], dealer=3)
    game = game.lay(fours, "A").lay(rest[9:10], "2").lay(rest[22:23], "3")
    # The fours go with the table: to the liar in seat 2, or to the liar in seat 3.
    game = game.doubt(0) if gives_away else game.lay(rest[35:36], "4").doubt(0)
    while game.ranks != ("4",) or game.turn != 3:
        game = game.lay([c for c in game.hands[game.turn] if c not in fours][:1], game.ranks[0])
        game = game.doubt((game.turn + 1) % 4) if not game.plays[-1].honest else game
    game = game.lay(game.hands[3][:4], "4")
    assert watched(game, 0).lies[len(game.plays)] == pytest.approx(lie, abs=0.2)


def test_a_plan_must_end_on_true_cards():
    never_caught = [0.0] * 5
    lacking, holding = Turn(0, never_caught, 1, 0.9), Turn(1, never_caught, 1, 0.5)
    assert prospects([lacking, holding], hand=2, fallback=0.1) == 0.5


@pytest.mark.parametrize("opponent", ["honest", "doubter", "bluffer", "reader", "jumpy"])
def test_it_wins_far_more_than_its_share(opponent):
    arena = Arena("cards", {}, ["professor", *[opponent] * 3])
    assert [arena.play(number).singled_out for number in range(20)].count(0) >= 10


def test_it_bluffs_the_trusting_more_than_those_who_doubt_everything():
    def bluffs(opponent):
        arena = Arena("cards", {}, ["professor", *[opponent] * 3], keeps_records=True)
        count = 0
        for _, entry in map(arena.play, range(10)):
            plays = [move for move in entry.moves if move.play][(entry.seats.index(0) - 1) % 4 :: 4]
            count += sum(0 < len(of_rank(p.play, p.rank)) < len(p.play) for p in plays)
        return count

    assert bluffs("honest") > 3 * bluffs("doubter")
