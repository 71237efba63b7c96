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

/** Remove this browser's notes, and what this tab remembers of its screens. Other sites may share the storage. */
export function eraseNotes() {
  try {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage)) if (key.startsWith("gridshift")) storage.removeItem(key);
  } catch {
    // Storage is denied, so it holds no notes.
  }
}
