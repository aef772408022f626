# Mistakes that public implementations have made, each with its neighbours.
format: 1
game: tichu
cases:
  # The Dog when the partner is out: every seat, and every other seat that can be out with it.
  - id: dog-skips-a-finished-partner
    title: The lead goes to the seat after the partner, not after the Dog
    source: rulebook
    cites: [tichu.dog.partner-out]
    setup: {hands: [dog G3, G4 S9, "", G5 R8], turn: 0, out: [2]}
    steps:
      - 0 play dog
      - expect: {turn: 3}
      - {try: 1 play G4, refused: true}
      - {try: 3 play G5, refused: false}

  - id: dog-from-seat-1-skips-seat-3
    title: The search for a leader wraps from seat 3 to seat 0
    source: rulebook
    cites: [tichu.dog.partner-out]
    setup: {hands: [G4, dog G3, G5, ""], turn: 1, out: [3]}
    steps: [1 play dog, expect: {turn: 0}]

  - id: dog-from-seat-2-skips-seat-0
    title: From seat 2, with seat 0 out, seat 1 leads
    source: rulebook
    cites: [tichu.dog.partner-out]
    setup: {hands: ["", G4, dog G3, G5], turn: 2, out: [0]}
    steps: [2 play dog, expect: {turn: 1}]

  - id: dog-from-seat-3-skips-seat-1
    title: From seat 3, with seat 1 out, seat 2 leads
    source: rulebook
    cites: [tichu.dog.partner-out]
    setup: {hands: [G4, "", G5, dog G3], turn: 3, out: [1]}
    steps: [3 play dog, expect: {turn: 2}]

  - id: dog-comes-back-to-its-player
    title: With the partner and the next seat out, the Dog's player leads again
    source: rulebook
    cites: [tichu.dog.partner-out]
    setup: {hands: [dog G3, G4, "", ""], turn: 0, out: [2, 3]}
    steps: [0 play dog, expect: {turn: 0}]

  - id: dog-reaches-the-only-opponent
    title: With the partner and the seat before out, the opponent leads
    source: rulebook
    cites: [tichu.dog.partner-out]
    setup: {hands: [dog G3, "", "", G5], turn: 0, out: [2, 1]}
    steps: [0 play dog, expect: {turn: 3}]

  # The lone Phoenix at the top and the bottom of the singles.
  - id: phoenix-on-an-ace
    title: On an Ace the Phoenix is 14.5, above Aces and below the Dragon
    source: rulebook
    cites: [tichu.phoenix.single]
    setup: {hands: [GA G2, phoenix G3, SA dragon, G4], turn: 0}
    steps:
      - 0 play GA
      - 1 play phoenix
      - expect: {rank: 14.5}
      - {try: 2 play SA, refused: tichu.trick.higher}
      - {try: 2 play dragon, refused: false}

  - id: phoenix-on-the-dragon
    title: The Phoenix cannot follow the Dragon
    source: rulebook
    cites: [tichu.phoenix.under-dragon]
    legal: {hand: phoenix G3, table: dragon, play: phoenix}
    expect: {can_pass: true, plays: [], allowed: false, refused_by: tichu.phoenix.under-dragon}

  - id: phoenix-is-offered-on-an-ace
    title: The Phoenix is among the plays on an Ace
    source: rulebook
    cites: [tichu.phoenix.single]
    legal: {hand: phoenix G3, table: GA, play: phoenix}
    expect: {plays: [phoenix], allowed: true}

  - id: phoenix-on-the-mah-jong
    title: On the Mah Jong the Phoenix is 1.5
    source: rulebook
    cites: [tichu.phoenix.single]
    setup: {hands: [mahjong G5, phoenix G3, G2, G4], turn: 0}
    steps:
      - 0 play mahjong
      - 1 play phoenix
      - expect: {rank: 1.5}
      - {try: 2 play G2, refused: false}

  # A wish on the lead.
  - id: wish-binds-the-leader
    title: A leader who holds the wished rank must lead it
    source: guide FAQ 8, FAQ
    cites: [tichu.wish.must-fulfil]
    legal: {hand: 3 8 K, wish: 8, play: "3"}
    expect: {can_pass: false, plays: ["8"], allowed: false, refused_by: tichu.wish.must-fulfil}

  - id: wish-leaves-the-leader-a-choice
    title: Any lead that holds the rank will do
    source: guide FAQ 8, FAQ
    cites: [tichu.wish.must-fulfil]
    legal: {hand: 4 5 6 7 G8 S8, wish: 8}
    expect: {plays: [G8, S8, G8 S8, 4 5 6 7 G8, 4 5 6 7 S8]}

  - id: wish-frees-a-leader-without-the-rank
    title: A leader without the rank leads anything
    source: guide FAQ 8
    cites: [tichu.wish.stays-open]
    legal: {hand: 3 9 K, wish: 8}
    expect: {can_pass: false, plays: ["3", "9", K]}

  # The Dragon as the third player's last card: both gifts, under both orders of going out.
  - id: last-dragon-to-the-finished-opponent
    title: Given to seat 1, the 35 points stay with that team
    source: guide FAQ 4, FAQ
    cites: [tichu.dragon.gift, tichu.dragon.gift-to-out]
    setup: &seat-0-was-first {hands: ["", "", dragon, GK G2], turn: 3, out: [0, 1]}
    steps:
      - 3 play GK
      - 2 play dragon
      - {try: 2 give 0, refused: tichu.dragon.gift}
      - {try: 3 give 0, refused: true}
      - {try: 3 pass, refused: true}
      - 2 give 1
      - expect: {over: true, points: [0, 35, 0, 0], scores: [0, 35]}

  - id: last-dragon-to-the-last-player
    title: Given to seat 3, who is last, the 35 points move on to the first out
    source: guide FAQ 4, FAQ
    cites: [tichu.dragon.gift, tichu.score.last-tricks]
    setup: *seat-0-was-first
    steps:
      - 3 play GK
      - 2 play dragon
      - 2 give 3
      - expect: {over: true, points: [0, 0, 0, 35], scores: [35, 0]}

  - id: last-dragon-when-an-opponent-was-first
    title: With seat 1 first out, the gift to seat 3 stays with that team too
    source: guide FAQ 4, FAQ
    cites: [tichu.dragon.gift, tichu.score.last-tricks]
    setup: {hands: ["", "", dragon, GK G2], turn: 3, out: [1, 0]}
    steps:
      - 3 play GK
      - 2 play dragon
      - 2 give 3
      - expect: {over: true, scores: [0, 35]}

  - id: last-dragon-cannot-be-bombed
    title: The round is over before the gift, so the last player cannot bomb
    source: FAQ
    cites: [tichu.round.ends]
    setup: {hands: ["", "", dragon, 4 4 4 4 G2], turn: 2, out: [0, 1]}
    steps:
      - 2 play dragon
      - {try: 3 play 4 4 4 4, refused: tichu.round.ends}
      - {try: 2 give 3, refused: false}

  # A bomb on an empty table.
  - id: only-the-leader-opens-with-a-bomb
    title: Neither opponent nor the partner may bomb before the lead
    source: guide FAQ 1
    cites: [tichu.bomb.empty-table]
    setup: {hands: [2 2 2 2 G3, 5 5 5 5 G4, 6 6 6 6 G7, R8 R9 R10 RJ RQ G8], turn: 0}
    steps:
      - {try: 1 play 5 5 5 5, refused: tichu.bomb.empty-table}
      - {try: 2 play 6 6 6 6, refused: tichu.bomb.empty-table}
      - {try: 3 play R8 R9 R10 RJ RQ, refused: tichu.bomb.empty-table}
      - 0 play 2 2 2 2
      - {try: 1 play 5 5 5 5, refused: false}
      - {try: 2 play 6 6 6 6, refused: false}
      - {try: 3 play R8 R9 R10 RJ RQ, refused: false}

  # The trick after the Dog.
  - id: the-lead-after-the-dog-can-be-bombed
    title: The Dog protects nothing that its partner then leads
    source: guide FAQ 2
    cites: [tichu.dog.no-bomb, tichu.bomb.out-of-turn]
    setup: {hands: [dog 6 6 6 6 G3, 5 5 5 5 G2, 9 9 G4, 7 7 7 7 G8], turn: 0}
    steps:
      - 0 play dog
      - {try: 3 play 7 7 7 7, refused: tichu.dog.no-bomb}
      - {try: 0 play 6 6 6 6, refused: tichu.dog.no-bomb}
      - 2 play 9 9
      - {try: 3 play 7 7 7 7, refused: false}
      - {try: 0 play 6 6 6 6, refused: false}
      - 1 play 5 5 5 5
      - expect: {table: 5 5 5 5, turn: 2}

  - id: the-partner-leads-a-bomb-after-the-dog
    title: The new leader may open with a bomb
    source: guide FAQ 1, guide FAQ 2
    cites: [tichu.dog.to-partner, tichu.bomb.four]
    setup: {hands: [dog G3, G2, 9 9 9 9 G4, G8], turn: 0}
    steps: [0 play dog, 2 play 9 9 9 9, expect: {turn: 3}]

  # A wish from a straight.
  - id: wish-for-7-with-only-the-phoenix
    title: Without a real 7 the next player may pass
    source: guide FAQ 8
    cites: [tichu.wish.not-the-phoenix]
    legal: {hand: 5 6 8 9 phoenix, table: mahjong 2 3 4 5, wish: 7}
    expect: {can_pass: true, plays: [5 6 phoenix=7 8 9]}

  - id: wish-for-7-with-a-phoenix-straight
    title: With a real 7 the straight is owed, in either reading
    source: guide FAQ 8
    cites: [tichu.wish.must-fulfil]
    legal: {hand: 5 6 7 8 phoenix, table: mahjong 2 3 4 5, wish: 7}
    expect: {can_pass: false, plays: [phoenix=4 5 6 7 8, 5 6 7 8 phoenix=9]}

  - id: wish-for-7-with-a-bomb
    title: Four sevens must be thrown
    source: guide FAQ 8, FAQ
    cites: [tichu.wish.must-fulfil]
    legal: {hand: 7 7 7 7, table: mahjong 2 3 4 5, wish: 7}
    expect: {can_pass: false, plays: [7 7 7 7]}

  - id: wish-for-7-with-a-one-suit-run
    title: A one-suit run with the 7 must be thrown, whatever the length on the table
    source: guide FAQ 8, FAQ
    cites: [tichu.wish.must-fulfil]
    legal: {hand: R7 R8 R9 R10 RJ, table: mahjong 2 3 4 5 6, wish: 7}
    expect: {can_pass: false, plays: [R7 R8 R9 R10 RJ]}

  - id: wish-for-7-with-no-straight
    title: Three sevens and the Phoenix answer no straight, so their holder may pass
    source: guide FAQ 8, guide FAQ 13
    cites: [tichu.wish.stays-open]
    legal: {hand: 7 7 7 phoenix, table: mahjong 2 3 4 5, wish: 7}
    expect: {can_pass: true, plays: []}

  - id: wish-for-7-with-too-short-a-straight
    title: Five in a row are not owed on six
    source: guide FAQ 8
    cites: [tichu.wish.stays-open]
    legal: {hand: 5 6 7 8 9, table: mahjong 2 3 4 5 6, wish: 7}
    expect: {can_pass: true, plays: []}

  # The Phoenix beside another special card.
  - id: phoenix-makes-no-pair-with-the-dog
    title: The Dog and the Phoenix are no pair
    source: rulebook
    cites: [tichu.dog.lone-lead]
    combo: dog phoenix
    expect: {valid: false}

  - id: phoenix-makes-no-pair-with-the-dragon
    title: The Dragon and the Phoenix are no pair
    source: guide FAQ 12
    cites: [tichu.dragon.alone]
    combo: dragon phoenix
    expect: {valid: false}

  - id: phoenix-makes-no-pair-with-the-mah-jong
    title: The Mah Jong and the Phoenix are no pair
    source: rulebook
    cites: [tichu.mahjong.rank-one]
    combo: mahjong phoenix
    expect: {valid: false}

  - id: mah-jong-pair-in-a-full-house
    title: They are not the pair of a full house
    source: rulebook
    cites: [tichu.mahjong.rank-one]
    combo: mahjong phoenix 5 5 5
    expect: {valid: false}

  - id: mah-jong-pair-in-a-pair-run
    title: They do not begin a run of pairs
    source: rulebook
    cites: [tichu.mahjong.rank-one]
    combo: mahjong phoenix 2 2
    expect: {valid: false}

  - id: dog-pair-in-a-full-house
    title: The Dog and the Phoenix are not the pair of a full house
    source: rulebook
    cites: [tichu.dog.lone-lead]
    combo: dog phoenix 5 5 5
    expect: {valid: false}

  - id: dragon-pair-in-a-pair-run
    title: The Dragon and the Phoenix do not top a run of pairs
    source: guide FAQ 12
    cites: [tichu.dragon.alone]
    combo: A A dragon phoenix
    expect: {valid: false}

  - id: mah-jong-and-phoenix-in-a-straight
    title: In a straight the two do go together, the Phoenix as the 2
    source: rulebook
    cites: [tichu.mahjong.rank-one, tichu.phoenix.wild]
    combo: mahjong phoenix 3 4 5
    expect: {valid: true, kind: straight, rank: 5}

  - id: the-four-specials-lead-only-alone
    title: A hand of the four special cards holds four plays
    source: rulebook
    cites: [tichu.trick.lead]
    legal: {hand: mahjong dog phoenix dragon}
    expect: {plays: [mahjong, dog, phoenix, dragon]}

  # Every reading of the Phoenix is a legal play of its own.
  - id: both-ends-of-a-straight-are-listed
    title: The low reading is listed beside the high
    source: BGA
    cites: [tichu.phoenix.declared]
    legal: {hand: 5 6 7 8 phoenix, table: 2 3 4 5 6}
    expect: {plays: [phoenix=4 5 6 7 8, 5 6 7 8 phoenix=9]}

  - id: both-full-houses-are-listed
    title: Either pair may become the triple
    source: BGA
    cites: [tichu.phoenix.declared]
    legal: {hand: 5 5 9 9 phoenix, table: 3 3 3 2 2}
    expect: {plays: [5 5 phoenix=5 9 9, 5 5 9 9 phoenix=9]}

  - id: a-low-reading-that-loses-is-not-listed
    title: Only readings that beat the table are plays
    source: BGA
    cites: [tichu.trick.higher]
    legal: {hand: 5 6 7 8 phoenix, table: 4 5 6 7 8}
    expect: {plays: [5 6 7 8 phoenix=9]}

  - id: phoenix-may-replace-a-held-card
    title: The Phoenix may stand for a rank that the hand also holds
    source: rulebook
    cites: [tichu.phoenix.wild]
    legal: {hand: 10 J Q K A phoenix, table: 9 10 J Q K}
    expect:
      plays:
        - 10 J Q K A
        - phoenix=10 J Q K A
        - 10 phoenix=J Q K A
        - 10 J phoenix=Q K A
        - 10 J Q phoenix=K A
        - 10 J Q K phoenix=A

  - id: phoenix-completes-either-pair-run
    title: The Phoenix may complete the pair below or the pair above
    source: rulebook
    cites: [tichu.phoenix.wild]
    legal: {hand: 5 6 6 7 phoenix, table: 2 2 3 3}
    expect: {plays: [5 phoenix=5 6 6, 6 6 7 phoenix=7]}
