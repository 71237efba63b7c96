const status = /** @type {HTMLElement} */ (document.getElementById("status"));

/**
 * Have screen readers say something.
 * @param {string | null | undefined} text
 */
export function announce(text) {
  if (text) status.textContent = differing(text, status.textContent);
}

/**
 * A live region is silent when its text is unchanged, so a repeat gains or loses a no-break space.
 * @param {string} text
 * @param {string | null} previous
 */
export function differing(text, previous) {
  return text === previous ? `${text}\u00a0` : text;
}
