import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { Card, cardLabel } from "../cards/Card.tsx";
import { Drawing } from "../cards/drawings.tsx";
import { say, t } from "../language.ts";
import type { Layout } from "../python/contract.ts";
import type { GameName } from "../store/games.ts";
import { IconButton } from "../ui/Icon.tsx";

interface Props {
  game: GameName;
  /** Until Python is up, the standard deck is shown, and any card with a copy left can be tapped. */
  layout?: Layout;
  used: string[];
  onPick: (card: string) => void;
  onClear: () => void;
}

/** The deck: one suit at a time on a phone, and all of it where there is room. */
export function Picker({ game, layout, used, onPick, onClear }: Props) {
  const { suits, faces, deck } = catalog[game];
  const groups = [...suits, { name: null, label: { en: "Special cards", ko: "특수 카드" } }];
  // Whoever follows a link has come to read the ruling, and a whole hand does not fit above the deck.
  const [folded, setFolded] = useState(used.length > 0);
  const [chosen, setChosen] = useState(groups[0]?.name);
  const inView = folded ? undefined : chosen;
  const isOpen = (card: string) =>
    used.filter((each) => each === card).length < (faces[card]?.copies ?? 0) && (layout?.open.includes(card) ?? true);
  return (
    <div class="picker">
      {groups.map(({ name }) => (
        <div key={name} class={name ? "deck" : "deck specials"} data-in-view={name === inView}>
          {(layout?.shown ?? deck)
            .filter((card) => faces[card]?.suit === name)
            .map((card) => (
              <button
                type="button"
                key={card}
                class="card-button"
                aria-label={cardLabel(game, card)}
                disabled={!isOpen(card)}
                onClick={() => onPick(card)}
              >
                <Card game={game} name={card} />
              </button>
            ))}
        </div>
      ))}
      <div class="suits">
        {groups.map(({ name, label }) => (
          <button
            type="button"
            key={name}
            class="suit"
            aria-label={say(label)}
            aria-pressed={name === inView}
            onClick={() => {
              setChosen(name);
              setFolded(false);
            }}
          >
            {name ? (
              <span class="card" data-game={game} data-ink={name}>
                <Drawing game={game} name={name} />
              </span>
            ) : (
              t("Special", "특수")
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
        <IconButton
          icon="bin"
          label={t("Clear the cards", "카드 비우기")}
          disabled={used.length === 0}
          onClick={() => {
            onClear();
            setFolded(false);
          }}
        />
      </div>
    </div>
  );
}
