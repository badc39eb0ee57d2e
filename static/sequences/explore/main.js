/**
 * The explorer. The server draws the page for any question, and this swaps its parts in. Each
 * question goes into the browser's history, so that Back undoes.
 */

import { all, byId, causeOf, control, element, onClick } from "../../site/dom.js";
import { Pages, swap } from "../../site/pieces.js";
import { Editor } from "./editor.js";
import { Job } from "./job.js";

// Taps that follow each other this quickly make one question.
const QUICK_TAPS = 120;
const SWAPPED = ["answer", "findings", "python", "typed"];

const form = /** @type {HTMLFormElement} */ (byId("question"));
const editor = new Editor(() => all("#tools :checked")[0].getAttribute("value") ?? "#", askSoon);
const job = new Job(() => {
  if (!byId("main").classList.contains("asking")) load(location.search, "again");
});
const pages = new Pages();
let timer = 0;
let neededPair = false;

function askSoon() {
  begin();
  timer = setTimeout(() => {
    const fields = new URLSearchParams(/** @type {any} */ (new FormData(form)));
    fields.set("board", editor.spelling);
    load(`?${fields}`, "edit");
  }, QUICK_TAPS);
}

function begin() {
  clearTimeout(timer);
  pages.cancel();
  byId("main").classList.add("asking");
}

/**
 * @param {string} query
 * @param {"edit" | "link" | "history" | "again"} cause After an edit the form is right already.
 */
async function load(query, cause) {
  begin();
  try {
    const page = await pages.fetch(location.pathname + query, { expects: "outcome" });
    if (!page) return;
    const address = `?${all("#outcome", page)[0].dataset.address}`;
    if (cause === "edit" || cause === "link") {
      if (address !== location.search) history.pushState(null, "", address);
    }
    if (cause === "link" || cause === "history") copySettings(page);
    editor.show(all("#board", page)[0]);
    swap(page, cause === "again" ? ["answer", "findings"] : SWAPPED);
  } catch (error) {
    byId("answer").replaceChildren(element("p", { class: "notice" }, causeOf(error)));
    for (const id of ["findings", "python"]) byId(id).replaceChildren();
  }
  settle();
}

/** @param {Document} page */
function copySettings(page) {
  const fields = (/** @type {ParentNode} */ within) =>
    /** @type {HTMLInputElement[]} */ (all("#question :is(input, select)", within));
  const theirs = fields(page);
  for (const [at, field] of fields(document).entries()) {
    Object.assign(field, { value: theirs[at].value, checked: theirs[at].checked });
  }
}

/** Bring the rest of the page in line with the answer that it shows. */
function settle() {
  const outcome = document.getElementById("outcome")?.dataset ?? {};
  byId("main").classList.remove("asking");
  byId("showing").hidden = !document.getElementById("drawn");
  for (const each of all("[data-for]"))
    each.hidden = !editor.takes.includes(each.dataset.for ?? "");
  if (all("#tools [hidden] :checked").length) all("#tools input")[0].click();
  // Only once, so that holes can still be made first.
  if ("needsPair" in outcome && !neededPair) all("#tools [value='1']")[0].click();
  neededPair = "needsPair" in outcome;
  editor.blame(outcome.blamed ? outcome.blamed.split(" ").map(Number) : []);
  job.want("needsJob" in outcome ? (outcome.address ?? null) : null, outcome.needsJob ?? "");
}

form.addEventListener("change", askSoon);
form.addEventListener("submit", (event) => event.preventDefault());
onClick("clear", () => editor.clear());
control("ascii").addEventListener("change", () => {
  byId("findings").classList.toggle("ascii", control("ascii").checked);
});
byId("main").addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a[data-stay]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  load(link.getAttribute("href") ?? "", "link");
});
addEventListener("popstate", () => load(location.search, "history"));
settle();
