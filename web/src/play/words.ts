import { t } from "../language.ts";
import type { Level } from "./store.ts";

export const levelName = (level: Level) =>
  ({ easy: t("Easy", "쉬움"), middle: t("Medium", "보통"), hard: t("Hard", "어려움") })[level];
