/** Telling the player where their progress is. */

import { all, say } from "../site/dom.js";
import { gettext } from "../site/language.js";

/** Each state's look, its label and its explanation. */
const STATES = {
  visitor: [
    "here",
    gettext("Sign in"),
    gettext("With an account, your progress follows you to every device."),
  ],
  here: [
    "here",
    gettext("Saved here"),
    gettext("Your progress is saved in this browser only. Sign in to sync it."),
  ],
  synced: [
    "synced",
    gettext("Synced"),
    gettext("Your progress is saved in this browser and in your account."),
  ],
  waiting: [
    "waiting",
    gettext("Waiting to sync"),
    gettext("Your progress is saved here, and will sync shortly."),
  ],
  offline: [
    "waiting",
    gettext("Offline"),
    gettext(
      "The site cannot be reached. Your progress is saved here, and will sync when it can be.",
    ),
  ],
  expired: [
    "trouble",
    gettext("Sign in again"),
    gettext(
      "Your sign-in has expired. Your progress is saved here, and will sync when you sign in again.",
    ),
  ],
  error: [
    "trouble",
    gettext("Server error"),
    gettext(
      "The server has a fault. Your progress is saved here, and will sync when that is over.",
    ),
  ],
  full: [
    "trouble",
    gettext("Account full"),
    gettext(
      "Your account is full, so new progress is saved only here. Deleting drafts makes room.",
    ),
  ],
  "too large": [
    "trouble",
    gettext("Not all synced"),
    gettext("A game or a draft is too large for your account, so it is saved only here."),
  ],
  malformed: [
    "trouble",
    gettext("Not all synced"),
    gettext("Your account refused a game or a draft as damaged, so it is saved only here."),
  ],
  "no room": [
    "trouble",
    gettext("Storage full"),
    gettext(
      "This browser's storage is full or blocked, so it cannot take any more of your progress.",
    ),
  ],
};

/** @typedef {keyof STATES} State */

/** @param {State} state */
export function showStatus(state) {
  const [look, label, explanation] = STATES[state];
  for (const link of all(".sync-status")) {
    // Every move reports a state, and mostly the same.
    if (link.dataset.state === state) continue;
    Object.assign(link.dataset, { state, look });
    link.title = explanation;
    link.lastElementChild?.replaceChildren(label);
  }
  const full = gettext(
    "The browser's storage is full or blocked, so this is not being saved. You can go on while the page stays open.",
  );
  for (const { id, textContent } of all("#storage-message"))
    if (state === "no room" || textContent === full) say(id, state === "no room" ? full : "");
  // A place that names a look is for that look alone.
  for (const place of all("[data-sync-message]")) {
    place.hidden = !["", look].includes(place.dataset.syncMessage ?? "");
    place.classList.toggle("notice", look === "trouble");
    if (place.textContent !== explanation) place.textContent = explanation;
  }
}
