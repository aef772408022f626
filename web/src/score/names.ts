/** Names for narrow places. Everywhere else a name wraps, and is shown whole. */

const letters = (text: string) => [...text];

/** Hangul and pictures take the room of two Latin letters. */
const widthOf = (part: string[]) => part.reduce((sum, letter) => sum + (letter < "\u1100" ? 1 : 2), 0);

function clipped(part: string[], room: number): string {
  if (widthOf(part) <= room) return part.join("");
  const fitting = part.filter((_, at) => widthOf(part.slice(0, at + 1)) < room);
  return `${fitting.join("").trimEnd()}…`;
}

function shortened(name: string, among: string[], room: number): string {
  const own = letters(name);
  const start = clipped(own, room);
  const rivals = among.filter((other) => other !== name && other.startsWith(start.replace(/…$/, "")));
  if (start === name || rivals.length === 0) return start;
  const differsAt = (other: string[]) => [...own, ""].findIndex((letter, at) => letter !== other[at]);
  const at = Math.min(Math.max(...rivals.map(letters).map(differsAt)), own.length - 1);
  const word = own.lastIndexOf(" ", at - 1) + 1;
  if (word > 0 && widthOf(own.slice(word, at + 1)) < room) return clipped(own.slice(word), room);
  return `…${clipped(own.slice(Math.max(at - 2, 0)), room - 1)}`;
}

/** A name in about `room` letters, keeping the part that tells it from the others: 김민수 of 마케팅팀 김민수. */
export function shortName(name: string, among: string[], room: number): string {
  const short = shortened(name, among, room);
  return among.some((other) => other !== name && shortened(other, among, room) === short) ? name : short;
}
