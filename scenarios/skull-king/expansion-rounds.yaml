# The 2025 expansion: the deck, the course of a round, the powers and the scores.
format: 1
game: skull-king
rules: {expansion: true}
cases:
  - id: expansion-deck
    title: The expansion makes the basic deck 89 cards, and seats nine
    source: expansion booklet as reported
    cites: [sk.expansion.deck, sk.expansion.players]
    start: {players: 9}
    steps:
      - expect: {deck_size: 89}
      - deal: {hands: [G7x, G8x, G0x, monkey, mary-thorne, con, plank, volley, stingray]}

  - id: nine-players-get-nine-from-89
    title: Nine players get nine cards from 89
    source: expansion booklet as reported
    cites: [sk.deal.short]
    rules: {zero-bid: cards}
    score: {round: 10, players: 9, bid: 0, won: 0}
    expect: {score: 90}

  - id: nine-players-get-ten-from-93
    title: Nine players get ten cards from 93
    source: expansion booklet as reported
    cites: [sk.score.zero-by-cards]
    rules: {zero-bid: cards, loot: true, kraken: true, whale: true}
    score: {round: 10, players: 9, bid: 0, won: 0}
    expect: {score: 100}

  - id: con-left-out
    title: The con card may be left out
    source: expansion booklet as reported
    cites: [sk.expansion.deck]
    rules: {con: false}
    start: {players: 2}
    steps:
      - expect: {deck_size: 88}
      - try: {deal: {hands: [con, G1]}}
        refused: sk.expansion.deck

  - id: plank-left-out
    title: The plank card may be left out
    source: expansion booklet as reported
    cites: [sk.expansion.deck]
    rules: {plank: false}
    start: {players: 2}
    steps:
      - expect: {deck_size: 88}
      - try: {deal: {hands: [plank, G1]}}
        refused: sk.expansion.deck

  - id: volley-left-out
    title: The volley card may be left out
    source: expansion booklet as reported
    cites: [sk.expansion.deck]
    rules: {volley: false}
    start: {players: 2}
    steps:
      - expect: {deck_size: 88}
      - try: {deal: {hands: [volley, G1]}}
        refused: sk.expansion.deck

  - id: stingray-left-out
    title: The stingray card may be left out
    source: expansion booklet as reported
    cites: [sk.expansion.deck]
    rules: {stingray: false}
    start: {players: 2}
    steps:
      - expect: {deck_size: 88}
      - try: {deal: {hands: [stingray, G1]}}
        refused: sk.expansion.deck

  - id: locker-left-out
    title: The locker card may be left out
    source: expansion booklet as reported
    cites: [sk.expansion.deck]
    rules: {locker: false}
    start: {players: 2}
    steps:
      - expect: {deck_size: 88}
      - try: {deal: {hands: [locker, G1]}}
        refused: sk.expansion.deck

  - id: expansion-with-the-ghost
    title: With the ghost the Monkey, the Plank and the 0/14s stay out
    source: expansion booklet as reported
    cites: [sk.expansion.ghost]
    rules: {ghost: "2021"}
    start: {players: 2}
    steps:
      - expect: {deck_size: 83}
      - try: {deal: {hands: [monkey, G1, G2]}}
        refused: sk.expansion.ghost
      - try: {deal: {hands: [plank, G1, G2]}}
        refused: sk.expansion.ghost
      - try: {deal: {hands: [Y0x, G1, G2]}}
        refused: sk.expansion.ghost
      - deal: {hands: [con, G1, G2]}

  - id: expansion-card-without-the-expansion
    title: Its cards need the option
    source: expansion booklet as reported
    cites: [sk.expansion.deck]
    rules: {expansion: false}
    trick: G5 con
    refused: sk.expansion.deck

  - id: expansion-points-without-the-expansion
    title: Its points need the option
    source: expansion booklet as reported
    cites: [sk.expansion.deck]
    rules: {expansion: false}
    score: {round: 1, bid: 0, won: 0, locker: 1}
    refused: sk.expansion.deck

  - id: declarations
    title: A 0/14 and a leading Monkey are declared as they are played
    source: expansion booklet as reported
    cites: [sk.expansion.zero-or-fourteen, sk.monkey.picks-a-suit]
    setup: {hands: [monkey G1, G0x tigress], bids: [1, 1]}
    steps:
      - expect: {legal: G1 monkey}
      - try: 0 play monkey
        refused: sk.monkey.picks-a-suit
      - try: 0 play G2
        refused: sk.play.from-hand
      - 0 play monkey=green
      - try: 1 play G0x
        refused: sk.expansion.zero-or-fourteen
      - 1 play G0x=14
      - 0 play G1
      - 1 play tigress=pirate
    expect: {scores: [20, 20]}

  - id: monkey-in-a-round
    title: A following Monkey picks nothing, and cannot dodge black
    source: our reading
    cites: [sk.monkey.following]
    setup: {hands: [B5 G1, B2 monkey], bids: [1, 1]}
    steps:
      - 0 play B5
      - try: 1 play monkey
        refused: sk.monkey.following
      - 1 play B2
      - 0 play G1
      - try: 1 play monkey=yellow
        refused: sk.monkey.picks-a-suit
      - try: 1 play monkey=green
        refused: false
      - 1 play monkey
    expect: {won: [1, 1]}

  - id: plank-chooses-last
    title: The Plank's player chooses when the trick is complete
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    setup: {hands: [plank, pirate, tigress, mary-thorne], bids: [0, 0, 1, 0]}
    steps:
      - try: 0 play plank=1
        refused: sk.plank.removes-a-pirate
      - 0 play plank
      - 1 play pirate
      - try: 0 remove 1
        refused: sk.plank.removes-a-pirate
      - 2 play tigress=pirate
      - 3 play mary-thorne
      - expect: {to_act: [0], turn: 0, over: false}
      - try: 1 remove 3
        refused: sk.plank.removes-a-pirate
      - try: 0 play G1
        refused: sk.plank.removes-a-pirate
      - try: 0 remove 2
        refused: sk.plank.spares-the-tigress
      - 0 remove 1
    expect: {won: [0, 0, 1, 0], over: true}

  - id: plank-with-one-pirate
    title: A lone pirate goes without a choice
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    setup: {hands: [pirate, plank, G2], bids: [1, 0, 0]}
    steps:
      - 0 play pirate
      - 1 play plank
      - 2 play G2
    expect: {scores: [-10, 10, -10]}

  - id: volley-adds-a-card-and-sits-out
    title: Its player plays twice, follows suit, and misses the last trick
    source: expansion booklet as reported
    cites: [sk.volley.second-card, sk.volley.sits-out, sk.volley.follows-suit]
    setup: {hands: [G5 P9 Y5, volley G2 P2, G9 P3 Y9], bids: [1, 0, 2]}
    steps:
      - 0 play G5
      - 1 play volley
      - try: 1 play G2
        refused: sk.play.in-turn
      - 2 play G9
      - expect: {turn: 1, legal: G2}
      - try: 1 play P2
        refused: sk.follow.suit
      - 1 play G2
      - 2 play P3
      - 0 play P9
      - 1 play P2
      - 0 play Y5
      - expect: {turn: 2}
      - 2 play Y9
    expect: {won: [1, 0, 2], scores: [20, 30, 40]}

  - id: volley-wins-the-last-trick-but-one
    title: The next seat leads the last trick
    source: our reading
    cites: [sk.volley.next-seat-leads]
    setup: {hands: [G5 Y9, volley G13, G9 P3], bids: [0, 1, 1]}
    steps:
      - 0 play G5
      - 1 play volley
      - 2 play G9
      - 1 play G13
      - expect: {turn: 2}
      - 2 play P3
      - 0 play Y9
    expect: {won: [0, 1, 1], over: true}

  - id: volley-in-the-last-trick
    title: In the last trick the Volley adds nothing
    source: expansion booklet as reported
    cites: [sk.volley.last-trick]
    setup: {hands: [volley, G2], bids: [0, 1]}
    steps:
      - 0 play volley
      - 1 play G2
    expect: {scores: [10, 20]}

  - id: volley-leaves-a-trick-of-one
    title: With two players the last trick has one card
    source: expansion booklet as reported
    cites: [sk.volley.sits-out]
    setup: {hands: [volley G1, G2 escape], bids: [0, 2]}
    steps:
      - 0 play volley
      - 1 play G2
      - 0 play G1
      - 1 play escape
    expect: {won: [0, 2], over: true}

  - id: ghost-fires-the-volley
    title: The ghost adds his top card, and sits out
    source: expansion booklet as reported
    cites: [sk.volley.sits-out]
    rules: {ghost: "2021"}
    setup: {hands: [G5 Y9, G9 P3, volley G13], bids: [1, 0]}
    steps:
      - 0 play G5
      - 2 play volley
      - 1 play G9
      - 2 play G13
      - expect: {turn: 0}
      - 0 play Y9
      - 1 play P3
    expect: {won: [1, 0, 1]}

  - id: locker-pays-its-own-player
    title: The winner takes the 8, and the Locker's player the 20
    source: expansion booklet as reported
    cites: [sk.locker.bonus, sk.expansion.sevens-and-eights]
    setup: {hands: [G8x, stingray, locker], bids: [1, 0, 0]}
    steps:
      - 0 play G8x
      - 1 play stingray
      - 2 play locker
    expect: {scores: [25, 10, 30]}

  - id: locker-pays-in-a-destroyed-trick
    title: The Locker pays though nothing is left to win
    source: our reading
    cites: [sk.locker.bonus, sk.expansion.nothing-can-win]
    setup: {hands: [stingray, locker], bids: [0, 0]}
    steps:
      - 0 play stingray
      - 1 play locker
    expect: {scores: [10, 30], destroyed: 1}

  - id: mary-forces-a-card
    title: The drawn card is played whatever the suit, and only its holder sees it
    source: expansion booklet as reported
    cites: [sk.mary.power]
    rules: {pirate-powers: true}
    setup: {hands: [mary-thorne G5 P1, Y1 G9 B2, Y2 G3 P3], bids: [1, 1, 1]}
    steps:
      - try: 0 draw 1 0
        refused: sk.power.at-once
      - 0 play mary-thorne
      - 1 play Y1
      - 2 play Y2
      - expect: {power: mary-thorne}
      - try: 0 decline
        refused: sk.mary.power
      - try: 0 draw 1 2
        refused: sk.mary.power
      - try: 0 draw 3 0
        refused: sk.mary.power
      - 0 draw 1 1
      - expect: {seen_forced: [null, B2, null]}
      - 0 play G5
      - expect: {legal: B2}
      - try: 1 play G9
        refused: sk.mary.power
      - 1 play B2
      - 2 play G3
      - expect: {legal: G9, seen_forced: [null, null, null]}
    expect: {won: [1, 1, 0]}

  - id: mary-draws-from-her-own-hand
    title: She may choose her own hand
    source: our reading
    cites: [sk.mary.any-hand]
    rules: {pirate-powers: true}
    setup: {hands: [mary-thorne G5 P1, Y1 G9 B2], bids: [1, 1]}
    steps:
      - 0 play mary-thorne
      - 1 play Y1
      - 0 draw 0 P1
    expect: {legal: P1}

  - id: mary-draws-from-an-opponent-only
    title: By option her own hand is barred
    source: other programs
    cites: [sk.mary.opponent]
    rules: {pirate-powers: true, mary-chooses: opponent}
    setup: {hands: [mary-thorne G5 P1, Y1 G9 B2], bids: [1, 1]}
    steps:
      - 0 play mary-thorne
      - 1 play Y1
      - try: 0 draw 0 0
        refused: sk.mary.opponent
      - 0 draw 1 0
    expect: {power: null}

  - id: mary-without-powers
    title: Without powers she is a plain pirate
    source: expansion booklet as reported
    cites: [sk.mary.sixth-pirate]
    setup: {hands: [mary-thorne G5 P1, Y1 G9 B2], bids: [1, 1]}
    steps:
      - 0 play mary-thorne
      - 1 play Y1
    expect: {power: null, legal: G5 P1}

  - id: mary-finds-no-card
    title: After the Volley her only opponent may have no card to draw
    source: our reading
    cites: [sk.volley.sits-out]
    rules: {pirate-powers: true, mary-chooses: opponent}
    setup: {hands: [mary-thorne G5, volley G9], bids: [1, 1]}
    steps:
      - 0 play mary-thorne
      - 1 play volley
      - 1 play G9
    expect: {power: null, legal: G5}

  - id: mary-draws-from-the-ghost
    title: The ghost plays the drawn card in place of his top one
    source: our reading
    cites: [sk.mary.power]
    rules: {pirate-powers: true, ghost: "2021"}
    setup: {hands: [mary-thorne G5 P1, Y1 G9 B2, Y2 G3 P3], bids: [1, 1]}
    steps:
      - 0 play mary-thorne
      - 2 play Y2
      - 1 play Y1
      - 0 draw 2 1
      - 0 play G5
    expect: {legal: P3}

  - id: con-borrows-in-order
    title: Con uses the powers as the pirates were played, and decides them all
    source: our reading
    cites: [sk.con.powers, sk.con.order-of-powers]
    rules: {pirate-powers: true}
    setup: {hands: [rosie P1, con P2, harry P3, juanita P4, rascal P5], bids: [0, 0, 1, 0, 0], undealt: Y1}
    steps:
      - 0 play rosie
      - 1 play con
      - 2 play harry
      - 3 play juanita
      - 4 play rascal
      - try: 1 adjust +1
        refused: sk.power.at-once
      - 1 leader 3
      - expect: {to_act: [1], power: harry}
      - 1 adjust +1
      - 1 stake 20
    expect: {turn: 3, bids: [0, 1, 1, 0, 0], stakes: [0, 20, 0, 0, 0], seen_cards: [null, Y1, null, null, null]}

  - id: con-must-keep-mary-s-card
    title: Bendt cannot discard the card that Mary drew
    source: our reading
    cites: [sk.mary.card-is-kept]
    rules: {pirate-powers: true}
    setup: {hands: [mary-thorne P1, bendt P2, con P3], bids: [0, 0, 1], undealt: Y1 Y2}
    steps:
      - 0 play mary-thorne
      - 1 play bendt
      - 2 play con
      - 2 draw 2 0
      - try: 2 discard P3 Y1
        refused: sk.mary.card-is-kept
      - 2 discard Y1 Y2
    expect: {legal: P3}

  - id: con-declines-mary
    title: Con may leave Mary's power unused
    source: expansion booklet as reported
    cites: [sk.con.powers]
    rules: {pirate-powers: true}
    setup: {hands: [mary-thorne P1, bendt P2, con P3], bids: [0, 0, 1], undealt: Y1 Y2}
    steps:
      - 0 play mary-thorne
      - 1 play bendt
      - 2 play con
      - 2 decline
      - 2 discard P3 Y1
    expect: {legal: Y2}

  - id: con-in-the-last-trick
    title: After the last trick Con borrows only Harry's power
    source: expansion booklet as reported
    cites: [sk.power.last-trick]
    rules: {pirate-powers: true}
    setup: {hands: [rascal, harry, con], bids: [0, 0, 0]}
    steps:
      - 0 play rascal
      - 1 play harry
      - 2 play con
      - 2 adjust +1
    expect: {scores: [10, 10, 20]}

  - id: con-borrows-nothing-from-the-plank
    title: A removed pirate lends no power
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    rules: {pirate-powers: true}
    setup: {hands: [rascal P1, con P2, plank P3], bids: [0, 1, 1]}
    steps:
      - 0 play rascal
      - 1 play con
      - 2 play plank
    expect: {power: null, turn: 1}

  - id: power-after-the-locker
    title: With the creature removed, a power fires as usual
    source: expansion booklet as reported
    cites: [sk.power.at-once]
    rules: {pirate-powers: true}
    setup: {hands: [rascal P1, stingray P2, locker P3], bids: [1, 0, 1]}
    steps:
      - 0 play rascal
      - 1 play stingray
      - 2 play locker
    expect: {power: rascal}

  - id: power-of-a-second-card
    title: A pirate added with the Volley has its power, though the hand is empty
    source: our reading
    cites: [sk.power.bendt]
    rules: {pirate-powers: true}
    setup: {hands: [volley bendt, G1 P2], bids: [1, 1], undealt: Y1 Y2}
    steps:
      - 0 play volley
      - 1 play G1
      - 0 play bendt
      - expect: {to_act: [0]}
      - 0 discard Y1 Y2
      - 1 play P2
    expect: {scores: [20, 20]}

  - id: seven-on-an-exact-bid
    title: An extra 7 costs 5
    source: expansion booklet as reported
    cites: [sk.expansion.sevens-and-eights]
    score: {round: 3, bid: 1, took: [G7x G2]}
    expect: {score: 15}

  - id: seven-on-a-missed-bid
    title: An extra 7 costs nothing on a miss
    source: expansion booklet as reported
    cites: [sk.expansion.sevens-and-eights]
    score: {round: 3, bid: 2, took: [G7x G2]}
    expect: {score: -10}

  - id: negative-bonus
    title: A bonus may be negative
    source: expansion booklet as reported
    cites: [sk.expansion.sevens-and-eights]
    score: {round: 1, bid: 1, won: 1, bonus: -5}
    expect: {score: 15}

  - id: bonus-in-fives
    title: A bonus may end in 5
    source: expansion booklet as reported
    cites: [sk.expansion.sevens-and-eights]
    score: {round: 2, bid: 2, won: 2, bonus: 35}
    expect: {score: 75}

  - id: con-in-a-trick-taken
    title: The Skull King's 30 for Con is counted
    source: expansion booklet as reported
    cites: [sk.con.captured]
    score: {round: 2, bid: 1, took: [con skull-king]}
    expect: {score: 50}

  - id: locker-on-an-exact-bid
    title: Two creatures earn 40 on a made zero bid
    source: expansion booklet as reported
    cites: [sk.locker.bonus]
    score: {round: 3, bid: 0, won: 0, locker: 2}
    expect: {score: 70}

  - id: locker-on-a-missed-bid
    title: The Locker's 20 is lost with the bid
    source: our reading
    cites: [sk.locker.needs-the-bid]
    score: {round: 3, bid: 1, won: 0, locker: 1}
    expect: {score: -10}

  - id: locker-on-a-missed-bid-by-option
    title: By option the Locker always pays, and the 8 does not
    source: other programs
    cites: [sk.locker.on-a-miss]
    rules: {locker-on-miss: true}
    score: {round: 3, bid: 2, won: 1, locker: 1, extras: 5}
    expect: {score: 10}

  - id: expansion-points-by-the-house-rule
    title: Bonuses on a miss include the expansion's
    source: our reading
    cites: [sk.expansion.bonus-on-miss]
    rules: {bonus-on-miss: true}
    score: {round: 3, bid: 2, won: 1, locker: 1, extras: -5}
    expect: {score: 5}

  - id: rascal-exact-with-the-expansion
    title: An exact bid takes them whole
    source: expansion booklet as reported
    cites: [sk.expansion.sevens-and-eights]
    rules: {scoring: rascal}
    score: {round: 4, bid: 1, took: [G14 G8x], locker: 1}
    expect: {score: 75}

  - id: rascal-one-off-with-the-expansion
    title: One off halves the 14, and drops the 8 and the Locker
    source: our reading
    cites: [sk.expansion.one-off]
    rules: {scoring: rascal}
    score: {round: 4, bid: 2, took: [G14 G8x], locker: 1}
    expect: {score: 25}

  - id: rascal-one-off-and-a-bonus-in-fives
    title: The odd 5 of a bonus is an 8
    source: our reading
    cites: [sk.expansion.one-off]
    rules: {scoring: rascal}
    score: {round: 4, bid: 2, won: 1, bonus: 15}
    expect: {score: 25}

  - id: rascal-one-off-by-option
    title: By option they are halved too
    source: other programs
    cites: [sk.expansion.half-when-one-off]
    rules: {scoring: rascal, expansion-one-off: half}
    score: {round: 4, bid: 2, won: 1, extras: 10, locker: 1}
    expect: {score: 35}

  - id: half-of-minus-five
    title: Half a point is dropped, towards zero
    source: our reading
    cites: [sk.expansion.half-when-one-off]
    rules: {scoring: rascal, expansion-one-off: half}
    score: {round: 4, bid: 2, won: 1, extras: -5}
    expect: {score: 18}

  - id: rascal-two-off-by-option
    title: Two off earns nothing
    source: expansion booklet as reported
    cites: [sk.locker.needs-the-bid]
    rules: {scoring: rascal, expansion-one-off: half}
    score: {round: 4, bid: 3, won: 1, extras: 10, locker: 1}
    expect: {score: 0}

  - id: cannonball-one-off-by-option
    title: A cannonball that misses earns nothing
    source: expansion booklet as reported
    cites: [sk.expansion.sevens-and-eights]
    rules: {scoring: cannonball, expansion-one-off: half}
    score: {round: 4, bid: 2, won: 1, extras: 10, cannonball: true}
    expect: {score: 0}

  - id: too-many-eights
    title: Four 8s are the most
    source: expansion booklet as reported
    cites: [sk.expansion.sevens-and-eights]
    score: {round: 4, bid: 2, won: 2, extras: 25}
    refused: sk.expansion.sevens-and-eights

  - id: too-many-creatures
    title: Three sea creatures are the most
    source: expansion booklet as reported
    cites: [sk.locker.bonus]
    score: {round: 4, bid: 2, won: 2, locker: 4}
    refused: sk.locker.bonus

  - id: plank-chooses-the-later-pirate
    title: The first pirate wins if the second is chosen, and play goes on
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    setup: {hands: [pirate G1, mary-thorne G2, plank G3], bids: [1, 0, 1]}
    steps:
      - 0 play pirate
      - 1 play mary-thorne
      - 2 play plank
      - 2 remove 1
    expect: {won: [1, 0, 0], turn: 0}

  - id: mary-takes-no-card-away
    title: The drawn card stays in its hand, with the others
    source: expansion booklet as reported
    cites: [sk.mary.power]
    rules: {pirate-powers: true}
    setup: {hands: [mary-thorne G5 P1, Y1 G9 B2], bids: [1, 1]}
    steps:
      - 0 play mary-thorne
      - 1 play Y1
      - 0 draw 1 0
    expect: {hands: [G5 P1, G9 B2]}
