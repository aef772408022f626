import { catalog } from "virtual:python";
import { useEffect, useRef, useState } from "preact/hooks";
import { Prose } from "../cards/Card.tsx";
import { say, t } from "../language.ts";
import type { Declaration, Ruling } from "../python/contract.ts";
import { Clauses } from "../rules/Clauses.tsx";
import type { GameName } from "../store/games.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { announce } from "../ui/Notices.tsx";

interface Props {
  game: GameName;
  ruling: Ruling;
}

async function copy(link: string) {
  const address = new URL(link, location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    announce(t("Link copied.", "링크를 복사했습니다."));
  } catch {
    prompt(t("Copy this link:", "이 링크를 복사하세요:"), address);
  }
}

/** The ruling and its reason. Everything else is behind "Why?". */
export function Verdict({ game, ruling, link }: Props & { link: string }) {
  const [explaining, setExplaining] = useState(false);
  const [headline = "", second] = ruling.explanation;
  const reason = second ?? ruling.cited.find((clause) => clause.id === ruling.deciding[0])?.statement ?? "";
  return (
    <div class="verdict" data-valid={ruling.valid ?? undefined}>
      <h2>
        <Prose game={game}>{headline}</Prose>
      </h2>
      <p>
        <Prose game={game}>{reason}</Prose>
      </p>
      <div class="verdict-actions">
        <button type="button" class="text-button" onClick={() => setExplaining(true)}>
          {t("Why?", "근거 보기")}
          {ruling.elsewhere.length > 0 && <span class="tag">{t("other rules differ", "규칙에 따라 다름")}</span>}
          <Icon name="next" />
        </button>
        <IconButton
          icon="link"
          label={t("Copy a link to this ruling", "이 판정의 링크 복사")}
          onClick={() => copy(link)}
        />
      </div>
      {explaining && (
        <Dialog title={t("Why", "근거")} onClose={() => setExplaining(false)}>
          <Grounds game={game} ruling={ruling} />
        </Dialog>
      )}
    </div>
  );
}

function Grounds({ game, ruling }: Props) {
  const deciding = ruling.cited.filter((clause) => ruling.deciding.includes(clause.id));
  const others = ruling.cited.filter((clause) => !deciding.includes(clause));
  const question = (name: string) => catalog[game].options.find((option) => option.name === name)?.question;
  return (
    <>
      <div class="lines">
        {ruling.explanation.map((line) => (
          <p key={line}>
            <Prose game={game}>{line}</Prose>
          </p>
        ))}
      </div>
      <h3>{t("The rule", "조항")}</h3>
      <Clauses game={game} clauses={deciding} />
      {ruling.elsewhere.length > 0 && <h3>{t("Under other rules", "다른 규칙에서는")}</h3>}
      <ul class="clauses">
        {ruling.elsewhere.map(({ option, value, meaning, source_text: source, change }) => (
          <li key={option + value}>
            <p>
              <Prose game={game}>{change}</Prose>
            </p>
            <small>
              {say(question(option) ?? { en: option, ko: option })} <b>{meaning}</b> ({source})
            </small>
          </li>
        ))}
      </ul>
      {others.length > 0 && (
        <details>
          <summary>{t("Other rules that apply", "함께 적용된 조항")}</summary>
          <Clauses game={game} clauses={others} />
        </details>
      )}
    </>
  );
}

/** The Tigress and the Phoenix ask what they are. */
export function Declare({ prompt, choices, chosen, onChoose }: Declaration & { onChoose: (value: string) => void }) {
  const element = useRef<HTMLFieldSetElement>(null);
  // After several plays, the top of the screen has scrolled away.
  useEffect(() => {
    if (!chosen) element.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <fieldset ref={element} class="declare" data-settled={chosen !== null}>
      <legend class={chosen ? "unseen" : undefined}>{say(prompt)}</legend>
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
