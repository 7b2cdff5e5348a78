/** Building elements. Strings always become text nodes, so no name can turn into markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Child | readonly Child[]} Children */
/**
 * `onclick` and the like add listeners; `true` sets an empty attribute; `false` and nullish
 * values set none. `style` is an object of CSS properties, as the CSP forbids the attribute.
 * @typedef {Record<string, string | number | boolean | null | undefined
 *   | ((event: any) => unknown) | Record<string, string | number>>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Children[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Children[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children. Focus passes to the new element with the same `data-key`,
 * so that redrawing does not throw a keyboard user back to the top.
 * @param {Element} parent
 * @param {Children[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const key = parent.contains(focused) && focused?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @type {Map<string, Promise<void>>} */
const stylesheets = new Map();

/**
 * Adds a stylesheet once, and resolves when it applies.
 * @param {URL} url
 */
export function loadStylesheet({ href }) {
  const loading =
    stylesheets.get(href) ??
    new Promise((resolve, reject) => {
      const onerror = () => {
        stylesheets.delete(href);
        reject(new Error(`Could not load ${href}`));
      };
      document.head.append(h("link", { rel: "stylesheet", href, onload: resolve, onerror }));
    }).then(() => {});
  stylesheets.set(href, loading);
  return loading;
}

/** Web Animations ignore the stylesheet's rule for this, so their callers must ask. */
export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes} attributes
 * @param {Children[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) continue;
    if (typeof value === "function") {
      element.addEventListener(name.slice("on".length), value);
    } else if (typeof value === "object") {
      for (const [property, setting] of Object.entries(value)) {
        element.style.setProperty(property, String(setting));
      }
    } else {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Children[]} children */
function nodes(children) {
  return children
    .flat()
    .filter((child) => child !== false && child != null)
    .map((child) => (child instanceof Node ? child : String(child)));
}
