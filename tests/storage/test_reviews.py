from loegn.storage.lasting import reviews
from loegn.storage.lasting.reviews import Reviews


async def test_the_oldest_go_first_until_the_rest_fit(store, monkeypatch):
    monkeypatch.setattr(reviews, "_AT_ONCE", 2)
    kept, keys = Reviews(store), [*"abcde"]
    await kept.trim(0)
    for key in (*keys, "a"):
        await kept.keep({key: key.encode() * 10})
    await kept.trim(25)
    assert await kept.find(keys) == [b"a" * 10, b"", b"", b"", b"e" * 10]
