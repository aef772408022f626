/** Our own pictures, on a grid of 32. Shapes take the ink's colour; `line` is drawn with a pen, and `cut` shows the card. */
import type { VNode } from "preact";
import type { GameName } from "../store/games.ts";

const drawing = (shape: string, line = "", cut = "", cutLine = "") => (
  <>
    <path d={shape} />
    <path class="line" d={line} />
    <path class="cut" d={cut} />
    <path class="cut-line" d={cutLine} />
  </>
);

const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

const SKULL_KING: Record<string, VNode> = {
  G: drawing(
    "M15 2c4 0 7 2 7.5 5.5 3.5.5 5 3.5 4 8-1.2-2-2.8-2.8-4.8-2.8C23 19 20 24 14.5 25L6 31l2.5-10C7.5 15 8 2 15 2z",
    "",
    dot(17, 7.5, 1.6),
    "M12 13c5 1 5 7-1 10",
  ),
  P: drawing("M2 7l9-3 10 3 9-3v21l-9 3-10-3-9 3z", "", "", "M19 11l6 6M25 11l-6 6M6.5 21l2-3M11.5 16l2.5.8"),
  Y: drawing("M3 14v-2a7 7 0 017-7h12a7 7 0 017 7v2zM3 16h26v11H3z", "", "M13 12h6v9h-6z", "M8 6v20M24 6v20"),
  B: drawing(
    "M16 2c5.5 0 9 3.5 9 8 0 3-1.5 5-4 6v4H11v-4c-2.5-1-4-3-4-6 0-4.5 3.5-8 9-8z",
    "M5 21l22 8M27 21L5 29",
    dot(12.4, 10.5, 2.3) + dot(19.6, 10.5, 2.3),
  ),
  red: drawing(dot(16, 16, 11)),
  blue: drawing("M16 3l13 13-13 13L3 16z"),
  escape: drawing("M9 5c6-4 11 4 19 0v14c-8 4-13-4-19 0z", "M7 3v27"),
  pirate: drawing(
    "M3 2c9 2 16 10 20 19l-2 2C13 18 5 11 3 2zM29 2c-9 2-16 10-20 19l2 2c8-5 16-12 18-21z",
    "M18.5 25.5l7-7M22 22l6 7M13.5 25.5l-7-7M10 22l-6 7",
  ),
  tigress: drawing(
    "M4 3l8 4h8l8-4v10l2.5 6-4.5 2c-2 5-6 8-10 8s-8-3-10-8l-4.5-2L4 13z",
    "",
    "M8 14l6 2-1 2.2c-3 0-4.5-1.5-5-4.2zM24 14l-6 2 1 2.2c3 0 4.5-1.5 5-4.2zM13 21h6l-3 3.5z",
    "M16 8v5M13 10.5h6M3 20.5l6 .5M29 20.5l-6 .5",
  ),
  "skull-king": drawing(
    "M7 10L5.5 2l6 4L16 .5 20.5 6l6-4L25 10zM7 12h18c1 1.5 1.5 3 1.5 5 0 4-2 6.5-5 7.5V31h-11v-6.5c-3-1-5-3.5-5-7.5 0-2 .5-3.5 1.5-5z",
    "",
    `${dot(11.6, 18, 2.8)}${dot(20.4, 18, 2.8)}M16 21l1.7 3.3h-3.4z`,
    "M14.2 27.5V32M17.8 27.5V32",
  ),
  mermaid: drawing(
    "M5 25c0-7 8-7 10-13C9 12 6 8 6 2c5 0 9 2 11 5.5C19 4 23 2 28 2c0 6-3 10-8.5 10 1.5 4 1.5 9-.5 13z",
    "M2 29q3.5-3 7 0t7 0 7 0 7 0",
    "",
    "M9.5 21.5q1.7 2 3.4 0 1.7 2 3.4 0",
  ),
  loot: drawing(
    "M10 2l3.5 1.5L16 2l2.5 1.5L22 2l-3 6h-6zM12.5 10h7C25 14 28 19 28 23.5 28 28 24 30 16 30S4 28 4 23.5C4 19 7 14 12.5 10z",
    "",
    "M16 15l4.5 5.5L16 26l-4.5-5.5z",
  ),
  kraken: drawing(
    "M16 1.5c5 0 8.5 3.5 8.5 8.5 0 3.5-2 5.5-2.5 9H10c-.5-3.5-2.5-5.5-2.5-9 0-5 3.5-8.5 8.5-8.5z",
    "M11 18c-2 5-9 5-8.5-1M21 18c2 5 9 5 8.5-1M13.5 18c0 8-3 12-7 9.5M18.5 18c0 8 3 12 7 9.5M16 18v12",
    dot(12.6, 13, 1.8) + dot(19.4, 13, 1.8),
  ),
  whale: drawing(
    "M1 18c0-4 2.5-6 7-6 8 0 10 7 14 7 2 0 2.5-2 2.5-4C22 14 21 12 21 9c2.5 0 4.5 1 5.3 2.5C27.2 10 29 9 31.5 9c0 3-1 5-3.3 6C28.5 23 23 28 12 28 5 28 1 25 1 18z",
    "M9 9V7C9 4 6 3 4.5 4.5M9 7c0-3 3-4 4.5-2.5",
    dot(10.5, 18.5, 1.4),
    "M1 22.5q5 1.5 9 0",
  ),
};

const TICHU: Record<string, VNode> = {
  G: drawing("M9 5h14l7 8-14 16L2 13z", "", "", "M2 13h28M12 13l4 14 4-14"),
  S: drawing("M29 3l-1.5 8L15 22l-5-5L21 4.5z", "M6.5 16.5l9 9M11 21l-7 7"),
  B: drawing(
    "M16 1c1.5 4 4.5 6 9 6l-2 3H9L7 7c4.5 0 7.5-2 9-6zM12 10h8c.5 3 3.5 5 8 5l-2 3H6l-2-3c4.5 0 7.5-2 8-5zM10.5 18h11c.5 3 4 4.5 9 4.5l-2 3H23V31H9v-5.5H3.5l-2-3c5 0 8.5-1.5 9-4.5z",
    "",
    "M14 32v-4.5a2 2 0 014 0V32z",
  ),
  R: drawing("M16 2l4.2 9.4 10.2 1.1-7.6 6.9 2.1 10L16 24.3l-8.9 5.1 2.1-10-7.6-6.9 10.2-1.1z"),
  mahjong: drawing(
    "M21 5c3 0 5 2 5.5 4l4.5 2-4.5 2C26.5 20 22 25 15 25c-4 0-7-2-8.5-5L1 13l9 1.5c3 0 5-1.5 5.5-4.5C16 7 18 5 21 5z",
    "M14 25l-1 5M19 24l1 6",
    dot(22, 9.8, 1.3),
    "M11 18c3 3.5 8 2 9-2.5",
  ),
  dog: drawing(
    "M11 5h10l2.5 12c0 7-3 12-7.5 12s-7.5-5-7.5-12zM9.5 5C4 5 1 11 1.5 18c2 2 4.5 1 5.5-1zM22.5 5C28 5 31 11 30.5 18c-2 2-4.5 1-5.5-1z",
    "",
    `${dot(12.8, 13.5, 1.5)}${dot(19.2, 13.5, 1.5)}M13 19h6c0 2-1.5 3.3-3 3.3S13 21 13 19z`,
    "M16 22v2.5M13 24.8q3 1.5 6 0",
  ),
  phoenix: drawing(
    "M16 12C10 12 5 8 1.5 3 .5 8 2 11 4.5 13H2.5c1 3 3 4.5 6 5L7 19.5c2.5 1.3 4.5 1.3 6.5.5L16 24l2.5-4c2 .8 4 .8 6.5-.5L23.5 18c3-.5 5-2 6-5h-2C30 11 31.5 8 30.5 3 27 8 22 12 16 12zM14 13V7.5L12 2l4.5 2c1.5.3 2.3 1 2.5 2l2.5 1.7-3.5 1V13z",
    "M16 22v9M15 22c0 4-3 7-7 7M17 22c0 4 3 7 7 7",
  ),
  dragon: drawing(
    "M4 1l10 6-.5-6 6 7.5 3.5 3 6 .5 2 4.5-11 1.5 8 3.5-1.5 2.5-10-2c-1.5 3 0 6 2.5 9H5c-1-2-1.3-4-1-6l-3-2 3.5-2L2 17l4.5-1L4 11.5l5 .3z",
    "",
    "M15 11l5 2.3-3.5 1.2z",
  ),
};

const DRAWINGS: Record<GameName, Record<string, VNode>> = { "skull-king": SKULL_KING, tichu: TICHU };

/** A suit's or a special card's picture. The named pirates share the pirate's. */
export function Drawing({ game, name }: { game: GameName; name: string }) {
  return (
    <svg class="drawing" viewBox="0 0 32 32" aria-hidden="true">
      {DRAWINGS[game][name] ?? SKULL_KING.pirate}
    </svg>
  );
}
