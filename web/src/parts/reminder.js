// The daily reminder, which the player adds to their own calendar.

import { html } from "lit-html";
import { call } from "../engine/client.js";
import { SITE_URL } from "../platform/release.js";
import { handOver } from "../storage/files.js";
import { _, joined } from "../words.js";
import { Feedback, onSubmit } from "./forms.js";

/** Returns the function that draws the panel. */
export function reminderPanel() {
  const feedback = new Feedback();
  const save = onSubmit(({ time }) =>
    feedback.attempt(async () => {
      const { name, text } = await call("reminder", { time, site: SITE_URL });
      const where = await handOver(new File([text], name, { type: "text/calendar" }), {
        ready: _("Your reminder is ready"),
        save: _("Save reminder"),
        notSaved: _("The reminder was not saved. Press Get reminder to try again."),
      });
      return joined(_("Open {file} to add the reminder to your calendar.", { file: name }), where);
    }),
  );
  return () => html`<section class="panel">
    <h2>${_("Daily reminder")}</h2>
    <p class="small">${_("This makes a calendar file with an alarm for each day. To change or stop the reminder, use your calendar.")}</p>
    <form class="inline-form" @submit=${save}>
      <label>${_("Remind me at")}<input type="time" name="time" value="08:00"></label>
      <button class="button">${_("Get reminder")}</button>
    </form>
    ${feedback.draw()}
  </section>`;
}
