import { catalog } from "virtual:python";
import { useEffect, useState } from "preact/hooks";
import { Card, cardLabel } from "../cards/Card.tsx";
import { Drawing } from "../cards/drawings.tsx";
import { say, t } from "../language.ts";
import type { Deck } from "../python/contract.ts";
import type { GameName } from "../store/games.ts";
import { IconButton } from "../ui/Icon.tsx";

interface Props {
  game: GameName;
  deck: Deck;
  /** Until Python is up, any card with a copy left can be tapped. */
  open?: string[];
  used: string[];
  onPick: (card: string) => void;
}

const SPECIALS = { value: null, label: { en: "Special cards", ko: "특수 카드" } };

/** The deck: one suit at a time on a phone, and all of it where there is room. */
export function Picker({ game, deck, open, used, onPick }: Props) {
  const groups = [...deck.suits, SPECIALS];
  // Whoever comes with cards has come to read the ruling, and a whole hand does not fit above the deck.
  const [folded, setFolded] = useState(used.length > 5);
  const empty = used.length === 0;
  useEffect(() => {
    if (empty) setFolded(false);
  }, [empty]);
  const [chosen, setChosen] = useState(0);
  const inView = folded ? undefined : chosen;
  const faceOf = (card: string) => deck.reprints[card] ?? catalog[game].faces[card];
  const isOpen = (card: string) =>
    used.filter((each) => each === card).length < (faceOf(card)?.copies ?? 0) && (open?.includes(card) ?? true);
  return (
    <div class="picker">
      {groups.map(({ value: suit }, group) => (
        <div key={suit} class={suit ? "deck" : "deck specials"} data-in-view={group === inView}>
          {deck.cards
            .filter((card) => faceOf(card)?.suit === suit)
            .map((card) => (
              <button
                type="button"
                key={card}
                class="card-button"
                aria-label={cardLabel(game, card, faceOf(card))}
                disabled={!isOpen(card)}
                onClick={() => onPick(card)}
              >
                <Card game={game} name={card} face={faceOf(card)} />
              </button>
            ))}
        </div>
      ))}
      <div class="suits">
        {groups.map(({ value: suit, label }, group) => (
          <button
            type="button"
            key={suit}
            class="suit"
            aria-label={say(label)}
            aria-pressed={group === inView}
            onClick={() => {
              setChosen(group);
              setFolded(false);
            }}
          >
            {suit === null && t("Special", "특수")}
            {suit === "any" && say(label)}
            {suit !== null && suit !== "any" && (
              <span class="card" data-game={game} data-ink={suit}>
                <Drawing game={game} name={suit} />
              </span>
            )}
          </button>
        ))}
        <span class="fold">
          <IconButton
            icon={folded ? "unfold" : "fold"}
            label={folded ? t("Show the deck", "카드 펼치기") : t("Hide the deck", "카드 접기")}
            onClick={() => setFolded(!folded)}
          />
        </span>
      </div>
    </div>
  );
}
