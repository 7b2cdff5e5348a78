"""Each benchmark is a module whose `measure()` gives its figures."""

import json
from argparse import ArgumentParser
from importlib import import_module

NAMES = (
    "paced",
    "serve",
    "crowd",
    "slow",
    "scaling",
    "nodes",
    "club",
    "tournament",
    "engine",
    "solver",
    "bots",
    "thinking",
    "exploits",
    "reviews",
)

if __name__ == "__main__":
    parser = ArgumentParser("scripts/bench")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    asked = parser.parse_args()
    figures = import_module(f"benchmarks.{asked.name}").measure()
    print(json.dumps(figures, indent=None if asked.json else 2))
