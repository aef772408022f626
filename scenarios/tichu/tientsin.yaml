# Six players in two teams of three.
format: 1
game: tichu
cases:
  - id: tientsin-deal
    title: Six cards come before Grand Tichu, and seats 0 and 1 end with ten
    source: rulebook, our reading
    cites: [tichu.tientsin.teams, tichu.tientsin.uneven-deal, tichu.tientsin.grand]
    start: {players: 6}
    steps:
      - try:
          deal:
            hands:
              - G2 G3 G4 G5 G6 G7 G8 G9 G10
              - dog S2 S3 S4 S5 S6 S7 S8 S9 S10
              - mahjong B2 B3 B4 B5 B6 B7 B8 B9 B10
              - R2 R3 R4 R5 R6 R7 R8 R9 R10
              - phoenix GJ GQ GK GA SJ SQ SK SA
              - dragon BJ BQ BK BA RJ RQ RK RA
        refused: tichu.tientsin.uneven-deal
      - deal:
          hands:
            - mahjong G2 G3 G4 G5 G6 G7 G8 G9 G10
            - dog S2 S3 S4 S5 S6 S7 S8 S9 S10
            - B2 B3 B4 B5 B6 B7 B8 B9 B10
            - R2 R3 R4 R5 R6 R7 R8 R9 R10
            - phoenix GJ GQ GK GA SJ SQ SK SA
            - dragon BJ BQ BK BA RJ RQ RK RA
      - expect: {teams: [0, 1, 0, 1, 0, 1], hand_sizes: [6, 6, 6, 6, 6, 6], totals: [0, 0]}
      - 0 no-grand
      - 1 no-grand
      - 2 no-grand
      - 3 no-grand
      - 4 no-grand
      - 5 grand
      - expect: {phase: exchange, hand_sizes: [10, 10, 9, 9, 9, 9]}
      - {try: 4 grand, refused: tichu.tientsin.grand}

  - id: tientsin-exchange-with-partners-only
    title: Each player gives one card to each of two partners
    source: rulebook
    cites: [tichu.tientsin.exchange]
    setup: {phase: exchange, hands: [mahjong G2 G3, S2 S3 SA, B4 B5 BA, R4 R5 RA, G6 G7 GK, S6 S7 SK]}
    steps:
      - {try: 0 exchange G2 G3 mahjong, refused: tichu.tientsin.exchange}
      - 0 exchange G2 mahjong
      - 1 exchange S2 S3
      - 2 exchange B4 B5
      - 3 exchange R4 R5
      - 4 exchange G6 G7
      - 5 exchange S6 S7
      - expect: {hands: [G3 B5 G6, SA R5 S6, BA G2 G7, RA S2 S7, GK mahjong B4, SK S3 R4], turn: 4}

  - id: tientsin-dog-chooses-a-partner
    title: The Dog goes to either partner, and to nobody else
    source: rulebook
    cites: [tichu.tientsin.dog]
    setup: {hands: [dog G2, G3, G4, G5, G6, G7], turn: 0}
    steps:
      - {try: 0 play dog, refused: ambiguous}
      - {try: 0 play dog to 3, refused: tichu.tientsin.dog}
      - {try: 0 play dog to 0, refused: tichu.tientsin.dog}
      - {try: 0 play dog to 2, refused: false}
      - 0 play dog to 4
      - expect: {turn: 4}

  - id: tientsin-dog-with-one-partner-out
    title: The Dog goes to the partner who still has cards
    source: our reading
    cites: [tichu.tientsin.dog-partners-out]
    setup: {hands: [dog G2, G3, "", G5, G6, G7], turn: 0, out: [2]}
    steps:
      - {try: 0 play dog to 2, refused: tichu.tientsin.dog-partners-out}
      - {try: 0 play dog to 4, refused: false}
      - 0 play dog
      - expect: {turn: 4}

  - id: tientsin-dog-with-both-partners-out
    title: With no partner left, the next player with cards leads
    source: our reading
    cites: [tichu.tientsin.dog-partners-out]
    setup: {hands: [dog G2, "", "", G5, "", G7], turn: 0, out: [2, 1, 4]}
    steps: [0 play dog, expect: {turn: 3}]

  - id: tientsin-dragon-has-three-opponents
    title: The Dragon's trick goes to any opponent, and to neither partner
    source: rulebook
    cites: [tichu.dragon.gift]
    setup: {hands: [dragon G2, G3, G4, G5, G6, G7], turn: 0}
    steps:
      - 0 play dragon
      - 1 pass
      - 2 pass
      - 3 pass
      - 4 pass
      - {try: 0 give 5, refused: tichu.trick.collect}
      - 5 pass
      - {try: 0 give 2, refused: tichu.dragon.gift}
      - {try: 0 give 4, refused: tichu.dragon.gift}
      - 0 give 5
      - expect: {points: [0, 0, 0, 0, 0, 25]}

  - id: tientsin-three-places-score-300
    title: Two partners out end nothing, and the third wins 300 with the calls on top
    source: rulebook
    cites: [tichu.tientsin.triple-victory]
    setup: {hands: ["", G3, G4, G5, G6, G7], turn: 2, out: [0], calls: {0: tichu, 1: grand}, taken: {1: dragon}}
    steps:
      - 2 play G4
      - expect: {over: false}
      - 3 pass
      - 4 play G6
      - expect: {over: true, card_scores: [300, 0], scores: [400, -200]}

  - id: tientsin-plays-on-after-a-team-is-out
    title: A team out in places one, three and four waits for the others
    source: our reading
    cites: [tichu.tientsin.play-on, tichu.tientsin.last-two]
    setup: {hands: ["", "", "", G5 S2, G4, GK], turn: 4, out: [0, 1, 2]}
    steps:
      - 4 play G4
      - expect: {over: false, turn: 5}
      - 5 play GK
      # The fifth player's King goes to seat 0, and the last player's 5 to the other team.
      - expect: {over: true, double_victory: false, scores: [15, 0]}

  - id: tientsin-last-tricks-go-to-the-other-team
    title: The last player's pile crosses over although a partner was first
    source: rulebook
    cites: [tichu.tientsin.last-two]
    setup: {hands: ["", "", "", "", G4, G5], turn: 4, out: [1, 0, 2, 3], taken: {4: dragon, 5: GK}}
    steps:
      - 4 play G4
      - expect: {scores: [15, 25]}

  - id: tientsin-fifth-tricks-stay-with-a-partner
    title: The fifth player's pile stays in the team when a partner was first
    source: rulebook
    cites: [tichu.tientsin.last-two]
    setup: {hands: ["", "", "", "", G4, G5], turn: 4, out: [0, 1, 2, 3], taken: {3: S5 S10, 4: dragon, 5: GK}}
    steps:
      - 4 play G4
      - expect: {scores: [40, 15]}

  - id: tientsin-plays-to-the-target
    title: The six-player game ends at 1000 too
    source: rulebook
    cites: [tichu.game.target]
    setup: {hands: [G2, "", G4, "", G6, G7], turn: 5, out: [1, 3], totals: [900, 750]}
    steps:
      - 5 play G7
      - expect: {totals: [900, 1050], game_over: true, winners: [1]}

  - id: tientsin-dog-never-goes-to-an-opponent
    title: An opponent who is out is refused as an opponent
    source: rulebook
    cites: [tichu.tientsin.dog]
    setup: {hands: [dog G2, "", G4, G5, G6, G7], turn: 0, out: [1]}
    steps:
      - {try: 0 play dog to 1, refused: tichu.tientsin.dog}
      - {try: 0 play dog to 2, refused: false}

  - id: tientsin-round-is-over-after-300
    title: Nobody plays on after the first three places
    source: rulebook
    cites: [tichu.tientsin.triple-victory]
    setup: {hands: ["", G3, "", G5, G6, G7], turn: 4, out: [0, 2]}
    steps:
      - 4 play G6
      - {try: 5 play G7, refused: tichu.tientsin.triple-victory}
