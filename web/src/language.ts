import { computed } from "@preact/signals";
import { preferences } from "./store/preferences.ts";

export type Language = "en" | "ko";
export type Text = Record<Language, string>;

const browsers: Language = navigator.languages.find((tag) => /^(en|ko)\b/.test(tag))?.startsWith("ko") ? "ko" : "en";

export const language = computed(() => preferences.value.language ?? browsers);

export const say = (text: Text) => text[language.value];

/** The page's own words, in English and in Korean. */
export const t = (en: string, ko: string) => say({ en, ko });

export const signed = (points: number) => (points > 0 ? `+${points}` : figure(points));

export const figure = (points: number) => String(points).replace("-", "−");

const times = computed(() => {
  const regional = navigator.languages.find((tag) => new RegExp(`^${language.value}-[A-Z]{2}$`).test(tag));
  return new Intl.DateTimeFormat(regional ?? language.value, { dateStyle: "medium", timeStyle: "short" });
});

export const dateAndTime = (iso: string) => (Number.isNaN(Date.parse(iso)) ? iso : times.value.format(new Date(iso)));
