"""A link that is pasted in a messenger shows a title and a picture, and gives nothing away."""

import re
from html import unescape

import pytest


async def preview(site, path, **headers):
    page = await (await site.http.get(site.url + path, headers=headers)).text()
    found = re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)">', page)
    return {name: unescape(text) for name, text in found}


@pytest.mark.parametrize(
    ("path", "language", "title"),
    [
        ("/", "", "Løgn"),
        ("/t/BCDFG?fbclid=1", "fi, en-DK", "There’s a seat for you at the table"),
        ("/T/BCDFG", "sv,da-DK;q=0.9,en;q=0.8", "Der er en plads til dig ved bordet"),
        ("/puzzles/2027-01-31/0123456789", "en", "Can you find the best move?"),
        ("/rules/dice/own?jokers=false&name=Ida", "no", "Slik spiller vi"),
    ],
)
async def test_each_kind_of_link_has_a_title_and_a_small_picture(site, path, language, title):
    shown = await preview(site, path, **{"Accept-Language": language})
    assert shown["title"] == title
    assert shown["image"].startswith(f"{site.url}/static/")
    picture = await site.http.get(shown["image"])
    assert (picture.status, picture.content_type) == (200, "image/jpeg")
    assert len(await picture.read()) < 100_000


async def test_the_page_is_the_same_whether_or_not_there_is_such_a_table(site):
    code = (await site.lay()).code
    real, guessed = [await site.http.get(f"{site.url}/t/{each}") for each in (code, "BBBBB")]
    assert (real.status, await real.read()) == (guessed.status, await guessed.read())


async def test_an_odd_host_stays_text_and_a_bad_one_still_gets_the_page(site):
    assert (await preview(site, "/", Host="a&lt;b.test"))["image"].startswith("http://a&lt;b.test/")
    response = await site.http.get(site.url, headers={"Host": "bar.test:port"})
    assert (response.status, "og:image" in await response.text()) == (200, False)
