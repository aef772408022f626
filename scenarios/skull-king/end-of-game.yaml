# Totals, the last round and the winner.
format: 1
game: skull-king
cases:
  - id: totals-run-on-and-may-be-negative
    title: Each round's scores go onto the totals
    source: guide 4.4
    cites: [sk.score.round-ends]
    setup: {hands: [G9, G2], round: 3, bids: [1, 3], won: [0, 2], totals: [30, -20]}
    steps:
      - 0 play G9
      - 1 play G2
    expect: {scores: [20, -10], totals: [50, -30], game_over: false}

  - id: ninth-round-is-not-the-last
    title: The game goes on after round 9
    source: guide 4.1
    cites: [sk.score.round-ends]
    setup: {hands: [G9, G2], round: 9, bids: [5, 4], won: [4, 4]}
    steps:
      - 0 play G9
      - 1 play G2
      - expect: {game_over: false, winners: [], hand_sizes: [10, 10]}
      - try: {deal: {hands: [G1 G2 G3 G4 G5 G6 G7 G8 G9 G10, P1 P2 P3 P4 P5 P6 P7 P8 P9 P10]}}
        refused: false

  - id: highest-total-wins-the-game
    title: The highest total wins after round 10, not the best last round
    source: guide 4.4
    cites: [sk.game.highest-total]
    setup: {hands: [G9, G2], round: 10, bids: [6, 4], won: [5, 4], totals: [100, 150]}
    steps:
      - 0 play G9
      - 1 play G2
      - expect: {totals: [220, 230], game_over: true, winners: [1]}
      - try: {deal: {hands: [G1 G2 G3 G4 G5 G6 G7 G8 G9 G10, P1 P2 P3 P4 P5 P6 P7 P8 P9 P10]}}
        refused: sk.game.highest-total
      - try: 0 bid 0
        refused: sk.score.round-ends

  - id: least-negative-total-wins
    title: Someone wins even if every total is below zero
    source: guide 4.4
    cites: [sk.game.highest-total]
    setup: {hands: [G9, G2], round: 10, bids: [0, 0], won: [5, 4], totals: [-50, 20]}
    steps:
      - 0 play G9
      - 1 play G2
    expect: {totals: [-150, -80], winners: [1]}

  - id: tie-brings-another-round
    title: Under the 2024 rule a tie for first is played off
    source: 2024 rulebook
    cites: [sk.game.extra-round, sk.game.extra-round-repeats-last]
    rules: {tie: extra-round}
    setup: {hands: [G9, G2], round: 10, turn: 1, bids: [5, 5], won: [4, 5], totals: [100, 100]}
    steps:
      - 1 play G2
      - 0 play G9
      - expect: {totals: [200, 200], game_over: false, hand_sizes: [10, 10]}
      - deal: {hands: [G1 G2 G3 G4 G5 G6 G7 G8 G9 G10, P1 P2 P3 P4 P5 P6 P7 P8 P9 P10]}
      - 0 bid 10
      - 1 bid 0
    expect: {round: 11, turn: 0}

  - id: tie-for-second-ends-the-game
    title: A tie below first place needs no other round
    source: 2024 rulebook
    cites: [sk.game.highest-total]
    rules: {tie: extra-round}
    setup: {hands: [G9, G2, G3], round: 10, bids: [10, 0, 0], won: [9, 0, 0]}
    steps:
      - 0 play G9
      - 1 play G2
      - 2 play G3
    expect: {totals: [200, 100, 100], game_over: true, winners: [0]}

  - id: extra-round-zero-bid-is-worth-the-tenth
    title: A zero bid in the extra round earns 100, not 110
    source: our reading
    cites: [sk.game.extra-round-repeats-last, sk.score.zero-made]
    rules: {tie: extra-round}
    score: {round: 11, bid: 0, won: 0}
    expect: {score: 100}

  - id: anyone-may-win-the-extra-rounds
    title: All play on until one total is highest, even one that was behind
    source: our reading
    cites: [sk.game.extra-round, sk.game.extra-round-repeats-last, sk.game.highest-total]
    rules: {tie: extra-round, schedule: past-your-bedtime}
    start: {players: 3}
    steps:
      - deal: {hands: [G1, G2, G3]}
      - 0 bid 0
      - 1 bid 0
      - 2 bid 0
      - 0 play G1
      - 1 play G2
      - 2 play G3
      - expect: {totals: [10, 10, -10], game_over: false}
      - deal: {hands: [G1, G2, G3]}
      - 0 bid 1
      - 1 bid 1
      - 2 bid 0
      - 1 play G2
      - 2 play G3
      - 0 play G1
      - expect: {totals: [0, 0, -20], game_over: false}
      - deal: {hands: [G1, G2, G3]}
      - 0 bid 1
      - 1 bid 1
      - 2 bid 1
      - 2 play G3
      - 0 play G1
      - 1 play G2
    expect: {totals: [-10, -10, 0], game_over: true, winners: [2]}

  - id: extra-round-is-scored-like-the-tenth
    title: The last trick of round 11 settles the tie, with a zero bid worth 100
    source: our reading
    cites: [sk.game.extra-round-repeats-last, sk.game.highest-total]
    rules: {tie: extra-round}
    setup: {hands: [G9, G2], round: 11, bids: [10, 0], won: [9, 0], totals: [200, 200]}
    steps:
      - 0 play G9
      - 1 play G2
    expect: {scores: [200, 100], game_over: true, winners: [0]}
