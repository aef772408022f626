/** The double-tap guard, for every screen: a second tap never acts on something that the first one brought up. */
import { t } from "../language.ts";
import { route } from "../route.ts";
import { announce } from "./Notices.tsx";

const DOUBLE_TAP_MILLISECONDS = 400;
const SAME_SPOT_PIXELS = 32;
const CONTROLS = "a, button, input, select, textarea, label, summary";

interface Tapped {
  x: number;
  y: number;
  time: number;
  control: Element | null;
  screen: string;
  /** For how long even the same control is guarded. */
  guarded: number;
}

let last: Tapped | undefined;

const controlAt = (x: number, y: number) => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;

const screen = () => route.peek().path.join("/");

/** Call this from a tap after which the same control means something else, such as the next player's bid. */
export function guardNextTap(milliseconds = DOUBLE_TAP_MILLISECONDS) {
  if (last) last.guarded = milliseconds;
}

/** If this is the second half of a double tap: whether it found something new under it, or the same guarded control. */
function secondHalf({ clientX, clientY, timeStamp }: MouseEvent): "changed" | "same" | null {
  if (!last || Math.hypot(clientX - last.x, clientY - last.y) > SAME_SPOT_PIXELS) return null;
  const elapsed = timeStamp - last.time;
  if (elapsed <= 0 || elapsed > DOUBLE_TAP_MILLISECONDS) return null; // a label passes its click on at once
  if (screen() !== last.screen || controlAt(last.x, last.y) !== last.control) return "changed";
  return elapsed < last.guarded && controlAt(clientX, clientY) === last.control ? "same" : null;
}

function guard(event: MouseEvent) {
  if (event.detail === 0) return; // from the keyboard, or from a script
  const found = secondHalf(event);
  if (found) {
    event.preventDefault();
    event.stopPropagation();
    // Two quick taps on one key may have been meant.
    if (found === "same") announce(t("A double tap counts once.", "빠르게 두 번 누르면 한 번만 입력됩니다."));
  } else if (event.type === "click") {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    last = { x, y, time, control: controlAt(x, y), screen: screen(), guarded: 0 };
  }
}

// A list of choices opens, and a text box takes the focus, before the click.
for (const type of ["mousedown", "click"] as const) addEventListener(type, guard, { capture: true });
