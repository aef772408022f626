# Rascal scoring, with and without the cannonball.
format: 1
game: skull-king
rules: {preset: "2021", scoring: rascal}
cases:
  - id: rascal-exact-bid
    title: Six cards pay 60 for an exact bid, whatever it was
    source: 2021 rulebook
    cites: [sk.rascal.exact]
    score: {round: 6, bid: 2, won: 2}
    expect: {score: 60}

  - id: rascal-one-over
    title: One trick over pays half
    source: 2021 rulebook
    cites: [sk.rascal.one-off]
    score: {round: 6, bid: 2, won: 3}
    expect: {score: 30}

  - id: rascal-one-under
    title: One trick under pays half, in fives if need be
    source: 2021 rulebook
    cites: [sk.rascal.one-off]
    score: {round: 3, bid: 2, won: 1}
    expect: {score: 15}

  - id: rascal-two-off
    title: Two tricks off pay nothing and lose nothing
    source: 2021 rulebook
    cites: [sk.rascal.missed]
    score: {round: 6, bid: 2, won: 4}
    expect: {score: 0}

  - id: rascal-zero-bid-is-ordinary
    title: A zero bid that is one off pays half like any other
    source: 2021 rulebook
    cites: [sk.rascal.one-off]
    score: {round: 6, bid: 0, won: 1}
    expect: {score: 30}

  - id: rascal-goes-by-cards-dealt
    title: A short round is worth its cards, not its number
    source: 2021 rulebook
    cites: [sk.rascal.exact]
    score: {round: 10, bid: 3, won: 3, players: 8}
    expect: {score: 80}

  - id: rascal-whole-bonus
    title: An exact bid earns the whole bonus
    source: 2021 rulebook
    cites: [sk.rascal.bonuses]
    score: {round: 6, bid: 2, won: 2, bonus: 30}
    expect: {score: 90}

  - id: rascal-half-bonus
    title: One off earns half of the bonus
    source: 2021 rulebook
    cites: [sk.rascal.bonuses]
    score: {round: 6, bid: 2, won: 1, bonus: 30}
    expect: {score: 45}

  - id: rascal-no-bonus
    title: Two off earns none of it
    source: 2021 rulebook
    cites: [sk.rascal.bonuses]
    score: {round: 6, bid: 3, won: 1, bonus: 30}
    expect: {score: 0}

  - id: rascal-alliance-and-stake-paid
    title: An exact bid earns its alliance and its stake in full
    source: FAQ
    cites: [sk.rascal.loot-and-stake]
    rules: {loot: true, pirate-powers: true}
    score: {round: 6, bid: 2, won: 2, alliances: 1, stake: 10}
    expect: {score: 90}

  - id: rascal-alliance-is-not-halved
    title: One off earns nothing from an alliance
    source: FAQ
    cites: [sk.rascal.loot-and-stake]
    rules: {loot: true}
    score: {round: 6, bid: 2, won: 1, alliances: 1}
    expect: {score: 30}

  - id: rascal-stake-is-lost-whole
    title: One off loses the whole stake
    source: FAQ
    cites: [sk.rascal.loot-and-stake, sk.power.stake]
    rules: {pirate-powers: true}
    score: {round: 6, bid: 2, won: 1, stake: 20}
    expect: {score: 10}

  - id: rascal-round-has-no-choice-of-shot
    title: Without the cannonball play starts right after the bids
    source: 2021 rulebook
    cites: [sk.rascal.exact, sk.rascal.one-off, sk.rascal.missed]
    setup: {hands: [G14 G9, G1 G2, G3 G4]}
    steps:
      - 0 bid 1
      - 1 bid 0
      - 2 bid 2
      - try: 0 cannonball
        refused: true
      - 0 play G14
      - 1 play G1
      - 2 play G3
      - 0 play G9
      - 1 play G2
      - 2 play G4
    expect: {scores: [15, 20, 0]}

  - id: cannonball-hits
    title: Six cards pay 90 for an exact cannonball
    source: 2021 rulebook
    cites: [sk.rascal.cannonball]
    rules: {scoring: cannonball}
    score: {round: 6, bid: 2, won: 2, cannonball: true}
    expect: {score: 90}

  - id: cannonball-keeps-its-bonus
    title: The bonus is added as it is
    source: 2021 rulebook
    cites: [sk.rascal.cannonball]
    rules: {scoring: cannonball}
    score: {round: 6, bid: 2, won: 2, cannonball: true, bonus: 20}
    expect: {score: 110}

  - id: cannonball-one-off
    title: One off pays nothing, bonus included
    source: 2021 rulebook
    cites: [sk.rascal.cannonball]
    rules: {scoring: cannonball}
    score: {round: 6, bid: 2, won: 3, cannonball: true, bonus: 20}
    expect: {score: 0}

  - id: cannonball-two-off
    title: Two off pays nothing
    source: 2021 rulebook
    cites: [sk.rascal.cannonball]
    rules: {scoring: cannonball}
    score: {round: 6, bid: 2, won: 0, cannonball: true}
    expect: {score: 0}

  - id: cannonball-miss-loses-the-stake
    title: A stake is lost under this scoring too
    source: 2021 rulebook, FAQ
    cites: [sk.rascal.cannonball, sk.power.stake]
    rules: {scoring: cannonball, pirate-powers: true}
    score: {round: 6, bid: 2, won: 3, cannonball: true, stake: 10}
    expect: {score: -10}

  - id: grapeshot-is-plain-rascal
    title: Grapeshot pays half for one off
    source: 2021 rulebook
    cites: [sk.rascal.one-off]
    rules: {scoring: cannonball}
    score: {round: 6, bid: 2, won: 3, cannonball: false}
    expect: {score: 30}

  - id: shots-are-chosen-together-after-the-bids
    title: Everyone chooses once, in secret, between the bids and the first card
    source: 2021 rulebook
    cites: [sk.rascal.choose-shot, sk.rascal.cannonball]
    rules: {scoring: cannonball}
    setup: {hands: [G9 G10, G1 G2, G3 G4]}
    steps:
      - 0 bid 2
      - 1 bid 0
      - try: 0 cannonball
        refused: sk.rascal.choose-shot
      - 2 bid 1
      - expect: {to_act: [0, 1, 2]}
      - 2 cannonball
      - 0 cannonball
      - expect: {seen_shots: [[cannonball, null, null], [null, null, null], [null, null, cannonball]]}
      - try: 0 grapeshot
        refused: sk.rascal.choose-shot
      - try: 0 play G9
        refused: sk.rascal.choose-shot
      - 1 grapeshot
      - expect: {seen_shots: [[cannonball, grapeshot, cannonball], [cannonball, grapeshot, cannonball], [cannonball, grapeshot, cannonball]]}
      - 0 play G9
      - 1 play G1
      - 2 play G3
      - 0 play G10
      - 1 play G2
      - 2 play G4
    expect: {scores: [30, 20, 0]}
