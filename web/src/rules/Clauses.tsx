import { Prose } from "../cards/Card.tsx";
import { t } from "../language.ts";
import type { ShownClause } from "../python/contract.ts";
import type { GameName } from "../store/games.ts";

export function Clauses({ game, clauses }: { game: GameName; clauses: ShownClause[] }) {
  return (
    <ul class="clauses">
      {clauses.map(({ id, statement, source_text: source, basis, differs }) => (
        <li key={id}>
          <p>
            <Prose game={game}>{statement}</Prose>
          </p>
          {differs && (
            <p class="differs">
              <b>{t("Sources differ.", "출처마다 다릅니다.")}</b> {differs}
            </p>
          )}
          <small>
            {basis === "reading" && <span class="tag">{t("our reading", "이 프로젝트의 해석")}</span>}
            {t("Source", "출처")}: {source} · {id}
          </small>
        </li>
      ))}
    </ul>
  );
}
