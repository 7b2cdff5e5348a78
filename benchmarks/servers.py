"""The servers under test, each in a process of its own on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil

HERE = Path(__file__).parent
_PER_ADDRESS = "connections_per_address", "requests_per_minute", "tables_per_hour"


class Server(NamedTuple):
    url: str
    process: psutil.Process
    data: Path | None = None

    def cpu_seconds(self) -> float:
        """Of all its threads, in user and kernel mode."""
        return float(sum(self.process.cpu_times()[:2]))

    def bytes_held(self) -> int:
        return int(self.process.memory_info().rss)


@contextmanager
def ours(*arguments: str) -> Iterator[Server]:
    """With durable commits to the checkout's disk. All load comes from one address."""
    limits = [f"--limit={key}=1000000" for key in (*_PER_ADDRESS, "messages_per_second")]
    with TemporaryDirectory(dir=HERE, prefix=".data") as data:
        where = "--host=127.0.0.1", "--port=0", f"--data={data}", "--log-level=warning"
        with _running(sys.executable, "-m", "loegn", *where, *limits, *arguments) as server:
            yield server._replace(data=Path(data))


@contextmanager
def boardgame() -> Iterator[Server]:
    with _running("node", str(HERE / "boardgame" / "server.cjs")) as server:
        yield server


@contextmanager
def _running(*command: str) -> Iterator[Server]:
    environment = {**os.environ, "NODE_ENV": "production"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", env=environment
    ) as child:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+", line) for line in child.stdout or ())
            yield Server(next(filter(None, found))[0], psutil.Process(child.pid))
        finally:
            child.kill()
