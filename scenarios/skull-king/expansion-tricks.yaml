# The 2025 expansion: who takes a trick, and which cards may be played to it.
format: 1
game: skull-king
rules: {preset: advanced, expansion: true}
cases:
  - id: extra-seven-after-its-twin
    title: Of two equal cards the first wins, and still takes the -5
    source: expansion booklet as reported
    cites: [sk.expansion.first-of-equals]
    trick: G7 G7x G2
    expect: {winner: 0, next_leader: 0, bonus: -5, alliances: []}

  - id: extra-seven-before-its-twin
    title: An extra 7 wins if it came first
    source: expansion booklet as reported
    cites: [sk.expansion.first-of-equals]
    trick: G2 G7x G7
    expect: {winner: 1, next_leader: 1, bonus: -5, alliances: []}

  - id: declared-fourteen-before-its-twin
    title: A 0/14 played first beats the real 14, which alone pays
    source: expansion booklet as reported
    cites: [sk.expansion.first-of-equals, sk.expansion.zero-or-fourteen]
    trick: B0x=14 B14
    expect: {winner: 0, next_leader: 0, bonus: 20, alliances: []}

  - id: black-zero-trumps
    title: A black 0 is a trump
    source: expansion booklet as reported
    cites: [sk.trick.black-trumps]
    trick: G13 B0x=0
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: sevens-and-eights-add-up
    title: Three extra 7s and an 8 cost 10
    source: expansion booklet as reported
    cites: [sk.expansion.sevens-and-eights]
    trick: Y7x P7x B7x Y8x
    expect: {winner: 2, next_leader: 2, bonus: -10, alliances: []}

  - id: zero-is-a-number-under-the-whale
    title: A 0 is a number, so the Whale destroys nothing
    source: expansion booklet as reported
    cites: [sk.whale.highest-number]
    trick: pirate whale G0x=0
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: []}

  - id: sevens-count-under-the-whale
    title: The extra 7s and 8s count under the Whale
    source: our reading
    cites: [sk.stingray.bonuses]
    trick: G8x whale Y8x pirate
    expect: {winner: 0, next_leader: 0, bonus: 10, alliances: []}

  - id: monkey-sets-the-suit
    title: A led Monkey is the highest of the suit picked
    source: expansion booklet as reported
    cites: [sk.monkey.fifteen]
    trick: monkey=yellow Y14 G13
    expect: {winner: 0, next_leader: 0, bonus: 10, alliances: []}

  - id: monkey-takes-the-led-suit
    title: The Monkey is of the led suit, and not of the card before it
    source: expansion booklet as reported
    cites: [sk.monkey.fifteen]
    trick: P2 G13 monkey P13
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: []}

  - id: monkey-loses-to-a-later-trump
    title: The lowest black card beats the Monkey
    source: expansion booklet as reported
    cites: [sk.trick.black-trumps]
    trick: G5 monkey B1
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: []}

  - id: monkey-beats-black-under-the-whale
    title: Under the Whale the Monkey is the highest number
    source: expansion booklet as reported
    cites: [sk.monkey.fifteen, sk.whale.highest-number]
    trick: B14 monkey whale
    expect: {winner: 1, next_leader: 1, bonus: 20, alliances: []}

  - id: monkey-picks-another-suit
    title: With no suit set, a Monkey may pick one that loses
    source: expansion booklet as reported
    cites: [sk.kraken.first-number]
    trick: kraken G5 monkey=yellow
    expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}

  - id: monkey-needs-no-suit-under-a-pirate
    title: A pick that cannot matter need not be given
    source: expansion booklet as reported
    cites: [sk.monkey.fifteen]
    trick: pirate G5 monkey
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}

  - id: monkey-cannot-change-the-suit
    title: The Monkey picks no suit once one is set
    source: expansion booklet as reported
    cites: [sk.monkey.picks-a-suit]
    trick: G5 monkey=yellow
    refused: sk.monkey.picks-a-suit

  - id: mary-as-a-sixth-plain-pirate
    title: Without powers Mary is written as a sixth pirate
    source: expansion booklet as reported
    cites: [sk.bonus.king-takes-pirates]
    trick: pirate pirate pirate pirate pirate pirate skull-king
    expect: {winner: 6, next_leader: 6, bonus: 180, alliances: []}

  - id: no-seventh-pirate
    title: Mary and six others are too many
    source: expansion booklet as reported
    cites: [sk.deal.deck]
    trick: pirate pirate pirate pirate pirate pirate mary-thorne
    refused: sk.deal.deck

  - id: pirate-con-and-mermaid-1
    title: The Mermaid wins pirate con mermaid
    source: expansion FAQ as reported
    cites: [sk.con.pirate-and-mermaid, sk.con.captured]
    trick: pirate con mermaid
    expect: {winner: 2, next_leader: 2, bonus: 30, alliances: []}

  - id: pirate-con-and-mermaid-2
    title: The Mermaid wins pirate mermaid con
    source: expansion FAQ as reported
    cites: [sk.con.pirate-and-mermaid, sk.con.captured]
    trick: pirate mermaid con
    expect: {winner: 1, next_leader: 1, bonus: 30, alliances: []}

  - id: pirate-con-and-mermaid-3
    title: The Mermaid wins con pirate mermaid
    source: expansion FAQ as reported
    cites: [sk.con.pirate-and-mermaid, sk.con.captured]
    trick: con pirate mermaid
    expect: {winner: 2, next_leader: 2, bonus: 30, alliances: []}

  - id: pirate-con-and-mermaid-4
    title: The Mermaid wins con mermaid pirate
    source: expansion FAQ as reported
    cites: [sk.con.pirate-and-mermaid, sk.con.captured]
    trick: con mermaid pirate
    expect: {winner: 1, next_leader: 1, bonus: 30, alliances: []}

  - id: pirate-con-and-mermaid-5
    title: The Mermaid wins mermaid pirate con
    source: expansion FAQ as reported
    cites: [sk.con.pirate-and-mermaid, sk.con.captured]
    trick: mermaid pirate con
    expect: {winner: 0, next_leader: 0, bonus: 30, alliances: []}

  - id: pirate-con-and-mermaid-6
    title: The Mermaid wins mermaid con pirate
    source: expansion FAQ as reported
    cites: [sk.con.pirate-and-mermaid, sk.con.captured]
    trick: mermaid con pirate
    expect: {winner: 0, next_leader: 0, bonus: 30, alliances: []}

  - id: first-mermaid-takes-con
    title: Of two Mermaids the first takes Con
    source: expansion booklet as reported
    cites: [sk.con.captured, sk.trick.first-mermaid]
    trick: con mermaid mermaid
    expect: {winner: 1, next_leader: 1, bonus: 30, alliances: []}

  - id: king-takes-con-and-pirates
    title: The Skull King earns 30 for Con and for each pirate
    source: expansion booklet as reported
    cites: [sk.con.captured, sk.bonus.king-takes-pirates]
    trick: con pirate skull-king mary-thorne
    expect: {winner: 2, next_leader: 2, bonus: 90, alliances: []}

  - id: mermaid-takes-con-and-the-king
    title: A Mermaid earns 70 for both
    source: our reading
    cites: [sk.con.with-the-king]
    trick: con skull-king pirate mermaid
    expect: {winner: 3, next_leader: 3, bonus: 70, alliances: []}

  - id: con-earns-nothing-for-pirates
    title: Con beats two pirates for no bonus
    source: expansion booklet as reported
    cites: [sk.con.beats-pirates]
    trick: pirate mary-thorne con
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: []}

  - id: plank-lets-a-number-win
    title: A lone pirate walks the plank, and the numbers decide
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    trick: G5 plank pirate G9
    expect: {winner: 3, next_leader: 3, bonus: 0, alliances: []}

  - id: plank-saves-a-mermaid
    title: The Mermaid wins once the pirate is gone
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    trick: mermaid pirate plank
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}

  - id: plank-costs-the-king
    title: A removed pirate pays nothing, whichever it is
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    trick: pirate pirate skull-king plank
    expect: {winner: 2, next_leader: 2, bonus: 30, alliances: []}

  - id: plank-takes-the-first-pirate
    title: The second pirate wins if the first is removed
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    trick: pirate mary-thorne plank=0
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: plank-takes-the-second-pirate
    title: The first pirate wins if the second is removed
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    trick: pirate mary-thorne plank=1
    expect: {winner: 0, next_leader: 0, bonus: 0, alliances: []}

  - id: plank-passes-over-the-tigress
    title: The Plank takes the pirate and leaves the Tigress
    source: our reading
    cites: [sk.plank.spares-the-tigress]
    trick: pirate tigress=pirate plank
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: plank-cannot-choose-the-tigress
    title: The Tigress cannot be chosen
    source: our reading
    cites: [sk.plank.spares-the-tigress]
    trick: pirate tigress=pirate plank=1
    refused: sk.plank.spares-the-tigress

  - id: plank-cannot-choose-con
    title: Con cannot be chosen
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    trick: con pirate plank=0
    refused: sk.plank.removes-a-pirate

  - id: plank-cannot-choose-beyond-the-trick
    title: The choice is a card of the trick
    source: expansion booklet as reported
    cites: [sk.plank.removes-a-pirate]
    trick: pirate plank=2
    refused: sk.plank.removes-a-pirate

  - id: plank-removes-the-lead
    title: After a led pirate is removed, the first number's suit decides
    source: our reading
    cites: [sk.expansion.first-number]
    trick: pirate G5 Y9 plank
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: plank-and-kraken
    title: The removed pirate would not have won
    source: expansion booklet as reported
    cites: [sk.kraken.destroys]
    trick: G5 pirate plank kraken
    expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}

  - id: first-escape-beats-cards-that-cannot-win
    title: The first escape wins after the Locker and the Plank
    source: expansion booklet as reported
    cites: [sk.expansion.escape-wins]
    trick: locker plank escape escape
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: []}

  - id: escape-beats-a-led-volley
    title: The Volley is no escape
    source: expansion booklet as reported
    cites: [sk.expansion.escape-wins]
    trick: volley escape escape
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: nothing-can-win
    title: The trick is destroyed, and the same player leads
    source: expansion booklet as reported
    cites: [sk.expansion.nothing-can-win]
    trick: plank locker volley
    expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}

  - id: second-card-wins
    title: The Volley's second card can win
    source: expansion booklet as reported
    cites: [sk.volley.second-card]
    trick: G5 volley G9 G13
    expect: {winner: 3, next_leader: 3, bonus: 0, alliances: []}

  - id: second-card-by-name
    title: The Volley's player is named twice
    source: expansion booklet as reported
    cites: [sk.volley.second-card]
    trick: Ann:G5 Bob:volley Cy:G9 Bob:G13
    expect: {winner: 3, winner_name: Bob, next_leader_name: Bob}

  - id: ten-cards-from-nine-players
    title: Nine players and the Volley make a trick of ten
    source: expansion booklet as reported
    cites: [sk.volley.second-card]
    trick: G1 G2 G3 G4 G5 G6 G7 G8 volley G9
    expect: {winner: 9, next_leader: 9, bonus: 0, alliances: []}

  - id: no-tenth-player
    title: Without the Volley a trick has nine cards at most
    source: expansion booklet as reported
    cites: [sk.expansion.players]
    trick: G1 G2 G3 G4 G5 G6 G7 G8 G9 G10
    refused: sk.expansion.players

  - id: left-of-a-second-card
    title: A Kraken added with the Volley passes the lead to that player's left
    source: our reading
    cites: [sk.kraken.left-leads]
    rules: {kraken-leader: left}
    trick: G9 volley G5 kraken
    expect: {winner: null, next_leader: 2, bonus: 0, alliances: []}

  - id: left-of-the-last-player
    title: The second card is no seat
    source: our reading
    cites: [sk.kraken.left-leads]
    rules: {kraken-leader: left}
    trick: G5 volley kraken G9
    expect: {winner: null, next_leader: 0, bonus: 0, alliances: []}

  - id: left-of-the-kraken-with-an-extra-card
    title: Without the Volley the next card's player leads
    source: expansion booklet as reported
    cites: [sk.kraken.left-leads]
    rules: {kraken-leader: left}
    trick: G7x kraken G5
    expect: {winner: null, next_leader: 2, bonus: 0, alliances: []}

  - id: stingray-lowest-of-any-suit
    title: The lowest number wins, and black is no trump
    source: expansion booklet as reported
    cites: [sk.stingray.lowest-number]
    trick: G5 B9 stingray Y3 skull-king
    expect: {winner: 3, next_leader: 3, bonus: 0, alliances: []}

  - id: stingray-first-of-equals
    title: The first of equal numbers wins
    source: expansion booklet as reported
    cites: [sk.stingray.lowest-number]
    trick: G9 Y3 stingray B3
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: stingray-and-a-zero
    title: A 0 is the lowest number
    source: expansion booklet as reported
    cites: [sk.stingray.lowest-number]
    trick: G1 stingray G0x=0
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: []}

  - id: stingray-and-the-monkey
    title: The Monkey is a 15 under the Stingray
    source: expansion booklet as reported
    cites: [sk.stingray.lowest-number]
    trick: monkey=green stingray Y13
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: []}

  - id: stingray-bonuses
    title: 14s and extra 8s pay, and characters and Loot do not
    source: our reading
    cites: [sk.stingray.bonuses]
    trick: B14 stingray pirate mermaid loot G8x
    expect: {winner: 5, next_leader: 5, bonus: 25, alliances: []}

  - id: stingray-alliance-by-option
    title: Loot allies under the Stingray where it does under the Whale
    source: our reading
    cites: [sk.stingray.bonuses]
    rules: {alliance-under-whale: true}
    trick: stingray loot G5
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: [[1, 2]]}

  - id: stingray-after-the-others
    title: The Stingray acts if it is last
    source: expansion booklet as reported
    cites: [sk.stingray.last-creature]
    trick: kraken whale G9 G2 stingray
    expect: {winner: 3, next_leader: 3, bonus: 0, alliances: []}

  - id: whale-after-the-stingray
    title: The Whale acts if it is last
    source: expansion booklet as reported
    cites: [sk.stingray.last-creature]
    trick: stingray G2 G9 whale
    expect: {winner: 2, next_leader: 2, bonus: 0, alliances: []}

  - id: kraken-after-the-stingray
    title: The Kraken acts if it is last, and the usual winner leads
    source: expansion booklet as reported
    cites: [sk.stingray.last-creature]
    trick: stingray G2 G9 kraken
    expect: {winner: null, next_leader: 2, bonus: 0, alliances: []}

  - id: kraken-after-the-whale-with-con
    title: Con would have won, so he leads
    source: expansion booklet as reported
    cites: [sk.kraken.after-whale, sk.con.beats-pirates]
    trick: whale pirate con kraken
    expect: {winner: null, next_leader: 2, bonus: 0, alliances: []}

  - id: whale-after-the-kraken-with-an-eight
    title: The Whale acts after the Kraken as ever
    source: expansion booklet as reported
    cites: [sk.whale.after-kraken]
    trick: kraken G8x whale
    expect: {winner: 1, next_leader: 1, bonus: 5, alliances: []}

  - id: stingray-and-no-number
    title: The Stingray's player leads
    source: our reading
    cites: [sk.stingray.no-number]
    trick: pirate escape stingray
    expect: {winner: null, next_leader: 2, bonus: 0, alliances: []}

  - id: stingray-and-no-number-by-option
    title: Whoever would have won leads, as after the Whale
    source: our reading
    cites: [sk.stingray.no-number]
    rules: {empty-whale-leader: would-have-won}
    trick: escape pirate stingray
    expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}

  - id: whale-and-con-by-option
    title: Con would have won the Whale's trick
    source: expansion booklet as reported
    cites: [sk.whale.would-have-won]
    rules: {empty-whale-leader: would-have-won}
    trick: pirate con whale
    expect: {winner: null, next_leader: 1, bonus: 0, alliances: []}

  - id: locker-removes-all-three
    title: Creatures before and after the Locker go, for 20 each
    source: expansion booklet as reported
    cites: [sk.locker.removes-creatures, sk.locker.bonus]
    trick: G5 kraken locker whale stingray B2
    expect: {winner: 5, next_leader: 5, bonus: 0, alliances: [], locker_bonus: 60}

  - id: locker-restores-captures
    title: The rest is ranked and paid as usual
    source: expansion booklet as reported
    cites: [sk.locker.removes-creatures]
    trick: pirate whale skull-king locker loot
    expect: {winner: 2, next_leader: 2, bonus: 30, alliances: [[4, 2]], locker_bonus: 20}

  - id: locker-with-no-creature
    title: The Locker alone earns nothing
    source: expansion booklet as reported
    cites: [sk.locker.removes-creatures]
    trick: locker G5 Y9
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: [], locker_bonus: 0}

  - id: locker-removes-the-lead
    title: After a led Whale is removed, the first number's suit decides
    source: our reading
    cites: [sk.expansion.first-number]
    trick: whale G5 Y9 locker
    expect: {winner: 1, next_leader: 1, bonus: 0, alliances: []}

  - id: stingray-led
    title: After a led stingray the next card sets the suit
    source: expansion FAQ as reported
    cites: [sk.expansion.passes-lead]
    legal: {hand: G9 Y2 pirate, trick: stingray G5}
    expect: {legal: G9 pirate}

  - id: locker-led
    title: After a led locker the next card sets the suit
    source: expansion FAQ as reported
    cites: [sk.expansion.passes-lead]
    legal: {hand: G9 Y2 pirate, trick: locker G5}
    expect: {legal: G9 pirate}

  - id: plank-led
    title: After a led plank the next card sets the suit
    source: expansion FAQ as reported
    cites: [sk.expansion.passes-lead]
    legal: {hand: G9 Y2 pirate, trick: plank G5}
    expect: {legal: G9 pirate}

  - id: volley-led
    title: After a led volley the next card sets the suit
    source: expansion FAQ as reported
    cites: [sk.expansion.passes-lead]
    legal: {hand: G9 Y2 pirate, trick: volley G5}
    expect: {legal: G9 pirate}

  - id: lead-not-yet-passed-on
    title: The player after a led Plank is free
    source: expansion FAQ as reported
    cites: [sk.expansion.passes-lead]
    legal: {hand: G9 Y2, trick: plank}
    expect: {legal: G9 Y2}

  - id: lead-passed-twice
    title: An escape and the Locker both pass the lead on
    source: expansion FAQ as reported
    cites: [sk.expansion.passes-lead, sk.follow.escape-passes-lead]
    legal: {hand: G9 Y2, trick: escape locker Y5}
    expect: {legal: Y2}

  - id: lead-passed-to-a-pirate
    title: A pirate that takes over the lead leaves no suit
    source: expansion FAQ as reported
    cites: [sk.follow.character-lead]
    legal: {hand: G9 Y2, trick: stingray pirate G5}
    expect: {legal: G9 Y2}

  - id: con-led
    title: Con led leaves no suit to follow
    source: expansion booklet as reported
    cites: [sk.con.lead]
    legal: {hand: G9 Y2, trick: con G5}
    expect: {legal: G9 Y2}

  - id: mary-led
    title: Mary led leaves no suit to follow
    source: expansion booklet as reported
    cites: [sk.follow.character-lead]
    legal: {hand: G9 Y2, trick: mary-thorne G5}
    expect: {legal: G9 Y2}

  - id: suit-binds-after-the-stingray
    title: A set suit still binds
    source: our reading
    cites: [sk.stingray.set-suit]
    legal: {hand: G9 Y2, trick: G5 stingray}
    expect: {legal: G9}

  - id: stingray-frees-by-option
    title: The Stingray lifts the suit where the Whale does
    source: our reading
    cites: [sk.stingray.set-suit, sk.follow.creature-frees-suit]
    rules: {creature-frees-suit: true}
    legal: {hand: G9 Y2, trick: G5 stingray}
    expect: {legal: G9 Y2}

  - id: led-stingray-frees-nothing
    title: A led Stingray lifts no later suit
    source: our reading
    cites: [sk.expansion.passes-lead]
    rules: {creature-frees-suit: true}
    legal: {hand: G9 Y2, trick: stingray G5}
    expect: {legal: G9}

  - id: new-specials-at-any-time
    title: The new special cards may always be played
    source: expansion booklet as reported
    cites: [sk.follow.special-any-time]
    legal: {hand: G9 Y2 mary-thorne con plank volley stingray locker, trick: G5}
    expect: {legal: G9 mary-thorne con plank volley stingray locker}

  - id: extra-cards-must-follow
    title: An extra 7 and a 0/14 are cards of their suit
    source: expansion booklet as reported
    cites: [sk.follow.suit]
    legal: {hand: G7x G0x Y8x B0x, trick: G5}
    expect: {legal: G7x G0x}

  - id: zero-sets-the-suit
    title: A led 0 sets its suit
    source: expansion booklet as reported
    cites: [sk.follow.suit]
    legal: {hand: P3 G9, trick: P0x=0}
    expect: {legal: P3}

  - id: monkey-may-stand-for-the-suit
    title: The Monkey may be played in place of a held green
    source: our reading
    cites: [sk.monkey.following]
    legal: {hand: G9 monkey Y2, trick: G5}
    expect: {legal: G9 monkey}

  - id: monkey-need-not-follow
    title: Holding the Monkey is not holding green
    source: our reading
    cites: [sk.monkey.following]
    legal: {hand: monkey Y2, trick: G5}
    expect: {legal: monkey Y2}

  - id: monkey-cannot-dodge-black
    title: A held black card must be played
    source: our reading
    cites: [sk.monkey.following]
    legal: {hand: B2 monkey pirate, trick: B5}
    expect: {legal: B2 pirate}

  - id: monkey-on-black-when-void
    title: Without black the Monkey may be played
    source: our reading
    cites: [sk.monkey.following]
    legal: {hand: G2 monkey, trick: B5}
    expect: {legal: G2 monkey}

  - id: monkey-s-suit-binds
    title: The suit that the Monkey picks must be followed
    source: expansion booklet as reported
    cites: [sk.follow.suit]
    legal: {hand: P2 G9, trick: monkey=purple}
    expect: {legal: P2}

  - id: tenth-card-after-the-volley
    title: With the Volley a card follows nine
    source: expansion booklet as reported
    cites: [sk.follow.suit]
    legal: {hand: G9 Y2, trick: G1 G2 G3 G4 G5 G6 G7 G8 volley}
    expect: {legal: G9}
