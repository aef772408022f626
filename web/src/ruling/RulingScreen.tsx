import { catalog } from "virtual:python";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say, t } from "../language.ts";
import { useReply } from "../python/client.ts";
import type { Declaration } from "../python/contract.ts";
import { replace, route } from "../route.ts";
import { RulesName } from "../rules/HouseRules.tsx";
import type { GameName, Rules } from "../store/games.ts";
import { preferences, rememberForRulings } from "../store/preferences.ts";
import { usualTable } from "../store/tables.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { announce, Waiting, Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { GameSwitch, Segments } from "../ui/Segments.tsx";
import { Declare } from "./Declare.tsx";
import { carriedTo, type Dispute, emptied, FORMS, type Form, formOf, linkTo, readDispute } from "./dispute.ts";
import { Picker } from "./Picker.tsx";
import { RulesDialog } from "./RulesDialog.tsx";
import { Listings, Verdict } from "./Verdict.tsx";
import { Wish } from "./Wish.tsx";
import { Zones } from "./Zones.tsx";

/** Where each game's dispute was left, for the way back from the other game. */
let left: Partial<Record<GameName, string>> = {};

export function RulingScreen({ game }: { game: GameName }) {
  const { path, query, hash } = route.value;
  const form = formOf(game, path[2], query);
  const dispute = readDispute(game, form, query, preferences.value.rulings?.[game] ?? usualTable(game).rules);
  left = path[1] ? { ...left, [game]: hash } : {};
  // The first card must not change the screen's path, or a quick second one would be taken for a double tap.
  useLayoutEffect(() => {
    if (!path[2]) replace(`#/ruling/${game}/${form.question}?${query}`);
  }, [hash]);

  // Another question shows as much of the cards as fits it. Until they are changed, none is lost by looking at it.
  const tapped = useRef({ dispute, hand: [] as string[], shownAt: "" });
  if (hash !== tapped.current.shownAt) {
    const hand = form.question === "legal" ? dispute.zones[1] : dispute.zones.flat().length ? tapped.current.hand : [];
    tapped.current = { dispute, hand: hand ?? [], shownAt: hash };
  }
  const ask = (other: Form) => {
    replace(linkTo(carriedTo(other, tapped.current.dispute, tapped.current.hand)));
    tapped.current.shownAt = route.value.hash;
  };
  return <Question key={form.title.en} form={form} dispute={dispute} onAsk={ask} />;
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

function Question({ form, dispute, onAsk }: { form: Form; dispute: Dispute; onAsk: (form: Form) => void }) {
  const { game } = dispute;
  const used = dispute.zones.flat();
  // With cards there already, what is left to tap is the hand or the latest play.
  const [chosenZone, setZone] = useState(used.length > 0 ? dispute.zones.length - 1 : 0);
  const [editingRules, setEditingRules] = useState(false);
  const zone = Math.min(chosenZone, dispute.zones.length - 1);
  const { reply, error, fresh } = useReply("dispute", { ...dispute, zone });
  const { ruling, problem, declarations = [], deck = catalog[game].deck } = reply ?? {};
  const unanswered = declarations.find(({ chosen }) => !chosen);

  // An answer lasts only as long as the cards ask for it.
  const declared = fresh && reply ? declarations.flatMap(({ chosen }) => chosen ?? []) : dispute.declared;
  const change = (changes: Partial<Dispute>) => replace(linkTo({ ...dispute, declared, ...changes }));
  const add = (card: string) => change({ zones: dispute.zones.with(zone, [...(dispute.zones[zone] ?? []), card]) });
  const remove = (from: number, place: number) => {
    change({ zones: dispute.zones.with(from, (dispute.zones[from] ?? []).toSpliced(place, 1)) });
    setZone(from);
  };
  const clear = () => {
    change(emptied(dispute));
    setZone(0);
  };
  const setRules = (rules: Rules) => {
    rememberForRulings(game, rules);
    change({ rules });
  };
  const asking = (declaration: Declaration) => (
    <Declare
      key={declaration.choices[0]?.value}
      {...declaration}
      onChoose={(answer) => change({ declared: [...declared.filter((each) => each !== declaration.chosen), answer] })}
    />
  );

  return (
    <Screen
      title={t("Ruling", "판정")}
      switcher={<GameSwitch game={game} onChoose={(other) => replace(left[other] ?? `#/ruling/${other}`)} />}
      actions={
        <IconButton
          icon="bin"
          label={t("Clear the cards", "카드 비우기")}
          disabled={used.length === 0}
          onClick={clear}
        />
      }
      dock={<Picker game={game} deck={deck} open={reply?.open} used={used} onPick={add} />}
    >
      <div class="questions">
        <Segments
          label={t("Question", "질문")}
          choices={FORMS[game].map(({ title }) => [title.en, say(title)])}
          chosen={form.title.en}
          onChoose={(chosen) => onAsk(FORMS[game].find(({ title }) => title.en === chosen) ?? form)}
        />
      </div>
      <section class="answer" aria-label={t("Answer", "답")} aria-live="polite" aria-busy={!fresh}>
        {ruling && <Verdict game={game} ruling={ruling} />}
        {unanswered && asking(unanswered)}
        <Warning>{problem ?? error}</Warning>
        {!ruling && !problem && !error && !unanswered && <p class="hint">{say(form.hint)}</p>}
        {used.length > 0 && <Waiting />}
      </section>
      <Zones
        form={form}
        dispute={dispute}
        zone={zone}
        reprints={deck.reprints}
        ruling={ruling}
        onSelect={setZone}
        onRemove={remove}
        onGrow={() => {
          change({ zones: [...dispute.zones, []] });
          setZone(dispute.zones.length);
        }}
        besideTable={
          game === "tichu" &&
          form.question === "legal" &&
          !form.out_of_turn && <Wish wish={dispute.wish} onChange={(wish) => change({ wish })} />
        }
      />
      {declarations.filter(({ chosen }) => chosen).map(asking)}
      {ruling && <Listings game={game} ruling={ruling} />}
      <div class="ruling-actions">
        <button type="button" class="text-button rules-in-force" onClick={() => setEditingRules(true)}>
          <Icon name="sliders" />
          <RulesName game={game} rules={dispute.rules} />
        </button>
        {ruling && (
          <IconButton
            icon="link"
            label={t("Copy a link to this ruling", "이 판정의 링크 복사")}
            onClick={() => copy(linkTo(dispute))}
          />
        )}
      </div>
      {editingRules && (
        <RulesDialog game={game} rules={dispute.rules} onSave={setRules} onClose={() => setEditingRules(false)} />
      )}
    </Screen>
  );
}
