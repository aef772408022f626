import { useState } from "preact/hooks";
import { Prose } from "../cards/Card.tsx";
import { t } from "../language.ts";
import type { Ruling } from "../python/contract.ts";
import { Clauses } from "../rules/Clauses.tsx";
import type { GameName } from "../store/games.ts";
import { Dialog } from "../ui/Dialog.tsx";

interface Props {
  game: GameName;
  ruling: Ruling;
}

/** The ruling, its reasons, and all that it changes. Only the clauses wait behind "Why?". */
export function Verdict({ game, ruling }: Props) {
  const [explaining, setExplaining] = useState(false);
  return (
    <div class="verdict" data-refuses={ruling.refuses}>
      <button type="button" class="text-button why" onClick={() => setExplaining(true)}>
        {t("Why?", "근거")}
        {ruling.elsewhere.length > 0 && <small>{t("rules differ", "규칙별 차이")}</small>}
      </button>
      <h2>
        <Prose game={game}>{ruling.headline}</Prose>
      </h2>
      <p>
        <Prose game={game}>{ruling.reasons.join(" ")}</Prose>
      </p>
      {ruling.effects.length > 0 && <Lines game={game} lines={ruling.effects} kind="effects" />}
      {explaining && (
        <Dialog title={t("Why", "근거")} onClose={() => setExplaining(false)}>
          <Grounds game={game} ruling={ruling} />
        </Dialog>
      )}
    </div>
  );
}

/** The plays that a hand has. There can be many, so they stand under the cards. */
export function Listings({ game, ruling }: Props) {
  return ruling.listings.length > 0 ? <Lines game={game} lines={ruling.listings} kind="listings" /> : null;
}

function Lines({ game, lines, kind }: { game: GameName; lines: string[]; kind: string }) {
  return (
    <ul class={kind}>
      {lines.map((line) => (
        <li key={line}>
          <Prose game={game}>{line}</Prose>
        </li>
      ))}
    </ul>
  );
}

function Grounds({ game, ruling }: Props) {
  return (
    <>
      <Lines game={game} lines={[ruling.headline, ...ruling.reasons, ...ruling.effects]} kind="lines" />
      <h3>{t("The rule", "조항")}</h3>
      <Clauses clauses={ruling.deciding} withIds />
      {ruling.elsewhere.length > 0 && <h3>{t("Under other rules", "다른 규칙에서는")}</h3>}
      <ul class="clauses">
        {ruling.elsewhere.map(({ question, meaning, source_text: source, change }) => (
          <li key={question + meaning}>
            <p>
              <Prose game={game}>{change}</Prose>
            </p>
            <small>
              {question} <b>{meaning}</b> ({source})
            </small>
          </li>
        ))}
      </ul>
      {ruling.also_cited.length > 0 && (
        <details>
          <summary>{t("Other rules that apply", "함께 적용된 조항")}</summary>
          <Clauses clauses={ruling.also_cited} withIds />
        </details>
      )}
    </>
  );
}
