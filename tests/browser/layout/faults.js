/** Runs in the page, and lists what is cut, crushed or hidden on it. */

const CONTROLS = "a[href], button, input, select, summary, textarea";
/** These lie over the page on purpose, so each is compared only with itself. */
const LAYERS = `.toast, .offline, .veil, .reckoning-sum, .review-steps, .exercise-onward, .speeches,
  .phrases`;
/** What talk must never lie on. */
const VITAL = `${CONTROLS}, .call-figure, .play-figure, .call-below, .bubble.standing, .speech`;
/** Drawings, whose lettering is part of the picture. */
const DRAWINGS = "svg, .felt, .stock, .bonus, .review-plot";
/** What may scroll with no zoom. A game's table may only while a notice takes of its room. */
const LISTS = `.sheet-body, .lobby-top, .score, .idle-board, .review-pane, .review-scoresheet,
  .review-body, .phrases, .club-room, html:has(club-screen, tournament-screen, .me, .rules-page, .facade .card),
  html:has(.puzzles),
  table-screen:has(.remedies button, .foot .turns) .stage > *`;
/** An address has no words to keep whole. */
const ADDRESSES = ".link, .address";
/** The least width in pixels. */
const PIECES = { ".hand .playing-card": 38, ".slot > .die": 11, ".leaf": 20 };
const SLACK = 1.5;

/** Asking the browser is what takes the time, so each element is asked about once. */
function once(ask) {
  const answers = new Map();
  return (element) => answers.get(element) ?? answers.set(element, ask(element)).get(element);
}

const style = once((element) => {
  const { display, visibility, opacity, clipPath, overflowX, overflowY } =
    getComputedStyle(element);
  return { display, visibility, opacity, clipPath, overflowX, overflowY };
});
const boxOf = once((element) => element.getBoundingClientRect().toJSON());
const lettersOf = (element, pseudo) => parseFloat(getComputedStyle(element, pseudo).fontSize);
const across = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
const down = (a, b) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

function describe(element) {
  const named = element.closest("[class]") ?? element;
  return `${element.localName}.${named.classList[0] ?? ""}`;
}

/** Everything on the page, or on the sheet that covers it, that the eye can see. */
function* seen(element) {
  const { display, visibility, opacity, clipPath } = style(element);
  if (element.matches("noscript")) return;
  const faded = opacity === "0" && !element.matches("dialog");
  if (display === "none" || faded || clipPath === "inset(50%)") return;
  if (visibility === "visible") yield element;
  if (element.matches(`${DRAWINGS}, select`)) return;
  const folded = element.matches("details:not([open])");
  for (const child of element.children) {
    if (!folded || child.matches("summary")) yield* seen(child);
  }
}

function linesOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/** A name that has been shortened shows other letters than it holds. */
const shortened = (element) => element.shadowRoot?.querySelector("span").firstChild;

const textsOf = once((element) => {
  const nodes = shortened(element) ? [shortened(element)] : [...element.childNodes];
  const texts = nodes.filter((node) => node instanceof Text && node.data.trim());
  return texts.length && !element.matches(DRAWINGS) && lettersOf(element) > 0 ? texts : [];
});

const wraps = (lines) => lines.some(({ top }) => top - lines[0].top > lines[0].height / 2);

/** A line's box is taller than its letters. */
function ink({ left, right, top, bottom, height }) {
  return { left, right, top: top + height * 0.25, bottom: bottom - height * 0.2 };
}

/** The part of a box that shows as things are scrolled, and what cuts it for good, if anything. */
function exposure(element, box) {
  let [shown, reach] = [box, box];
  for (let frame = element; frame; frame = frame.parentElement) {
    const page = frame === document.documentElement;
    const { overflowX, overflowY } = style(frame);
    if (!page && overflowX === "visible" && overflowY === "visible") continue;
    const edge = boxOf(frame);
    const right = page ? frame.clientWidth : edge.right;
    const bottom = page ? edge.top + frame.scrollHeight : edge.bottom;
    const cutAcross = reach.left < edge.left - SLACK || reach.right > right + SLACK;
    const cutDown = reach.top < edge.top - SLACK || reach.bottom > bottom + SLACK;
    if (cutAcross && (page || overflowX !== "visible")) return { shown, cutBy: frame };
    if (scrolls(overflowY)) {
      const backwards = getComputedStyle(frame).flexDirection === "column-reverse";
      const hidden = backwards ? frame.scrollHeight - frame.clientHeight : 0;
      const start = edge.top - frame.scrollTop - hidden;
      if (reach.top < start - SLACK) return { shown, cutBy: frame };
      shown = {
        ...shown,
        top: Math.max(shown.top, edge.top),
        bottom: Math.min(shown.bottom, bottom),
      };
      reach = edge;
    } else if (cutDown && (page || overflowY !== "visible")) return { shown, cutBy: frame };
    if (frame.matches("dialog")) break;
  }
  return { shown };
}

/** Each line of text, each control and each player's mat, with where it lies. */
function partsOf(elements) {
  return elements.flatMap((element) => {
    const solid = element.matches(`${CONTROLS}, .place > .mat, .baize, .tally, .beer-mat img`);
    const inSentence = style(element).display === "inline";
    const boxes = textsOf(element).flatMap((node) => linesOf(node).map(ink));
    if (solid && !inSentence) boxes.push(boxOf(element));
    return boxes.map((box) => ({ element, box, ...exposure(element, box) }));
  });
}

function* overflowing(elements, { zoom }) {
  for (const element of [document.documentElement, ...elements]) {
    const page = element === document.documentElement;
    const { overflowX, overflowY } = style(element);
    if (!page && !scrolls(overflowY)) continue;
    const wide = element.scrollWidth - element.clientWidth;
    const tall = element.scrollHeight - element.clientHeight;
    if (wide > 0 && overflowX !== "hidden") yield [element, "scrolls sideways", wide];
    if (tall <= 0) continue;
    if (zoom === 1 && !element.matches(LISTS)) yield [element, "is too tall", tall];
    if (element.clientHeight < 60) yield [element, "scrolls in a slit", element.clientHeight];
  }
}

function* cut(parts) {
  for (const { element, box, cutBy } of parts) {
    if (cutBy) yield [element, `is cut by ${describe(cutBy)}`, element.textContent];
    const holder = element.parentElement.closest(".button, .choice") ?? element;
    if (!holder.matches(".button, .choice")) continue;
    const { left, right, top, bottom } = boxOf(holder);
    const spill = Math.max(left - box.left, box.right - right, top - box.top, box.bottom - bottom);
    if (spill > SLACK) yield [element, "spills from its button", element.textContent];
  }
}

function* overlapping(parts) {
  // A place has its remarks on its mat, a field lies over its label, and cards are held in a fan.
  const whole = ({ element }) => element.closest(".place, label, .hand, .coaster") ?? element;
  for (const [index, a] of parts.entries()) {
    for (const b of parts.slice(index + 1)) {
      if (Math.min(across(a.shown, b.shown), down(a.shown, b.shown)) <= 2 * SLACK) continue;
      if (a.element.closest(LAYERS) !== b.element.closest(LAYERS)) continue;
      if (whole(a).contains(whole(b))) continue;
      yield [a.element, `overlaps ${describe(b.element)}`, b.element.textContent];
    }
  }
}

/** A bubble covers nothing vital, and the phrases none of a game's controls. */
function* talkedOver(elements) {
  for (const talk of elements.filter((element) => element.matches(".speech, .phrases"))) {
    // With the table scrolled out of sight, the phrases have only a slit, which may lie on a hand.
    const kept = boxOf(talk).height > 64 ? `.stage :is(${CONTROLS})` : ".doubt, .lay, .bid, .lift";
    const vital = talk.matches(".speech") ? VITAL : kept;
    for (const other of elements.filter((element) => element !== talk && element.matches(vital))) {
      const [a, b] = [boxOf(talk), exposure(other, boxOf(other)).shown];
      if (Math.min(across(a, b), down(a, b)) > SLACK) yield [talk, `covers ${describe(other)}`, ""];
    }
  }
}

function* small(elements, { zoom, lettering }) {
  for (const element of elements) {
    if (element.matches(CONTROLS) && style(element).display !== "inline") {
      const { offsetWidth, offsetHeight } = element.closest("label") ?? element;
      const side = Math.min(offsetWidth, offsetHeight);
      if (side < Math.max(24, 44 / zoom)) yield [element, "is too small to tap", side];
    }
    for (const [piece, least] of Object.entries(PIECES)) {
      const width = element.matches(piece) ? element.offsetWidth : Infinity;
      if (width * zoom < least) yield [element, "is too small to read", width];
    }
    if (element.matches(".counted")) {
      const size = lettersOf(element, "::after");
      if (size < 8) yield [element, "has too small a number", size];
    }
    if (textsOf(element).length === 0) continue;
    const picture = element.closest(".picture");
    const size = lettersOf(element) * (picture ? getComputedStyle(picture).scale : 1);
    const least = element.closest(".plate") ? lettering.names : lettering.rest;
    if (size * zoom < least) yield [element, "has too small letters", size.toFixed(1)];
  }
}

function* brokenWords(elements) {
  for (const element of elements) {
    if (element.closest(ADDRESSES)) continue;
    for (const node of textsOf(element).filter((text) => wraps(linesOf(text)))) {
      // The letter after a soft hyphen is given the hyphen's line too.
      for (const { 0: word, index } of node.data.matchAll(/(?<!\u00ad)\p{L}{2,}/gu)) {
        const lines = linesOf(node, index, index + word.length);
        if (wraps(lines)) yield [element, "breaks a word", word];
      }
    }
  }
}

function* alike(elements) {
  const owners = new Map();
  for (const element of elements.filter(shortened)) {
    const [short, name] = [shortened(element).data, element.textContent];
    if ((owners.get(short) ?? name) !== name) yield [element, "reads like another name", short];
    owners.set(short, name);
  }
}

/** What a scene is about must be there, and on an upright screen in view with no scrolling. */
function* missing(elements, essentials) {
  for (const [selector, count] of Object.entries(essentials)) {
    const found = elements.filter((element) => element.matches(selector));
    const shown = found.filter((element) => {
      const box = boxOf(element);
      const { top, bottom } = exposure(element, box).shown;
      const height = Math.min(bottom, innerHeight) - Math.max(top, 0);
      return (
        box.width > 0 && box.height > 0 && (innerWidth > innerHeight || height > box.height / 2)
      );
    });
    if (shown.length < count) yield [document.body, `lacks ${selector}`, shown.length];
  }
}

/** Gives each fault as its kind and a detail. */
// biome-ignore lint/correctness/noUnusedVariables: called from Python
function faults(screen, essentials) {
  const elements = [
    ...seen([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body),
  ];
  const parts = partsOf(elements);
  return [
    ...overflowing(elements, screen),
    ...cut(parts),
    ...overlapping(parts),
    ...talkedOver(elements),
    ...small(elements, screen),
    ...brokenWords(elements),
    ...alike(elements),
    ...missing(elements, essentials),
  ].map(([element, fault, detail]) => [
    `${describe(element)} ${fault}`,
    String(detail).slice(0, 30),
  ]);
}
