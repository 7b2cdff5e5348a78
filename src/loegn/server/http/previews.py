"""What a messenger shows of a link: Open Graph tags, since it runs no script.

They follow from the kind of address alone. No table is looked up, so a preview names nobody and
is the same for a code that exists and one that does not.
"""

import re
from html import escape

from aiohttp import hdrs, web

from loegn.errors import Malformed
from loegn.server.access.proxies import Proxies

PICTURE, WIDTH, HEIGHT = "art/preview.jpg", 1200, 630

_TITLES = {
    "da": {
        "t": "Der er en plads til dig ved bordet",
        "rules": "Sådan spiller vi",
        "puzzles": "Kan du finde det bedste træk?",
    },
    "nb": {
        "t": "Det er plass til deg ved bordet",
        "rules": "Slik spiller vi",
        "puzzles": "Finner du det beste trekket?",
    },
    "en": {
        "t": "There’s a seat for you at the table",
        "rules": "This is how we play",
        "puzzles": "Can you find the best move?",
    },
}
_DESCRIPTIONS = {
    "da": "Løgn og Løgneren: bluf med terninger og kort på telefonen. Intet skal installeres.",
    "nb": "Løgn og Løgneren: bløff med terninger og kort på mobilen. Ingenting må installeres.",
    "en": "Løgn and Løgneren: bluff with dice and cards on your phone. Nothing to install.",
}
_LANGUAGES = {"da": "da", "nb": "nb", "nn": "nb", "no": "nb", "en": "en"}


def tags(request: web.Request, proxies: Proxies, files: str) -> str:
    """`files` is the path under which the page's files are served."""
    try:
        site = proxies.site(request)
    except Malformed:
        return ""  # the page itself needs no address
    language, section = _language(request), request.path.lstrip("/").partition("/")[0].lower()
    # No `og:url`: a messenger that led there would drop the ticket after a link's `#`.
    properties = {
        "type": "website",
        "site_name": "Løgn",
        "title": _TITLES[language].get(section, "Løgn"),
        "description": _DESCRIPTIONS[language],
        "image": f"{site}{files}{PICTURE}",
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
    }
    return '<meta name="twitter:card" content="summary_large_image">' + "".join(
        f'<meta property="og:{name}" content="{escape(text)}">' for name, text in properties.items()
    )


def _language(request: web.Request) -> str:
    """A preview that the sender's own phone fetches can be in their language."""
    asked = re.findall(r"(?:^|,)\s*(\w+)", request.headers.get(hdrs.ACCEPT_LANGUAGE, "").lower())
    return next((_LANGUAGES[each] for each in asked if each in _LANGUAGES), "en")
