"""A match in which all that one seat cannot see has fallen differently."""

from msgspec import structs

from loegn.games.cards.deck import DECK, in_order


def redraw_dice(match, viewer, luck):
    game, rules = match.state, match.state.rules
    dice = tuple(
        luck.randint(1, rules.dice) if n and rules.hidden_count and seat != viewer else n
        for seat, n in enumerate(game.dice)
    )
    locked = rules.peek_once and viewer in [said.seat for said in game.bids]
    cups = tuple(
        cup if seat == viewer and not locked else tuple(sorted(luck.choices(range(1, 7), k=n)))
        for seat, (cup, n) in enumerate(zip(game.cups, dice, strict=True))
    )
    rounds = () if rules.hidden_count else game.rounds
    return structs.replace(match, state=structs.replace(game, dice=dice, cups=cups, rounds=rounds))


def redraw_cards(match, viewer, luck):
    """Swap round every card that the viewer neither holds, has laid, took nor saw turned."""
    game = match.state
    known = {card for play in game.table if play.seat == viewer for card in play.cards}
    known |= set(() if viewer is None else game.hands[viewer])
    if game.verdicts and game.verdicts[-1].taker == viewer:
        since = game.verdicts[-2].after if len(game.verdicts) > 1 else 0
        known |= {c for play in game.plays[since : game.verdicts[-1].after] for c in play.cards}
    hidden = [card for card in DECK if card not in known]
    swap = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return in_order(swap.get(card, card) for card in cards)

    state = structs.replace(
        game,
        dealt=tuple(map(swapped, game.dealt)),
        hands=tuple(map(swapped, game.hands)),
        plays=tuple(structs.replace(play, cards=swapped(play.cards)) for play in game.plays),
    )
    return structs.replace(match, state=state)


REDRAW = {"dice": redraw_dice, "cards": redraw_cards}
