// Small facts about this browser that are needed before the engine is ready. None is the player's progress.

/** @param {string} name */
export function readNote(name) {
  try {
    return localStorage.getItem(`gridshift-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string | undefined} text  undefined removes it
 */
export function keepNote(name, text) {
  try {
    if (text === undefined) localStorage.removeItem(`gridshift-${name}`);
    else localStorage.setItem(`gridshift-${name}`, text);
  } catch {
    // Storage is full or denied, which the records report.
  }
}

/**
 * A tab's note lasts over a reload, and no other tab sees it.
 * @param {string} name
 * @returns {any} null if there is none
 */
export function readTabNote(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`gridshift-${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value  anything that JSON holds
 */
export function keepTabNote(name, value) {
  try {
    sessionStorage.setItem(`gridshift-${name}`, JSON.stringify(value));
  } catch {
    // With storage full or denied, a reload forgets it.
  }
}

/** Remove this browser's notes, and what this tab remembers of its screens. Other sites may share the storage. */
export function eraseNotes() {
  try {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage)) if (key.startsWith("gridshift")) storage.removeItem(key);
  } catch {
    // Storage is denied, so it holds no notes.
  }
}
