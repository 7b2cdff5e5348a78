"""The professor bends his play only as far as what he has seen of a player justifies."""

from random import Random

from loegn.bots.arena import Arena, play_out
from loegn.bots.contestant import Contestant
from loegn.bots.dice.network.policy import NetworkBot
from loegn.bots.dice.professor.player import Professor
from loegn.bots.memory import Memory
from loegn.games.dice import STANDARD
from loegn.games.dice.match import DiceMatch
from tests.support.dice import live

SOUND = "loegn.bots.dice.network.policy:NetworkBot"


def impressions(*opponents):
    """Of one player, after each game, in which they play as the next of these."""
    rng, notes = Random(1), {}
    for name in opponents:
        players = [Contestant("dice", one, rng) for one in ("professor", name)]
        players[0].remembering.notes = dict(notes)
        play_out(DiceMatch.start(STANDARD, 2, 0, rng), players, rng)
        notes = players[0].remembering.notes
        yield notes[1]


def policies(impression=None):
    professor, network = Professor(Random(0)), NetworkBot(Random(0))
    professor.notes = {0: impression} if impression else {}
    view = live("2345 1356", "1x4").view(1)
    for bot in (professor, network):
        bot.see(view)
    return professor.policy(view), network.policy(view)


def test_against_a_stranger_he_plays_as_the_network_does():
    own, sound = policies()
    assert own == sound


def test_sound_play_does_not_tempt_him():
    assert sum(one.habitual > 0.5 for one in impressions(*[SOUND] * 10)) <= 2


def test_he_sees_through_a_fixed_rule_and_falls_back_when_the_player_changes():
    _, suspected, seen_through, _, changed = impressions(*["odds"] * 3, SOUND, SOUND)
    assert suspected.strict > 0.8
    assert seen_through.strict > 0.9
    assert changed.habitual < 0.3
    own, sound = policies(seen_through)
    assert sum(abs(share - sound.get(move, 0)) for move, share in own.items()) > 0.5


def test_in_the_arena_his_notes_follow_the_players_from_seat_to_seat():
    arena, memories = Arena("dice", {}, ["professor", "odds", SOUND]), [Memory() for _ in range(3)]
    for number in range(4):
        arena.play(number, memories)
    memories[0].brief(professor := Professor(Random(0)), [0, 1, 2])
    assert professor.notes[1].strict > 0.9 > professor.notes[2].habitual


def test_an_evening_is_played_with_memory_and_the_next_without():
    def games(evening):
        arena = Arena("dice", {}, ["professor", "odds"], keeps_records=True, evening=evening)
        return [outcome.entry for outcome in arena.run(5)]

    same = [one == other for one, other in zip(games(1), games(3), strict=True)]
    assert (same[0], same[3]) == (True, True)
    assert not all(same)
