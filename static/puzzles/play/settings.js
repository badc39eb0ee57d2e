/** The player's preferences, which hold for every puzzle. */

import { byId, causeOf, control, say } from "../../site/dom.js";
import { peek, save } from "../../site/storage.js";

const defaults = { errors: "breaks", strikes: true, crosses: false, timer: true };
const SWITCHES = /** @type {const} */ (["strikes", "crosses", "timer"]);

/** @param {any} value @returns {value is typeof defaults} */
function isSettings(value) {
  const known = ["never", "breaks", "at once"].includes(value.errors);
  return known && SWITCHES.every((name) => typeof value[name] === "boolean");
}

export const settings = peek("settings", isSettings) ?? { ...defaults };

/** Tie the settings to their form. @param {() => void} apply called now and at every change */
export function connectSettings(apply) {
  control("errors").value = settings.errors;
  for (const name of SWITCHES) control(`use-${name}`).checked = settings[name];
  byId("settings").addEventListener("change", () => {
    settings.errors = control("errors").value;
    for (const name of SWITCHES) settings[name] = control(`use-${name}`).checked;
    apply();
    try {
      save("settings", settings);
    } catch (error) {
      say("storage-message", causeOf(error));
    }
  });
  apply();
}
