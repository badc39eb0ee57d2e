/** A gallery follows its controls at once. Choices that belong to one n are dropped with it. */

import { all, byId } from "../site/dom.js";

const form = /** @type {HTMLFormElement} */ (byId("choice"));

for (const field of all("select, [type=checkbox]", form)) {
  field.addEventListener("change", () => {
    const name = field.getAttribute("name");
    const stale = name === "n" ? ["k", "mode", "index"] : name === "text" ? [] : ["index"];
    for (const other of stale) all(`[name=${other}]`, form)[0]?.setAttribute("disabled", "");
    form.submit();
  });
}

// Back restores the page as it was left.
addEventListener("pageshow", () => {
  for (const field of all("[disabled]", form)) field.removeAttribute("disabled");
});
