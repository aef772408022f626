import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../language.ts";
import { IconButton } from "./Icon.tsx";
import { Warning } from "./Notices.tsx";

interface Props {
  title: string;
  onClose: () => void;
  warning?: string | null;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A sheet that rises from the bottom. It is open for as long as it is drawn. */
export function Dialog({ title, onClose, warning, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // A tap beside the sheet closes it as a click, which the double-tap guard can stop. `closedby` acts sooner.
  const closeIfOutside = (event: MouseEvent) => event.target === dialog.current && pressedOutside.current && onClose();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog already
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onClose={onClose}
      onClick={closeIfOutside}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label={t("Close", "닫기")} onClick={onClose} />
      </div>
      <div class="dialog-body">{children}</div>
      <div class="dialog-foot">
        <Warning>{warning}</Warning>
        {footer ?? (
          <button type="button" class="button primary" onClick={onClose}>
            {t("Done", "완료")}
          </button>
        )}
      </div>
    </dialog>
  );
}
