"""The check that a screen can be used by everyone: WCAG 2.2 AA, and targets of 44 px."""

from importlib.resources import files

AXE = (files("axe_playwright_python") / "axe.min.js").read_text("utf-8")
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
TARGET = 44

_VIOLATIONS = """async tags => {
  const options = { runOnly: tags, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(node => `${id}: ${node.target}: ${node.failureSummary}`));
}"""

# A label takes the taps for the field in it. WCAG exempts a link within a sentence.
_SMALL_TARGETS = """least => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll("a[href], button, input, select, summary, textarea")]
    .filter(control => control.checkVisibility({ visibilityProperty: true }))
    .map(control => control.closest("label") ?? control)
    .filter(target => getComputedStyle(target).display !== "inline")
    .filter(target => Math.min(target.offsetWidth, target.offsetHeight) < least)
    .map(target =>
      `${target.offsetWidth}×${target.offsetHeight} px: ${target.outerHTML.slice(0, 120)}`);
}"""


def barriers(page):
    """A line for each violation and each small target on the page as it stands."""
    if not page.evaluate("'axe' in window"):
        # Evaluated, because the page's policy would refuse a script element.
        page.evaluate(AXE)
    return page.evaluate(_VIOLATIONS, WCAG_22_AA) + page.evaluate(_SMALL_TARGETS, TARGET)
