/** What the page may use although some browser lacks it. A name covers all that lies under it. */

/** Polish, which a browser passes over without harm. */
const STYLES = [
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.-webkit-touch-callout",
  "css.properties.align-content.safe",
  "css.properties.cursor",
  "css.properties.forced-color-adjust",
  "css.properties.overflow-anchor",
  "css.properties.scrollbar-color",
  "css.properties.scrollbar-width",
  "css.properties.text-box",
  "css.properties.text-size-adjust",
  "css.properties.text-wrap",
  "css.selectors.-moz-progress-bar",
  "css.selectors.-webkit-progress-bar",
  "css.selectors.-webkit-progress-value",
];

/** By the one file that makes sure of them before it uses them. */
const APIS = {
  "games/dice/controllers/motion.js": ["api.DeviceMotionEventAcceleration"],
  "lib/sound.js": ["api.Navigator.vibrate"],
  "lib/wake-lock.js": ["api.Navigator.wakeLock", "api.WakeLock", "api.WakeLockSentinel"],
  "ui/pass-on.js": ["api.Navigator.share"],
  "updates.js": ["api.PerformanceResourceTiming.responseStatus"],
};

/**
 * @param {string} feature
 * @param {string} file
 */
export function isOptional(feature, file) {
  const guarded = Object.entries(APIS).flatMap(([end, names]) => (file.endsWith(end) ? names : []));
  return [...STYLES, ...guarded].some((name) => `${feature}.`.startsWith(`${name}.`));
}
