import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Card, cardLabel } from "../cards/Card.tsx";
import { say, t } from "../language.ts";
import type { Ruling } from "../python/contract.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Dispute, Form } from "./dispute.ts";

interface Props {
  form: Form;
  dispute: Dispute;
  zone: number;
  ruling?: Ruling;
  onSelect: (zone: number) => void;
  onRemove: (zone: number, place: number) => void;
  onGrow: () => void;
  besideTable?: ComponentChildren;
}

const MARKS = {
  wins: { en: "wins", ko: "승리", icon: "crown" },
  allowed: { en: "may be played", ko: "낼 수 있음", icon: "check" },
  barred: { en: "may not be played", ko: "낼 수 없음", icon: "close" },
} as const;

/** Where the answer points. A winner is a place among the cards of the one zone, or among the zones that hold a play. */
function markOf(
  { form, dispute, ruling }: Props,
  zone: number,
  place: number,
  card: string,
): keyof typeof MARKS | undefined {
  const playable = ruling?.legal ?? ruling?.plays?.flat();
  if (playable) {
    if (zone === 0) return undefined;
    return playable.some((word) => word.split("=")[0] === card) ? "allowed" : "barred";
  }
  const position = form.grows ? dispute.zones.slice(0, zone).filter((cards) => cards.length).length : place;
  return ruling?.winner === position ? "wins" : undefined;
}

/** The cards that have been tapped. The next goes to the zone in use, and tapping one takes it back. */
export function Zones(props: Props) {
  const { form, dispute, onGrow, besideTable } = props;
  return (
    <div class="zones">
      {dispute.zones.map((cards, place) => (
        <Fragment key={place}>
          <Zone {...props} cards={cards} number={place} />
          {place === 0 && besideTable}
        </Fragment>
      ))}
      {form.grows && dispute.zones.every((cards) => cards.length) && (
        <button type="button" class="zone grow" aria-label={t("Another play", "다음 사람")} onClick={onGrow}>
          <Icon name="plus" />
        </button>
      )}
    </div>
  );
}

function Zone(props: Props & { cards: string[]; number: number }) {
  const { form, dispute, cards, number, onSelect, onRemove } = props;
  const inUse = number === props.zone;
  const element = useRef<HTMLDivElement>(null);
  // A hand grows, and the ruling above it changes height, so the card just tapped could land behind the deck.
  useLayoutEffect(() => {
    if (inUse && number > 0) element.current?.scrollIntoView({ block: "nearest" });
  }, [inUse, cards.length, props.ruling]);
  return (
    <div class="zone" data-in-use={inUse} ref={element}>
      <button type="button" class="zone-name" aria-pressed={inUse} onClick={() => onSelect(number)}>
        {form.grows ? t(`Play ${number + 1}`, `${number + 1}번째 패`) : say(form.zones[number] ?? form.title)}
      </button>
      {cards.map((card, place) => {
        const mark = markOf(props, number, place, card);
        const label = [cardLabel(dispute.game, card), mark && say(MARKS[mark]), t("take back", "빼기")];
        return (
          <button
            type="button"
            key={`${place} ${card}`}
            class="card-button"
            data-mark={mark}
            aria-label={label.filter(Boolean).join(", ")}
            onClick={() => onRemove(number, place)}
          >
            <Card game={dispute.game} name={card} />
            {mark && <Icon name={MARKS[mark].icon} />}
          </button>
        );
      })}
      {cards.length === 0 && (
        <span class="slot">
          <Icon name="plus" />
        </span>
      )}
    </div>
  );
}
