# A ruling cites the clauses that bear on it and no others. Each case here lists them all.
format: 1
game: skull-king
cases:
  - id: grounds-for-a-lone-pirate
    title: "One pirate over a number: nothing about other pirates, escapes or Mermaids"
    source: guide 4.2.1
    cites: &grounds-for-a-lone-pirate [sk.trick.pirate-beats-numbers, sk.trick.winner-leads]
    trick: G5 pirate
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [], clauses: *grounds-for-a-lone-pirate}

  - id: grounds-for-a-lone-mermaid
    title: "One Mermaid over the Skull King: nothing about pirates or a second Mermaid"
    source: guide 4.2.1, 4.4
    cites: &grounds-for-a-lone-mermaid [sk.trick.mermaid-beats-king, sk.bonus.mermaid-takes-king, sk.trick.winner-leads]
    trick: skull-king mermaid
    expect: {winner: 1, next_leader: 1, bonus: 40, alliances: [], clauses: *grounds-for-a-lone-mermaid}

  - id: grounds-for-a-lone-king
    title: "The Skull King with no pirate: no capture, and the 14 is not his own"
    source: guide 4.2.1, 4.4
    cites: &grounds-for-a-lone-king [sk.trick.king-beats-numbers, sk.bonus.fourteen, sk.trick.winner-leads]
    trick: G14 skull-king
    expect: {winner: 1, next_leader: 1, bonus: 10, alliances: [], clauses: *grounds-for-a-lone-king}

  - id: grounds-for-all-escapes
    title: An escape that wins is not said to lose
    source: guide 4.2.1
    cites: &grounds-for-all-escapes [sk.trick.all-escapes, sk.trick.winner-leads]
    trick: escape escape
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: [], clauses: *grounds-for-all-escapes}

  - id: grounds-for-one-loot
    title: One Loot forms one alliance
    source: guide 4.2.1
    cites: &grounds-for-one-loot
      - sk.trick.highest-of-suit
      - sk.loot.is-an-escape
      - sk.loot.alliance
      - sk.trick.winner-leads
    trick: G5 loot
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: [[1, 0]], clauses: *grounds-for-one-loot}

  - id: grounds-for-the-kraken
    title: "The Kraken alone: nothing about the Whale, and the suit was led"
    source: guide 4.2.1
    cites: &grounds-for-the-kraken
      - sk.kraken.destroys
      - sk.trick.highest-of-suit
      - sk.trick.off-suit-loses
      - sk.trick.destroyed
    trick: G3 kraken Y9
    expect: {winner: null, next_leader: 0, bonus: 0, alliances: [], clauses: *grounds-for-the-kraken}

  - id: grounds-for-a-led-kraken
    title: A led Kraken adds the reading about the first number
    source: guide 4.2.1, BGA
    cites: &grounds-for-a-led-kraken
      - sk.kraken.destroys
      - sk.trick.highest-of-suit
      - sk.trick.off-suit-loses
      - sk.kraken.first-number
      - sk.trick.destroyed
    trick: kraken G3 Y9
    expect: {winner: null, next_leader: 1, bonus: 0, alliances: [], clauses: *grounds-for-a-led-kraken}

  - id: grounds-for-the-whale
    title: "The Whale alone: no Kraken, no equal numbers and no character"
    source: guide 4.2.1
    cites: &grounds-for-the-whale [sk.whale.highest-number, sk.trick.winner-leads]
    trick: G3 whale Y9
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: [], clauses: *grounds-for-the-whale}

  - id: grounds-for-a-crowded-whale
    title: Equal numbers and Loot add to the Whale's grounds
    source: guide 4.2.1
    cites: &grounds-for-a-crowded-whale
      - sk.whale.highest-number
      - sk.whale.first-of-equals
      - sk.loot.under-whale
      - sk.trick.winner-leads
    trick: G9 whale Y9 loot
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: [], clauses: *grounds-for-a-crowded-whale}

  - id: grounds-for-the-king-in-2013
    title: Scary Mary pays, so no clause says that she does not
    source: 2013 rulebook
    cites: &grounds-for-the-king-in-2013
      - sk.trick.king-beats-numbers
      - sk.trick.tigress-as-escape
      - sk.trick.escape-loses
      - sk.bonus.scary-mary
      - sk.trick.winner-leads
    rules: {preset: "2013"}
    trick: tigress=escape skull-king
    expect: {winner: 1, next_leader: 1, bonus: 30, alliances: [], clauses: *grounds-for-the-king-in-2013}

  - id: grounds-for-the-mermaid-in-2013
    title: She earns 50, so no clause says 40
    source: 2013 rulebook
    cites: &grounds-for-the-mermaid-in-2013 [sk.trick.mermaid-beats-king, sk.bonus.mermaid-fifty, sk.trick.winner-leads]
    rules: {preset: "2013"}
    trick: mermaid skull-king
    expect: {winner: 0, next_leader: 0, bonus: 50, alliances: [], clauses: *grounds-for-the-mermaid-in-2013}

  - id: grounds-with-powers-and-no-pirate
    title: With powers on, a trick without a pirate cites none
    source: 2021 rulebook
    cites: &grounds-with-powers-and-no-pirate [sk.trick.highest-of-suit, sk.trick.winner-leads]
    rules: {pirate-powers: true}
    trick: G3 G9
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [], clauses: *grounds-with-powers-and-no-pirate}

  - id: grounds-with-powers-and-the-kraken
    title: With powers on, a Kraken trick without a pirate cites none
    source: 2021 rulebook
    cites: &grounds-with-powers-and-the-kraken [sk.kraken.destroys, sk.trick.highest-of-suit, sk.trick.destroyed]
    rules: {pirate-powers: true}
    trick: G3 kraken
    expect: {winner: null, next_leader: 0, bonus: 0, alliances: [], clauses: *grounds-with-powers-and-the-kraken}

  - id: grounds-for-following
    title: A hand that holds the suit is not said to be void
    source: guide 4.2.1
    cites: &grounds-for-following [sk.follow.suit]
    legal: {hand: G9 B2, trick: G5}
    expect: {legal: G9, clauses: *grounds-for-following}

  - id: grounds-for-the-first-number
    title: Under the 2013 rule both the escape and the character are accounted for
    source: 2013 rulebook
    cites: &grounds-for-the-first-number [sk.follow.suit, sk.follow.escape-passes-lead, sk.follow.first-number]
    rules: {suit-set-by: first-number}
    legal: {hand: G9 B2, trick: escape pirate G5}
    expect: {legal: G9, clauses: *grounds-for-the-first-number}

  - id: grounds-for-a-last-zero-bid
    title: Round 10 is no tie-break
    source: guide 4.4
    cites: &grounds-for-a-last-zero-bid [sk.score.zero-made]
    score: {round: 10, bid: 0, won: 0}
    expect: {score: 100, clauses: *grounds-for-a-last-zero-bid}

  - id: grounds-for-a-short-zero-bid
    title: By the 2021 rule the cards count, so no clause says the round does
    source: guide 4.1, 2021 rulebook
    cites: &grounds-for-a-short-zero-bid [sk.score.zero-by-cards, sk.deal.short]
    rules: {zero-bid: cards}
    score: {round: 10, bid: 0, won: 0, players: 8}
    expect: {score: 80, clauses: *grounds-for-a-short-zero-bid}

  - id: grounds-for-an-alliance
    title: A bid of one is no zero bid
    source: guide 4.2.1, 4.4
    cites: &grounds-for-an-alliance [sk.score.exact, sk.loot.both-bids]
    score: {round: 3, bid: 1, won: 1, alliances: 1}
    expect: {score: 40, clauses: *grounds-for-an-alliance}

  - id: grounds-for-an-alliance-on-a-zero-bid
    title: A zero bid adds its own clause
    source: guide 4.2.1, 4.4
    cites: &grounds-for-an-alliance-on-a-zero-bid [sk.score.zero-made, sk.loot.both-bids, sk.loot.zero-bid]
    score: {round: 3, bid: 0, won: 0, alliances: 1}
    expect: {score: 50, clauses: *grounds-for-an-alliance-on-a-zero-bid}
