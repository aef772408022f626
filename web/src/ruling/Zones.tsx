import { type ComponentChildren, Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Card, cardLabel } from "../cards/Card.tsx";
import { say, t } from "../language.ts";
import type { CardFace, Ruling } from "../python/contract.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Dispute, Form } from "./dispute.ts";

interface Props {
  form: Form;
  dispute: Dispute;
  zone: number;
  reprints: Record<string, CardFace>;
  ruling?: Ruling | null;
  onSelect: (zone: number) => void;
  onRemove: (zone: number, place: number) => void;
  onGrow: () => void;
  besideTable?: ComponentChildren;
}

const MARKS = {
  wins: { en: "wins", ko: "승리", icon: "crown" },
  leads: { en: "leads next", ko: "다음 리드", icon: "next" },
  allowed: { en: "may be played", ko: "낼 수 있음", icon: "check" },
  barred: { en: "may not be played", ko: "낼 수 없음", icon: "close" },
} as const;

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
  const { form, dispute, cards, number, reprints, ruling, onSelect, onRemove } = props;
  const inUse = number === props.zone;
  const element = useRef<HTMLDivElement>(null);
  // A hand grows, the ruling above it changes height and the deck unfolds: each could hide the card just tapped.
  useLayoutEffect(() => {
    const zone = element.current;
    if (!inUse || !zone) return;
    const observer = new ResizeObserver(() => zone.scrollIntoView({ block: "nearest" }));
    observer.observe(zone.closest(".content") ?? zone);
    return () => observer.disconnect();
  }, [inUse, cards.length, ruling]);
  return (
    <div class="zone" data-in-use={inUse} data-long-name={!form.grows} ref={element}>
      <button type="button" class="zone-name" aria-pressed={inUse} onClick={() => onSelect(number)}>
        {form.grows ? t(`Play ${number + 1}`, `${number + 1}번째 패`) : say(form.zones[number] ?? form.title)}
      </button>
      {cards.map((card, place) => {
        const mark = ruling?.marks[number]?.[place];
        const face = Object.hasOwn(reprints, card) ? reprints[card] : undefined;
        const label = [cardLabel(dispute.game, card, face), mark && say(MARKS[mark]), t("take back", "빼기")];
        return (
          <button
            type="button"
            key={`${place} ${card}`}
            class="card-button"
            data-mark={mark}
            aria-label={label.filter(Boolean).join(", ")}
            onClick={() => onRemove(number, place)}
          >
            <Card game={dispute.game} name={card} face={face} />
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
