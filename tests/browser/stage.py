"""A game's table alone on the page, with the test in the place of the shell."""

from msgspec import to_builtins

NAMES = ["Ida", "Bo", "Liv", "Preben", "Åse", "Marie-Louise Østergård", "Kaj", "Gunnhild", "Ib",
         "Wolfgang Mortensen", "Tove", "Sigurd"]  # fmt: skip

# The stage leaves room for the top bar, as the shell's does.
_MOUNT = """async (game) => {
  const root = document.querySelector("script[type=module]").src;
  const { loadGame } = await import(new URL("games/index.js", root));
  const table = (await loadGame(game)).createTable();
  const stage = document.createElement("main");
  stage.style.cssText = "position: fixed; inset: 45px 0 0; display: grid";
  stage.append(table);
  document.getElementById("screen").replaceChildren(stage);
  window.moves = [];
  window.show = (shown) => table.show({
    ...shown,
    clock: shown.clock && { ...shown.clock, endsAt: performance.now() + shown.clock.left * 1000 },
    move: async (move) => Boolean(moves.push(move)),
    ask: window.advise,
    conclude: (sentence) => { window.conclusion = sentence; },
  });
}"""


def mount(phone, game, advise):
    page = phone.open().page
    page.locator(".choices").wait_for()
    page.expose_function("advise", lambda asked: to_builtins(advise(asked)))
    page.evaluate(_MOUNT, game)
    return page
