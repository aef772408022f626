/** Where the page is. It lives after the `#`, so that any static server will do and every place has a link. */
import { computed, signal } from "@preact/signals";

// WebKit throws after 100 changes of the history in 10 seconds, or in 30 for older versions. Fast typing gets there.
const MOST_CHANGES = 20;
const WINDOW_MILLISECONDS = 10_000;
const DELAY_MILLISECONDS = 1000;

const hash = signal(location.hash);
let changes: number[] = [];
let delayed: number | undefined;

function forgetDelayed() {
  clearTimeout(delayed);
  delayed = undefined;
}

/** Bring the address up to date with the page. */
function catchUp() {
  forgetDelayed();
  if (location.hash === hash.peek()) return;
  changes.push(performance.now());
  history.replaceState(null, "", hash.peek());
}

addEventListener("hashchange", () => {
  forgetDelayed();
  hash.value = location.hash;
});

// Before a link is followed or the page is left, so that Back and a reload find the latest place.
const hurry = () => delayed !== undefined && catchUp();
addEventListener("click", ({ target }) => target instanceof Element && target.closest("a") && hurry(), true);
addEventListener("pagehide", hurry);
document.addEventListener("visibilitychange", hurry);

export const route = computed(() => {
  const [path = "", ...query] = hash.value.replace(/^#\/?/, "").split("?");
  return { hash: hash.value, path: path.split("/"), query: new URLSearchParams(query.join("?")) };
});

export function go(place: string) {
  hurry();
  history.pushState(null, "", place);
  hash.value = location.hash;
}

/** Move without adding a step for the browser's Back button. The page moves at once, and the address may lag. */
export function replace(place: string) {
  hash.value = new URL(place, location.href).hash;
  changes = changes.filter((time) => performance.now() - time < WINDOW_MILLISECONDS);
  if (changes.length < MOST_CHANGES) catchUp();
  else delayed ??= window.setTimeout(catchUp, DELAY_MILLISECONDS);
}
