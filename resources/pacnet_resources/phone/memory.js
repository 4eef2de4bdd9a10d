// What this phone remembers. Where the browser allows no storage, it lasts until the page is closed.

/** @type {Map<string, string>} */
const held = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return held.get(key) ?? localStorage.getItem(`pacnet ${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  if (held.get(key) === value) return;
  held.set(key, value);
  try {
    localStorage.setItem(`pacnet ${key}`, value);
  } catch {
    // It is still held above.
  }
}

/** It proves to any computer of the table that a seat is this phone's. */
export function secret() {
  if (!/^[0-9a-f]{32}$/.test(recall("secret"))) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    remember("secret", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("secret");
}
