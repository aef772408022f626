import { t } from "../language.ts";
import type { ShownClause } from "../python/contract.ts";

export function Clauses({ clauses, withIds }: { clauses: ShownClause[]; withIds?: boolean }) {
  return (
    <ul class="clauses">
      {clauses.map(({ id, statement, source_text: source, basis, differs }) => (
        <li key={id}>
          <p>{statement}</p>
          {differs && (
            <p class="differs">
              <b>{t("Sources differ.", "출처마다 다릅니다.")}</b> {differs}
            </p>
          )}
          <small>
            {basis === "reading" && <span class="tag">{t("our reading", "이 프로젝트의 해석")}</span>}
            {t("Source", "출처")}: {source}
            {withIds && ` · ${id}`}
          </small>
        </li>
      ))}
    </ul>
  );
}
