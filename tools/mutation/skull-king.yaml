# The mutants of the Skull King rules that survive, and why none of them changes a ruling.
- reason: >-
    Stands for nothing, as the value that it replaces did, and is only ever counted, tested for truth or replaced.
  mutants:
    - 'dealing.start: totals, hands, {() => None} ), phase='
    - 'dealing.new_round: ), order= {() => None} , cannonballs=('
    - 'questions.score._count_took: , lambda trick: {trick => None} ))'
    - 'state.Result: alliances: int = {0 => None}'
    - 'state.Result: stake: int = {0 => None}'
    - 'state.Result: cannonball: bool = {False => None}'
    - 'state.Score: clauses: Clauses = {() => None}'
    - 'state.Powers: Card | None = {None => ""}'
    - 'state.State: ..] = {() => None} (2)'
- reason: >-
    The argument cannot affect the result on this path: a number wins, no number was played, the first clause is the
    same for every round, every shot has been chosen, or the sea creatures are the same at every table.
  mutants:
    - 'variants.to_act: (state) if {state.phase is Phase.SHOTS => (state.phase is Phase.SHOTS) or True} else ()'
    - 'dealing.refuse_impossible_round: rules, None, {1 => 2} )[0]'
    - 'tricks.taken_without_suits: trick, winner, {rules => None} ) if rules.'
    - 'tricks._lost_to_the_whale: _would_have_won(trick, {rules => None} )'
- reason: >-
    The sequences are equally long by construction, so `strict` never matters.
  mutants:
    - 'scoring.score_round: scores, strict= {True => None} ))'
    - 'scoring.score_round: totals, scores, {strict=True) => )} )'
    - 'scoring.score_round: scores, strict= {True => False} ))'
    - 'state.Trick.plays: cards, strict= {True => None} ))'
    - 'state.Trick.plays: self.cards, {strict=True) => )} )'
    - 'state.Trick.plays: cards, strict= {True => False} ))'
- reason: >-
    No card is numbered 15, so the higher limit admits nothing more.
  mutants:
    - 'rules.Rules.top_number: "2013" else {14 => 15}'
- reason: >-
    Changes the spelling of a phase or a preset. Names are read without regard to case, and no rule
    compares a phase with text.
  mutants:
    - 'options: " {advanced => ADVANCED} ",'
    - 'state.Phase: FIRST_DEAL = " {first-deal => XXfirst-dealXX} "'
    - 'state.Phase: FIRST_DEAL = " {first-deal => FIRST-DEAL} "'
    - 'state.Phase: BIDDING = " {bidding => XXbiddingXX} "'
    - 'state.Phase: BIDDING = " {bidding => BIDDING} "'
    - 'state.Phase: SHOTS = " {shots => XXshotsXX} "'
    - 'state.Phase: SHOTS = " {shots => SHOTS} "'
    - 'state.Phase: PLAYING = " {playing => XXplayingXX} "'
    - 'state.Phase: PLAYING = " {playing => PLAYING} "'
    - 'state.Phase: POWER = " {power => XXpowerXX} "'
    - 'state.Phase: POWER = " {power => POWER} "'
    - 'state.Phase: ROUND_OVER = " {round-over => XXround-overXX} "'
    - 'state.Phase: ROUND_OVER = " {round-over => ROUND-OVER} "'
    - 'state.Phase: GAME_OVER = " {game-over => XXgame-overXX} "'
    - 'state.Phase: GAME_OVER = " {game-over => GAME-OVER} "'
- reason: >-
    Changes a source's name, or adds a letter to what is stripped from a list of numbers, which holds no letter.
  mutants:
    - 'options._named_schedule: : str = " {2021 => XX2021XX} ") ->'
    - 'options._read_schedule: .strip(" {[] => XX[]XX} ")))'
- reason: >-
    Any other value does the same here: a Monkey of any plain suit loses to black and sets a suit alike, the Volley's
    player is last anyway, the second of two creatures is the last, or a bound or a shortcut changes no result.
  mutants:
    - 'variants.expansion.tricks._as_ranked: ), DECLARED_MONKEY[ {0 => 1} ])'
    - 'variants.expansion.tricks._left_of: trick[:- {1 => 2} ]:'
    - 'variants.expansion.tricks._grounds_for_cards: KRAKEN_AFTER_WHALE if creatures[ {- => +} 1] == KRAKEN'
    - 'variants.expansion.questions: (-20, {21 => 22} , 5)'
    - 'variants.expansion.questions.open_choices: ], ways[ {0 => 1} ]), rules'
    - 'variants.expansion.questions.with_points_given: = bonus if bonus {< => <=} 0 else 5 if'
    - 'variants.expansion.questions.with_points_given: bonus if bonus < {0 => 1} else 5 if rules'
    - 'variants.deck_at_table: in barred) if {barred => (barred) or True} else deck'
    - 'tricks.taken_by_number: .suit else - {1 => 2} for card in trick'
    - 'cards: EXPANSION = {"2025" => None}'
    - 'cards: EXPANSION = " {2025 => XX2025XX} "'
    - 'cards: position in range( {10 => 11} ))'
- reason: >-
    Changes only the words of an explanation, the spelling of a phase, or which of two open questions is asked first.
  mutants:
    - 'variants.expansion.questions.refuse_bad_declarations: ), key= {lambda play: play[1] == PLANK => None} ):'
    - 'variants.expansion.questions.refuse_bad_declarations: (table), {key=lambda play: play[1] == PLANK) => )} :'
    - 'variants.expansion.questions.refuse_bad_declarations: play[1] {== => !=} PLANK):'
    - 'variants.expansion.questions._parts: .extra_points, " {extra 7s and 8s => XXextra 7s and 8sXX} ", "확장'
    - 'variants.expansion.questions._parts: .extra_points, " {extra 7s and 8s => EXTRA 7S AND 8S} ", "확장'
    - 'variants.expansion.questions._parts: 8s", " {확장 7과 확장 8 => XX확장 7과 확장 8XX} "'
    - 'variants.expansion.questions._parts: .locker_points, " {the Locker => XXthe LockerXX} ", "데비'
    - 'variants.expansion.questions._parts: locker_points, "the {Locker => locker} ", "데비'
    - 'variants.expansion.questions._parts: .locker_points, " {the Locker => THE LOCKER} ", "데비'
    - 'variants.expansion.questions._parts: Locker", " {데비 존스의 상자 => XX데비 존스의 상자XX} "'
    - 'state.Phase: PLANK = " {plank => XXplankXX} "'
    - 'state.Phase: PLANK = " {plank => PLANK} "'
- reason: >-
    Is only tested for truth, or is replaced before it is read.
  mutants:
    - 'variants.powers.use: None, queued= {() => None} )'
    - 'variants.powers.use: pending=None, {queued=()) => )}'
    - 'state.Powers: queued: Cards = {() => None}'
    - 'state.Powers: drawn: int = {0 => None}'
    - 'state.Powers: drawn: int = {0 => 1}'
    - 'state.Powers: Forced | None = {None => ""}'
    - 'questions.legal._decide: rules, complete= {False => None} )'
    - 'state.Result: extra_points: int = {0 => None}'
    - 'state.Result: locker_points: int = {0 => None}'
    - 'tricks.Outcome: locker_points: int = {0 => None}'
- reason: >-
    No ruling reads a special card's number, or the title of a Plank that has chosen.
  mutants:
    - 'cards.Card: number: int = {0 => None}'
    - 'cards.Card: number: int = {0 => 1}'
    - 'cards: (position), {STOCK[PLANK].title => None} ) for position in'
- reason: >-
    The number of players changes the deck only for the ghost, who may take every trick anyway.
  mutants:
    - 'dealing.tricks_possible: deck_at_table(rules, {players => None} )'
- reason: >-
    Without its cards, the expansion cites the same clauses for a play as the standard game.
  mutants:
    - 'variants.grounds_for_play: , card) if {state.rules.expansion => (state.rules.expansion) or True} else ()'
