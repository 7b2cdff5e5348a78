/** The ways to look under a cup: hold it, drag its edge up, tap for a glance, or hold a key. */

const HOLD_MS = 140;
const GLANCE_MS = 1200;
const DRAG_SLOP_PX = 6;
const FULL_DRAG_PX = 56;
const KEYS = [" ", "Enter"];

/**
 * @param {HTMLElement} handle
 * @param {(lift: number) => void} onLift Told how far the cup is lifted, from 0 to 1.
 */
export function watchPeeking(handle, onLift) {
  let timer = 0;
  /** @type {{y: number, gesture: "tap" | "hold" | "drag"} | null} */
  let grip = null;

  /** @param {number} lift */
  function set(lift) {
    clearTimeout(timer);
    onLift(lift);
  }

  function drop() {
    grip = null;
    set(0);
  }

  function glance() {
    set(1);
    timer = setTimeout(drop, GLANCE_MS);
  }

  handle.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    handle.setPointerCapture(event.pointerId);
    grip = { y: event.clientY, gesture: "tap" };
    clearTimeout(timer);
    timer = setTimeout(() => {
      if (grip) grip.gesture = "hold";
      set(1);
    }, HOLD_MS);
  });
  handle.addEventListener("pointermove", (event) => {
    if (!grip || grip.gesture === "hold") return;
    const rise = grip.y - event.clientY;
    if (rise > DRAG_SLOP_PX) grip.gesture = "drag";
    if (grip.gesture === "drag") set(Math.max(0, Math.min(1, rise / FULL_DRAG_PX)));
  });
  handle.addEventListener("pointerup", () => {
    const tapped = grip?.gesture === "tap";
    drop();
    if (tapped) glance();
  });
  handle.addEventListener("pointercancel", drop);
  handle.addEventListener("blur", drop);
  handle.addEventListener("keydown", (event) => KEYS.includes(event.key) && set(1));
  handle.addEventListener("keyup", (event) => KEYS.includes(event.key) && drop());
  // A long press would otherwise open the phone's menu and end the peek.
  handle.addEventListener("contextmenu", (event) => event.preventDefault());
}
