/** Keeping the console current: parts marked `data-live` are fetched again every so often. */

const PERIOD = 1500;
const PARTS = "[data-live], #result_list";

async function refresh() {
  const response = await fetch(location.href, { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.querySelectorAll(PARTS);
  document.querySelectorAll(PARTS).forEach((part, at) => {
    const reading = part.querySelector("details[open]") || part.querySelector(":focus-visible");
    if (fresh[at]?.id === part.id && !reading && fresh[at].innerHTML !== part.innerHTML) {
      part.replaceChildren(...fresh[at].childNodes);
    }
  });
}

async function keepUp() {
  const stale = document.getElementById("stale");
  const failed =
    !document.hidden &&
    (await refresh().then(
      () => false,
      () => true,
    ));
  if (stale) stale.hidden = !failed;
  setTimeout(keepUp, PERIOD);
}

setTimeout(keepUp, PERIOD);

export {};
