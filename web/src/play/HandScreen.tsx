/** Advice on a hand at a real table: tap its cards, and see what to bid, call or give. */
import { catalog } from "virtual:python";
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Card, cardLabel } from "../cards/Card.tsx";
import { say, t } from "../language.ts";
import { go } from "../route.ts";
import { HouseRules, RulesName } from "../rules/HouseRules.tsx";
import type { GameName } from "../store/games.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { Screen } from "../ui/Screen.tsx";
import { Segments } from "../ui/Segments.tsx";
import { type Fields, useAsk } from "./engine.ts";
import { Cards } from "./Felt.tsx";
import { Loading } from "./Loading.tsx";
import { PlayerCount, tableSizes } from "./NewGameScreen.tsx";
import { Options } from "./Options.tsx";
import { changeSetup, setupOf } from "./store.ts";

const [FIRST_CARDS, WHOLE_HAND] = [8, 14];
const NO_CALLS = ["none", "none", "none", "none"];

/** They outlast a look at the score or the rules. */
const hands = signal<Record<GameName, string[]>>({ "skull-king": [], tichu: [] });

const count = (cards: string[], card: string) => cards.filter((each) => each === card).length;

export function HandScreen({ game, answering }: { game: GameName; answering: boolean }) {
  const { rules, players } = setupOf(game);
  const [seat, setSeat] = useState(0);
  const [exchanged, setExchanged] = useState(false);
  const [calls, setCalls] = useState(NO_CALLS);
  const [changing, setChanging] = useState(false);
  const seating = { game, rules, players, seat: game === "tichu" ? 0 : Math.min(seat, players - 1), names: [] };
  const { reply: deck = [], error } = useAsk("deck", { seating: { ...seating, seat: 0 } });
  // In the deck's order, and without any card that a change of rules has taken out of it.
  const cards = deck.filter((card, place) => count(deck.slice(0, place), card) < count(hands.value[game], card));
  const setCards = (changed: string[]) => {
    hands.value = { ...hands.value, [game]: changed };
  };
  const whole = game === "tichu" ? [FIRST_CARDS, WHOLE_HAND].includes(cards.length) : cards.length > 0;
  const here = `#/play/hand/${game}`;
  const frame = {
    title: t("Ask about a hand", "내 패 물어보기"),
    subtitle: say(catalog[game].title),
    actions: (
      <IconButton icon="sliders" label={t("Table and rules", "인원과 규칙")} onClick={() => setChanging(true)} />
    ),
  };
  const settings = changing && (
    <Dialog title={t("Table and rules", "인원과 규칙")} onClose={() => setChanging(false)}>
      <PlayerCount game={game} />
      <HouseRules game={game} rules={rules} onChange={(rules) => changeSetup(game, { rules })} />
    </Dialog>
  );

  if (answering && whole && !error) {
    const late = cards.length === WHOLE_HAND;
    const asked = { seating, cards, calls, exchanged: late && exchanged };
    return (
      <Screen {...frame} back={here}>
        <div class="picked">
          <Cards game={game} cards={cards} />
        </div>
        {game === "skull-king" ? (
          <>
            <div class="row">
              <select
                aria-label={t("Players", "인원")}
                value={players}
                onChange={(event) => changeSetup(game, { players: Number(event.currentTarget.value) })}
              >
                {tableSizes(game).map((size) => (
                  <option key={size} value={size}>
                    {t(`${size} players`, `${size}명`)}
                  </option>
                ))}
              </select>
              <select
                aria-label={t("Your place in the first trick", "첫 트릭에서 내 순서")}
                value={seating.seat}
                onChange={(event) => setSeat(Number(event.currentTarget.value))}
              >
                {Array.from({ length: players }, (_, place) => (
                  <option key={place} value={place}>
                    {place ? t(`${place} before me`, `내가 ${place + 1}번째`) : t("I lead", "내가 리드")}
                  </option>
                ))}
              </select>
            </div>
            <Advice asked={{ ...asked, question: "bid" }} />
          </>
        ) : (
          <>
            {late && (
              <Segments
                label={t("When", "시점")}
                choices={[
                  [false, t("Before the exchange", "교환 전")],
                  [true, t("After it", "교환 후")],
                ]}
                chosen={exchanged}
                onChoose={setExchanged}
              />
            )}
            <Calls calls={calls} onChange={setCalls} />
            <Advice asked={{ ...asked, question: "call" }} />
            {late && !exchanged && <Advice asked={{ ...asked, question: "exchange" }} />}
          </>
        )}
        <p class="hint">
          {t(
            "The built-in players played these deals out. ± covers chance, and not how the people at your table differ from them.",
            "내장 플레이어가 끝까지 진행한 결과입니다. ±는 우연에 따른 오차이며, 실제 상대와의 차이는 담지 않습니다.",
          )}{" "}
          <RulesName game={game} rules={rules} />
        </p>
        {settings}
      </Screen>
    );
  }

  const tap = (card: string) =>
    setCards(count(cards, card) < count(deck, card) ? [...cards, card] : cards.filter((each) => each !== card));
  const { faces } = catalog[game];
  const names = [...new Set(deck)];
  const prompt =
    game === "tichu"
      ? t(
          `${cards.length} tapped: 8 for Grand Tichu, or all 14`,
          `${cards.length}장 선택: 라지티츄는 8장, 그 밖에는 14장`,
        )
      : t(`${cards.length} tapped: tap every card in your hand`, `${cards.length}장 선택: 손패를 모두 눌러 주세요`);
  return (
    <Screen
      {...frame}
      back="#/play"
      dock={
        <>
          <p class="hint">{prompt}</p>
          <div class="row">
            <IconButton
              icon="bin"
              label={t("Clear the cards", "카드 비우기")}
              disabled={!cards.length}
              onClick={() => setCards([])}
            />
            <button
              type="button"
              class="button primary"
              disabled={!whole || Boolean(error)}
              onClick={() => go(`${here}/answer`)}
            >
              {game === "tichu" ? t("Should I call?", "선언할까요?") : t("What should I bid?", "몇 승을 예측할까요?")}
            </button>
          </div>
        </>
      }
    >
      {!deck.length && <Loading error={error} />}
      {[...new Set([...names.flatMap((card) => faces[card]?.suit ?? []), null])].map((suit) => (
        <div key={suit} class="whole-deck">
          {names
            .filter((card) => faces[card]?.suit === suit)
            .map((card) => (
              <button
                type="button"
                key={card}
                class="held"
                data-card={card}
                aria-label={cardLabel(game, card)}
                aria-pressed={cards.includes(card)}
                onClick={() => tap(card)}
              >
                <Card game={game} name={card} />
                {count(cards, card) > 0 && (
                  <span class="note">{count(deck, card) > 1 ? `×${count(cards, card)}` : "✓"}</span>
                )}
              </button>
            ))}
        </div>
      ))}
      {settings}
    </Screen>
  );
}

function Advice({ asked }: { asked: Fields<"real-hand"> }) {
  const { reply, error, fresh } = useAsk("real-hand", asked, ({ done }) => !done);
  if (!reply) return <Loading error={error} />;
  return (
    <section class="panel" data-stale={!fresh}>
      <Options game={asked.seating.game} hint={{ ...reply, done: reply.done && fresh }} />
    </section>
  );
}

function Calls({ calls, onChange }: { calls: string[]; onChange: (calls: string[]) => void }) {
  const seats = [t("Next player", "다음 사람"), t("Partner", "파트너"), t("Previous player", "앞사람")];
  const words = { none: t("No call", "선언 없음"), tichu: t("Tichu", "스몰티츄"), grand: t("Grand", "라지티츄") };
  return (
    <div class="others-calls">
      {seats.map((name, step) => (
        <label key={step}>
          <small>{name}</small>
          <select
            value={calls[step + 1]}
            onChange={(event) => onChange(calls.with(step + 1, event.currentTarget.value))}
          >
            {Object.entries(words).map(([call, label]) => (
              <option key={call} value={call}>
                {label}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}
