"""What mypy must take and refuse. `scripts/lint` fails on an `ignore` that ignores nothing."""

from dataclasses import replace as with_part
from random import Random

from loegn.bots.cards.baselines import Honest
from loegn.bots.dice.kit import KIT
from loegn.frozen import replace
from loegn.game import Seat
from loegn.games.cards import CardGame
from loegn.games.cards.parts import CARDS
from loegn.games.dice import LIFT, DiceGame
from loegn.games.dice.match import DiceMatch
from loegn.games.dice.parts import DICE
from loegn.review import cards, dice


def public_entry_points_take_plain_numbers(number: int) -> None:
    DiceGame.start(3, opener=number).shake(chance=Random())
    game = CardGame.deal(3, chance=Random(), dealer=number)
    CardGame.start(game.hands, dealer=number).doubt(number, 2)


def a_seat_is_no_other_number(match: DiceMatch, seat: Seat, number: int) -> None:
    match.view(number)  # type: ignore[arg-type]
    match.view(match.turn)  # type: ignore[arg-type]
    match.is_late(LIFT, seat)  # type: ignore[arg-type]


def a_misspelt_field_is_refused(match: DiceMatch) -> None:
    replace(match, shakne=())  # type: ignore[call-arg]
    print(DICE.write(match).openr)  # type: ignore[attr-defined]


def a_part_of_another_game_is_refused() -> None:
    with_part(DICE, read_move=CARDS.read_move)  # type: ignore[arg-type]
    with_part(DICE, advise=CARDS.advise)  # type: ignore[arg-type]
    with_part(KIT, bots={"easy": Honest})  # type: ignore[dict-item]
    with_part(dice.REVIEWER, deeds=cards.REVIEWER.deeds)  # type: ignore[arg-type]
