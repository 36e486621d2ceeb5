// What this browser remembers: the player's options, and the secrets that it has joined by.

/** @param {string} key @returns {string | undefined} */
export function recall(key) {
  try {
    return localStorage.getItem(`delvekit:${location.pathname}:${key}`) ?? undefined;
  } catch {
    // A browser that keeps nothing can still play.
    return undefined;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`delvekit:${location.pathname}:${key}`, value);
  } catch {
    // Likewise.
  }
}

export const isPhone = matchMedia("(max-width: 899px)");

const usual = {
  /** How long animations take, against their usual time. */
  pace: 1,
  still: matchMedia("(prefers-reduced-motion: reduce)").matches,
  effects: 0.8,
  /** Round a table, one tune from the television is enough. */
  music: isPhone.matches ? 0 : 0.5,
  buzz: true,
  /** Whether the first tip has been followed. */
  taught: false,
};

export const options = /** @type {typeof usual} */ ({ ...usual, ...JSON.parse(recall("options") ?? "{}") });

/** @param {Partial<typeof usual>} change */
export function setOptions(change) {
  Object.assign(options, change);
  remember("options", JSON.stringify({ ...JSON.parse(recall("options") ?? "{}"), ...change }));
}
