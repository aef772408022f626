import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { say, t } from "../language.ts";
import type { ShownOption } from "../python/contract.ts";
import type { GameName, Rules } from "../store/games.ts";

interface Props {
  game: GameName;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

function presetOf(game: GameName, rules: Rules) {
  const { presets, default_preset: usual } = catalog[game];
  return presets.find(({ name }) => name === rules.preset) ?? usual;
}

/** The most players that these rules seat. */
export function mostSeats(game: GameName, rules: Rules) {
  const { seats, more_seats: more } = catalog[game];
  return Math.max(seats[1], ...Object.entries(more).flatMap(([name, most]) => (rules[name] === "true" ? most : [])));
}

/** An add-on's own options are out of sight until it is on. */
function isShown(game: GameName, rules: Rules, name: string) {
  const needs = catalog[game].options.find((option) => option.name === name)?.needs;
  return !needs || rules[needs] === "true";
}

function Changes({ count }: { count: number }) {
  return count > 0 ? <span class="tag">{t(`${count} changed`, `${count}개 변경`)}</span> : null;
}

/** Rules in a few words. */
export function RulesName({ game, rules }: { game: GameName; rules: Rules }) {
  return (
    <>
      {t("Rules", "규칙")}: {say(presetOf(game, rules).title)}
      <Changes count={catalog[game].options.filter(({ name }) => name in rules).length} />
    </>
  );
}

/** The edition, what most tables add to it, and the rarer house rules. `rules` holds only what differs from the edition. */
export function HouseRules({ game, rules, onChange }: Props) {
  const { presets } = catalog[game];
  const options = catalog[game].options.filter(({ name }) => isShown(game, rules, name));
  const addOns = catalog[game].add_ons.filter(({ name }) => isShown(game, rules, name));
  const preset = presetOf(game, rules);
  const setting = (name: string) => rules[name] ?? preset.settings[name] ?? "";
  const change = (changes: Rules) => {
    const all = { ...rules, ...changes };
    const { settings } = presetOf(game, all);
    const kept = Object.entries(all).filter(([name, value]) => value !== settings[name] && isShown(game, all, name));
    onChange(Object.fromEntries(kept));
  };
  const rare = options.filter(({ name, title }) => !title && addOns.every((addOn) => addOn.name !== name));
  const field = (option: ShownOption) => (
    <OptionField
      key={option.name}
      option={option}
      value={setting(option.name)}
      changed={option.name in rules}
      onChange={(value) => change({ [option.name]: value })}
    />
  );
  return (
    <div class="house-rules">
      {presets.length > 1 && (
        <>
          <fieldset class="editions">
            <legend>{t("Edition", "판본")}</legend>
            {presets.map(({ name, title }) => (
              <button
                type="button"
                key={name}
                class="button"
                aria-pressed={name === preset.name}
                onClick={() => change({ preset: name })}
              >
                {say(title)}
              </button>
            ))}
          </fieldset>
          <p class="hint">{say(preset.summary)}</p>
        </>
      )}
      {addOns.length > 0 && (
        <fieldset class="add-ons">
          <legend>{t("Add-ons", "확장")}</legend>
          {addOns.map(({ name, label }) => (
            <label key={name} class="button">
              <input
                type="checkbox"
                checked={setting(name) === "true"}
                onChange={(event) => change({ [name]: String(event.currentTarget.checked) })}
              />
              {say(label)}
            </label>
          ))}
        </fieldset>
      )}
      {options.filter(({ title }) => title).map(field)}
      <details onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView()}>
        <summary>
          {t("House rules", "하우스 룰")}
          <Changes count={rare.filter(({ name }) => name in rules).length} />
        </summary>
        {rare.map(field)}
      </details>
    </div>
  );
}

const OTHER = "other";

function OptionField(props: {
  option: ShownOption;
  value: string;
  changed: boolean;
  onChange: (value: string) => void;
}) {
  const { option, value, changed, onChange } = props;
  const own = option.takes_others && option.choices.every((choice) => choice.value !== value);
  const [typing, setTyping] = useState(own);
  return (
    <div class="option" data-changed={changed}>
      <label>
        <span>{say(option.title ?? option.question)}</span>
        <select
          value={typing ? OTHER : value}
          onChange={({ currentTarget: { value: chosen } }) => {
            setTyping(chosen === OTHER);
            if (chosen !== OTHER) onChange(chosen);
          }}
        >
          {option.choices.map((choice) => (
            <option key={choice.value} value={choice.value}>
              {say(choice.meaning)}
            </option>
          ))}
          {option.takes_others && <option value={OTHER}>{t("Something else…", "직접 입력…")}</option>}
        </select>
      </label>
      {typing && (
        <label>
          {say(option.question)}
          <input
            maxLength={300}
            defaultValue={own ? value : ""}
            onInput={({ currentTarget: field }) => {
              // A value of one's own is a number, or a list of them.
              const figures = field.value.normalize("NFKC").replace(/[^\d, -]/g, "");
              if (figures !== field.value) field.value = figures;
              onChange(figures);
            }}
          />
        </label>
      )}
    </div>
  );
}
