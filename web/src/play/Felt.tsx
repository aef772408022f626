/** The table: the seats round it, and the cards that fly from them and to the trick's winner. */
import type { ComponentChildren } from "preact";
import { Card, cardLabel, Prose } from "../cards/Card.tsx";
import { figure, say, t } from "../language.ts";
import type { GameName } from "../store/games.ts";
import type { Laid, Scene, Seating, SeatPlate } from "./contract.ts";

const PLAYS_ON_THE_PILE = 3;

/** Where a seat lies, from −1 to 1 across and down. The user is at the bottom; Tichu runs counter-clockwise. */
function direction({ game, seat: user }: Seating, seat: number, seats: number): [number, number] {
  const angle = ((seat - user) / seats) * 2 * Math.PI;
  return [Math.sin(angle) * (game === "tichu" ? 1 : -1), Math.cos(angle)];
}

/** The same, pushed out towards the corners. */
function edge([x, y]: [number, number]): [number, number] {
  const reach = Math.max(Math.abs(x), Math.abs(y)) ** 0.75;
  return [x / reach, y / reach];
}

export function Cards({ game, cards }: { game: GameName; cards: string[] }) {
  return (
    <span class="cards" role="img" aria-label={cards.map((card) => cardLabel(game, card)).join(", ")}>
      {cards.map((card, place) => (
        <Card key={place} game={game} name={card} />
      ))}
    </span>
  );
}

function Plate({ game, plate, waiting, at }: { game: GameName; plate: SeatPlate; waiting: boolean; at: number[] }) {
  const { name, tone, points, tags, says, partner } = plate;
  return (
    <li class="plate" data-waiting={waiting} data-partner={partner} style={{ "--x": at[0], "--y": at[1] }}>
      <span class="name">{say(name)}</span>
      <span class="plate-figures">
        <b key={plate.figure} data-tone={tone} role="img" aria-label={say(plate.meaning)}>
          {game === "tichu" && <i class="card-back" />}
          {plate.figure}
        </b>
        {points !== null && <small>{t(`${figure(points)} pt`, `${figure(points)}점`)}</small>}
      </span>
      <span class="marks">
        {tags.map((tag) => (
          <em key={tag.en}>{say(tag)}</em>
        ))}
        {says && <em class="says">{say(says)}</em>}
      </span>
    </li>
  );
}

interface Props {
  seating: Seating;
  scene: Scene;
  /** Milliseconds until a finished trick has left the table. Without it, the trick stays. */
  sweep?: number;
  onTap?: () => void;
  children?: ComponentChildren;
}

export function Felt({ seating, scene, sweep, onTap, children }: Props) {
  const { game } = seating;
  const { seats, trick, taker } = scene;
  const toward = (seat: number) => direction(seating, seat, seats.length);
  const [toX, toY] = taker === null ? [0, 0] : edge(toward(taker));
  const laid = ({ seat, cards, note, winning }: Laid, place: number) => {
    const depth = trick.length - 1 - place;
    const [[x, y], [fromX, fromY]] = [toward(seat), edge(toward(seat))];
    return (
      <li
        key={`${seat} ${cards}`}
        class="laid"
        data-winning={winning}
        data-long={cards.length > 6}
        hidden={game === "tichu" && depth >= PLAYS_ON_THE_PILE}
        style={{ "--x": x, "--y": y, "--from-x": fromX, "--from-y": fromY, "--depth": depth }}
      >
        <Cards game={game} cards={cards} />
        <span class={game === "tichu" ? "note" : "unseen"}>{say((seats[seat] as SeatPlate).name)}</span>
        {note && game !== "tichu" && <span class="note">{say(note)}</span>}
      </li>
    );
  };
  return (
    // biome-ignore lint/a11y: a tap only cuts a pause short
    <div class="felt" data-game={game} data-crowded={seats.length > 5} onClick={onTap}>
      <ul aria-label={t("Players", "플레이어")}>
        {seats.map((plate, seat) => (
          <Plate key={seat} game={game} plate={plate} waiting={scene.waiting.includes(seat)} at={edge(toward(seat))} />
        ))}
      </ul>
      <ol
        aria-label={t("The trick", "트릭")}
        data-sweep={scene.taken && sweep !== undefined}
        style={{ "--to-x": toX, "--to-y": toY, "--sweep": `${sweep ?? 0}ms` }}
      >
        {trick.map(laid)}
      </ol>
      {scene.middle && <p class="open-wish">{say(scene.middle)}</p>}
      {children}
    </div>
  );
}

export function Caption({ game, scene }: { game: GameName; scene: Scene }) {
  const [first, ...rest] = scene.caption.map(say);
  return (
    <p class="caption" role="status">
      <b>{first}</b> <Prose game={game}>{rest.join(" ")}</Prose>
    </p>
  );
}
