import { html } from "lit-html";
import { differing } from "../app/announce.js";
import { redraw } from "../app/redraw.js";
import { explain } from "../app/warnings.js";

/**
 * A form's submit listener.
 * @param {(fields: Record<string, string>, form: HTMLFormElement) => unknown} handle
 */
export function onSubmit(handle) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    handle(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form))), form);
  };
}

/** @param {Event} event */
export const fieldValue = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {{id: string, label: string, note: string, on?: boolean}} look
 * @param {(on: boolean) => unknown} onChange
 */
export function drawSwitch({ id, label, note, on = false }, onChange) {
  return html`<div class="toggle">
    <div><label for=${id}>${label}</label><p class="small" id="${id}-note">${note}</p></div>
    <input type="checkbox" role="switch" id=${id} aria-describedby="${id}-note" .checked=${on}
      @change=${(/** @type {Event & {target: HTMLInputElement}} */ event) => onChange(event.target.checked)}>
  </div>`;
}

/**
 * For lit-html's `ref`: scrolls to an element once it is on the page.
 * @param {Element} [element]
 */
export function keepInSight(element) {
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));
}

/** A line that shows and says how something went. It speaks for itself, as a dialog hides the page's status. */
export class Feedback {
  #text = "";
  #bad = false;

  /**
   * @param {string} text
   * @param {boolean} [bad]
   */
  say(text, bad = false) {
    this.#text = text && differing(text, this.#text);
    this.#bad = bad;
    redraw();
  }

  /**
   * Run some work, and show what it returns or why it failed.
   * @param {() => Promise<string | undefined>} work
   */
  async attempt(work) {
    try {
      this.say((await work()) ?? "");
    } catch (error) {
      this.say(explain(error), true);
    }
  }

  draw() {
    return html`<p class="feedback ${this.#bad ? "refusal" : ""}" aria-live="polite">${this.#text}</p>`;
  }
}
