/** 32 random hex digits. `crypto.randomUUID` would do, but plain HTTP pages do not get it. */
export function randomHex() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
