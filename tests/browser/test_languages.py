"""Each person gets their own language, and no language lacks a word."""

import re
from collections import ChainMap, Counter
from itertools import product
from pathlib import Path
from typing import get_args

import pytest
from playwright.sync_api import expect

import loegn
from loegn.games import GAMES
from loegn.review.report import REVIEWERS
from loegn.rulebook import Choice
from loegn.table.person import REGULARS
from loegn.table.rules_name import preset_names
from loegn.table.table import NoticeKind
from loegn.terminal.language import catalogue as terminal_catalogue
from tests.browser.phone import Phone
from tests.browser.refusals import FOR_PROGRAMS, codes

WEB = Path(loegn.__file__).parent / "web"
LANGUAGES = ("da", "nb", "en")
FOLDERS = [*WEB.rglob("messages"), *WEB.rglob("reasons")]
CODE = "\n".join(
    path.read_text("utf-8") for path in WEB.rglob("*.js") if path.parent not in FOLDERS
)


@pytest.fixture(scope="module")
def by_folder(browser, server):
    """For each language, each catalogue's messages, as a browser reads them."""
    phone = Phone(browser, server.port, "reader").open()
    root = phone.page.locator("script").first.get_attribute("src").removesuffix("main.js")
    found = {language: {} for language in LANGUAGES}
    for language, folder in product(LANGUAGES, [f.relative_to(WEB).as_posix() for f in FOLDERS]):
        url = f"{root}{folder}/{language}.js"
        found[language][folder] = phone.page.evaluate("async u => (await import(u)).default", url)
    phone.close()
    return found


@pytest.fixture(scope="module")
def catalogues(by_folder):
    """For each language, all its messages."""
    return {language: dict(ChainMap(*found.values())) for language, found in by_folder.items()}


@pytest.mark.parametrize(
    ("locale", "language", "words"),
    [
        ("da-DK", "da", "Dæk bordet"),
        ("nn-NO", "nb", "Dekk bordet"),
        ("no", "nb", "Dekk bordet"),
        ("fi-FI", "en", "Lay a table"),
    ],
)
def test_the_browser_picks_the_language(new_phone, locale, language, words):
    phone = new_phone(locale=locale).open()
    phone.sees(words)
    expect(phone.page.locator("html")).to_have_attribute("lang", language)


def test_a_change_of_language_keeps_the_seat_and_is_remembered(ida, bo):
    bo.tap("Menu")
    bo.pick("Dansk")
    bo.sees("Ettere er jokere")
    bo.page.reload()
    bo.sees("Venter på, at Ida starter")
    ida.sees("Ones are jokers")


@pytest.mark.parametrize("language", ["da", "nb"])
def test_every_language_has_the_same_messages_and_blanks(catalogues, language):
    def blanks(catalogue):
        return {key: set(re.findall(r"\{\w+\}", str(text))) for key, text in catalogue.items()}

    assert blanks(catalogues[language]) == blanks(catalogues["en"])


@pytest.mark.parametrize(
    ("language", "foreign"),
    [
        ("da", "av ble blitt deg ett hva igjen inn meg noe noen opp seg spill ut velg å"),
        ("nb", "af blev bliver dig efter hvad igen ind kun mig nogen noget nu op sig spil ud vælg"),
    ],
)
def test_danish_and_bokmal_borrow_no_words_of_each_other(catalogues, language, foreign):
    text = f"{list(catalogues[language].values())} {list(terminal_catalogue(language).values())}"
    assert set(re.findall(r"\w+", text.lower())) & set(foreign.split()) == set()


def test_every_message_that_the_code_names_exists(catalogues):
    assert set(re.findall(r'\bt\(\s*"([^"]+)"', CODE)) - set(catalogues["en"]) == set()


def test_a_screen_uses_no_message_of_another():
    screens = {
        screen: "".join(path.read_text("utf-8") for path in screen.rglob("*.js"))
        for screen in (WEB / "screens").iterdir()
    }
    for catalogue in WEB.glob("screens/*/messages/en.js"):
        keys = re.findall(r'^  ("[^"]+"):', catalogue.read_text("utf-8"), re.MULTILINE)
        others = "".join(
            code for screen, code in screens.items() if screen not in catalogue.parents
        )
        assert [key for key in keys if key in others] == []


def test_every_message_is_used(catalogues):
    quoted = re.findall(r'["`]((?:\w+|\$\{(?:this\.#)?game\})\.[\w.#${}]+)["`]', CODE)
    patterns = [re.sub(r"\$\{.*?\}", r"[\\w.]+", key) for key in quoted]
    used = re.compile("|".join(patterns))
    assert [key for key in catalogues["en"] if not used.fullmatch(key)] == []


def test_everything_that_the_server_offers_has_words(catalogues):
    wanted = {f"regular.{level}.name" for level in REGULARS}
    wanted |= {f"news.{kind}" for kind in get_args(NoticeKind)}
    for name, game in GAMES.items():
        wanted |= {f"{name}.preset.{preset}" for preset in game.rulebook.presets}
        wanted |= {f"phrase.{phrase}" for phrase in game.phrases}
        wanted |= {f"{name}.mark.{key}" for key in game.blank_marks}
        for key, option in game.rulebook.options.items():
            wanted |= {f"{name}.rule.{key}.{ending}" for ending in ("name", *endings(option))}
    assert wanted - set(catalogues["en"]) == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_page_gives_the_same_reasons_and_habits_as_the_command(by_folder, game):
    wanted = {f"{game}.why.{clause}": text for clause, text in REVIEWERS[game].clauses.items()}
    for key, fault in REVIEWERS[game].faults.items():
        wanted |= {f"{game}.habit.{key}": fault.name, f"{game}.habit.{key}.advice": fault.advice}
    assert by_folder["en"][f"games/{game}/review/reasons"] == wanted


def test_no_reason_overwrites_another_message(by_folder):
    keys = Counter(key for catalogue in by_folder["en"].values() for key in catalogue)
    assert [key for key, times in keys.items() if times > 1 and ".why." in key] == []


def test_the_server_knows_every_presets_name_in_every_language(catalogues):
    for name, game in GAMES.items():
        keys = [f"{name}.preset.{preset}" for preset in game.rulebook.presets]
        shown = {catalogues[language][key].lower() for language, key in product(LANGUAGES, keys)}
        assert shown == set(preset_names(name))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_terminal_has_the_same_words_for_each_phrase(catalogues, language):
    phrases = terminal_catalogue(language)["phrases"]
    assert {phrase: catalogues[language][f"phrase.{phrase}"] for phrase in phrases} == phrases


def test_every_refusal_that_a_player_can_meet_has_words(catalogues):
    def has_words(code, game):
        return bool({f"error.{code}", f"{game}.error.{code}"} & set(catalogues["en"]))

    assert {code for code, game in codes() if not has_words(code, game)} == FOR_PROGRAMS


def endings(option):
    if not isinstance(option, Choice):
        return ["number", "null"] if option.nullable else ["number"]
    if True in option.choices:
        return ["true", "false"]
    return [*option.choices, *(f"{choice}.label" for choice in option.choices)]
