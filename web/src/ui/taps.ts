/** The double-tap guard, for every screen: a second tap never acts on something that the first one brought up. */
import { route } from "../route.ts";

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

function isSecondHalf({ clientX, clientY, timeStamp }: MouseEvent) {
  if (!last || Math.hypot(clientX - last.x, clientY - last.y) > SAME_SPOT_PIXELS) return false;
  const elapsed = timeStamp - last.time;
  if (elapsed <= 0 || elapsed > DOUBLE_TAP_MILLISECONDS) return false; // a label passes its click on at once
  if (screen() !== last.screen || controlAt(last.x, last.y) !== last.control) return true;
  return elapsed < last.guarded && controlAt(clientX, clientY) === last.control;
}

function guard(event: MouseEvent) {
  if (event.detail === 0) return; // from the keyboard, or from a script
  if (isSecondHalf(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === "click") {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    last = { x, y, time, control: controlAt(x, y), screen: screen(), guarded: 0 };
  }
}

// A list of choices opens, and a text box takes the focus, before the click.
for (const type of ["mousedown", "click"] as const) addEventListener(type, guard, { capture: true });
