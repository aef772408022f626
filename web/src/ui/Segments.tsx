import { catalog } from "virtual:python";
import type { ComponentChildren } from "preact";
import { say, t } from "../language.ts";
import { GAME_NAMES, type GameName } from "../store/games.ts";
import { remember } from "../store/preferences.ts";

interface Props<T> {
  label: string;
  choices: (readonly [value: T, label: ComponentChildren])[];
  chosen: T | null;
  onChoose: (value: T) => void;
}

/** A row of buttons of which one is pressed. */
export function Segments<T>({ label, choices, chosen, onChoose }: Props<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([value, words]) => (
        <button type="button" key={value} aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {words}
        </button>
      ))}
    </fieldset>
  );
}

export function GameSwitch({ game, onChoose }: { game: GameName; onChoose: (game: GameName) => void }) {
  return (
    <Segments
      label={t("Game", "게임")}
      choices={GAME_NAMES.map((name) => [name, say(catalog[name].title)])}
      chosen={game}
      onChoose={(name) => {
        remember({ game: name });
        if (name !== game) onChoose(name);
      }}
    />
  );
}
