# Loot and its alliances.
format: 1
game: skull-king
rules: {preset: advanced}
cases:
  - id: loot-allies-with-the-winner
    title: Loot loses, and ties its player to the winner
    source: guide 4.2.1
    cites: [sk.loot.is-an-escape, sk.loot.alliance]
    trick: G5 loot G9
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: [[1, 2]], depends_on: []}

  - id: led-loot-allies-with-a-character
    title: Led Loot allies with the winner too
    source: guide 4.2.1
    cites: [sk.loot.alliance]
    trick: loot mermaid pirate
    expect: {winner: 2, next_leader: 2, bonus: 20, alliances: [[0, 2]]}

  - id: winning-loot-has-no-ally
    title: Loot that takes its own trick forms no alliance
    source: 2021 rulebook
    cites: [sk.loot.own-trick, sk.trick.all-escapes]
    trick: loot escape escape
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}

  - id: two-loots-two-alliances
    title: Each Loot forms its own alliance with a third player
    source: BGA
    cites: [sk.loot.two-alliances]
    trick: loot G3 loot
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [[0, 1], [2, 1]]}

  - id: second-loot-allies-with-the-first
    title: When Loot wins, the other Loot allies with it
    source: guide 4.2.1, BGA
    cites: [sk.loot.with-loot, sk.loot.own-trick]
    trick: loot escape loot
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: [[2, 0]], depends_on: [alliance-with-loot]}

  - id: second-loot-left-without-an-ally
    title: Some tables form no alliance in a trick that Loot wins
    source: house rule
    cites: [sk.loot.none-with-loot]
    rules: {alliance-with-loot: false}
    trick: loot escape loot
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}

  - id: house-rule-spares-a-winning-escape
    title: That house rule does not touch a trick that a plain escape wins
    source: house rule
    cites: [sk.loot.two-alliances]
    rules: {alliance-with-loot: false}
    trick: escape loot loot
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: [[1, 0], [2, 0]]}

  - id: alliance-pays-both-sides
    title: Both allies made their bids and earn 20 each
    source: guide 4.2.1
    cites: [sk.loot.both-bids]
    setup: {hands: [G9 P1, loot P9, G2 P2], bids: [1, 1, 0]}
    steps:
      - 0 play G9
      - 1 play loot
      - 2 play G2
      - expect: {alliances: [[1, 0]]}
      - 0 play P1
      - 1 play P9
      - 2 play P2
    expect: {scores: [40, 40, 20]}

  - id: alliance-fails-with-the-winner
    title: The trick's winner missed, so neither ally is paid
    source: guide 4.2.1
    cites: [sk.loot.both-bids]
    setup: {hands: [G9 P1, loot P9, G2 P2], bids: [2, 1, 0]}
    steps:
      - 0 play G9
      - 1 play loot
      - 2 play G2
      - 0 play P1
      - 1 play P9
      - 2 play P2
    expect: {scores: [-10, 20, 20]}

  - id: alliance-fails-with-the-looter
    title: The Loot's player missed, so neither ally is paid
    source: guide 4.2.1
    cites: [sk.loot.both-bids]
    setup: {hands: [G9 P1, loot P9, G2 P2], bids: [1, 2, 0]}
    steps:
      - 0 play G9
      - 1 play loot
      - 2 play G2
      - 0 play P1
      - 1 play P9
      - 2 play P2
    expect: {scores: [20, -10, 20]}

  - id: zero-bid-earns-an-alliance
    title: A made zero bid is exact, so its alliance pays
    source: guide 4.2.1, 4.4
    cites: [sk.loot.zero-bid]
    setup: {hands: [G9, loot], bids: [1, 0]}
    steps:
      - 0 play G9
      - 1 play loot
    expect: {scores: [40, 30]}

  - id: two-alliances-pay-the-winner-twice
    title: The winner earns 20 from each of two alliances
    source: BGA
    cites: [sk.loot.two-alliances, sk.loot.both-bids]
    setup: {hands: [G3, loot, loot], bids: [1, 0, 0], turn: 2}
    steps:
      - 2 play loot
      - 0 play G3
      - 1 play loot
    expect: {scores: [60, 30, 30]}

  - id: two-alliances-stand-apart
    title: One ally's miss does not spoil the other's alliance
    source: BGA
    cites: [sk.loot.two-alliances, sk.loot.both-bids]
    setup: {hands: [G3, loot, loot], bids: [1, 1, 0]}
    steps:
      - 0 play G3
      - 1 play loot
      - 2 play loot
    expect: {scores: [40, -10, 30]}

  - id: same-allies-twice
    title: Two Loots given to one player in two tricks pay twice
    source: guide 4.2.1
    cites: [sk.loot.both-bids]
    setup: {hands: [G3 G4, loot loot], bids: [2, 0]}
    steps:
      - 0 play G3
      - 1 play loot
      - 0 play G4
      - 1 play loot
    expect: {scores: [80, 60]}

  - id: alliances-in-a-score-question
    title: Each alliance whose other side made its bid adds 20
    source: guide 4.2.1
    cites: [sk.loot.both-bids]
    score: {round: 4, bid: 2, won: 2, alliances: 2}
    expect: {score: 80}

  - id: alliance-on-a-missed-bid
    title: An alliance adds nothing to a missed bid
    source: guide 4.2.1
    cites: [sk.loot.both-bids]
    score: {round: 4, bid: 2, won: 3, alliances: 1}
    expect: {score: -10}

  - id: alliance-ends-with-the-round
    title: An alliance is not carried into the next round
    source: guide 4.2.1
    cites: [sk.loot.both-bids]
    setup: {hands: [G9, loot], bids: [1, 0]}
    steps:
      - 0 play G9
      - 1 play loot
      - deal: {hands: [G1 G2, G3 G4]}
      - 0 bid 0
      - 1 bid 2
      - 1 play G3
      - 0 play G1
      - 1 play G4
      - 0 play G2
    expect: {alliances: [], scores: [20, 40], totals: [60, 70]}

  - id: three-alliances
    title: Two Loots cannot make three alliances
    source: guide 2
    cites: [sk.deal.add-ons]
    score: {round: 4, bid: 2, won: 2, alliances: 3}
    refused: sk.deal.add-ons
