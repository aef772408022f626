import { catalog } from "virtual:python";
import { say } from "../language.ts";
import type { GameName } from "../store/games.ts";
import { Card } from "./Card.tsx";

const FANS = { "skull-king": ["mermaid", "pirate", "skull-king"], tichu: ["mahjong", "phoenix", "dragon"] };

/** A game, with the things that can be done with it. */
export function GameTile({ game, links }: { game: GameName; links: [href: string, words: string][] }) {
  const title = say(catalog[game].title);
  return (
    <section class="tile" data-game={game}>
      <h2>{title}</h2>
      <span class="fan">
        {FANS[game].map((card) => (
          <Card key={card} game={game} name={card} />
        ))}
      </span>
      <div class="row">
        {links.map(([href, words]) => (
          <a key={href} class="button" href={href} aria-label={`${title}: ${words}`}>
            {words}
          </a>
        ))}
      </div>
    </section>
  );
}
