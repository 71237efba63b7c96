// A browser that translates the page swaps each text node for an element. lit-html then writes the next value
// to that element's `data`, which would change nothing. So such a write puts a text node back, to be translated anew.

export function survivePageTranslation() {
  Object.defineProperty(HTMLElement.prototype, "data", {
    /** @this {HTMLElement} @param {string} text */
    set(text) {
      this.replaceWith(text);
    },
  });
}
