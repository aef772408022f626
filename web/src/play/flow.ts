/** Runs a game: it shows each position, and makes the move that needs no tap after a pause. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Scene, StoredRound } from "./contract.ts";
import { ask } from "./engine.ts";
import { addMove, lastRound, type Opponents, type Practice, settings, withMove } from "./store.ts";

/** Milliseconds at the usual pace. */
export const PAUSES = { none: 0, move: 750, trick: 2200, bomb: 3500 };
const LOOKS_KEPT = 4;
const THINKING_KEPT = 40;

interface Look {
  scene: Promise<Scene>;
  next: Promise<string | null>;
}

const looks = new Map<string, Look>();
const thinking: number[] = [];

const keyOf = (game: Practice, round: StoredRound) => [game.id, round.number, ...round.moves].join();

/** A position is asked for during the pause before it, which hides how long an opponent thinks there. */
function look(game: Practice, { level, seed }: Opponents, round: StoredRound): Look {
  const key = keyOf(game, round);
  const known = looks.get(key);
  if (known) return known;
  const { seating } = game;
  const scene = ask("scene", { seating, round });
  const next = scene.then(async ({ pause }) => {
    const start = performance.now();
    const move = await ask("next", { seating, round, level, seed });
    if (pause === "move") thinking.splice(0, thinking.push(performance.now() - start) - THINKING_KEPT);
    return move;
  });
  looks.set(key, { scene, next });
  if (looks.size > LOOKS_KEPT) looks.delete(looks.keys().next().value as string);
  return { scene, next };
}

export interface Shown {
  round: StoredRound;
  scene: Scene;
  since: number;
  /** The move that comes by itself, or null if the user must make one. It is missing until that is known. */
  next?: string | null;
  /** Whether the position after `next` is at hand. */
  ready?: boolean;
}

/** How long a position stays, in milliseconds. A last chance to bomb stays until it is answered. */
export function pauseOf(scene: Scene, seat: number, hidesThinking: boolean): number {
  const { pace } = settings.value;
  if (scene.bombs.length && scene.last_chance) return Infinity;
  const newPlay = scene.trick.at(-1)?.seat !== seat && scene.seats.every(({ says }) => !says);
  if (scene.bombs.length && newPlay) return PAUSES.bomb * Math.max(pace, 1);
  // On a slow phone thinking outlasts the pause. Then every pause grows, or a quick pass would tell of a weak hand.
  return Math.max(
    PAUSES[scene.pause] * pace,
    hidesThinking && pace && scene.pause !== "none" ? Math.max(0, ...thinking) : 0,
  );
}

function useHidden() {
  const [hidden, setHidden] = useState(document.hidden);
  useEffect(() => {
    const update = () => setHidden(document.hidden);
    document.addEventListener("visibilitychange", update);
    return () => document.removeEventListener("visibilitychange", update);
  }, []);
  return hidden;
}

/** The position on screen. While `held`, or while the page is out of sight, nothing moves by itself. */
export function useFlow(game: Practice, opponents: Opponents, held: boolean) {
  const round = lastRound(game);
  const key = keyOf(game, round);
  const [shown, setShown] = useState<Shown>();
  const [error, setError] = useState<string>();
  const current = shown !== undefined && keyOf(game, shown.round) === key;

  useLayoutEffect(() => {
    let live = true;
    const follow = async () => {
      const here = look(game, opponents, round);
      here.next.catch(() => {}); // it fails with the scene, and is reported once
      const seen = { round, scene: await here.scene, since: performance.now() };
      if (live) setShown(seen);
      const next = await here.next;
      if (live) setShown({ ...seen, next });
      if (!live || next === null) return;
      const after = look(game, opponents, withMove(round, next));
      await (seen.scene.pause === "none" ? after.scene : after.next);
      if (live) setShown({ ...seen, next, ready: true });
    };
    follow().catch((cause: Error) => live && setError(cause.message));
    return () => {
      live = false;
    };
  }, [key]);

  const stopped = useHidden() || held;
  const goOn = () => current && shown.next && addMove(game.id, shown.round, shown.next);
  useLayoutEffect(() => {
    if (shown) shown.since = performance.now(); // after a dialog, the pause starts again
  }, [stopped]);
  useLayoutEffect(() => {
    if (!current || !shown.ready || stopped) return;
    const pause = pauseOf(shown.scene, game.seating.seat, game.seating.game === "tichu");
    if (pause === Infinity) return;
    const timer = setTimeout(goOn, shown.since + pause - performance.now());
    return () => clearTimeout(timer);
  }, [shown, current, stopped]);

  return { shown, current, error, goOn };
}
