"""Small records, written by hand."""

import json


def evening(*games, players=("North", "East", "South"), **more):
    return json.dumps({"format": "loegn/1", "players": players, "games": games, **more}).encode()


def one_round(moves="3x6 lift", opener=0, cups=([2], [3], [4]), **rules):
    rounds = [{"cups": cups, "moves": moves.split()}]
    return {"game": "dice", "rules": rules, "opener": opener, "rounds": rounds}
