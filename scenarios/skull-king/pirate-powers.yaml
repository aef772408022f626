# The powers of the five named pirates.
format: 1
game: skull-king
rules: {preset: "2021", pirate-powers: true}
cases:
  - id: named-pirates-rank-alike
    title: The first of the named pirates wins
    source: 2021 rulebook
    cites: [sk.trick.first-pirate, sk.power.harry]
    trick: G5 harry rosie bendt rascal juanita
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: named-pirates-pay-the-king
    title: Each named pirate pays the Skull King 30
    source: 2021 rulebook
    cites: [sk.bonus.king-takes-pirates]
    trick: rosie skull-king harry
    expect: {winner: 1, next_leader: 1, bonus: 60, alliances: []}

  - id: one-of-each-named-pirate
    title: There is only one Rosie
    source: 2021 rulebook
    cites: [sk.power.named-pirates]
    trick: rosie rosie
    refused: sk.power.named-pirates

  - id: named-pirates-replace-the-plain-ones
    title: With powers the deck's five pirates are the named ones
    source: 2021 rulebook
    cites: [sk.power.named-pirates]
    start: {players: 5}
    steps:
      - expect: {deck_size: 70}
      - try: {deal: {hands: [pirate, bendt, rascal, juanita, harry]}}
        refused: sk.power.named-pirates
      - try: {deal: {hands: [rosie, bendt, rascal, juanita, harry]}}
        refused: false

  - id: no-power-unless-agreed
    title: Without the option a winning pirate just leads
    source: guide 4.2.1
    cites: [sk.trick.winner-leads]
    rules: {pirate-powers: false}
    setup: {hands: [rosie P1, G2 P2], bids: [1, 1], players: 2}
    steps:
      - 0 play rosie
      - 1 play G2
      - try: 0 leader 1
        refused: true
    expect: {power: null, turn: 0}

  - id: power-comes-before-the-next-lead
    title: The power is used at once, by the winner alone, and only once
    source: 2021 rulebook
    cites: [sk.power.at-once]
    setup: {hands: [rascal P1, G2 P2, G3 P3], bids: [1, 0, 1]}
    steps:
      - try: 0 stake 10
        refused: sk.power.at-once
      - 0 play rascal
      - 1 play G2
      - 2 play G3
      - expect: {power: rascal, to_act: [0]}
      - try: 0 play P1
        refused: sk.power.at-once
      - try: 1 stake 10
        refused: sk.power.at-once
      - try: 0 adjust +1
        refused: sk.power.at-once
      - 0 stake 10
      - try: 0 stake 20
        refused: sk.power.at-once
      - try: 0 play P1
        refused: false

  - id: beaten-pirate-has-no-power
    title: Only the pirate that wins has a power
    source: 2021 rulebook
    cites: [sk.power.at-once]
    setup: {hands: [rascal P1, rosie P2, G3 P3], bids: [1, 0, 1]}
    steps:
      - 0 play rascal
      - 1 play rosie
      - 2 play G3
      - try: 1 leader 1
        refused: sk.power.at-once
      - try: 0 leader 1
        refused: sk.power.at-once
      - try: 0 stake 0
        refused: false

  - id: captured-pirate-gives-no-power
    title: The Skull King does not inherit a power
    source: 2021 rulebook
    cites: [sk.power.at-once]
    setup: {hands: [harry P1, skull-king P2, G3 P3], bids: [1, 0, 1]}
    steps:
      - 0 play harry
      - 1 play skull-king
      - 2 play G3
      - try: 1 adjust +1
        refused: sk.power.at-once
    expect: {power: null, turn: 1}

  - id: tigress-wins-without-a-power
    title: A pirate Tigress has no power
    source: 2021 rulebook
    cites: [sk.power.tigress-has-none]
    setup: {hands: [tigress P1, rosie P2, G3 P3], bids: [1, 0, 1]}
    steps:
      - 0 play tigress=pirate
      - 1 play rosie
      - 2 play G3
    expect: {power: null, turn: 0}

  - id: no-power-under-the-kraken
    title: A pirate that would have won leads, without the power
    source: 2021 rulebook
    cites: [sk.power.not-with-creatures]
    setup: {hands: [kraken P1, rosie P2, G3 P3], bids: [0, 0, 1]}
    steps:
      - 0 play kraken
      - 1 play rosie
      - 2 play G3
      - try: 1 leader 2
        refused: true
    expect: {power: null, turn: 1}

  - id: no-power-under-the-whale
    title: A pirate under the Whale has no power
    source: 2021 rulebook
    cites: [sk.power.not-with-creatures]
    setup: {hands: [harry P1, whale P2, G3 P3], bids: [0, 0, 1]}
    steps:
      - 0 play harry
      - 1 play whale
      - 2 play G3
    expect: {power: null, turn: 2}

  - id: rosie-names-another-leader
    title: Rosie keeps the trick and gives away the lead
    source: 2021 rulebook
    cites: [sk.power.rosie]
    setup: {hands: [rosie P1, G2 P2, G3 P3], bids: [1, 0, 1]}
    steps:
      - 0 play rosie
      - 1 play G2
      - 2 play G3
      - try: 0 leader 3
        refused: sk.power.rosie
      - try: 0 leader -1
        refused: sk.power.rosie
      - 0 leader 2
    expect: {won: [1, 0, 0], turn: 2}

  - id: rosie-names-herself
    title: Rosie may keep the lead
    source: 2021 rulebook
    cites: [sk.power.rosie]
    setup: {hands: [rosie P1, G2 P2, G3 P3], bids: [1, 0, 1]}
    steps:
      - 0 play rosie
      - 1 play G2
      - 2 play G3
      - 0 leader 0
    expect: {turn: 0}

  - id: bendt-draws-two-and-discards-two
    title: Bendt may discard any two cards, old or just drawn
    source: 2021 rulebook
    cites: [sk.power.bendt]
    setup: {hands: [bendt P1 P4, G2 P2 P5, G3 P3 P6], bids: [1, 0, 1], undealt: B14 Y1 Y2}
    steps:
      - 0 play bendt
      - 1 play G2
      - 2 play G3
      - expect: {hands: [P1 P4 B14 Y1, P2 P5, P3 P6], undealt: Y2}
      - try: 0 discard P1
        refused: sk.power.bendt
      - try: 0 discard P1 P4 Y1
        refused: sk.power.bendt
      - try: 0 discard P1 Y2
        refused: true
      - try: 0 discard P1 P1
        refused: true
      - try: 0 discard P1 P4
        refused: false
      - try: 0 discard B14 Y1
        refused: false
      - 0 discard P1 Y1
    expect: {hands: [P4 B14, P2 P5, P3 P6], turn: 0}

  - id: bendt-discards-two-like-cards
    title: Two escapes may go together
    source: 2021 rulebook
    cites: [sk.power.bendt]
    setup: {hands: [bendt escape, G2 P2, G3 P3], bids: [2, 0, 0], undealt: escape B14}
    steps:
      - 0 play bendt
      - 1 play G2
      - 2 play G3
      - 0 discard escape escape
    expect: {hands: [B14, P2, P3]}

  - id: bendt-with-one-card-left
    title: With one card undealt Bendt draws one and discards one
    source: our reading
    cites: [sk.power.bendt-short]
    setup: {hands: [bendt P1, G2 P2, G3 P3], bids: [1, 0, 1], undealt: B14}
    steps:
      - 0 play bendt
      - 1 play G2
      - 2 play G3
      - try: 0 discard P1 B14
        refused: sk.power.bendt-short
      - 0 discard P1
    expect: {hands: [B14, P2, P3]}

  - id: bendt-with-no-card-left
    title: With nothing undealt, as for seven players in round 10, play goes straight on
    source: our reading
    cites: [sk.power.bendt-short]
    setup: {hands: [bendt P1, G2 P2, G3 P3], bids: [1, 0, 1]}
    steps:
      - 0 play bendt
      - 1 play G2
      - 2 play G3
    expect: {power: null, turn: 0, hands: [P1, P2, P3]}

  - id: rascal-stakes-nothing-ten-or-twenty
    title: No other stake is allowed
    source: 2021 rulebook
    cites: [sk.power.rascal]
    setup: {hands: [rascal P1, G2 P2, G3 P3], bids: [1, 0, 1]}
    steps:
      - 0 play rascal
      - 1 play G2
      - 2 play G3
      - try: 0 stake 0
        refused: false
      - try: 0 stake 10
        refused: false
      - try: 0 stake 20
        refused: false
      - try: 0 stake 15
        refused: sk.power.rascal
      - try: 0 stake 30
        refused: sk.power.rascal
      - try: 0 stake -10
        refused: sk.power.rascal

  - id: stake-won
    title: The stake is added to an exact bid
    source: 2021 rulebook
    cites: [sk.power.rascal, sk.power.stake]
    setup: {hands: [G2 P2, rascal P1, G3 P3], bids: [0, 1, 1]}
    steps:
      - 0 play G2
      - 1 play rascal
      - 2 play G3
      - 1 stake 20
      - expect: {stakes: [0, 20, 0]}
      - 1 play P1
      - 2 play P3
      - 0 play P2
    expect: {scores: [20, 40, 20]}

  - id: stake-lost
    title: The stake is taken from a missed bid
    source: 2021 rulebook
    cites: [sk.power.stake]
    setup: {hands: [rascal P1, G2 P2, G3 P3], bids: [2, 0, 1]}
    steps:
      - 0 play rascal
      - 1 play G2
      - 2 play G3
      - 0 stake 10
      - 0 play P1
      - 1 play P2
      - 2 play P3
    expect: {scores: [-20, 20, 20]}

  - id: stake-lost-on-a-zero-bid
    title: It comes on top of a missed zero bid
    source: 2021 rulebook
    cites: [sk.power.stake, sk.score.zero-missed]
    score: {round: 4, bid: 0, won: 1, stake: 20}
    expect: {score: -60}

  - id: juanita-looks-in-private
    title: Only Juanita's player sees the undealt cards, and they stay where they are
    source: 2021 rulebook
    cites: [sk.power.juanita]
    setup: {hands: [G2 P2, juanita P1, G3 P3], bids: [0, 1, 1], undealt: B14 Y1}
    steps:
      - 0 play G2
      - 1 play juanita
      - 2 play G3
    expect: {seen_cards: ["", B14 Y1, ""], undealt: B14 Y1, turn: 1}

  - id: juanita-misses-bendts-discards
    title: Juanita sees neither what Bendt drew nor what he discarded
    source: BGA
    cites: [sk.power.discards-stay-hidden]
    setup: {hands: [bendt P1 P4, G2 juanita P5, G3 P3 P6], bids: [1, 1, 1], undealt: B14 Y1 Y2}
    steps:
      - 0 play bendt
      - 1 play G2
      - 2 play G3
      - 0 discard P1 Y1
      - 0 play P4
      - 1 play juanita
      - 2 play P3
    expect: {seen_cards: ["", Y2, ""]}

  - id: harry-moves-the-bid-by-one
    title: Harry raises the bid, lowers it or leaves it, by one at most
    source: 2021 rulebook
    cites: [sk.power.harry]
    setup: {hands: [harry P1 P4 P7, G2 P2 P5 P8, G3 P3 P6 P9], bids: [2, 0, 1]}
    steps:
      - 0 play harry
      - 1 play G2
      - 2 play G3
      - try: 0 adjust +2
        refused: sk.power.harry
      - try: 0 adjust -2
        refused: sk.power.harry
      - try: 0 adjust 0
        refused: false
      - try: 0 adjust +1
        refused: false
      - 0 adjust -1
    expect: {bids: [1, 0, 1], turn: 0}

  - id: harry-saves-a-zero-bid-on-the-last-trick
    title: Harry works after the last trick, and the new bid is scored
    source: 2021 rulebook
    cites: [sk.power.harry, sk.power.last-trick, sk.score.exact]
    setup: {hands: [G2, harry, G3], bids: [0, 0, 0]}
    steps:
      - 0 play G2
      - 1 play harry
      - 2 play G3
      - expect: {over: false, power: harry}
      - try: 1 adjust -1
        refused: sk.power.harry-bounds
      - 1 adjust +1
    expect: {over: true, scores: [10, 20, 10]}

  - id: harry-stays-within-the-cards-dealt
    title: A bid of every trick cannot be raised
    source: BGA
    cites: [sk.power.harry-bounds]
    setup: {hands: [harry P1, G2 P2, G3 P3], bids: [2, 0, 0]}
    steps:
      - 0 play harry
      - 1 play G2
      - 2 play G3
      - try: 0 adjust +1
        refused: sk.power.harry-bounds
      - try: 0 adjust -1
        refused: false

  - id: bid-lowered-to-zero-is-a-zero-bid
    title: A bid that Harry lowers to 0 is scored as a missed zero bid
    source: BGA
    cites: [sk.power.harry, sk.score.zero-missed]
    setup: {hands: [harry, G2, G3], bids: [1, 2, 0], round: 3, won: [0, 2, 0]}
    steps:
      - 0 play harry
      - 1 play G2
      - 2 play G3
      - 0 adjust -1
    expect: {scores: [-30, 40, 30]}

  - id: rascal-is-too-late-on-the-last-trick
    title: No stake can be made once the result is known
    source: 2021 rulebook
    cites: [sk.power.last-trick]
    setup: {hands: [rascal, G2, G3], bids: [1, 0, 0]}
    steps:
      - 0 play rascal
      - 1 play G2
      - 2 play G3
      - try: 0 stake 20
        refused: true
    expect: {over: true, scores: [20, 10, 10]}

  - id: rosie-is-too-late-on-the-last-trick
    title: Rosie does not choose who opens the next round
    source: 2021 rulebook
    cites: [sk.power.last-trick]
    setup: {hands: [rosie, G2, G3], bids: [1, 0, 0]}
    steps:
      - 0 play rosie
      - 1 play G2
      - 2 play G3
    expect: {over: true, power: null}

  - id: bendt-is-too-late-on-the-last-trick
    title: Bendt draws nothing after the last trick
    source: 2021 rulebook
    cites: [sk.power.last-trick]
    setup: {hands: [bendt, G2, G3], bids: [1, 0, 0], undealt: B14 Y1}
    steps:
      - 0 play bendt
      - 1 play G2
      - 2 play G3
    expect: {over: true, undealt: B14 Y1}

  - id: juanita-is-too-late-on-the-last-trick
    title: Juanita sees nothing after the last trick
    source: 2021 rulebook
    cites: [sk.power.last-trick]
    setup: {hands: [juanita, G2, G3], bids: [1, 0, 0], undealt: B14 Y1}
    steps:
      - 0 play juanita
      - 1 play G2
      - 2 play G3
    expect: {over: true, seen_cards: ["", "", ""]}

  - id: bendt-draws-from-the-top-of-the-deal
    title: Bendt draws the first two of the cards left over from the deal
    source: 2021 rulebook
    cites: [sk.power.bendt, sk.power.named-pirates]
    start: {players: 3, round: 2}
    steps:
      - deal: {hands: [G2 P2, bendt P1, G3 P3], undealt: B14 Y1}
      - 0 bid 0
      - 1 bid 2
      - 2 bid 0
      - 1 play bendt
      - 2 play G3
      - 0 play G2
    expect: {hands: [P2, P1 B14 Y1, P3], power: bendt}
