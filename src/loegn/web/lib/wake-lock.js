/** Keeps the screen lit while others take their turns. It needs HTTPS, and is only a courtesy. */

/** @returns {() => void} Lets the screen sleep again. */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  // The browser takes the lock back from a hidden page, and refuses it on a low battery.
  const request = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}
