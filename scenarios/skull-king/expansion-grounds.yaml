# With the 2025 expansion too, a ruling cites the clauses that bear on it and no others. Each case lists them all.
format: 1
game: skull-king
rules: {expansion: true}
cases:
  - id: grounds-for-con-over-the-tigress
    title: Con alone, and nothing about the Plank
    source: expansion booklet as reported
    cites: &grounds-for-con-over-the-tigress [sk.con.beats-pirates, sk.trick.winner-leads]
    trick: tigress=pirate con
    expect: {winner: 1, clauses: *grounds-for-con-over-the-tigress}

  - id: grounds-for-an-idle-locker
    title: A Locker with no creature, and no equal cards
    source: expansion booklet as reported
    cites: &grounds-for-an-idle-locker [sk.trick.highest-of-suit, sk.locker.removes-creatures, sk.trick.winner-leads]
    trick: G9 G2 locker
    expect: {winner: 0, clauses: *grounds-for-an-idle-locker}

  - id: grounds-for-a-mermaid-over-con
    title: One Mermaid, with no pirate and no Skull King
    source: expansion booklet as reported
    cites: &grounds-for-a-mermaid-over-con [sk.con.captured, sk.trick.winner-leads]
    trick: con mermaid
    expect: {winner: 1, clauses: *grounds-for-a-mermaid-over-con}

  - id: grounds-for-the-king-over-con
    title: The Skull King, with no Mermaid
    source: expansion booklet as reported
    cites: &grounds-for-the-king-over-con [sk.trick.king-beats-numbers, sk.con.captured, sk.trick.winner-leads]
    trick: con skull-king
    expect: {winner: 1, clauses: *grounds-for-the-king-over-con}

  - id: grounds-for-an-escape-over-the-locker
    title: An escape that wins
    source: expansion booklet as reported
    cites: &grounds-for-an-escape-over-the-locker [sk.trick.all-escapes, sk.locker.removes-creatures, sk.expansion.escape-wins, sk.trick.winner-leads]
    trick: locker escape
    expect: {winner: 1, clauses: *grounds-for-an-escape-over-the-locker}

  - id: grounds-for-a-removed-lead
    title: The first number's suit decides
    source: expansion booklet as reported
    cites: &grounds-for-a-removed-lead [sk.trick.highest-of-suit, sk.trick.off-suit-loses, sk.plank.removes-a-pirate, sk.expansion.first-number, sk.trick.winner-leads]
    trick: pirate G5 Y9 plank
    expect: {winner: 1, clauses: *grounds-for-a-removed-lead}

  - id: grounds-for-a-lead-passed-on
    title: The suit was set in the usual way
    source: expansion booklet as reported
    cites: &grounds-for-a-lead-passed-on [sk.trick.highest-of-suit, sk.trick.off-suit-loses, sk.locker.removes-creatures, sk.trick.winner-leads]
    trick: locker G5 Y9
    expect: {winner: 1, clauses: *grounds-for-a-lead-passed-on}

  - id: grounds-for-a-suit-set-and-lifted
    title: A suit that a creature lifted had still been set
    source: expansion booklet as reported
    cites: &grounds-for-a-suit-set-and-lifted [sk.trick.highest-of-suit, sk.trick.off-suit-loses, sk.locker.removes-creatures, sk.locker.bonus, sk.trick.winner-leads]
    rules: {creature-frees-suit: true}
    trick: G5 whale Y9 locker
    expect: {winner: 0, clauses: *grounds-for-a-suit-set-and-lifted}

  - id: grounds-for-con-under-the-whale
    title: One creature, and no number
    source: expansion booklet as reported
    cites: &grounds-for-con-under-the-whale [sk.whale.no-number, sk.trick.destroyed]
    trick: con whale
    expect: {next_leader: 1, clauses: *grounds-for-con-under-the-whale}

  - id: grounds-for-a-led-kraken-and-an-extra-seven
    title: A destroyed 7 costs nobody
    source: expansion booklet as reported
    cites: &grounds-for-a-led-kraken-and-an-extra-seven [sk.kraken.destroys, sk.trick.highest-of-suit, sk.trick.off-suit-loses, sk.kraken.first-number, sk.trick.destroyed]
    trick: kraken G7x Y9
    expect: {next_leader: 1, clauses: *grounds-for-a-led-kraken-and-an-extra-seven}

  - id: grounds-for-an-extra-eight
    title: No creature is in the trick
    source: expansion booklet as reported
    cites: &grounds-for-an-extra-eight [sk.trick.highest-of-suit, sk.expansion.sevens-and-eights, sk.trick.winner-leads]
    trick: G8x G2
    expect: {bonus: 5, clauses: *grounds-for-an-extra-eight}

  - id: grounds-for-a-monkey-and-no-other-number
    title: A pirate beats a Monkey of no suit
    source: expansion booklet as reported
    cites: &grounds-for-a-monkey-and-no-other-number [sk.trick.pirate-beats-numbers, sk.monkey.fifteen, sk.trick.winner-leads]
    trick: pirate monkey
    expect: {winner: 0, clauses: *grounds-for-a-monkey-and-no-other-number}

  - id: grounds-for-con-after-an-escape
    title: Con takes over the lead, and a later Stingray changes nothing
    source: expansion booklet as reported
    cites: &grounds-for-con-after-an-escape [sk.con.lead, sk.follow.character-after-escape, sk.follow.escape-passes-lead]
    legal: {hand: G9, trick: escape con stingray}
    expect: {legal: G9, clauses: *grounds-for-con-after-an-escape}

  - id: grounds-for-a-suit-and-no-stingray
    title: Nothing is said of the Stingray
    source: expansion booklet as reported
    cites: &grounds-for-a-suit-and-no-stingray [sk.follow.suit, sk.follow.suit-still-binds]
    legal: {hand: G9, trick: G5 con}
    expect: {legal: G9, clauses: *grounds-for-a-suit-and-no-stingray}

  - id: grounds-for-leading-a-card-to-declare
    title: The Monkey and a 0/14 are declared
    source: expansion booklet as reported
    cites: &grounds-for-leading-a-card-to-declare [sk.follow.lead-any, sk.monkey.picks-a-suit, sk.expansion.zero-or-fourteen]
    legal: {hand: monkey G0x}
    expect: {legal: monkey G0x, clauses: *grounds-for-leading-a-card-to-declare}

  - id: grounds-for-the-locker-on-an-exact-bid
    title: Nothing is said of a miss
    source: expansion booklet as reported
    cites: &grounds-for-the-locker-on-an-exact-bid [sk.score.exact, sk.locker.bonus]
    rules: {locker-on-miss: true}
    score: {round: 2, bid: 1, won: 1, locker: 1}
    expect: {score: 40, clauses: *grounds-for-the-locker-on-an-exact-bid}

  - id: grounds-for-the-locker-on-a-miss
    title: Classic scoring pays no half
    source: expansion booklet as reported
    cites: &grounds-for-the-locker-on-a-miss [sk.score.missed, sk.locker.bonus, sk.locker.needs-the-bid]
    rules: {expansion-one-off: half}
    score: {round: 2, bid: 2, won: 1, locker: 1}
    expect: {score: -10, clauses: *grounds-for-the-locker-on-a-miss}
