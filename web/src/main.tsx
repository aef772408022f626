import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { App } from "./App.tsx";
import { language, t } from "./language.ts";
import { replace, route } from "./route.ts";
import { preferences, remember } from "./store/preferences.ts";
import "./ui/taps.ts";
import "./styles/index.css";

if (!location.hash && preferences.value.place) replace(preferences.value.place);

effect(() => {
  const place = route.value.hash;
  untracked(() => remember({ place }));
});

effect(() => {
  document.documentElement.lang = language.value;
  document.title = t("Skull King & Tichu", "스컬킹 & 티츄");
});

const page = document.getElementById("page") as HTMLElement;
page.replaceChildren();
render(<App />, page);
