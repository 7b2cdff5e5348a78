"""Starting, playing and ending the game on the table, whichever game it is."""

from random import Random

from loegn.errors import Illegal
from loegn.frozen import replace
from loegn.game import MOST_PLAYS, Seat, Turn, check_seats
from loegn.games import GAMES, AnyMatch
from loegn.table import rules_name
from loegn.table.board import chalk_up, marks_of
from loegn.table.events import Acted, GameEnded, GameStarted, Step
from loegn.table.person import PROGRAM, Identity, Person, PersonId
from loegn.table.result import Ending, Player, Result
from loegn.table.seating import forget_gone
from loegn.table.table import Setup, Sitting, Table, TableTurn


def set_up(table: Table, setup: Setup, name: str | None = None) -> Table:
    """Without a `name`, the rules keep theirs for as long as they stay the same."""
    same = setup.plays_like(table.setup)
    if table.running and not same:
        raise Illegal("game_running", "The rules can be changed between games.")
    name = table.rules_name if name is None and same else rules_name.read(name, setup)
    return replace(table, setup=setup, rules_name=name)


def start(table: Table, rng: Random) -> Step:
    if table.running:
        raise Illegal("game_running", "A game is already in progress.")
    table.check_book()
    seats = table.next_seats
    check_seats(len(seats))
    name, game, number = table.setup.game, GAMES[table.setup.game], table.games + 1
    heirs = [seats.index(heir) for heir in table.heirs.get(name, ()) if heir in seats]
    starter = Seat(heirs[0] if heirs else rng.randrange(len(seats)))
    match = game.start(game.rulebook.read(table.setup.rules), len(seats), starter, rng)
    known = {p.id: Identity(p.player, p.member) for p in table.people if p.id in seats}
    known = {id_: identity for id_, identity in known.items() if identity != Identity()}
    sitting = Sitting(name, number, seats, TableTurn(table.turn + 1), match, identities=known)
    table = replace(table, sitting=sitting, games=number, result=None, clock=None, paused=False)
    table = replace(table, rota=table.rota.after(table.willing, seats))
    return Step(forget_gone(table), (GameStarted(name, number),))


def move(table: Table, person: PersonId, turn: TableTurn, written: object, rng: Random) -> Step:
    # A game that has just ended gives the better reason, such as who was quicker.
    sitting = table.sitting or _running(table)
    if (seat := sitting.seat_of(person)) is None:
        raise Illegal("not_playing", "You are not in this game; you can join the next.")
    if table.paused:
        raise Illegal("paused", "The game is paused.")
    chosen = GAMES[sitting.game].read_move(written)
    if turn < sitting.first_turn or sitting.match.is_late(chosen, Turn(turn - sitting.first_turn)):
        raise Illegal("too_late", "The game has moved on since then.")
    return _go_on(table, sitting, sitting.match.apply(seat, chosen, rng))


def note_stand_in(table: Table, person: PersonId) -> Table:
    """Remember that this turn's move is a bot's, so that the review does not blame the person."""
    sitting = _running(table)
    if (seat := sitting.seat_of(person)) is None:
        return table
    stand_ins = (*sitting.stand_ins, (seat, sitting.match.turn))
    return replace(table, sitting=replace(sitting, stand_ins=stand_ins))


def time_out(table: Table, rng: Random) -> Step:
    sitting = _running(table)
    return _go_on(table, sitting, sitting.match.time_out(rng))


def pause(table: Table, paused: bool, by: Person) -> Step:
    _running(table)
    if paused == table.paused:
        return Step(table)
    return Step(replace(table, paused=paused), (Acted("paused" if paused else "resumed", by),))


def abandon(table: Table, number: int, by: Person) -> Step:
    if (sitting := _running(table)).number != number:
        raise Illegal("too_late", "That game is already over.")
    return call_off(table, sitting, "abandoned").after(Acted("abandoned", by))


def _running(table: Table) -> Sitting:
    if (sitting := table.running) is None:
        raise Illegal("no_game", "No game is in progress.")
    return sitting


def _go_on(table: Table, was: Sitting, match: AnyMatch) -> Step:
    sitting = replace(was, match=match)
    table = replace(table, sitting=sitting)
    if match.over and table.practice:
        return Step(table)
    if match.over:
        heirs = {**table.heirs, sitting.game: tuple(sitting.seats[seat] for seat in match.heirs)}
        return _end(replace(chalk_up(table, sitting), heirs=heirs), sitting, "played_out")
    if match.length >= MOST_PLAYS and match.wait is None:  # the last play has had its due
        return call_off(table, sitting, "too_long")
    return Step(table)


def call_off(table: Table, sitting: Sitting, ending: Ending) -> Step:
    """Take the game off the table, so that it counts for nobody."""
    table, events = Step(table) if table.practice else _end(table, sitting, ending)
    table = replace(table, sitting=None, turns_before=TableTurn(table.turn + 1), paused=False)
    return Step(forget_gone(table), events)


def _end(table: Table, sitting: Sitting, ending: Ending) -> Step:
    players = tuple(
        Player(person.id, person.name, _kind_of_bot(person), n, marks_of(person))
        for person, n in zip(table.seated(sitting), sitting.match.scores, strict=True)
    )
    seat = sitting.match.singled_out
    loser, winner = (seat, None) if GAMES[sitting.game].outcome == "lost" else (None, seat)
    result = Result(sitting.game, sitting.number, ending, players, loser, winner)
    identities = tuple(sitting.identities.get(id_, Identity()) for id_ in sitting.seats)
    return Step(replace(table, result=result), (GameEnded(result, sitting.entry(), identities),))


def _kind_of_bot(person: Person) -> str | None:
    if person.program:
        return PROGRAM
    return person.bot if person.regular else None
