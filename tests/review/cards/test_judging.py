from functools import cache
from statistics import mean

import pytest

from loegn.games.cards import CardGame, Rules
from loegn.games.cards.deck import DECK
from loegn.games.cards.match import CardMatch
from loegn.games.cards.record import write
from loegn.review.cards import REVIEWER
from loegn.review.english import sentence
from loegn.review.report import habits
from tests.review.cards import styles
from tests.review.cards.styles import played

TABLE = ["professor", "reader", "easy"]


def dealt(*cards, rules=None):
    """Four hands that hold these cards, and otherwise the highest. Seat 0 lays first."""
    named = [text.split() for text in cards] + [[]] * (4 - len(cards))
    rest = [card for card in reversed(DECK) if not any(card in hand for hand in named)]
    hands = [hand + [rest.pop(0) for _ in range(13 - len(hand))] for hand in named]
    return CardGame.start(hands, rules or Rules(), dealer=3)


def decided(game, seat):
    entry = write(CardMatch.at_rest(game))
    return [moment.decision for moment in REVIEWER.moments(entry, len(game.hands), seat)]


@cache
def moments(bot, seed):
    return [*REVIEWER.moments(played([bot, *TABLE], seed), 4, 0)]


def decisions(bot, games):
    return [m.decision for seed in range(games) for m in moments(bot, seed) if m.decision]


def test_letting_three_aces_pass_while_holding_two_is_marked_and_explained():
    (decision,) = decided(dealt("AC 2C 3C", "AH AS").lay(["AC", "2C", "3C"], "A"), 1)
    assert decision.grade != "good"
    assert (decision.best, decision.fault, decision.reading) == (
        {"doubt": 1},
        "passes_sure_lies",
        0,
    )
    assert sentence("cards", decision.made.reason) == (
        "With 2 aces in hand, 3 aces had to be a lie, "
        "so a doubt hands the liar a pile of 3 at no risk."
    )


def test_your_own_cards_on_the_table_disprove_a_claim_too():
    game = dealt("2C 2D 2H", "2S 3C").lay(["2C", "2D", "2H"], "A").lay(["2S", "3C"], "2")
    decision = decided(game, 0)[1]
    assert (decision.fault, decision.made.reason.clauses[0]) == ("passes_sure_lies", "with_laid")


def test_a_doubt_that_is_saved_for_one_play_later_is_no_fault():
    game = dealt("AC 2C 3C", "2D", "AH AS", rules=Rules(doubt_until="one_later"))
    game = game.lay(["AC", "2C", "3C"], "A").lay(["2D"], "2").doubt(2, earlier=True)
    waited, doubted = decided(game, 2)
    assert (waited, doubted.move, doubted.cost) == (None, {"doubt": 1}, 0)


def test_a_decision_is_judged_on_what_was_known_and_not_on_what_was_laid():
    true, false = (dealt("AC AD 2C", "3C").lay(["AC", card], "A") for card in ("AD", "2C"))
    assert decided(true.doubt(1), 1) == decided(false.doubt(1), 1)


@pytest.mark.parametrize(("cards", "fault"), [("AC", "lays_too_few"), ("2C", "lies_needlessly")])
def test_keeping_true_cards_back_is_marked(cards, fault):
    (decision,) = decided(dealt("AC AD 2C").lay(cards.split(), "A"), 0)
    assert (decision.fault, decision.grade != "good") == (fault, True)


def test_a_big_lie_that_is_as_good_as_caught_is_marked_however_far_behind_one_is():
    laid = [m.decision for m in moments(styles.Grand, 1) if m.seat == 0 and not m.held]
    big = [one for one in laid if len(one.move["play"]) == 4]
    assert len(big) > 5
    assert sum(one.grade == "good" for one in big) <= 1


def test_a_play_is_not_set_beside_the_same_in_another_suit():
    for card in "KC", "KS":
        (decision,) = decided(dealt("KC KS").lay([card], "A"), 0)
        ranks = [tuple(card[0] for card in option.move["play"]) for option in decision.options]
        assert len(set(ranks)) == len(ranks)


def test_no_sure_doubt_is_ever_let_pass_for_free_however_far_behind_one_is():
    sure = [
        moment.decision
        for seed in range(6)
        for moment in moments(styles.Trusting, seed)
        if moment.decision and (moment.decision.chance == 0 or not all(moment.view.cards))
    ]
    assert sure
    assert all(decision.grade != "good" for decision in sure)


def test_advice_that_goes_against_the_reading_gives_its_reason():
    against = [
        decision
        for decision in decisions("reader", 6) + decisions("jumpy", 6)
        if decision.reading not in (None, 0.5)
        and (decision.best == "wave") == (decision.reading < 0.5)
    ]
    excuses = {"even", "threat", "cheap", "close", "others", "dear", "last_play"}
    assert against
    assert all(excuses & {*decision.made.reason.clauses} for decision in against)


def test_doubting_a_claim_that_is_as_good_as_true_is_marked():
    sure = [
        decision
        for decision in decisions("doubter", 3)
        if (decision.reading or 0) > 0.95 and "last_play" not in decision.made.reason.clauses
    ]
    assert sure
    assert all(decision.grade != "good" for decision in sure)


def test_the_mean_cost_ranks_the_bots_as_the_arena_does():
    bots = "professor", "honest", "reader", "bluffer"
    costs = [mean(decision.cost for decision in decisions(bot, 8)) for bot in bots]
    assert costs == sorted(costs)


def test_the_professor_gives_little_away():
    assert sum(decision.cost for decision in decisions("professor", 8)) / 8 < 0.05


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        (styles.Suspicious, "doubts_too_much"),
        (styles.Grand, "bluffs_too_big"),
        (styles.Padding, "bluffs_rashly"),
        (styles.Liar, "lies_needlessly"),
        (styles.Miser, "lays_too_few"),
        (styles.Hasty, "lies_last"),
    ],
)
def test_the_costliest_habit_is_the_players_real_fault(style, fault):
    assert habits("cards", decisions(style, 4))[0].fault == fault


@pytest.mark.parametrize("rules", [Rules(), Rules(claims="adjacent", doubt_until="one_later")])
@pytest.mark.parametrize("players", [2, 5, 12])
def test_every_option_has_a_sentence_and_the_best_is_in_the_mix(rules, players):
    entry = played((["easy", "honest"] * 6)[:players], players, rules)
    for _, moment in zip(range(80), REVIEWER.moments(entry, players, 0), strict=False):
        for option in moment.decision.options if moment.decision else ():
            assert sentence("cards", option.reason).endswith(".")
            assert 0 <= option.cost <= 1
        assert not moment.decision or moment.decision.options[0].share
