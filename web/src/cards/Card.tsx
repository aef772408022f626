import { catalog } from "virtual:python";
import { say } from "../language.ts";
import type { CardFace } from "../python/contract.ts";
import type { GameName } from "../store/games.ts";
import { Drawing } from "./drawings.tsx";

const faceOf = (game: GameName, name: string) =>
  Object.hasOwn(catalog[game].faces, name) ? catalog[game].faces[name] : undefined;

/** `face` is for an edition that prints the card in its own way. */
export const cardLabel = (game: GameName, name: string, face = faceOf(game, name)) => (face ? say(face.label) : name);

/** A card's face. It says nothing to a screen reader: the button that holds it does. */
export function Card({ game, name, face = faceOf(game, name) }: { game: GameName; name: string; face?: CardFace }) {
  const ink = face ? (face.suit ?? name) : "unknown";
  return (
    <span class={face?.suit ? "card" : "card special"} data-game={game} data-ink={ink} aria-hidden="true">
      {face?.suit && <b data-long={(face.rank?.length ?? 0) > 2}>{face.rank}</b>}
      {face ? ink !== "any" && <Drawing game={game} name={ink} /> : <b>?</b>}
      {face && (face.caption || !face.suit) && <small>{say(face.caption ?? face.label)}</small>}
    </span>
  );
}

const NOTATION = /\b([A-Z](?:\d{1,2}|[JQKA])|mahjong|dog|phoenix|dragon)\b/;

/** A sentence, with cards such as `G5` drawn small, since nobody at the table knows the notation. */
export function Prose({ game, children }: { game: GameName; children: string }) {
  return (
    <>
      {children
        .split(NOTATION)
        .map((part, index) => (index % 2 ? <Mention key={index} game={game} name={part} /> : part))}
    </>
  );
}

function Mention({ game, name }: { game: GameName; name: string }) {
  const face = catalog[game].faces[name];
  if (!face?.suit) return <>{cardLabel(game, name)}</>;
  return (
    <span class="card inline" data-game={game} data-ink={face.suit} role="img" aria-label={say(face.label)}>
      <Drawing game={game} name={face.suit} />
      {face.rank}
    </span>
  );
}
