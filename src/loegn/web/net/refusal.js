import { hasMessage, t } from "../lib/i18n.js";

/** The server's "no", or our own when it cannot be reached. */
export class Refusal extends Error {
  /** @param {{error: string, message?: string, details?: Record<string, any>}} answer */
  constructor({ error, message = error, details = {} }) {
    super(message);
    this.code = error;
    this.details = details;
  }
}

/**
 * Why something failed, in the player's language.
 * @param {unknown} failure
 * @param {string} [game] The game being played, whose catalogue may know the code.
 */
export function explain(failure, game) {
  if (!(failure instanceof Refusal)) {
    console.error(failure);
    return t("error.unknown");
  }
  const keys = [`${game}.error.${failure.code}`, `error.${failure.code}`];
  return t(keys.find(hasMessage) ?? "error.unknown", failure.details);
}
