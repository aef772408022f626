/** Versioned records in localStorage, which writes at once. What cannot be written stays in memory and is retried. */
import { signal } from "@preact/signals";
import * as v from "valibot";

const PREFIX = "skullking-tichu:";

export const trouble = signal<"full" | "blocked" | null>(null);

/** Counts changes by this tab and by others, so that whatever has read a record reads it again. */
const changes = signal(0);
const unsaved = new Map<string, string | null>();

addEventListener("storage", () => changes.value++);

function attempt<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    // Reading happens while the page is drawn, when no signal may change.
    queueMicrotask(() => {
      trouble.value = full ? "full" : "blocked";
    });
    return undefined;
  }
}

export function keys(): string[] {
  changes.value;
  const stored = (attempt(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const all = new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => unsaved.get(key) !== null);
}

export function readText(key: string): string {
  changes.value;
  return (unsaved.has(key) ? unsaved.get(key) : attempt((storage) => storage.getItem(PREFIX + key))) ?? "";
}

/** A record, or null if it is missing, damaged or of another version. It is read afresh, as other tabs write too. */
export function read<T>(key: string, schema: v.GenericSchema<unknown, T>): T | null {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), readText(key));
  return parsed.success ? parsed.output : null;
}

/** Store a record, or remove it with null. */
export function write<Versioned extends { version: number }>(key: string, record: Versioned | null) {
  unsaved.set(key, record && JSON.stringify(record));
  for (const [key, text] of [...unsaved].reverse()) {
    attempt((storage) => {
      if (text === null) storage.removeItem(PREFIX + key);
      else storage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    });
  }
  if (allStored()) trouble.value = null;
  changes.value++;
}

export const allStored = () => unsaved.size === 0;
