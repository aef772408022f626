import { useState } from "preact/hooks";
import { say, t } from "../language.ts";
import { ask, useWork } from "../python/client.ts";
import type { Layout, Ruling } from "../python/contract.ts";
import { replace, route } from "../route.ts";
import { HouseRules, RulesName } from "../rules/HouseRules.tsx";
import type { GameName, Rules } from "../store/games.ts";
import { preferences, rememberForRulings } from "../store/preferences.ts";
import { usualTable } from "../store/tables.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Waiting, Warning } from "../ui/Notices.tsx";
import { Screen } from "../ui/Screen.tsx";
import { GameSwitch, Segments } from "../ui/Segments.tsx";
import { type Dispute, emptied, FORMS, type Form, formOf, linkTo, readDispute } from "./dispute.ts";
import { Picker } from "./Picker.tsx";
import { TurnDetails } from "./TurnDetails.tsx";
import { Declare, Verdict } from "./Verdict.tsx";
import { Zones } from "./Zones.tsx";

async function settle(
  asked: Dispute & { zone: number },
): Promise<{ layout?: Layout; ruling?: Ruling; error?: string }> {
  const { reply: layout, error } = await ask("dispute", asked);
  if (!layout?.input) return { layout, error };
  const { game, question, rules } = asked;
  const ruling = await ask("ruling", { game, question, rules, input: layout.input });
  return { layout, ruling: ruling.reply, error: ruling.error };
}

export function RulingScreen({ game }: { game: GameName }) {
  const form = formOf(game, route.value.path[2]);
  return <Question key={form.question} game={game} form={form} />;
}

function Question({ game, form }: { game: GameName; form: Form }) {
  const usualRules = preferences.value.rulings?.[game] ?? usualTable(game).rules;
  const dispute = readDispute(game, form, route.value.query, usualRules);
  const [chosenZone, setZone] = useState(0);
  const [editingRules, setEditingRules] = useState(false);
  const zone = Math.min(chosenZone, dispute.zones.length - 1);
  const { result: { layout, ruling, error } = {}, fresh } = useWork({ ...dispute, zone }, settle);
  const used = dispute.zones.flat();

  const change = (changes: Partial<Dispute>) => replace(linkTo({ ...dispute, ...changes }));
  const add = (card: string) => change({ zones: dispute.zones.with(zone, [...(dispute.zones[zone] ?? []), card]) });
  const remove = (from: number, place: number) => {
    const cards = dispute.zones[from] ?? [];
    const declared = dispute.declared?.startsWith(`${cards[place]}=`) ? null : dispute.declared;
    change({ zones: dispute.zones.with(from, cards.toSpliced(place, 1)), declared });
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

  return (
    <Screen
      title={t("Ruling", "판정")}
      switcher={<GameSwitch game={game} onChoose={(other) => replace(`#/ruling/${other}`)} />}
      dock={<Picker game={game} layout={layout} used={used} onPick={add} onClear={clear} />}
    >
      <div class="questions">
        <Segments
          label={t("Question", "질문")}
          choices={FORMS[game].map(({ question, title }) => [question, say(title)])}
          chosen={form.question}
          onChoose={(question) => change({ ...emptied(dispute), question })}
        />
      </div>
      <section class="answer" aria-label={t("Answer", "답")} aria-live="polite" aria-busy={!fresh}>
        {ruling && <Verdict game={game} ruling={ruling} link={linkTo(dispute)} />}
        {layout?.declaration && <Declare {...layout.declaration} onChoose={(declared) => change({ declared })} />}
        <Warning>{error}</Warning>
        {!ruling && !error && !layout?.declaration && <p class="hint">{say(form.hint)}</p>}
        {used.length > 0 && <Waiting />}
      </section>
      <Zones
        form={form}
        dispute={dispute}
        zone={zone}
        ruling={ruling}
        onSelect={setZone}
        onRemove={remove}
        onGrow={() => {
          change({ zones: [...dispute.zones, []] });
          setZone(dispute.zones.length);
        }}
        besideTable={
          game === "tichu" && form.question === "legal" && <TurnDetails dispute={dispute} onChange={change} />
        }
      />
      <button type="button" class="text-button rules-in-force" onClick={() => setEditingRules(true)}>
        <Icon name="sliders" />
        <RulesName game={game} rules={dispute.rules} />
      </button>
      {editingRules && (
        <Dialog
          title={t("Rules for rulings", "판정에 쓸 규칙")}
          warning={layout ? null : error}
          onClose={() => setEditingRules(false)}
        >
          <HouseRules game={game} rules={dispute.rules} onChange={setRules} />
        </Dialog>
      )}
    </Screen>
  );
}
