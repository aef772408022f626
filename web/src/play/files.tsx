/** Games to and from files. */
import { useState } from "preact/hooks";
import { say, t } from "../language.ts";
import { go } from "../route.ts";
import { download } from "../store/files.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { announce, Warning } from "../ui/Notices.tsx";
import type { FiledGame, Opened } from "./contract.ts";
import { ask } from "./engine.ts";
import { Loading } from "./Loading.tsx";
import { addPractice, type Practice } from "./store.ts";

const LARGEST_FILE = 2 * 2 ** 20;

export function ExportButton({ game: { seating, rounds, started } }: { game: Practice }) {
  const save = async () => {
    const name = `${seating.game}-${started.slice(0, 16).replace(/[T:]/g, "-")}.yaml`;
    download(new File([await ask("save", { seating, rounds })], name, { type: "application/yaml" }));
  };
  return (
    <button type="button" class="button" onClick={() => save().catch((error: Error) => announce(error.message))}>
      <Icon name="save" />
      {t("Export", "내보내기")}
    </button>
  );
}

async function read(file: File): Promise<Opened> {
  if (file.size > LARGEST_FILE) {
    throw new Error(
      t(
        `${file.name} is over 2 MB, which is too large for a game.`,
        `${file.name}: 게임 파일이라기에는 너무 큽니다(2MB 초과).`,
      ),
    );
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(t(`${file.name} could not be read.`, `${file.name}: 파일을 읽지 못했습니다.`));
  });
  const content = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
  return ask("open", { name: file.name, content });
}

export function OpenFile() {
  const [state, setState] = useState<{ opened?: Opened; error?: string }>();
  const open = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    setState({});
    read(file)
      .then(
        (opened) => setState({ opened }),
        (error: Error) => setState({ error: error.message }),
      )
      .finally(() => {
        input.value = "";
      });
  };
  const review = ({ seating, rounds }: FiledGame, seat: number) =>
    go(`#/play/review/${addPractice({ ...seating, seat }, null, rounds)}`);
  return (
    <>
      <label class="button open-file">
        <Icon name="load" />
        {t("Review a game from a file", "파일에서 게임 불러와 복기")}
        <input type="file" class="unseen" onChange={(event) => open(event.currentTarget)} />
      </label>
      <p class="hint">
        {t("A BrettspielWelt log, or a saved game.", "BrettspielWelt 기록이나 저장한 게임을 열 수 있습니다.")}
      </p>
      {state && !state.opened && <Loading error={state.error} />}
      {state?.opened && (
        <Dialog title={t("Whose moves?", "누구의 수를 볼까요?")} onClose={() => setState(undefined)} footer={false}>
          <Warning>{state.opened.notes.map(say).join(" ")}</Warning>
          {state.opened.games.map((game, index, all) => (
            <fieldset key={index} class="moves">
              {all.length > 1 && <legend>{t(`Game ${index + 1}`, `${index + 1}번째 게임`)}</legend>}
              {game.seating.names.map((name, seat) => (
                <button type="button" key={seat} class="button" onClick={() => review(game, seat)}>
                  <span class="name">{name}</span>
                </button>
              ))}
            </fieldset>
          ))}
        </Dialog>
      )}
    </>
  );
}
