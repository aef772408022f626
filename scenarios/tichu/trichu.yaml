# Three players and a dummy. People are seats 0 to 2; the dummy is seat 3 and faces the dealer.
format: 1
game: tichu
cases:
  - id: trichu-deals-four-hands
    title: The dealer partners the dummy, and only their opponents decide on Grand Tichu
    source: rulebook
    cites: [tichu.trichu.dummy, tichu.trichu.grand]
    start: {players: 3}
    steps:
      - deal: &deal
          hands:
            - mahjong G2 S3 G4 S5 G6 S7 G8 S9 G10 SJ GQ SK GA
            - dog S2 G3 S4 G5 S6 G7 S8 G9 S10 GJ SQ GK SA
            - phoenix B2 R3 B4 R5 B6 R7 B8 R9 B10 RJ BQ RK BA
            - dragon R2 B3 R4 B5 R6 B7 R8 B9 R10 BJ RQ BK RA
      - expect: {teams: [0, 1, 0, 1], to_act: [0, 2], totals: [0, 0, 0], sees: [[0], [1], [2], [1]]}
      - {try: 1 grand, refused: tichu.trichu.grand}
      - {try: 3 grand, refused: tichu.trichu.grand}
      - 0 grand
      - 2 no-grand
      - expect: {phase: exchange, hand_sizes: [14, 14, 14, 14], sees: [[0], [1, 3], [2], [1, 3]]}

  - id: trichu-second-dealer
    title: In the second round seat 2 deals and has the dummy
    source: rulebook
    cites: [tichu.trichu.dealer, tichu.trichu.grand]
    start: {players: 3, round: 2}
    steps:
      - deal: *deal
      - expect: {to_act: [0, 1]}
      - {try: 2 grand, refused: tichu.trichu.grand}
      - {try: 1 grand, refused: false}

  - id: trichu-third-dealer
    title: In the third round seat 0 deals
    source: rulebook
    cites: [tichu.trichu.dealer]
    start: {players: 3, round: 3}
    steps: [deal: *deal, expect: {to_act: [1, 2]}]

  - id: trichu-fourth-dealer
    title: In the fourth round the deal is back with seat 1
    source: rulebook
    cites: [tichu.trichu.dealer]
    start: {players: 3, round: 4}
    steps: [deal: *deal, expect: {to_act: [0, 2]}]

  - id: trichu-exchange-with-opponents-only
    title: Each hand gives two cards, and then the dummy lies open
    source: rulebook
    cites: [tichu.trichu.exchange, tichu.trichu.open-dummy]
    setup: {players: 3, phase: exchange, hands: [mahjong G2 G3, S5 S6 SA, B8 B9 BA, RJ RQ RA]}
    steps:
      - {try: 0 exchange G2 G3 mahjong, refused: tichu.trichu.exchange}
      - 0 exchange G2 G3
      - 1 exchange S5 S6
      - 2 exchange B8 B9
      - 3 exchange RJ RQ
      - expect:
          hands: [mahjong S6 RJ, G2 SA B9, S5 BA RQ, G3 B8 RA]
          sees: [[0, 3], [1, 3], [2, 3], [1, 3]]
          turn: 0

  - id: trichu-dummy-sits-opposite-the-dealer
    title: When seat 2 deals, the dummy plays between seats 0 and 1
    source: rulebook
    cites: [tichu.dog.to-partner]
    setup: {players: 3, round: 2, hands: [G3 G2, G4 S2, dog G5, G6 G7], turn: 2}
    steps:
      - 2 play dog
      - expect: {turn: 3}
      - 3 play G6
      - expect: {turn: 1}
      - 1 pass
      - 2 pass
      - 0 pass
      - 3 collect

  - id: trichu-dummy-calls-tichu
    title: The dummy's Tichu counts for the dealer
    source: rulebook
    cites: [tichu.trichu.dummy-calls, tichu.trichu.score]
    setup: {players: 3, hands: [G2 S2, G4, G5 S5, G3], turn: 3}
    steps:
      - 3 tichu
      - 3 play G3
      - 0 pass
      - 1 play G4
      - expect: {over: true, scores: [0, 300, 0]}

  - id: trichu-dummy-ignores-the-wish
    title: The dummy may keep the wished card, and the dealer may not
    source: rulebook
    cites: [tichu.trichu.dummy-ignores-wish, tichu.wish.must-fulfil]
    setup: {players: 3, hands: [G2 S2, S8 GK, mahjong G5, G8 G3], turn: 2}
    steps:
      - 2 play mahjong wish 8
      - {try: 3 pass, refused: false}
      - 3 play G3
      - 0 pass
      - expect: {wish: 8}
      - {try: 1 pass, refused: tichu.wish.must-fulfil}

  - id: trichu-dummy-clears-the-wish
    title: The wish ends if the dummy chooses to meet it
    source: our reading
    cites: [tichu.trichu.dummy-clears-wish]
    setup: {players: 3, hands: [G2 S2, S8 GK, mahjong G5, G8 G3], turn: 2}
    steps:
      - 2 play mahjong wish 8
      - 3 play G8
      - expect: {wish: null}

  - id: trichu-each-person-gets-the-team-score
    title: Both opponents get their team's whole score
    source: rulebook
    cites: [tichu.trichu.score]
    setup: {players: 3, hands: ["", "", GK, G4], turn: 2, out: [0, 1], taken: {1: dragon}, totals: [100, 200, 300]}
    steps:
      - 2 play GK
      - expect: {scores: [10, 25, 10], totals: [110, 225, 310]}

  - id: trichu-score-follows-the-dealer
    title: With seat 0 dealing, seats 1 and 2 score together
    source: rulebook
    cites: [tichu.trichu.score]
    setup: &third-round {players: 3, round: 3, hands: ["", "", GK, G4], turn: 2, out: [0, 1], taken: {0: dragon}}
    steps:
      - 2 play GK
      - expect: {scores: [25, 10, 10], game_over: false}

  - id: trichu-of-three-rounds
    title: A short game ends when everyone has dealt once
    source: rulebook
    cites: [tichu.trichu.length]
    rules: {rounds: 3}
    setup: *third-round
    steps:
      - 2 play GK
      - expect: {game_over: true, winners: [0]}

  - id: trichu-has-no-target
    title: Passing 1000 in the eighth round ends nothing
    source: rulebook
    cites: [tichu.trichu.score]
    setup: {players: 3, round: 8, hands: ["", G4, "", GK], turn: 3, out: [0, 2], totals: [0, 0, 995]}
    steps:
      - 3 play GK
      - expect: {totals: [0, 0, 1005], game_over: false}

  - id: trichu-ends-after-nine-rounds
    title: After the ninth round the highest total wins
    source: rulebook
    cites: [tichu.trichu.length]
    setup: {players: 3, round: 9, hands: ["", "", GK, G4], turn: 2, out: [0, 1], totals: [405, 300, 400]}
    steps:
      - 2 play GK
      - expect: {totals: [405, 310, 410], game_over: true, winners: [2]}

  - id: trichu-shared-win
    title: Two people level at the top both win
    source: our reading
    cites: [tichu.trichu.shared-win]
    setup: {players: 3, round: 9, hands: ["", "", GK, G4], turn: 2, out: [0, 1], totals: [410, 300, 400]}
    steps:
      - 2 play GK
      - expect: {game_over: true, winners: [0, 2]}

  - id: trichu-rounds-are-a-multiple-of-three
    title: Four rounds would give one person an extra deal
    source: rulebook
    cites: [tichu.trichu.length]
    rules: {rounds: 4}
    start: {players: 3}
    refused: tichu.trichu.length

  - id: trichu-of-six-rounds
    title: Any multiple of three will do
    source: rulebook
    cites: [tichu.trichu.length]
    rules: {rounds: 6}
    setup: {players: 3, round: 6, hands: ["", "", GK, G4], turn: 2, out: [0, 1], totals: [0, 50, 0]}
    steps:
      - 2 play GK
      - expect: {game_over: true, winners: [1]}

  - id: trichu-refuses-a-target
    title: A target means nothing in a game of fixed length
    source: rulebook
    cites: [tichu.trichu.length]
    rules: {target: 500}
    start: {players: 3}
    refused: true

  - id: trichu-has-no-tenth-round
    title: Nine rounds are the whole game
    source: rulebook
    cites: [tichu.trichu.length]
    start: {players: 3, round: 10}
    refused: tichu.trichu.length

  - id: trichu-deal-moves-on
    title: After a round the next person deals, and the dummy changes places
    source: rulebook
    cites: [tichu.trichu.dealer]
    setup: {players: 3, hands: ["", "", GK, G4], turn: 2, out: [0, 1]}
    steps:
      - expect: {order: [0, 1, 2, 3]}
      - 2 play GK
      - deal: *deal
      - expect: {round: 2, order: [1, 2, 0, 3], to_act: [0, 1]}
