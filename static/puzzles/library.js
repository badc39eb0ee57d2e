/** Filtering the picture library. The choices are kept in the address, so that Back restores them. */

import "./lists.js";
import { all, byId, counted } from "../site/dom.js";

const form = /** @type {HTMLFormElement} */ (byId("filters"));
const selects = /** @type {HTMLSelectElement[]} */ (all("select", form));

function filter() {
  const { size, level, solved } = Object.fromEntries(
    selects.map((select) => [select.name, select.value]),
  );
  const [smallest, largest] = size ? size.split("-").map(Number) : [0, Infinity];
  let shown = 0;
  for (const tile of all("[data-puzzle]")) {
    const side = Math.max(Number(tile.dataset.width), Number(tile.dataset.height));
    tile.hidden =
      side < smallest ||
      side > largest ||
      (level !== "" && tile.dataset.level !== level) ||
      (solved !== "" && tile.classList.contains("solved") !== (solved === "yes"));
    shown += Number(!tile.hidden);
  }
  for (const theme of all("[data-theme]")) theme.hidden = !theme.querySelector("li:not([hidden])");
  byId("shown").textContent = counted(shown, "picture");
  byId("none").hidden = shown > 0;
  const chosen = selects
    .filter((select) => select.value)
    .map((select) => [select.name, select.value]);
  history.replaceState(
    null,
    "",
    chosen.length ? `?${new URLSearchParams(chosen)}` : location.pathname,
  );
}

for (const select of selects) {
  select.value = new URLSearchParams(location.search).get(select.name) ?? "";
  select.selectedIndex = Math.max(select.selectedIndex, 0);
}
form.addEventListener("change", filter);
filter();
