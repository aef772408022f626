# Where the Dog sends the lead, and where the Dragon's trick goes.
format: 1
game: tichu
cases:
  - id: dog-gives-the-partner-a-free-lead
    title: After the Dog the partner must lead, with any combination
    source: rulebook
    cites: [tichu.dog.to-partner, tichu.trick.lead]
    setup: {hands: [G2, 7 7 G4, G5, dog G3], turn: 3}
    steps:
      - 3 play dog
      - expect: {turn: 1}
      - {try: 0 play G2, refused: true}
      - {try: 1 pass, refused: tichu.trick.lead}
      - 1 play 7 7

  - id: dog-follows-nothing
    title: The Dog does not even follow the Mah Jong
    source: rulebook
    cites: [tichu.dog.lone-lead]
    legal: {hand: dog G2, table: mahjong, play: dog}
    expect: {can_pass: true, plays: [G2], allowed: false, refused_by: tichu.dog.lone-lead}

  - id: dog-as-the-last-card
    title: A player goes out with the Dog, and the partner leads
    source: BSW, BGA
    cites: [tichu.dog.last-card, tichu.dog.to-partner]
    setup: {hands: [dog, G2, G3, G4], turn: 0}
    steps:
      - 0 play dog
      - expect: {out: [0], turn: 2, over: false}

  - id: dog-ends-the-round
    title: The third player can go out with the Dog
    source: BSW, BGA
    cites: [tichu.dog.last-card, tichu.round.ends]
    setup: {hands: [dog, GK, "", ""], turn: 0, out: [3, 2]}
    steps:
      - 0 play dog
      - expect: {over: true, out: [3, 2, 0], scores: [10, 0]}

  - id: dog-makes-a-double-victory
    title: The Dog as the second partner's last card wins 200
    source: BSW, BGA
    cites: [tichu.dog.last-card, tichu.score.double-victory]
    setup: {hands: [dog, GK, "", G4], turn: 0, out: [2]}
    steps:
      - 0 play dog
      - expect: {over: true, double_victory: true, scores: [200, 0]}

  - id: dragon-beats-the-ace
    title: The Dragon follows the highest suited single
    source: rulebook
    cites: [tichu.dragon.highest]
    legal: {hand: dragon SA, table: GA}
    expect: {plays: [dragon]}

  - id: no-single-beats-the-dragon
    title: An Ace does not follow the Dragon
    source: rulebook
    cites: [tichu.dragon.highest]
    legal: {hand: GA, table: dragon, play: GA}
    expect: {can_pass: true, plays: [], allowed: false}

  - id: dragon-does-not-beat-a-pair
    title: The Dragon is only a single
    source: rulebook
    cites: [tichu.trick.same-kind]
    legal: {hand: dragon 3 3, table: 2 2, play: dragon}
    expect: {plays: [3 3], allowed: false, refused_by: tichu.trick.same-kind}

  - id: dragon-trick-goes-whole
    title: The Phoenix's minus points go along with the Dragon's trick
    source: rulebook
    cites: [tichu.dragon.gift]
    setup: {hands: [G5 G2, phoenix G3, dragon G4, G6], turn: 0}
    steps:
      - 0 play G5
      - 1 play phoenix
      - 2 play dragon
      - 3 pass
      - 0 pass
      - {try: 2 give 1, refused: tichu.trick.collect}
      - 1 pass
      - {try: 0 give 1, refused: tichu.trick.collect}
      - 2 give 1
      - expect: {taken: ["", G5 phoenix dragon, "", ""], points: [0, 5, 0, 0], turn: 2}

  - id: dragon-trick-to-a-finished-opponent
    title: An opponent who is out can still be given the trick
    source: BSW, BGA
    cites: [tichu.dragon.gift-to-out]
    setup: {hands: [dragon G2, "", G4, G6], turn: 0, out: [1]}
    steps:
      - 0 play dragon
      - 2 pass
      - 3 pass
      - 0 give 1
      - expect: {points: [0, 25, 0, 0], turn: 0}

  - id: dragon-as-the-first-players-last-card
    title: A player who went out on the Dragon still chooses, and the next seat leads
    source: rulebook
    cites: [tichu.dragon.gift, tichu.trick.winner-out]
    setup: {hands: [dragon, G2, G4, G6], turn: 0}
    steps:
      - 0 play dragon
      - 1 pass
      - 2 pass
      - 3 pass
      - 0 give 3
      - expect: {points: [0, 0, 0, 25], turn: 1}

  - id: only-a-dragon-trick-is-given
    title: A trick won by an Ace cannot be given away
    source: guide
    cites: [tichu.dragon.gift]
    setup: {hands: [GA G3, G2, G4, G6], turn: 0}
    steps:
      - 0 play GA
      - 1 pass
      - 2 pass
      - 3 pass
      - {try: 0 give 1, refused: tichu.dragon.gift}
      - {try: 0 collect, refused: false}

  - id: nothing-answers-the-dog
    title: A hand asked to follow the Dog has no play, not even a bomb
    source: guide FAQ 2
    cites: [tichu.dog.no-bomb]
    legal: {hand: 7 7 7 7, table: dog, play: 7 7 7 7}
    expect:
      can_pass: true
      plays: []
      allowed: false
      refused_by: tichu.dog.no-bomb
      clauses: [tichu.dog.no-bomb, tichu.bomb.four, tichu.dog.to-partner]

  - id: no-wish-binds-on-the-dog
    title: A bomb of the wished rank is not owed on the Dog
    source: guide FAQ 2
    cites: [tichu.dog.no-bomb]
    legal: {hand: 7 7 7 7, table: dog, wish: 7, play: pass}
    expect: {allowed: true}

  - id: with-four-the-dog-has-no-choice
    title: With four players the Dog names no seat, and neither does any other card
    source: rulebook
    cites: [tichu.dog.to-partner]
    setup: {hands: [dog G2, G3, G4, G5], turn: 0}
    steps:
      - {try: 0 play G2 to 2, refused: tichu.dog.to-partner}
      - {try: 0 play dog, refused: false}

  - id: a-bombed-dragon-trick-cannot-be-given
    title: The bomber cannot give the trick away either
    source: guide FAQ 11
    cites: [tichu.dragon.bombed]
    setup: {hands: [dragon G3, 4 4 4 4 G2, G6, G7], turn: 0}
    steps:
      - 0 play dragon
      - 1 play 4 4 4 4
      - 2 pass
      - 3 pass
      - 0 pass
      - {try: 1 give 2, refused: tichu.dragon.bombed}
      - {try: 1 collect, refused: false}
