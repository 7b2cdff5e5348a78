"""A practice table, whose strip takes some of the game's room."""

from loegn.table.table import Practice
from tests.browser.layout.staged_table import StagedTable, dice, people, played
from tests.browser.layout.survey import TIGHTEST


def test_practice(survey):
    table, page = StagedTable(survey), survey.page
    door = f"/api/tables/{survey.phone.code}"
    invitation = page.evaluate("async door => (await fetch(door)).json()", door)
    page.route(f"**{door}", lambda route: route.fulfill(json=invitation | {"practice": True}))
    page.add_init_script("history.replaceState({token: 'x', retake: {game: {id: 'x'}}}, '')")
    table.show(people(12), played(dice(12), "10x3"), practice=Practice(waiting=True))
    survey.look("practice", ".way-back", ".prompt p", ".lift", screens=TIGHTEST)
    over = played(dice(2, "5"), "2x5", "lift")
    table.show(people(2), over, practice=Practice(waiting=False))
    survey.look("practice over", ".foot .start", screens=TIGHTEST)
