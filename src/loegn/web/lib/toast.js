/** A short notice that goes away by itself. */

import { h } from "./dom.js";

const LINGER_MS = 4000;

/** @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = h("p", { class: "toast", role: "alert" }, text);
  // An open sheet covers the rest of the page, and hides it from screen readers.
  const sheets = document.querySelectorAll("dialog[open]");
  (sheets[sheets.length - 1] ?? document.body).append(note);
  setTimeout(() => note.remove(), LINGER_MS);
}
