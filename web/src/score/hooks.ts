/** What both pads' keys need: figures from a keyboard, and the row that they are for kept in view. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../language.ts";
import { announce } from "../ui/Notices.tsx";

const PAUSE_MILLISECONDS = 1000;

/**
 * Enter one of `values` by typing it. A figure that could grow, as 1 can to 10, waits for Enter or a pause.
 * Returns what has been typed so far.
 */
export function useTypedFigure(values: number[], onEnter: (value: number) => void): string {
  const [shown, show] = useState("");
  const latest = useRef({ values, onEnter });
  latest.current = { values, onEnter };
  useLayoutEffect(() => {
    let typed = "";
    let timer: number | undefined;
    const set = (text: string) => {
      clearTimeout(timer);
      typed = text;
      show(text);
    };
    const finish = () => {
      const [text, { values, onEnter }] = [typed, latest.current];
      set("");
      if (values.map(String).includes(text)) onEnter(Number(text));
      else announce(t(`${text} is not possible here.`, `여기에 넣을 수 없는 값입니다: ${text}`));
    };
    const onKey = (event: KeyboardEvent) => {
      const elsewhere = document.querySelector("dialog[open], :is(input, select, textarea):focus");
      if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (/^[\d-]$/.test(event.key)) {
        // Or a later Enter would press the cell that was clicked last.
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        set(typed + event.key);
        const words = latest.current.values.map(String);
        if (!words.some((word) => word !== typed && word.startsWith(typed))) finish();
        else if (words.includes(typed)) timer = window.setTimeout(finish, PAUSE_MILLISECONDS);
      } else if (typed && ["Enter", "Tab", " "].includes(event.key)) finish();
      else if (typed && ["Backspace", "Escape"].includes(event.key)) set("");
      else return;
      event.preventDefault();
    };
    const forget = () => set("");
    addEventListener("keydown", onKey);
    addEventListener("click", forget, true);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", onKey);
      removeEventListener("click", forget, true);
    };
  }, []);
  return shown.replace("-", "−");
}

/** A ref for the row that the keys fill. It is scrolled into view when it changes, or the keys or the pad resize. */
export function useRowInView<E extends HTMLElement>(which: unknown) {
  const row = useRef<E>(null);
  useEffect(() => {
    const content = row.current?.closest(".content");
    if (!content) return;
    const observer = new ResizeObserver(() => row.current?.scrollIntoView({ block: "nearest" }));
    for (const box of [content, ...content.children]) observer.observe(box);
    return () => observer.disconnect();
  }, [which]);
  return row;
}
