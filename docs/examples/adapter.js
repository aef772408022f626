// Rules written from the rule texts alone, sharing no code with skt. Plain node, no dependencies.
//   skt conform skull-king -- node adapter.js     tricks, legal cards, scores and whole games
//   skt conform tichu -- node adapter.js          combinations and legal plays
"use strict";

class Refused extends Error {}

function demand(condition) {
  if (!condition) throw new Refused();
}

const range = (length) => Array.from({ length }, (_, index) => index);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const count = (items, wanted) => items.filter((item) => item === wanted).length;
const held = (card) => card.split("=")[0];

// ---- Skull King ----

const COPIES = { escape: 5, pirate: 5, mermaid: 2, loot: 2 };
const suitOf = (card) => (/^[GPYB]\d/.test(card) ? card[0] : null);
const numberOf = (card) => (suitOf(card) ? Number(card.slice(1)) : 0);
const roleOf = (card) => (card === "loot" ? "escape" : card.replace("tigress=", ""));
const fitsTheBox = (cards) => cards.every((card) => count(cards.map(held), held(card)) <= (COPIES[held(card)] ?? 1));
const seatsAllowed = (players) => players >= 2 && players <= 8;

function handSize(rules, players, round) {
  const deck = 70 + 2 * rules.loot + rules.kraken + rules.whale;
  return players ? Math.min(round, Math.floor(deck / players)) : round;
}

function firstHighest(strengths) {
  return strengths.indexOf(Math.max(...strengths));
}

function strongest(cards) {
  const led = cards.map(suitOf).find(Boolean);
  const mermaid = cards.includes("skull-king") ? 60 : 30;
  const specials = { mermaid, "skull-king": 50, pirate: 40, escape: 0, kraken: -1, whale: -1 };
  const numbered = (card) => (suitOf(card) === "B" ? 14 + numberOf(card) : suitOf(card) === led ? numberOf(card) : 0);
  return firstHighest(cards.map((card) => specials[roleOf(card)] ?? numbered(card)));
}

function trick({ cards }) {
  demand(seatsAllowed(cards.length) && fitsTheBox(cards));
  const creature = cards.findLast((card) => card === "kraken" || card === "whale");
  const destroyed = (leader) => ({ winner: null, next_leader: leader, bonus: 0, alliances: [] });
  if (creature === "kraken") return destroyed(strongest(cards));
  if (creature && !cards.some(suitOf)) return destroyed(cards.indexOf("whale"));

  const winner = creature ? firstHighest(cards.map(numberOf)) : strongest(cards);
  const roles = cards.map(roleOf);
  const captures = {
    pirate: 20 * count(roles, "mermaid"),
    "skull-king": 30 * count(roles, "pirate"),
    mermaid: 40 * count(roles, "skull-king"),
  };
  const fourteens = sum(cards.map((card) => (card === "B14" ? 20 : numberOf(card) === 14 ? 10 : 0)));
  const looters = creature ? [] : range(cards.length).filter((at) => cards[at] === "loot" && at !== winner);
  const bonus = fourteens + (captures[roles[winner]] ?? 0);
  return { winner, next_leader: winner, bonus, alliances: looters.map((at) => [at, winner]) };
}

function legal({ hand, trick: table }) {
  demand(table.length < 8 && hand.length <= 10 && fitsTheBox([...hand, ...table]));
  const suit = suitOf(table.find((card) => roleOf(card) !== "escape") ?? "");
  const mustFollow = suit && hand.some((card) => suitOf(card) === suit);
  return { legal: [...new Set(hand.filter((card) => !mustFollow || [suit, null].includes(suitOf(card))))] };
}

function score({ round, players, bid, won, bonus, alliances, stake, cannonball }, rules) {
  demand(round >= 1 && round <= 10 && (players === null || seatsAllowed(players)) && !stake && !cannonball);
  const cards = handSize(rules, players, round);
  demand([bid, won].every((tricks) => tricks >= 0 && tricks <= cards) && alliances >= 0 && alliances <= 2);
  if (bid !== won) return { score: bid ? -10 * Math.abs(bid - won) : -10 * round };
  return { score: (bid ? 20 * bid : 10 * round) + bonus + 20 * alliances };
}

class SkullKing {
  constructor({ players, round, totals }, rules) {
    demand(seatsAllowed(players) && round >= 1 && round <= 10);
    Object.assign(this, { rules, round, totals, seats: range(players) });
    this.reset(this.seats.map(() => []), null);
  }

  reset(hands, turn) {
    const each = (value) => this.seats.map(() => value);
    Object.assign(this, { hands, turn, table: [], alliances: [], scores: null });
    Object.assign(this, { bids: each(null), won: each(0), bonuses: each(0) });
  }

  deal(hands) {
    const { rules, seats } = this;
    const round = this.scores ? this.round + 1 : this.round;
    const cards = hands.flat();
    demand(this.turn === null && round <= 10 && hands.length === seats.length);
    demand(hands.every((hand) => hand.length === handSize(rules, seats.length, round)));
    const shuffledIn = (card) => suitOf(card) || (rules[card] ?? /^(escape|pirate|mermaid|tigress|skull-king)$/.test(card));
    demand(fitsTheBox(cards) && cards.every(shuffledIn));
    this.round = round;
    this.reset(hands, (round - 1) % seats.length);
  }

  actions(seat) {
    if (this.turn === null) return [];
    if (this.bids[seat] === null) return range(this.hands[seat].length + 1).map((bid) => `bid ${bid}`);
    if (this.bids.includes(null) || seat !== this.turn) return [];
    const ways = (card) => (card === "tigress" ? ["tigress=pirate", "tigress=escape"] : [card]);
    return legal({ hand: this.hands[seat], trick: this.table }).legal.flatMap(ways).map((card) => `play ${card}`);
  }

  act(seat, action) {
    demand(this.actions(seat).includes(action));
    const [verb, word] = action.split(" ");
    if (verb === "bid") return (this.bids[seat] = Number(word));
    this.hands[seat].splice(this.hands[seat].indexOf(held(word)), 1);
    this.table.push(word);
    this.turn = (seat + 1) % this.seats.length;
    if (this.table.length === this.seats.length) this.collect();
  }

  collect() {
    const leader = this.turn;
    const seatOf = (position) => (leader + position) % this.seats.length;
    const { winner, next_leader, bonus, alliances } = trick({ cards: this.table.splice(0) });
    if (winner !== null) {
      this.won[seatOf(winner)] += 1;
      this.bonuses[seatOf(winner)] += bonus;
    }
    this.alliances.push(...alliances.map((pair) => pair.map(seatOf)));
    this.turn = this.hands[0].length ? seatOf(next_leader) : null;
    if (this.turn === null) this.settle();
  }

  settle() {
    const { bids, won, round } = this;
    const kept = this.alliances.filter((pair) => pair.every((seat) => bids[seat] === won[seat])).flat();
    this.scores = this.seats.map((seat) => {
      const result = { bid: bids[seat], won: won[seat], bonus: this.bonuses[seat], alliances: count(kept, seat) };
      return score({ round, players: null, ...result }, this.rules).score;
    });
    this.totals = this.totals.map((total, seat) => total + this.scores[seat]);
  }

  report() {
    const { seats, bids, totals } = this;
    const ended = this.scores !== null && this.round === 10;
    return structuredClone({
      turn: this.turn,
      over: this.scores !== null,
      scores: this.scores,
      won: this.won,
      seen_bids: seats.map((viewer) => bids.map((bid, seat) => (seat === viewer || !bids.includes(null) ? bid : null))),
      hands: this.hands,
      totals,
      game_over: ended,
      winners: seats.filter((seat) => ended && totals[seat] === Math.max(...totals)),
      actions: seats.map((seat) => this.actions(seat)),
    });
  }
}

function start(input, rules, steps) {
  const game = new SkullKing(input, rules);
  return steps.map((step) => {
    if (step.report) return game.report();
    try {
      if (step.deal) game.deal(step.deal);
      else game.act(step.seat, step.action);
      return true;
    } catch (error) {
      if (error instanceof Refused) return false;
      throw error;
    }
  });
}

// ---- Tichu ----

const RANKS = { dog: 0, mahjong: 1, J: 11, Q: 12, K: 13, A: 14, dragon: 15 };
const readRank = (word) => RANKS[word] ?? Number(word);
const rankOf = (card) => RANKS[card] ?? readRank(card.slice(1));
const isBomb = (play) => play.kind.endsWith("bomb");

// What some ranks amount to, with the Phoenix already standing for one of them if it is `wild`.
function shape(ranks, { wild, oneSuit }) {
  const steps = [...new Set(ranks)].sort((a, b) => a - b);
  const sizes = steps.map((rank) => count(ranks, rank));
  const [top, pattern] = [steps.at(-1), sizes.join("")];
  if (steps[0] === 0 || top === 15 || count(ranks, 1) > 1) return null;
  if (pattern === "2") return ["pair", top];
  if (pattern === "3") return ["triple", top];
  if (pattern === "4" && !wild) return ["four-bomb", top];
  if (pattern === "32" || pattern === "23") return ["full-house", steps[sizes.indexOf(3)]];
  if (top - steps[0] + 1 !== steps.length) return null;
  if (/^22+$/.test(pattern)) return ["pair-run", top];
  return /^1{5,}$/.test(pattern) ? [oneSuit && !wild ? "straight-bomb" : "straight", top] : null;
}

function readings(cards) {
  const phoenix = cards.find((card) => held(card) === "phoenix");
  const declared = phoenix?.includes("=") ? readRank(phoenix.split("=")[1]) : null;
  if (cards.length === 1) {
    const rank = phoenix ? (declared ?? 1.5) : rankOf(cards[0]);
    return [{ kind: cards[0] === "dog" ? "dog" : "single", length: 1, rank, cards }];
  }
  const real = cards.filter((card) => card !== phoenix);
  const oneSuit = real.every((card) => card[0] === real[0][0]);
  const standIns = range(15).filter((rank) => rank >= 2 && rank === (declared ?? rank));
  return (phoenix ? standIns : [null]).flatMap((wild) => {
    const found = shape([...real.map(rankOf), ...(wild ? [wild] : [])], { wild, oneSuit });
    const played = wild ? [...real, `phoenix=${wild}`] : real;
    return found ? [{ kind: found[0], length: cards.length, rank: found[1], cards: played }] : [];
  });
}

function combo({ cards }) {
  const misdeclared = cards.includes("plain") || (cards.length === 1 && /^phoenix=(?!1\.5)/.test(cards[0]));
  const found = (misdeclared ? [] : readings(cards)).map(({ kind, length, rank }) => ({ kind, length, rank }));
  return { valid: found.length > 0, readings: found, ...(found.length === 1 ? found[0] : {}) };
}

function beats(play, top) {
  if (top.kind === "dog") return false;
  if (isBomb(play)) return !isBomb(top) || (play.length - top.length || play.rank - top.rank) > 0;
  if (play.kind !== top.kind || play.length !== top.length) return false;
  return play.cards[0] === "phoenix" ? top.rank < 15 : play.rank > top.rank;
}

function legalPlays({ hand, table, wish }) {
  const top = table.length ? readings(table)[0] : null;
  demand(top !== undefined && !table.includes("plain"));
  if (table.length === 1 && held(table[0]) === "phoenix") demand(top.rank % 1 && top.rank > 1 && top.rank < 15);
  const subsets = range(2 ** hand.length).slice(1).map((bits) => hand.filter((_, at) => bits & (1 << at)));
  const plays = subsets.flatMap(readings).filter((play) => !top || beats(play, top));
  const meetsWish = (play) => play.cards.some((card) => held(card) !== "phoenix" && rankOf(card) === wish);
  const bound = plays.some(meetsWish);
  const allowed = plays.filter((play) => !bound || meetsWish(play) || (top && isBomb(play)));
  return { can_pass: Boolean(top) && !bound, plays: allowed.map((play) => play.cards) };
}

// ---- The protocol ----

const GAMES = {
  "skull-king": {
    asks: { trick, legal, score, start },
    hello: {
      answers: {
        trick: ["winner", "next_leader", "bonus", "alliances"],
        legal: ["legal"],
        score: ["score"],
        start: ["turn", "over", "scores", "won", "seen_bids", "hands", "totals", "game_over", "winners", "actions"],
      },
      presets: ["guide"],
      options: ["loot", "kraken", "whale"],
    },
  },
  tichu: {
    asks: { combo, legal: legalPlays },
    hello: {
      answers: { combo: ["valid", "readings", "kind", "length", "rank"], legal: ["can_pass", "plays"] },
      presets: ["guide"],
    },
  },
};

function reply({ game, ask, input, rules, steps }) {
  if (ask === "hello") return { protocol: 1, name: "adapter.js", ...GAMES[game].hello };
  try {
    return { answer: GAMES[game].asks[ask](input, rules, steps) };
  } catch (error) {
    return error instanceof Refused ? { refused: true } : { error: String(error) };
  }
}

require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...reply(request) }));
});
