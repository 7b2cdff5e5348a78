"""Run by `scripts/check-package` against an installed loegn, with no extras and no checkout."""

import asyncio
import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import urlopen

from loegn.bots.dice.professor.player import Professor
from loegn.client import Client

LOEGN = Path(sys.executable).with_name("loegn")


def fetch(url):
    with urlopen(url) as response:
        return response.read().decode()


async def play(url):
    async with (
        Client.lay(url, "A", rules={"dice": 2}) as host,
        Client.join(host.link, "B") as guest,
    ):
        await host.command("start")
        end, _ = await asyncio.gather(host.play(Professor), guest.play(Professor))
        assert sum(person.marks["viborg"] for person in end.table.people) == 1


assert "site-packages" in str(files("loegn"))
assert (files("loegn") / "py.typed").is_file()
serve = [LOEGN, "--host=127.0.0.1", "--port=0", "--data=data", "--log-level=warning"]
with subprocess.Popen(serve, stdout=subprocess.PIPE, encoding="utf-8") as server:
    try:
        url = next(filter(None, (re.search(r"http://\S+", line) for line in server.stdout)))[0]
        script = urljoin(url, re.search(r'/static/[^"]+main\.js', fetch(url))[0])
        assert "export" in fetch(urljoin(script, "games/cards/messages/nb.js"))
        asyncio.run(play(url))
    finally:
        server.terminate()
alone = subprocess.run(
    [LOEGN, "play", "--lang=da"], input=b"slut\n", capture_output=True, check=True
)
assert b"Terninger" in alone.stdout
print("The installed package serves the page and plays a game.")
