import { say } from "../language.ts";
import type { Declaration } from "../python/contract.ts";

/** What the cards must be asked before a ruling, such as what the Tigress was played as. */
export function Declare({ prompt, choices, chosen, onChoose }: Declaration & { onChoose: (value: string) => void }) {
  return (
    <fieldset class="declare" data-settled={chosen !== null}>
      <legend>{say(prompt)}</legend>
      {choices.map(({ value, label }) => (
        <button
          type="button"
          key={value}
          class="button"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {say(label)}
        </button>
      ))}
    </fieldset>
  );
}
