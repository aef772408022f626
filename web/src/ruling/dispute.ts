/** The cards of a dispute. They live in the address, so a reload or a link opens the same ruling. */
import type { Text } from "../language.ts";
import type { GameName, Rules } from "../store/games.ts";

export interface Form {
  question: string;
  out_of_turn?: boolean;
  title: Text;
  hint: Text;
  /** The places that hold cards. With `grows`, the host adds as many of the one kind as there were plays. */
  zones: Text[];
  grows?: boolean;
}

const HAND = { en: "My whole hand", ko: "내 손패 전부" };
const TOP = { en: "Top play only", ko: "맨 위의 패만" };
const WHO_WINS = { en: "Who wins?", ko: "누가 이기나?" };
const WHAT_MAY = { en: "What may I play?", ko: "뭘 낼 수 있나?" };

export const FORMS: Record<GameName, [Form, ...Form[]]> = {
  "skull-king": [
    {
      question: "trick",
      title: WHO_WINS,
      hint: { en: "Tap the cards in the order they were played.", ko: "카드를 낸 순서대로 누르세요." },
      zones: [{ en: "The trick", ko: "트릭" }],
    },
    {
      question: "legal",
      title: WHAT_MAY,
      hint: {
        en: "Tap the cards played so far. Then tap “My whole hand”, and add every card that you hold.",
        ko: "지금까지 나온 카드를 넣으세요. 그다음 ‘내 손패 전부’를 누르고 가진 카드를 빠짐없이 넣으세요.",
      },
      zones: [{ en: "Played so far", ko: "나온 카드" }, HAND],
    },
  ],
  tichu: [
    {
      question: "trick",
      title: WHO_WINS,
      hint: {
        en: "Tap the cards of the first play. Then tap “Play 2” for the play on top of it.",
        ko: "먼저 낸 카드를 누르세요. 그 위에 낸 카드는 ‘2번째 패’를 누르고 넣으세요.",
      },
      zones: [{ en: "Play", ko: "차례" }],
      grows: true,
    },
    {
      question: "legal",
      title: WHAT_MAY,
      hint: {
        en: "Tap only the top play, if there is one. Then tap “My whole hand”, and add every card that you hold.",
        ko: "바닥에서 맨 위의 패만 넣으세요. 그다음 ‘내 손패 전부’를 누르고 가진 카드를 빠짐없이 넣으세요.",
      },
      zones: [TOP, HAND],
    },
    {
      question: "legal",
      out_of_turn: true,
      title: { en: "May I bomb now?", ko: "지금 폭탄 되나?" },
      hint: {
        en: "For when it is not your turn. Tap the top play, if there is one. Then tap “My bomb or hand”.",
        ko: "내 차례가 아닐 때의 질문입니다. 맨 위의 패를 넣은 뒤 ‘내 폭탄이나 손패’를 누르고 카드를 넣으세요.",
      },
      zones: [TOP, { en: "My bomb or hand", ko: "내 폭탄이나 손패" }],
    },
    {
      question: "combo",
      title: { en: "Is it a combo?", ko: "조합이 되나?" },
      hint: { en: "Tap the cards to see if they are a combination.", ko: "조합이 되는지 볼 카드를 누르세요." },
      zones: [{ en: "The cards", ko: "카드" }],
    },
  ],
};

export interface Dispute {
  game: GameName;
  question: string;
  rules: Rules;
  zones: string[][];
  /** The answers to what the cards asked, such as what the Tigress was played as. */
  declared: string[];
  wish: string | null;
  out_of_turn: boolean;
}

export function formOf(game: GameName, question: string | undefined, query: URLSearchParams) {
  const forms = FORMS[game].filter((form) => form.question === question);
  return forms.find((form) => form.out_of_turn && query.has("out-of-turn")) ?? forms[0] ?? FORMS[game][0];
}

const MOST_ZONES = 60;
const words = (text: string) => text.split(" ").filter(Boolean);

function readSetting(setting: string) {
  const [option, value = ""] = setting.split(":");
  return [option, value];
}

/** A card that we do not know is kept, so that Python refuses it: without it the ruling could be wrong. */
export function readDispute(game: GameName, form: Form, query: URLSearchParams, usualRules: Rules): Dispute {
  const given = query.getAll("cards").map(words);
  const length = form.grows ? Math.min(Math.max(given.length, 2), MOST_ZONES) : form.zones.length;
  const settings = query.get("rules");
  return {
    game,
    question: form.question,
    rules: settings === null ? usualRules : Object.fromEntries(words(settings).map(readSetting)),
    zones: Array.from({ length }, (_, zone) => given[zone] ?? []),
    declared: query.getAll("as"),
    wish: query.get("wish"),
    out_of_turn: form.out_of_turn ?? false,
  };
}

/** The link always names its rules, so that it gives the same ruling on a phone with other house rules. */
export function linkTo({ game, question, rules, zones, declared, wish, out_of_turn }: Dispute): string {
  const query = new URLSearchParams([
    ...zones.map((zone) => ["cards", zone.join(" ")]),
    ...declared.map((answer) => ["as", answer]),
  ]);
  if (wish) query.set("wish", wish);
  if (out_of_turn) query.set("out-of-turn", "yes");
  const settings = Object.entries(rules).map(([option, value]) => `${option}:${value.trim().replaceAll(" ", ",")}`);
  query.set("rules", settings.join(" "));
  return `#/ruling/${game}/${question}?${query}`;
}

export const emptied = (dispute: Dispute): Dispute => ({ ...dispute, zones: [], declared: [], wish: null });

/** The same cards under another question. `hand` is the last one tapped, for a question that has lost sight of it. */
export function carriedTo(form: Form, from: Dispute, hand: string[]): Dispute {
  const played = (from.question === "legal" ? from.zones.slice(0, 1) : from.zones).filter((cards) => cards.length);
  const top = played.at(-1) ?? [];
  const zones = {
    trick: played,
    combo: [from.question === "legal" && hand.length ? hand : top],
    legal: from.question === "combo" ? [[], top] : [top, hand],
  }[form.question];
  return {
    ...from,
    question: form.question,
    out_of_turn: form.out_of_turn ?? false,
    zones: form.question === from.question ? from.zones : (zones ?? []),
  };
}
