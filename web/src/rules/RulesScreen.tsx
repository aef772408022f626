import { t } from "../language.ts";
import { useReply } from "../python/client.ts";
import type { Result } from "../python/contract.ts";
import { replace, route } from "../route.ts";
import type { GameName } from "../store/games.ts";
import { Icon } from "../ui/Icon.tsx";
import { Waiting } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { GameSwitch } from "../ui/Segments.tsx";
import { Clauses } from "./Clauses.tsx";

const EXAMPLES = {
  "skull-king": () => t("who leads after the kraken", "크라켄 다음엔 누가 먼저?"),
  tichu: () => t("who gets the dragon trick", "용으로 딴 트릭은 누구에게?"),
};

export function RulesScreen({ game }: { game: GameName }) {
  const words = route.value.query.get("q") ?? "";
  const show = (name: GameName, q: string) => replace(`#/rules/${name}?${new URLSearchParams({ q })}`);
  return (
    <Screen
      title={t("Rules", "규칙")}
      // The switch chooses a rulebook to leaf through. A search reads both.
      switcher={words.trim() ? undefined : <GameSwitch game={game} onChoose={(other) => show(other, words)} />}
    >
      <label class="search">
        <Icon name="search" />
        <input
          type="search"
          enterkeyhint="search"
          maxLength={200}
          aria-label={t("Ask in your own words", "궁금한 것을 그대로 입력하세요")}
          placeholder={EXAMPLES[game]()}
          value={words}
          onInput={(event) => show(game, event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
        />
      </label>
      {words.trim() ? <Results game={game} words={words} /> : <Chapters game={game} />}
    </Screen>
  );
}

function Results({ game, words }: { game: GameName; words: string }) {
  const { reply, error, fresh } = useReply("rules", { game, words });
  const note = error ?? reply?.note;
  return (
    <section class="results" aria-label={t("Results", "검색 결과")} aria-live="polite" aria-busy={!fresh}>
      {!reply && !error && <Waiting words={t("Searching…", "찾는 중…")} />}
      {note && <p class="note">{note}</p>}
      {reply?.answers.map((result) => (
        <Found key={result.clauses[0]?.id} {...result} isAnswer />
      ))}
      {reply && reply.others.length > 0 && (reply.note || reply.answers.length > 0) && (
        <h2>{reply.note ? t("The nearest rules", "관련된 규칙") : t("See also", "함께 볼 규칙")}</h2>
      )}
      {reply?.others.map((result) => (
        <Found key={result.clauses[0]?.id} {...result} />
      ))}
    </section>
  );
}

function Found({ game_title: title, summary, clauses, isAnswer }: Result & { isAnswer?: boolean }) {
  return (
    <article data-answer={isAnswer}>
      <b class="game">{title}</b>
      {summary ? (
        <>
          <p>{summary}</p>
          <details>
            <summary>{t("The rules behind this", "근거가 되는 규칙")}</summary>
            <Clauses clauses={clauses} />
          </details>
        </>
      ) : (
        <Clauses clauses={clauses} />
      )}
    </article>
  );
}

function Chapters({ game }: { game: GameName }) {
  const { reply } = useReply("rulebook", { game });
  if (!reply) return <Waiting />;
  return (
    <div class="panel chapters">
      {reply.chapters.map(({ title, clauses }) => (
        <details key={clauses[0]?.id}>
          <summary>{title}</summary>
          <Clauses clauses={clauses} />
        </details>
      ))}
      <details>
        <summary>{t("Sources", "출처")}</summary>
        <ul class="clauses">
          {reply.sources.map(({ name, meaning }) => (
            <li key={name}>
              <b>{name}</b>
              <p>{meaning}</p>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}
