from contextlib import contextmanager

import pytest

from loegn.errors import Refusal


@contextmanager
def refused(code, match=None):
    with pytest.raises(Refusal, match=match) as caught:
        yield caught
    assert caught.value.code == code
