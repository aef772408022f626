import { figure, say, signed, t } from "../language.ts";
import type { RoundResult } from "./contract.ts";

export function Result({ result: { headings, rows, lines, ending } }: { result: RoundResult }) {
  return (
    <section class="round-result panel" aria-label={t("The round's score", "라운드 점수")}>
      {ending && <h2>{say(ending)}</h2>}
      <table>
        <thead>
          <tr>
            <td />
            {[...headings.map(say), t("Score", "점수"), t("Total", "총점")].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells, score, total, ours }, place) => (
            <tr key={place} data-ours={ours}>
              <th>{say(name)}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
              <td data-tone={score < 0 ? "bad" : "good"}>{signed(score)}</td>
              <td>
                <b>{figure(total)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {lines.length > 0 && <p class="hint">{lines.map(say).join(" ")}</p>}
    </section>
  );
}
