import { catalog } from "virtual:python";
import { useState } from "preact/hooks";
import { t } from "../language.ts";
import { ask, useReply } from "../python/client.ts";
import { HouseRules } from "../rules/HouseRules.tsx";
import type { GameName, Rules } from "../store/games.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Waiting } from "../ui/Notices.tsx";

interface Props {
  game: GameName;
  rules: Rules;
  onSave: (rules: Rules) => void;
  onClose: () => void;
}

/** A link may bring settings that the form has no field for, and so no way to mend. */
function withFields(game: GameName, rules: Rules): Rules {
  const { options, presets } = catalog[game];
  const isKnown = ([name, value]: [string, string]) =>
    name === "preset"
      ? presets.some((preset) => preset.name === value)
      : options.some(
          (each) => each.name === name && (each.takes_others || each.choices.some((one) => one.value === value)),
        );
  return Object.fromEntries(Object.entries(rules).filter(isKnown));
}

/** The rules are a draft until Save, and are saved only if they can be right. */
export function RulesDialog({ game, rules, onSave, onClose }: Props) {
  const [draft, setDraft] = useState(() => withFields(game, rules));
  const noCards = { game, question: "trick", zones: [[]], rules: draft };
  const wrong = useReply("dispute", noCards).reply?.wrong_setting;
  const [saving, setSaving] = useState(false);
  const [failure, setFailure] = useState<string>();
  const save = async () => {
    setSaving(true);
    const { reply, error } = await ask("dispute", noCards);
    setSaving(false);
    setFailure(error);
    if (!reply || reply.wrong_setting) return;
    onSave(draft);
    onClose();
  };
  return (
    <Dialog
      title={t("Rules for rulings", "판정에 쓸 규칙")}
      warning={wrong ?? failure}
      onClose={onClose}
      footer={
        <>
          <Waiting />
          <button type="button" class="button primary" disabled={saving || Boolean(wrong)} onClick={save}>
            {t("Save", "저장")}
          </button>
        </>
      }
    >
      <HouseRules game={game} rules={draft} onChange={setDraft} />
    </Dialog>
  );
}
