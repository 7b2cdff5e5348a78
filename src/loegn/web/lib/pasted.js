/** Finding our links in whatever was pasted: a whole message, or a messenger's link to the link. */

const MOST_WRAPPERS = 4;
const CODE_LENGTH = 5;
const TOURNAMENT_CODE_LENGTH = 6;

const TABLE = /\/t\/+((?:[\p{L}\p{N}][ .-]?){4}[\p{L}\p{N}]+|[\p{L}\p{N}]+)(\/+screen)?/giu;
/** A table's, or a tournament's. */
const TICKET = /ticket=(\d+-[\d-]*(?:\.[\da-f]{1,32})?|[a-z]{4}(?:-[a-z]{1,4})+)/i;
const RULES = /\/rules\/([a-z]+)\/own\/?\?([^\s#]*)/i;
/** At the start of an address, or after something like a host, since "Bo/Play/Liv" is a name. */
const PATH_START = /(?:^\/*|[.:][^\s/]+|\/\/[^\s/]+)/.source;
const OTHER_PAGE = new RegExp(
  `${PATH_START}(/play/score/[\\da-f]{16}|/(?:rules|play)(?:/[a-z]+)+)`,
  "i",
);
const PUZZLE = new RegExp(
  `${PATH_START}(/puzzles(?=/[\\da-f])(?:/\\d{4}-\\d\\d-\\d\\d)?(?:/[\\da-f]+)?)`,
  "i",
);
const CLUB = new RegExp(`${PATH_START}/club/+([\\w-]+)(/+screen)?`, "i");
const PASS = /pass=([\w-]+(?:\.[\w-]+)*)/i;
/**
 * Codes have no vowels, which sets them apart from the words around them. A table's has five
 * letters, a tournament's six, and that of a tournament's table eight.
 */
const CODE =
  /(?<![\p{L}\p{N}])(?:[b-df-hj-np-tv-xz]{5,6}|[b-df-hj-np-tv-xz]{8})(?![\p{L}\p{N}])/giu;
const PLAYER_LINK = /\/me\/?(?:\?[^\s#]*)?#code=([a-z-]*[a-z])/i;
/** Three or six groups of four such letters. */
const PLAYER_CODE =
  /(?<![\p{L}\p{N}])(?:(?:[b-df-hj-np-tv-xz]{4}[ \p{Pd}]{0,3}){3}){1,2}(?![\p{L}\p{N}])/iu;

/**
 * The address of the page that the text links to, tidied, and on this server.
 * @param {string} text
 */
export function addressIn(text) {
  const layers = unwrapped(text);
  return rulesIn(layers) ?? clubIn(layers) ?? tableIn(layers) ?? otherPageIn(layers);
}

/**
 * The table's code in a message that has no link. Anything else is left for the server to read.
 * @param {string} text
 */
export function codeIn(text) {
  // Part of a long code that is typed in groups may look like a short one.
  const isOneCase = text === text.toUpperCase() || text === text.toLowerCase();
  const mayBeWhole = isOneCase || isTournamentCode(text);
  const words = (mayBeWhole && bare(text).match(CODE)) || (text.match(CODE) ?? []);
  const asTyped = bare(text).slice(0, 2 * CODE_LENGTH) || "-";
  return words.find((word) => word === word.toUpperCase()) ?? words.at(0) ?? asTyped;
}

/** @param {string} code A code says by its length what it opens. */
export function isTournamentCode(code) {
  return bare(code).length === TOURNAMENT_CODE_LENGTH;
}

/**
 * Also one that is cut short, for the server to refuse.
 * @param {string} text
 */
export function ticketIn(text) {
  return unwrapped(text).at(-1)?.match(TICKET)?.[1].toLowerCase();
}

/**
 * A club's invitation, or its pass for a TV.
 * @param {string} text
 */
export function passIn(text) {
  return unwrapped(text).at(-1)?.match(PASS)?.[1];
}

/**
 * A code for another phone or for recovery, in a link or by itself.
 * @param {string} text
 */
export function playerCodeIn(text) {
  const innermost = unwrapped(text).at(-1) ?? "";
  const code = innermost.match(PLAYER_LINK)?.[1] ?? innermost.match(PLAYER_CODE)?.[0];
  if (!code || addressIn(text) || isHeldKey(code)) return undefined;
  return code.replace(/[^a-z]+$/i, "");
}

/** @param {string} letters "Hmmmmmmmmmmm" has the form of a code, but is somebody's name. */
function isHeldKey(letters) {
  return /(.)\1{7}/i.test(letters);
}

/** @param {string} code The server takes a bar for an L. */
function bare(code) {
  return code.replace(/[^\p{L}\p{N}|]/gu, "");
}

/** @param {string[]} layers */
function tableIn(layers) {
  const links = layers.flatMap((layer) => [...layer.matchAll(TABLE)]);
  // Other sites have a /t/ too.
  const [, code, screen] =
    links.find(([, code]) => bare(code).match(CODE)) ??
    links.find(([, code]) => bare(code).length === CODE_LENGTH) ??
    links[0] ??
    [];
  return code && `/t/${encodeURIComponent(bare(code))}${screen ? "/screen" : ""}`;
}

/** @param {string[]} layers */
function clubIn(layers) {
  const [, id, screen] = layers.at(-1)?.match(CLUB) ?? [];
  return id && `/club/${id}${screen ? "/screen" : ""}`;
}

/** @param {string[]} layers */
function rulesIn(layers) {
  const links = layers.map((layer) => layer.match(RULES)).filter((link) => link !== null);
  const [, game, query] = links.find(([, , query]) => /name=/i.test(query)) ?? links[0] ?? [];
  if (!game) return undefined;
  const fields = query.replace(/&amp;|\?/gi, "&").replace(/[\p{P}>]+$/u, "");
  return `/rules/${game.toLowerCase()}/own?${fields}`;
}

/** @param {string[]} layers */
function otherPageIn(layers) {
  const text = layers.at(-1) ?? "";
  return (text.match(OTHER_PAGE) ?? text.match(PUZZLE))?.[1].toLowerCase();
}

/**
 * The text, and then what each of the wrappers around it holds.
 * @param {string} text
 */
function unwrapped(text) {
  const layers = [text];
  while (layers.length < MOST_WRAPPERS) layers.push(decoded(layers[layers.length - 1]));
  return layers.map((layer) => layer.replace(/\p{Default_Ignorable_Code_Point}/gu, ""));
}

/** @param {string} text Unlike `decodeURIComponent`, this takes a stray "%" as it is. */
function decoded(text) {
  const escaped = text.replace(/[&+]/g, encodeURIComponent);
  return new URLSearchParams(`text=${escaped}`).get("text") ?? "";
}
