/** The user's hand and keys. Python says what the tapped cards are, and why they cannot be played. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Card, cardLabel, Prose } from "../cards/Card.tsx";
import { say, t } from "../language.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { Attempt, Key, Scene, Seating, SeatPlate, StoredRound, Way } from "./contract.ts";
import { ask, useAsk } from "./engine.ts";

const MOST_IN_A_ROW = 7;

/** Places in the hand, in the order picked. In an exchange there is one for each receiver, or null. */
export type Picks = (number | null)[];

/** Picks outlast the others' moves, so a play can be made ready in advance. They go when the hand changes. */
export function usePicks(scene?: Scene): [Picks, (picks: Picks) => void] {
  const hand = scene?.hand.map(({ name }) => name).join();
  const [last, setLast] = useState({ hand, picks: [] as Picks });
  return [last.hand === hand ? last.picks : [], (picks) => setLast({ hand, picks })];
}

interface Props {
  seating: Seating;
  round: StoredRound;
  scene: Scene;
  /** Whether the game waits for the user. */
  asked: boolean;
  picks: Picks;
  onPicks: (picks: Picks) => void;
  onMove: (move: string) => void;
  /** Declines a chance to bomb. Without it, none is offered. */
  onLetGo?: () => void;
  /** Cards that a hint recommends. */
  advised?: string[];
  /** Beside the prompt. */
  tools?: ComponentChildren;
  /** Takes the place of the keys. */
  children?: ComponentChildren;
}

export function Controls(props: Props) {
  const { seating, round, scene, asked, picks, onPicks, onMove, onLetGo, advised, tools, children } = props;
  const { game } = seating;
  const turn = asked ? scene.turn : null;
  const bombing = !turn && onLetGo !== undefined && scene.bombs.length > 0;
  const receivers = turn?.receivers ?? [];
  const picked = picks.flatMap((place) => (place === null ? [] : (scene.hand[place]?.name ?? [])));
  const whole = picked.length > 0 && picked.length >= receivers.length && (turn?.confirm || bombing);
  const tried = useAsk("attempt", whole ? { seating, round, cards: picked } : null);
  const [tapped, setTapped] = useState<{ round: StoredRound; attempt: Attempt }>();
  const [open, setOpen] = useState<Attempt>();
  const attempt = whole
    ? tried.fresh
      ? tried.reply
      : undefined
    : tapped?.round === round
      ? tapped.attempt
      : undefined;

  const make = (made: Attempt) => (made.ways.length === 1 ? onMove((made.ways[0] as Way).move) : setOpen(made));
  const tap = async (place: number, card: string) => {
    const inAdvance = game === "tichu" && scene.waiting.length === 1 && (!scene.turn || scene.turn.tap === "picks");
    const how = turn ? turn.tap : inAdvance && "picks";
    if (how === "plays") {
      const made = await ask("attempt", { seating, round, cards: [card] });
      if (made.ways.length) make(made);
      else setTapped({ round, attempt: made });
    } else if (how === "gives") {
      const slots = receivers.map((_, slot) => picks[slot] ?? null);
      const slot = slots.indexOf(slots.includes(place) ? place : null);
      if (slot >= 0) onPicks(slots.with(slot, slots[slot] === place ? null : place));
    } else if (how) onPicks(picks.includes(place) ? picks.filter((other) => other !== place) : [...picks, place]);
  };
  const pickBomb = () =>
    onPicks((scene.bombs[0] ?? []).map((card) => scene.hand.findIndex(({ name }) => name === card)));
  const nameOf = (seat?: number) => say((scene.seats[seat ?? 0] as SeatPlate).name);
  const refused = attempt?.words && !attempt.ways.length ? attempt : undefined;
  const prompt = turn ? say(attempt?.words ?? turn.prompt) : bombing ? t("Bomb it?", "폭탄을 낼까요?") : "";
  const rows = Math.ceil(scene.hand.length / MOST_IN_A_ROW);

  return (
    <div class="controls" data-asked={Boolean(turn)}>
      {refused?.words && (
        <p key={picked.join()} class="refusal" role="alert" data-patient={Boolean(whole)}>
          <Prose game={game}>{say(refused.words)}</Prose>
          {refused.clause && (
            <small>
              <Prose game={game}>{say(refused.clause)}</Prose>
            </small>
          )}
        </p>
      )}
      <div class="row asking">
        <p class="question">{refused && turn ? say(turn.prompt) : prompt}</p>
        {scene.call && <CallKey call={scene.call} onMove={onMove} />}
        {tools}
      </div>
      <fieldset
        class="hand"
        aria-label={t("Your hand", "내 손패")}
        data-rows={rows}
        style={{ "--across": Math.ceil(scene.hand.length / Math.max(rows, 1)) }}
      >
        {scene.hand.map(({ name, barred, note }, place, hand) => {
          const copy = hand.slice(0, place).filter((other) => other.name === name).length;
          const label =
            receivers.length && picks.includes(place)
              ? `→ ${nameOf(receivers[picks.indexOf(place)])}`
              : note && say(note);
          return (
            <button
              type="button"
              key={`${name} ${copy}`}
              class="held"
              aria-label={cardLabel(game, name) + (turn && barred ? t(", cannot be played", ", 낼 수 없음") : "")}
              aria-pressed={turn?.tap === "plays" ? undefined : picks.includes(place)}
              data-card={name}
              data-barred={Boolean(turn) && barred}
              data-advised={copy < (advised?.filter((card) => card === name).length ?? 0)}
              style={{ "--place": place }}
              onClick={() => tap(place, name)}
            >
              <Card game={game} name={name} />
              {label && <span class="note">{label}</span>}
            </button>
          );
        })}
      </fieldset>
      <div class="moves" data-game={game}>
        {children}
        {turn?.keys.map(({ label, move }) => (
          <button type="button" key={move} class="button" onClick={() => onMove(move)}>
            {say(label)}
          </button>
        ))}
        {receivers.map((seat, slot) => {
          const card = scene.hand[picks[slot] ?? -1]?.name;
          const next = receivers.findIndex((_, each) => (picks[each] ?? null) === null) === slot;
          return (
            <span key={seat} class="gift-slot" data-next={next}>
              <span class="name">{nameOf(seat)}</span>
              <small>
                {card ? (
                  <Prose game={game}>{card}</Prose>
                ) : scene.seats[seat]?.partner ? (
                  t("partner", "파트너")
                ) : (
                  t("opponent", "상대")
                )}
              </small>
            </span>
          );
        })}
        {bombing && (
          <button type="button" class="button" onClick={onLetGo}>
            {t("Let it go", "그냥 두기")}
          </button>
        )}
        {bombing && !picked.length ? (
          <button type="button" class="button danger" onClick={pickBomb}>
            {t("Bomb", "폭탄")}
          </button>
        ) : (
          (turn?.confirm || bombing) && (
            <button
              type="button"
              class="button primary"
              disabled={!attempt?.ways.length}
              onClick={() => attempt && make(attempt)}
            >
              {turn?.confirm ? say(turn.confirm) : t("Play", "내기")}
            </button>
          )
        )}
      </div>
      {open && <Declaration attempt={open} onMove={onMove} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

/** A call costs points, so it takes a second tap. */
function CallKey({ call, onMove }: { call: Key; onMove: (move: string) => void }) {
  const [sure, setSure] = useState(false);
  return (
    <button
      type="button"
      class="button call"
      aria-pressed={sure}
      onBlur={() => setSure(false)}
      onClick={() => (sure ? onMove(call.move) : setSure(true))}
    >
      {sure ? t("Really call?", "정말 선언?") : say(call.label)}
    </button>
  );
}

/** Asks each question that the cards leave open: the Tigress's role, the Phoenix's rank, the wish. */
function Declaration(props: { attempt: Attempt; onMove: (move: string) => void; onClose: () => void }) {
  const { attempt, onMove, onClose } = props;
  const [ways, setWays] = useState(attempt.ways);
  const answersTo = (question: number) => [
    ...new Set(ways.flatMap(({ answers }) => answers.slice(question, question + 1).map(say))),
  ];
  const question = attempt.prompts.findIndex((_, each) => answersTo(each).length > 1);
  const answer = (words: string) => {
    const left = ways.filter(({ answers }) => answers.map(say)[question] === words);
    if (left.length > 1) return setWays(left);
    onClose();
    onMove((left[0] as Way).move);
  };
  return (
    <Dialog title={attempt.prompts.map(say)[question] ?? ""} onClose={onClose} footer={false}>
      <div class="moves">
        {answersTo(question).map((words) => (
          <button type="button" key={words} class="button" onClick={() => answer(words)}>
            {words}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
