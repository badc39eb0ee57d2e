/** What any page can ask for with a data attribute. */

import { all, byId, element } from "./dom.js";

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Pages that are not served over HTTPS have no clipboard object.
  const holder = element("textarea", { class: "unseen" }, text);
  document.body.append(holder);
  holder.select();
  const copied = document.execCommand("copy");
  holder.remove();
  if (!copied) throw new Error("refused");
}

for (const button of all("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    button.textContent = await copy(byId(button.dataset.copy ?? "").textContent ?? "").then(
      () => "Copied",
      () => "Select it to copy",
    );
    setTimeout(() => Object.assign(button, { textContent: label }), 1500);
  });
}

for (const button of all("[data-print]")) button.addEventListener("click", () => print());

// A region that scrolls must be reachable by keyboard.
for (const region of all(".scrolls, pre")) region.tabIndex = 0;
