// The game's files in local storage. Only the tab that was opened last may write, so two cannot mix their saves.

const FILES = "tightline/";
const OWNER = "tightline-owner";
const ME = crypto.getRandomValues(new Uint32Array(2)).join().padEnd(21);

/** Storage that is full or forbidden has no owner. The game reports either when it tries to save. */
export function claim() {
  try {
    localStorage.setItem(OWNER, ME);
  } catch {
    return;
  }
}

export function isClaimedByAnother() {
  try {
    return (localStorage.getItem(OWNER) ?? ME) !== ME;
  } catch {
    return false;
  }
}

/** @returns {string[]} */
export function keys() {
  return Object.keys(localStorage).flatMap((key) => (key.startsWith(FILES) ? [key.slice(FILES.length)] : []));
}

/** @param {string} key */
export function get(key) {
  return localStorage.getItem(FILES + key) ?? undefined;
}

/**
 * @param {string} key
 * @param {string | undefined} text Without one, the key is removed.
 */
export function set(key, text) {
  if (isClaimedByAnother()) {
    throw new DOMException("another tab has the game", "InvalidStateError");
  } else if (text === undefined) {
    localStorage.removeItem(FILES + key);
  } else {
    // There may have been no room for the claim, or the site's data may have been cleared since.
    localStorage.setItem(OWNER, ME);
    localStorage.setItem(FILES + key, text);
  }
}
