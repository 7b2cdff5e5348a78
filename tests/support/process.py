"""The real `loegn serve`, in a process of its own."""

import re
import subprocess
import sys
from pathlib import Path


class ServerProcess:
    """Listens on loopback. Started again, it comes back on the same port and folder."""

    def __init__(self, data_dir, *arguments):
        self.data_dir = Path(data_dir)
        self.arguments = arguments
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data_dir)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "loegn", "serve", *where, *self.arguments],
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        for line in self.process.stdout:
            if found := re.search(r"http://127\.0\.0\.1:(\d+)", line):
                self.port = int(found[1])
                return self
        raise RuntimeError(f"the server exited with status {self.process.wait()}")

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def stop(self):
        """Ask it to close, and give its exit status."""
        if self.process.poll() is None:
            self.process.terminate()
            self.process.communicate(timeout=20)
        return self.process.returncode

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
