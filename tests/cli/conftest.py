import subprocess
import sys

import pytest


@pytest.fixture
def loegn():
    def run(*arguments, **options):
        command = [sys.executable, "-m", "loegn", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=90, **options)
        assert "Traceback" not in done.stderr
        return done

    return run
