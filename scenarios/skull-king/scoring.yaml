# What a bid scores.
format: 1
game: skull-king
cases:
  - id: exact-bid-pays-twenty-a-trick
    title: Three tricks bid and won earn 60
    source: guide 4.4
    cites: [sk.score.exact]
    score: {round: 5, bid: 3, won: 3}
    expect: {score: 60}

  - id: exact-bid-ignores-the-round
    title: One trick bid and won earns 20 in the last round too
    source: guide 4.4
    cites: [sk.score.exact]
    score: {round: 10, bid: 1, won: 1}
    expect: {score: 20}

  - id: all-ten-tricks
    title: Ten tricks bid and won earn 200
    source: guide 4.4
    cites: [sk.score.exact]
    score: {round: 10, bid: 10, won: 10}
    expect: {score: 200}

  - id: too-many-tricks
    title: Two tricks over the bid lose 20
    source: guide 4.4
    cites: [sk.score.missed]
    score: {round: 6, bid: 2, won: 4}
    expect: {score: -20}

  - id: too-few-tricks
    title: Three tricks under the bid lose 30
    source: guide 4.4
    cites: [sk.score.missed]
    score: {round: 6, bid: 4, won: 1}
    expect: {score: -30}

  - id: no-trick-on-a-bid-of-two
    title: Winning nothing is an ordinary miss, not a zero bid
    source: guide 4.4
    cites: [sk.score.missed]
    score: {round: 7, bid: 2, won: 0}
    expect: {score: -20}

  - id: zero-bid-made
    title: A made zero bid earns 10 times the round
    source: guide 4.4
    cites: [sk.score.zero-made]
    score: {round: 7, bid: 0, won: 0}
    expect: {score: 70}

  - id: bonus-on-an-exact-bid
    title: Bonuses are added to an exact bid
    source: guide 4.4
    cites: [sk.score.exact, sk.bonus.needs-exact-bid]
    score: {round: 4, bid: 2, won: 2, bonus: 50}
    expect: {score: 90}

  - id: zero-bid-by-round-at-a-full-table
    title: By the guide a zero bid in round 10 earns 100, though only eight cards were dealt
    source: guide 4.4, 2013 rulebook
    cites: [sk.score.zero-made]
    score: {round: 10, bid: 0, won: 0, players: 8}
    expect: {score: 100}

  - id: zero-bid-by-cards-at-a-full-table
    title: By the 2021 rule it earns 80
    source: 2021 rulebook
    cites: [sk.score.zero-by-cards]
    rules: {zero-bid: cards}
    score: {round: 10, bid: 0, won: 0, players: 8}
    expect: {score: 80}

  - id: zero-bid-by-cards-missed
    title: By the 2021 rule it loses 80 when missed
    source: 2021 rulebook
    cites: [sk.score.zero-by-cards, sk.score.zero-missed]
    rules: {zero-bid: cards}
    score: {round: 10, bid: 0, won: 2, players: 8}
    expect: {score: -80}

  - id: zero-bid-by-cards-with-the-larger-deck
    title: Nine cards dealt from 74 make it 90
    source: 2021 rulebook
    cites: [sk.score.zero-by-cards]
    rules: {preset: advanced, zero-bid: cards}
    score: {round: 10, bid: 0, won: 0, players: 8}
    expect: {score: 90}

  - id: zero-bid-by-cards-with-a-full-deal
    title: With seven players the two rules agree
    source: 2021 rulebook
    cites: [sk.score.zero-by-cards]
    rules: {zero-bid: cards}
    score: {round: 10, bid: 0, won: 0, players: 7}
    expect: {score: 100}

  - id: short-round-scores-zero-bids-by-round
    title: The last trick of a short round 10 is scored by the round's number
    source: guide 4.1, 4.4
    cites: [sk.score.zero-made]
    setup: {hands: [G9, G1, G2, G3, G4, G5, G6, G7], round: 10, bids: [8, 0, 0, 0, 0, 0, 0, 0], won: [7, 0, 0, 0, 0, 0, 0, 0]}
    steps:
      - 0 play G9
      - 1 play G1
      - 2 play G2
      - 3 play G3
      - 4 play G4
      - 5 play G5
      - 6 play G6
      - 7 play G7
    expect: {scores: [160, 100, 100, 100, 100, 100, 100, 100]}

  - id: short-round-scores-zero-bids-by-cards
    title: The same round by the 2021 rule
    source: 2021 rulebook
    cites: [sk.score.zero-by-cards]
    rules: {zero-bid: cards}
    setup: {hands: [G9, G1, G2, G3, G4, G5, G6, G7], round: 10, bids: [8, 0, 0, 0, 0, 0, 0, 0], won: [7, 0, 0, 0, 0, 0, 0, 0]}
    steps:
      - 0 play G9
      - 1 play G1
      - 2 play G2
      - 3 play G3
      - 4 play G4
      - 5 play G5
      - 6 play G6
      - 7 play G7
    expect: {scores: [160, 80, 80, 80, 80, 80, 80, 80]}

  - id: more-tricks-than-cards
    title: Four tricks cannot be won in round 3
    source: guide 3, 4.3
    cites: [sk.score.round-ends]
    score: {round: 3, bid: 3, won: 4}
    refused: true

  - id: as-many-tricks-as-cards
    title: Three can
    source: guide 3, 4.4
    cites: [sk.score.exact]
    score: {round: 3, bid: 3, won: 3}
    expect: {score: 60}

  - id: no-eleventh-round-to-score
    title: The game has no round 11
    source: guide 4.1
    cites: [sk.deal.hand-size]
    score: {round: 11, bid: 1, won: 1}
    refused: sk.deal.hand-size
