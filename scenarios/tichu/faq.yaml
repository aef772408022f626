# The 14 FAQ entries of the Tichu guide, in its order.
format: 1
game: tichu
cases:
  - id: faq-01-a-bomb-cannot-seize-the-lead
    title: A bomb must wait for the lead, and then beats it
    source: guide FAQ 1
    cites: [tichu.bomb.empty-table, tichu.bomb.beats-all]
    setup: {hands: [GA G3, 5 5 5 5 G2, G4, G6], turn: 0}
    steps:
      - {try: 1 play 5 5 5 5, refused: tichu.bomb.empty-table}
      - 0 play GA
      - 1 play 5 5 5 5
      - expect: {table: 5 5 5 5, turn: 2}

  - id: faq-02-the-dog-cannot-be-bombed
    title: The Dog moves the lead at once, so no bomb can fall on it
    source: guide FAQ 2
    cites: [tichu.dog.to-partner, tichu.dog.no-bomb]
    setup: {hands: [dog G3, 5 5 5 5 G2, G4 G7, G6], turn: 0}
    steps:
      - 0 play dog
      - expect: {turn: 2, table: "", won: [0, 0, 0, 0]}
      - {try: 1 play 5 5 5 5, refused: tichu.dog.no-bomb}
      - 2 play G4
      - {try: 1 play 5 5 5 5, refused: false}

  - id: faq-03-bombing-your-own-play
    title: A player may bomb the cards they have just played
    source: guide FAQ 3
    cites: [tichu.bomb.own-play]
    setup: {hands: [G3 9 9 9 9 G2, G4, G6, G7], turn: 0}
    steps:
      - 0 play G3
      - 0 play 9 9 9 9
      - expect: {table: 9 9 9 9, turn: 1}

  - id: faq-04-the-third-out-keeps-the-last-trick
    title: The trick on which the third player goes out counts for that player
    source: guide FAQ 4
    cites: [tichu.round.ends]
    setup: {hands: ["", "", GA, GK G2], turn: 3, out: [0, 1]}
    steps:
      - 3 play GK
      - 2 play GA
      - expect: {over: true, out: [0, 1, 2], scores: [10, 0]}

  - id: faq-04-the-third-out-gives-a-dragon-trick
    title: A last trick won by the Dragon is given away before the round is scored
    source: guide FAQ 4
    cites: [tichu.round.ends, tichu.dragon.gift]
    setup: {hands: ["", "", dragon, GK G2], turn: 3, out: [0, 1]}
    steps:
      - 3 play GK
      - 2 play dragon
      - expect: {over: false, phase: last-gift, to_act: [2]}
      - {try: 2 collect, refused: tichu.dragon.gift}
      - 2 give 1
      - expect: {over: true, scores: [0, 35]}

  - id: faq-05-a-bombed-dragon-gives-nothing
    title: Once an opponent bombs the Dragon, its player has no trick to give
    source: guide FAQ 5
    cites: [tichu.dragon.bombed]
    setup: {hands: [dragon G3, 4 4 4 4 G2, G6, G7], turn: 0}
    steps:
      - 0 play dragon
      - 1 play 4 4 4 4
      - 2 pass
      - 3 pass
      - 0 pass
      - {try: 0 give 3, refused: true}
      - 1 collect
      - expect: {points: [0, 25, 0, 0], turn: 1}

  - id: faq-06-a-bomb-after-all-have-passed
    title: A player who passed may still bomb before the trick is collected, but not after
    source: guide FAQ 6
    cites: [tichu.bomb.after-passes, tichu.bomb.empty-table]
    setup: {hands: [GK G3, 4 4 4 4 G2, G6, G7], turn: 0}
    steps:
      - 0 play GK
      - 1 pass
      - 2 pass
      - 3 pass
      - {try: 1 play 4 4 4 4, refused: false}
      - 0 collect
      - {try: 1 play 4 4 4 4, refused: tichu.bomb.empty-table}

  - id: faq-06-a-bomb-at-any-moment
    title: A bomb may come out of turn, where a plain play may not
    source: guide FAQ 6
    cites: [tichu.bomb.out-of-turn, tichu.trick.turn]
    setup: {hands: [G3 G2, G6, G7, 4 4 4 4 GA], turn: 0}
    steps:
      - 0 play G3
      - {try: 3 play GA, refused: tichu.trick.turn}
      - 3 play 4 4 4 4
      - expect: {table: 4 4 4 4, turn: 0}

  - id: faq-07-the-dog-joins-no-combination
    title: The Dog is no card at the foot of a straight
    source: guide FAQ 7
    cites: [tichu.dog.lone-lead]
    setup: {hands: [dog mahjong 2 3 4 5, G6, G7, G8], turn: 0}
    steps:
      - {try: 0 play dog mahjong 2 3 4, refused: tichu.dog.lone-lead}
      - {try: 0 play mahjong 2 3 4 5, refused: false}

  - id: faq-07-the-dog-cannot-win-the-lead
    title: The Dog is played only by someone who already has the lead
    source: guide FAQ 7
    cites: [tichu.dog.lone-lead]
    setup: {hands: [mahjong G3, dog GA G2, G7, G8], turn: 0}
    steps:
      - {try: 1 play dog, refused: true}
      - 0 play mahjong
      - {try: 1 play dog, refused: tichu.dog.lone-lead}
      - 1 play GA
      - 2 pass
      - 3 pass
      - 0 pass
      - 1 collect
      - {try: 1 play dog, refused: false}

  - id: faq-08-a-straight-must-meet-the-wish
    title: The next player must answer with a straight that holds the wished rank
    source: guide FAQ 8
    cites: [tichu.wish.must-fulfil, tichu.wish.fulfilled]
    setup: {hands: [mahjong 2 3 4 5 K, 3 4 5 6 7 8, G9, G10], turn: 0}
    steps:
      - 0 play mahjong 2 3 4 5 wish 8
      - {try: 1 pass, refused: tichu.wish.must-fulfil}
      - {try: 1 play 3 4 5 6 7, refused: tichu.wish.must-fulfil}
      - 1 play 4 5 6 7 8
      - expect: {wish: null}

  - id: faq-08-the-wish-outlasts-tricks
    title: A wish stays open over several tricks, until someone can meet it
    source: guide FAQ 8
    cites: [tichu.wish.stays-open, tichu.wish.must-fulfil]
    setup: {hands: [mahjong G2, GA 3 3 G4, G8 G5, G6], turn: 0}
    steps:
      - 0 play mahjong wish 8
      - 1 play GA
      - 2 pass
      - 3 pass
      - 0 pass
      - 1 collect
      - 1 play 3 3
      - 2 pass
      - 3 pass
      - 0 pass
      - 1 collect
      - 1 play G4
      - expect: {wish: 8}
      - {try: 2 play G5, refused: tichu.wish.must-fulfil}
      - 2 play G8
      - expect: {wish: null}

  - id: faq-08-the-phoenix-is-never-demanded
    title: Without a real 8, the Phoenix need not stand in for one
    source: guide FAQ 8
    cites: [tichu.wish.not-the-phoenix]
    legal: {hand: 4 5 6 7 phoenix, table: mahjong 2 3 4 5, wish: 8}
    expect: {can_pass: true, plays: [phoenix=3 4 5 6 7, 4 5 6 7 phoenix=8]}

  - id: faq-08-the-phoenix-must-help
    title: With a real 8, the Phoenix must fill the gap in its straight
    source: guide FAQ 8
    cites: [tichu.wish.must-fulfil]
    legal: {hand: 4 5 7 8 phoenix, table: mahjong 2 3 4 5, wish: 8}
    expect: {can_pass: false, plays: [4 5 phoenix=6 7 8]}

  - id: faq-09-the-mah-jong-may-be-kept
    title: The first leader may open with any card and keep the Mah Jong
    source: guide FAQ 9
    cites: [tichu.mahjong.need-not-be-led]
    setup: {phase: exchange, hands: [mahjong G2 G3 G4, S2 S3 S4 S9, B5 B6 B7 B9, R5 R6 R7 R9]}
    steps:
      - 0 exchange G2 G3 G4
      - 1 exchange S2 S3 S4
      - 2 exchange B5 B6 B7
      - 3 exchange R5 R6 R7
      - 0 play S4
      - expect: {table: S4, turn: 1, wish: null}

  - id: faq-10-a-wish-from-a-straight
    title: The Mah Jong makes its wish from inside a straight too
    source: guide FAQ 10
    cites: [tichu.wish.in-straight, tichu.wish.make]
    setup: {hands: [mahjong 2 3 4 5 6, G7, G8, G9], turn: 0}
    steps:
      - {try: 0 play 2 3 4 5 6 wish K, refused: tichu.wish.make}
      - 0 play mahjong 2 3 4 5 wish K
      - expect: {wish: K}

  - id: faq-11-the-dragon-trick-goes-to-an-opponent
    title: The Dragon's player can neither keep the trick nor hand it to the partner
    source: guide FAQ 11
    cites: [tichu.dragon.gift]
    setup: {hands: [dragon G3, G2, G6, G10 G7], turn: 3}
    steps:
      - 3 play G10
      - 0 play dragon
      - 1 pass
      - 2 pass
      - 3 pass
      - {try: 0 collect, refused: tichu.dragon.gift}
      - {try: 0 give 0, refused: tichu.dragon.gift}
      - {try: 0 give 2, refused: tichu.dragon.gift}
      - {try: 0 give 1, refused: false}
      - 0 give 3
      - expect: {points: [0, 0, 0, 35], turn: 0}

  - id: faq-11-bombing-your-own-dragon-keeps-the-trick
    title: A bomb on the Dragon wins as a bomb, so the trick stays with the bomber
    source: guide FAQ 11
    cites: [tichu.dragon.bombed, tichu.bomb.own-play]
    setup: {hands: [dragon 4 4 4 4 G3, G2, G6, G7], turn: 0}
    steps:
      - 0 play dragon
      - 0 play 4 4 4 4
      - 1 pass
      - 2 pass
      - 3 pass
      - {try: 0 give 1, refused: true}
      - 0 collect
      - expect: {points: [25, 0, 0, 0], turn: 0}

  - id: faq-12-the-dragon-plays-alone
    title: The Dragon tops no straight and makes no pair
    source: guide FAQ 12
    cites: [tichu.dragon.alone]
    setup: {hands: [10 J Q K A dragon phoenix, G2, G3, G4], turn: 0}
    steps:
      - {try: 0 play J Q K A dragon, refused: tichu.dragon.alone}
      - {try: 0 play 10 J Q K A, refused: false}
      - {try: 0 play dragon phoenix, refused: tichu.dragon.alone}
      - {try: 0 play A dragon, refused: tichu.dragon.alone}
      - {try: 0 play dragon, refused: false}

  - id: faq-13-no-four-bomb-with-the-phoenix
    title: Three of a kind and the Phoenix are no combination
    source: guide FAQ 13
    cites: [tichu.phoenix.no-bomb]
    combo: 9 9 9 phoenix
    expect: {valid: false, readings: []}

  - id: faq-13-no-straight-bomb-with-the-phoenix
    title: A one-suit run that needs the Phoenix cannot be thrown as a bomb
    source: guide FAQ 13
    cites: [tichu.trick.same-kind]
    setup: {hands: [GA G2, R3 R4 phoenix R6 R7 S2, B3 B4 B5 B6 B7 B9, G4], turn: 0}
    steps:
      - 0 play GA
      - {try: 1 play R3 R4 phoenix R6 R7, refused: tichu.trick.same-kind}
      - {try: 2 play B3 B4 B5 B6 B7, refused: false}

  - id: faq-14-the-phoenix-stops-at-the-ace
    title: Beside Jack to Ace the Phoenix can only be the 10
    source: guide FAQ 14
    cites: [tichu.phoenix.wild]
    combo: J Q K A phoenix
    expect: {valid: true, kind: straight, length: 5, rank: 14}

  - id: faq-14-no-straight-beats-ace-high
    title: The Phoenix builds nothing above a straight to the Ace
    source: guide FAQ 14
    cites: [tichu.trick.higher]
    legal: {hand: J Q K A phoenix, table: 10 J Q K A, play: J Q K A phoenix}
    expect: {can_pass: true, plays: [], allowed: false, refused_by: tichu.trick.higher}

  - id: faq-14-ace-high-beats-king-high
    title: The same cards do beat a straight to the King
    source: guide FAQ 14
    cites: [tichu.trick.higher]
    legal: {hand: J Q K A phoenix, table: 9 10 J Q K, play: J Q K A phoenix}
    expect: {plays: [phoenix=10 J Q K A], allowed: true, refused_by: null}
