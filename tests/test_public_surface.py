"""What programs may rely on. Add to these lists; never take from them."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from typer.main import get_command

from loegn.bots import DiceBot, roster
from loegn.cli import app
from loegn.games.cards import CardGame
from loegn.games.dice import DiceGame
from loegn.server.access.admission import Admission
from loegn.server.access.workers import Workers
from loegn.server.halls.halls import Halls
from loegn.server.http.routes import build
from loegn.server.rooms.registry import Registry
from loegn.server.settings import Settings
from loegn.storage.sqlite.store import SqliteStore

NAMES = {
    "loegn": "Illegal Malformed Refusal Unavailable",
    "loegn.games.dice": """ANY HARDCORE LIFT STANDARD TOURNAMENT Bid DiceGame DiceView Reveal
                           Rules chance preben""",
    "loegn.games.cards": "WAVE CardGame CardView Claim Doubt Lay Rules Verdict",
    "loegn.bots": "CardBot DiceBot",
    "loegn.bots.dice": "Bluffer Easy Hard Jumpy Medium Odds Preben Professor Reader",
    "loegn.bots.cards": "Bluffer Doubter Easy Hard Honest Jumpy Medium Professor Reader",
    "loegn.records": "Record read replay write",
    "loegn.client": "Client Entrant Spoken State",
    "loegn.envs": "CardPolicyBot DicePolicyBot cards_env dice_env",
}
FLAGS = {
    "serve": """--host --port --data --database --share --domain --http-port --https-port
                --acme-url --public-url --node-url --trust-proxy --limit
                --metrics-port --metrics-host --log-level""",
    "play": "--name --bots --lang --seed --rules --set",
    "bot": "--name --lang",
    "replay": "--json",
    "review": "--game --player --steps --json",
    "odds": "--cup --others --rules --set --json",
    "arena": "--bots --games --seed --evening --save --rules --set --json",
    "solve": "--gap --seconds --memory --shipped --rules --set --json",
    "keeper": "--name --public-url --data --database --json",
    "backup": "--data --json",
    "migrate": "--database --data --json",
}
ROUTES = """
GET /  GET /{screen}/{rest}  GET /static/{version}/{name}  GET /service-worker.js  GET /{escaped}
GET /healthz  GET /readyz  GET /api/games  POST /api/games/{game}/{tool}  POST /api/tables
GET /api/tables/{code}  POST /api/tables/{code}/people  GET /api/tables/{code}/socket
POST /api/tables/{code}/tickets  POST /api/tables/{code}/seats
GET /api/tables/{code}/qr.svg  GET /api/tables/{code}/record
GET /api/tables/{code}/games  GET /api/tables/{code}/games/{number}/{seat}
GET /{screen}{rest}  POST /api/tables/{code}/player  POST /api/tables/{code}/erasures
POST /api/players  POST /api/players/devices
PUT /api/players/cookie  GET /api/players/cookie  DELETE /api/players/cookie
GET /api/players/me  PATCH /api/players/me  DELETE /api/players/me  GET /api/players/me/export
POST /api/players/me/link  POST /api/players/me/recovery  DELETE /api/players/me/devices/{device}
GET /api/players/me/tables  GET /api/players/me/games
GET /api/players/me/progress  GET /api/players/me/puzzles
GET /api/players/me/games/{game}/{seat}  GET /api/players/me/games/{game}/record
POST /api/tables/{code}/games/{number}/{seat}/practice
POST /api/players/me/games/{game}/{seat}/practice
GET /api/puzzles  GET /api/puzzles/daily  GET /api/puzzles/{id}
POST /api/clubs  GET /api/clubs/{club}  POST /api/clubs/{club}/commands  GET /api/clubs/{club}/book
POST /api/clubs/{club}/passes  POST /api/clubs/{club}/door  POST /api/clubs/{club}/members
GET /api/clubs/{club}/standings  GET /api/clubs/{club}/standings.csv
POST /api/tournaments  POST /api/tournaments/estimate  GET /api/tournaments/{code}
POST /api/tournaments/{code}/people  GET /api/tournaments/{code}/socket
POST /api/tournaments/{code}/rounds  POST /api/tournaments/{code}/commands
POST /api/tournaments/{code}/tickets  POST /api/tournaments/{code}/places
GET /api/tournaments/{code}/qr.svg  GET /api/tournaments/{code}/standings.csv
GET /api/tournaments/{code}/record
"""
DOCS = Path(__file__).parents[1] / "docs"


@pytest.mark.parametrize("module", NAMES)
def test_the_python_names_are_these_and_are_listed_in_the_docs(module):
    assert import_module(module).__all__ == NAMES[module].split()
    row = next(
        line
        for line in (DOCS / "python.md").read_text("utf-8").splitlines()
        if f"| `{module}` |" in line
    )
    assert all(f"`{name}`" in row for name in NAMES[module].split())


@pytest.mark.parametrize("game", roster.KITS)
def test_every_built_in_bot_is_importable_by_its_name_in_the_arena(game):
    module = import_module(f"loegn.bots.{game}")
    assert {name.lower(): getattr(module, name) for name in module.__all__} == roster.KITS[
        game
    ].bots
    assert not hasattr(module, "Nobody")


def test_the_rules_and_a_bot_of_your_own_load_none_of_ours():
    code = "import sys, loegn.games.dice, loegn.games.cards, loegn.bots; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert not [name for name in ("numpy", "professor") if name in loaded]


def test_the_random_source_can_be_given_as_chance():
    assert DiceGame.start(2).shake(chance=Random(1)) == DiceGame.start(2).shake(Random(1))
    assert CardGame.deal(3, chance=Random(1)) == CardGame.deal(3, Random(1))


def test_a_bot_may_use_chance_and_rng_for_its_own_ends():
    class Plain(DiceBot):
        choose = None

    class OwnRng(Plain):
        def __init__(self, chance):
            self.rng = "its own"
            super().__init__(chance=chance)

    given = Random()
    plain, own = Plain(chance=given), OwnRng(given)
    assert (plain.chance, own.chance, own.rng) == (given, given, "its own")
    plain.chance = 0.3
    assert plain.rng is given


def test_the_commands_and_flags_are_these_and_are_in_the_docs():
    found = {
        name: [flag for option in command.params for flag in option.opts if flag.startswith("-")]
        for name, command in get_command(app).commands.items()
    }
    assert found == {name: flags.split() for name, flags in FLAGS.items()}
    manual = (DOCS / "commands.md").read_text("utf-8")
    assert not [flag for flags in found.values() for flag in flags if flag not in manual]


async def test_the_routes_are_these(tmp_path):
    settings = Settings(host="", port=0, data=tmp_path)
    rooms = Registry(store := SqliteStore(tmp_path), settings, Random())
    admission = Admission(settings, store)
    routes = build(
        rooms, Halls(rooms), admission, None, None, Workers(), settings.limits
    ).router.routes()
    await store.close()
    words = ROUTES.split()
    found = {(route.method, route.resource.canonical) for route in routes if route.method != "HEAD"}
    assert found == set(zip(words[::2], words[1::2], strict=True))


def test_help_loads_nothing_heavy_and_there_is_a_version_and_completion():
    def run(*arguments):
        return subprocess.run(
            [sys.executable, *arguments], capture_output=True, text=True, check=True
        )

    helped = run("-X", "importtime", "-m", "loegn", "--help")
    assert not [name for name in ("aiohttp", "numpy", "loegn.games") if name in helped.stderr]
    assert "--install-completion" in helped.stdout
    assert run("-m", "loegn", "--version").stdout.startswith("loegn 0.")
