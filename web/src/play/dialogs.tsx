/** What can be looked up at the table. */
import { Prose } from "../cards/Card.tsx";
import { say, t } from "../language.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { Scene, Seating, SeatPlate, StoredRound } from "./contract.ts";
import { useAsk } from "./engine.ts";
import { Cards } from "./Felt.tsx";

export function Lessons({ seating, onClose }: { seating: Seating; onClose: () => void }) {
  const { reply = [] } = useAsk("lessons", { seating });
  const footer = (
    <button type="button" class="button primary" onClick={onClose}>
      {t("Got it", "알겠습니다")}
    </button>
  );
  return (
    <Dialog title={t("How to play", "게임 방법")} onClose={onClose} footer={footer}>
      {reply.map(({ words, cards }) => (
        <p key={words.en} class="lesson">
          {say(words)}
          {cards.length > 0 && <Cards game={seating.game} cards={cards} />}
        </p>
      ))}
    </Dialog>
  );
}

export function PastTricks(props: { seating: Seating; round: StoredRound; scene: Scene; onClose: () => void }) {
  const { seating, round, scene, onClose } = props;
  const { reply } = useAsk("tricks", { seating, round });
  return (
    <Dialog title={t("This round so far", "이번 판에 나온 카드")} onClose={onClose}>
      {scene.peeked.length > 0 && (
        <section class="past-trick peeked">
          <p>{t("You saw that these were not dealt.", "나누지 않고 남은 카드입니다.")}</p>
          <Cards game={seating.game} cards={scene.peeked} />
        </section>
      )}
      {reply?.length === 0 && <p class="hint">{t("No trick has been played yet.", "아직 끝난 트릭이 없습니다.")}</p>}
      {reply?.toReversed().map(({ plays, lines }, place) => (
        <section key={place} class="past-trick">
          <p>
            <Prose game={seating.game}>{lines.map(say).join(" ")}</Prose>
          </p>
          <ol>
            {plays.map(({ seat, cards, winning }, order) => (
              <li key={order} data-winning={winning}>
                <Cards game={seating.game} cards={cards} />
                <small class="name">{say((scene.seats[seat] as SeatPlate).name)}</small>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Dialog>
  );
}
