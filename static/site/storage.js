/**
 * What the browser keeps. Every game and every win has a key of its own, so two tabs never write
 * over each other, and every value has a format version.
 */

export const PREFIX = "nonoweb.";
export const VERSION = 1;

/**
 * The value, or null if there is none. One that `isValid` rejects is set aside, and this throws.
 * @template Value
 * @param {string} key
 * @param {(value: any) => value is Value} isValid
 * @returns {Value | null}
 */
export function load(key, isValid) {
  const text = stored(key);
  const value = peek(key, isValid);
  if (text === null || value) return value;
  try {
    localStorage.setItem(`${PREFIX}damaged.${key}`, text);
    localStorage.removeItem(PREFIX + key);
  } catch {
    // With no room for a copy, it stays where it is until the next save.
  }
  throw new Error("What was saved here is damaged, or from a newer version. It has been set aside");
}

/**
 * As `load`, but a damaged value is left alone and gives null.
 * @template Value
 * @param {string} key
 * @param {(value: any) => value is Value} isValid
 * @returns {Value | null}
 */
export function peek(key, isValid) {
  try {
    const value = JSON.parse(stored(key) ?? "null");
    return value?.version === VERSION && isValid(value) ? value : null;
  } catch {
    return null;
  }
}

/** @param {string} key @param {object} value */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify({ ...value, version: VERSION }));
  } catch {
    throw new Error(
      "The browser's storage is full or blocked, so this is not being saved. " +
        "You can go on while the page stays open.",
    );
  }
}

/** The keys that start with `kind` and a dot. @param {string} kind */
export function keysOf(kind) {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}${kind}.`));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}
