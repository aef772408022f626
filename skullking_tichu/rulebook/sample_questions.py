"""How players ask for each clause: the bones of a few questions, with commas between them.

The words go through `vocabulary`, so one English cue serves both languages and all slang. A clause with no entry is
still found by its id and its statement.
"""

SKULL_KING = """
sk.deal.players: players, how many players, max players, least players, eight players, two players, seven players, nine
    players, five players, six players, three players
sk.deal.deck: deck, how many deck, how many, how many pirate, how many mermaid, how many escape, how many suit, how many
    special, total how many, four suit, suit kind, special kind, special name
sk.deal.deck-2018: 2018, 2018 deck, 2018 edition different
sk.deal.deck-2013: 2013, 2013 deck, 2013 edition different, edition different
sk.deal.add-ons: add-on, add-on in, must in kraken whale loot, optional kraken, optional whale, optional loot
sk.deal.hand-size: deal, how many deal, how many round, how many hand round, how many take each round, shuffle, shuffle
    each round again, game end when, ten round, first round how many, last round how many
sk.deal.short: short, short deck, eight players short, eight players round deal, eight players last round, eight players
    ten round how many, undealt
sk.deal.eight-cards: 2024 eight players
sk.deal.opener: who lead first, who lead round, who lead next round, lead each round change, lead direction, who deal,
    first round who lead, who lead, lead first choose
sk.bid.range: all bid zero, bid any, deal bid any,
    bid, bid zero, max bid, bid how many, bid high hand, win zero, bid all trick, bid total trick, bid total
    same, bid ten, same bid, bid high, bid least
sk.bid.simultaneous: bid simultaneous, yo-ho-ho, bid turn, who bid first, see different bid, bid see, bid direction,
    zero yo-ho-ho
sk.bid.once: change bid, bid again, undo bid, change bid after see
sk.bid.before-play: when bid, bid before play, bid after see hand, lead before bid
sk.play.in-turn: direction, turn, turn direction, pass turn, play how many each turn, slip play out-of-turn
sk.play.from-hand: see hand, see different hand, see opponent, see different hold
sk.play.tigress-declares: tigress, tigress choose, tigress when choose, tigress call, tigress pirate escape, tigress
    change, tigress change after, slip tigress call
sk.follow.lead-any: lead any, lead black, lead special, lead first black, lead first special, lead first any
sk.follow.suit: follow, follow suit, must follow, must follow suit, hold suit play off-suit, hold colour off-suit, hold
    colour play black, hold suit play black, lead colour must play, must play flush, lead suit, lead black must follow,
    hold colour play different, black anytime
sk.follow.special-any-time: special, special anytime, hold suit play special, hold colour play pirate, hold colour play
    escape, hold suit play escape, hold suit play pirate, hold colour play mermaid, hold colour play special, special
    follow suit, escape wild follow, pirate wild follow, pirate anytime, escape anytime, hold colour play skull-king,
    hold colour play tigress, when play pirate, when play escape, when play mermaid, when play skull-king
sk.follow.void: void, void suit, void colour, void must black, must play black, void play any, void lead suit, must win
    trick, must beat
sk.follow.escape-passes-lead: escape lead, escape lead suit, escape lead first follow suit, loot lead suit, tigress
    escape lead suit, escape lead next
sk.follow.character-lead: pirate lead, pirate lead suit follow, mermaid lead suit follow, skull-king lead suit follow,
    kraken lead suit, whale lead suit, character lead, special lead suit, pirate lead first play any, mermaid lead first
    suit, mermaid lead, skull-king lead any, pirate lead any, mermaid lead any
sk.follow.character-after-escape: escape lead next pirate suit, escape after character number suit, escape next mermaid
    next colour follow
sk.follow.first-number: 2013 lead suit, first number suit
sk.follow.suit-still-binds: suit stay, suit stay after pirate, follow suit after special, follow after whale, follow
    after kraken, colour lead next pirate must follow, middle special suit
sk.follow.creature-frees-suit: 2024 kraken suit, 2024 whale suit
sk.trick.highest-of-suit: who win trick, who take trick, flush high number win, high number win, suit high, trick,
    colour number beat, all flush who win
sk.trick.off-suit-loses: off-suit, off-suit high number, off-suit win, off-suit take, different suit high, colour beat,
    same number different suit, colour fourteen beat, suit hierarchy, both colour, lead colour play colour beat,
    suit turn
sk.trick.black-trumps: black, black beat, black beat colour, black beat fourteen colour, both black, both black who win,
    black high, black suit, suit hierarchy, least black beat high
sk.trick.escape-loses: escape, escape lose, escape beat number, escape beat
sk.trick.all-escapes: all escape, all escape who take, all play escape who win, both escape, escape win trick, all
    escape loot
sk.trick.mermaid-beats-numbers: mermaid beat black, mermaid beat number, mermaid beat fourteen, mermaid beat colour,
    mermaid black who win
sk.trick.pirate-beats-numbers: pirate, pirate beat black, pirate beat number, pirate beat fourteen, pirate beat colour,
    pirate black who win
sk.trick.pirate-beats-mermaid: pirate beat mermaid, pirate mermaid, pirate mermaid who win, mermaid lose, hierarchy,
    beat mermaid, special hierarchy
sk.trick.king-beats-numbers: skull-king beat black, skull-king beat number, skull-king beat fourteen
sk.trick.king-beats-pirates: skull-king, skull-king beat pirate, skull-king pirate who win, skull-king beat tigress,
    hierarchy, pirate lose, beat pirate, skull-king after pirate, high hierarchy
sk.trick.mermaid-beats-king: mermaid, mermaid beat skull-king, mermaid skull-king, beat skull-king, skull-king lose,
    mermaid pirate skull-king, all mermaid pirate skull-king who win, hierarchy, capture skull-king, high hierarchy
sk.trick.first-pirate: both pirate, both pirate who win, first pirate, pirate tie, three pirate, pirate hierarchy,
    pirate after beat, both pirate same trick, tigress pirate who win
sk.trick.first-mermaid: both mermaid, both mermaid who win, first mermaid, mermaid tie
sk.trick.tigress-as-pirate: tigress pirate, tigress beat pirate, tigress beat mermaid, tigress pirate bonus, tigress
    capture mermaid, skull-king capture tigress score
sk.trick.tigress-as-escape: tigress escape, tigress lose
sk.trick.winner-leads: who lead next, who lead next trick, win trick lead, take lead first, take trick lead next, who
    lead after trick
sk.loot.is-an-escape: loot, loot escape, loot beat, loot lose
sk.loot.alliance: loot, alliance, loot alliance who, take loot
sk.loot.both-bids: loot bonus, alliance bonus, alliance score, loot score, alliance miss, loot miss bid, alliance one
    made, loot both made, loot 20, alliance
sk.loot.zero-bid: loot zero bid, alliance zero
sk.loot.own-trick: loot win own trick, loot all escape, alliance own, loot win
sk.loot.two-alliances: both loot, both alliance, both loot same trick
sk.loot.with-loot: both loot win, loot take loot
sk.loot.none-with-loot: house-rule loot
sk.loot.under-whale: loot whale, alliance whale
sk.loot.allies-under-whale: bga loot whale
sk.kraken.destroys: kraken, kraken who lead next, kraken who win, kraken who take trick, kraken destroy, who lead after
    kraken, kraken beat skull-king, kraken beat pirate, nobody win trick
sk.kraken.left-leads: kraken direction lead, edition kraken who lead
sk.kraken.first-number: kraken lead first who lead next
sk.kraken.nothing-left: all kraken whale two players, all creature
sk.kraken.after-whale: kraken whale, kraken after whale, both kraken whale same trick, kraken beat whale, both creature
sk.whale.highest-number: whale, whale who win, whale black, whale pirate, whale skull-king, whale special, whale high
    number, whale suit, whale mermaid, whale beat
sk.whale.first-of-equals: whale same number, whale tie, whale both number, whale both fourteen
sk.whale.after-kraken: kraken whale, whale after kraken, both kraken whale same trick, whale beat kraken, both creature
sk.whale.fourteens: whale fourteen bonus, whale fourteen score
sk.whale.no-captures: whale bonus, whale pirate bonus, whale capture, whale character score
sk.whale.no-number: whale all special, whale not number, whale void number, whale all escape, whale who lead next, whale
    nobody win
sk.whale.would-have-won: 2024 whale lead
sk.whale.kraken-set-aside: 2024 whale kraken lead
sk.trick.destroyed: destroy trick, kraken bonus, kraken fourteen, kraken loot, kraken trick score, trick total not,
    kraken bid, kraken alliance
sk.score.round-ends: round end, when round end
sk.score.exact: score, made bid, made bid score, made how many score, bid take how many score, score each trick, bid win
    score, 20
sk.score.missed: miss, miss bid, miss score, miss minus, bid minus, bid take miss how many score, bid high take, miss
    one, total minus, score
sk.score.zero-made: zero, zero bid, zero made, zero score, zero bid made round score, zero bid bonus
sk.score.zero-missed: zero miss, zero bid miss score, zero bid take one, zero bid take trick, zero minus, zero bid win
    trick minus, zero bid take round minus, zero miss minus
sk.score.zero-by-cards: zero eight players, zero bid deal score, 2021 zero
sk.bonus.needs-exact-bid: bonus, bonus miss, bonus miss bid, bonus must made, miss fourteen score, miss capture score,
    when take bonus, miss bid bonus take
sk.bonus.on-miss: house-rule bonus miss
sk.bonus.fourteen: fourteen, fourteen bonus, fourteen score, black fourteen score, colour fourteen take, bonus, black
    fourteen bonus, black fourteen
sk.bonus.own-fourteen: own fourteen, own fourteen bonus, win play fourteen bonus
sk.bonus.pirate-takes-mermaid: pirate capture mermaid, pirate mermaid bonus, pirate take mermaid score, capture mermaid
    score, pirate bonus
sk.bonus.pirate-unpaid: edition pirate mermaid bonus
sk.bonus.king-takes-pirates: skull-king capture pirate, skull-king pirate bonus, skull-king take pirate score, capture
    pirate score, skull-king bonus, 30, capture bonus
sk.bonus.earlier-pirates: pirate after skull-king bonus, 2018 skull-king bonus
sk.bonus.escaping-tigress: tigress escape skull-king bonus, tigress escape score, tigress bonus, skull-king capture
    tigress
sk.bonus.scary-mary: 2013 tigress
sk.bonus.mermaid-takes-king: mermaid capture skull-king, mermaid skull-king bonus, mermaid take skull-king score,
    capture skull-king score, mermaid bonus, 40, 50
sk.bonus.mermaid-fifty: mermaid 50, edition mermaid bonus
sk.bonus.only-the-winning-card: mermaid pirate skull-king bonus, all mermaid pirate skull-king score, pirate capture
    bonus both, lose bonus
sk.game.highest-total: win game, who win game, game end, high total win, how many round end, last round win, ten round
    end
sk.game.shared-win: tie, tie game, tie end who win, tie first, tie total
sk.game.extra-round: tie round again, tie, 2024 tie
sk.game.extra-round-repeats-last: tie round how many deal, tie round who play
sk.ghost.third-hand: ghost, two players
sk.ghost.plays-second: ghost turn, ghost when play
sk.ghost.top-card: ghost follow suit, ghost play
sk.ghost.leads: ghost win trick, ghost lead
sk.ghost.people-keep-order: ghost lead who next, ghost lead turn
sk.ghost.no-bid: ghost bid, ghost score
sk.power.named-pirates: power, pirate power, pirate name
sk.power.at-once: when power, power play, power after, must power
sk.power.last-trick: power last trick, rascal last trick
sk.power.rosie: rosie, choose who lead power
sk.power.bendt: bendt, draw discard power
sk.power.rascal: rascal, stake, rascal power
sk.power.stake: stake miss, stake score
sk.power.juanita: juanita, see undealt
sk.power.harry: harry, power change bid
sk.power.harry-bounds: harry zero, harry max
sk.rascal.exact: rascal score, different score kind
sk.rascal.one-off: rascal miss one, half score
sk.rascal.missed: rascal miss, rascal minus
sk.rascal.choose-shot: cannonball, cannonball when choose
sk.rascal.cannonball: cannonball score, cannonball miss
sk.schedule.hand-sizes: schedule, change how many round
sk.expansion.deck: expansion, 2025, 2025 expansion, expansion new, expansion how many, expansion deck
sk.expansion.players: expansion players, expansion how many players, expansion nine players
sk.expansion.ghost: expansion ghost, expansion two players, monkey ghost, plank ghost, zero-fourteen ghost
sk.expansion.sevens-and-eights: extra-card, extra-card bonus, extra-card minus, extra-card miss, extra-card point
sk.expansion.first-of-equals: extra-card same, extra-card tie, zero-fourteen fourteen same, expansion same number
sk.expansion.zero-or-fourteen: zero-fourteen, zero-fourteen bonus, zero-fourteen call
sk.expansion.passes-lead: stingray lead suit, locker lead suit, plank lead suit, volley lead suit, stingray lead follow,
    locker lead follow, plank lead follow, volley lead follow
sk.expansion.escape-wins: locker escape, plank escape, volley escape
sk.expansion.nothing-can-win: plank volley locker, plank locker, volley locker, plank volley
sk.expansion.one-off: extra-card rascal, locker rascal, extra-card half
sk.monkey.fifteen: monkey, monkey black, monkey beat, monkey whale, monkey fourteen
sk.monkey.picks-a-suit: monkey lead, monkey choose suit, monkey which suit
sk.monkey.following: monkey follow, monkey must, monkey follow black
sk.mary.sixth-pirate: mary-thorne, mary-thorne pirate, mary-thorne skull-king, mary-thorne mermaid, mary-thorne bonus
sk.mary.power: mary-thorne power, mary-thorne must, mary-thorne draw
sk.mary.any-hand: mary-thorne own hand, mary-thorne choose who
sk.mary.card-is-kept: mary-thorne bendt
sk.con.beats-pirates: con, con pirate, con beat, con pirate bonus
sk.con.captured: con skull-king, con mermaid, con bonus, con capture, who beat con
sk.con.pirate-and-mermaid: con pirate mermaid
sk.con.with-the-king: con skull-king mermaid
sk.con.lead: con lead, con lead suit, con follow
sk.con.powers: con power
sk.plank.removes-a-pirate: plank, plank pirate, plank con, plank choose, plank skull-king, plank mary-thorne
sk.plank.spares-the-tigress: plank tigress
sk.volley.second-card: volley, volley second, volley two
sk.volley.sits-out: volley skip, volley short
sk.volley.last-trick: volley last trick
sk.volley.follows-suit: volley follow, volley second follow suit
sk.volley.next-seat-leads: volley who lead
sk.stingray.lowest-number: stingray, stingray low, stingray win, stingray same
sk.stingray.last-creature: stingray kraken, stingray whale, stingray kraken whale
sk.stingray.no-number: stingray no number, stingray only special
sk.stingray.set-suit: stingray follow, stingray follow suit
sk.stingray.bonuses: stingray bonus, stingray fourteen, stingray loot, extra-card whale
sk.locker.removes-creatures: locker, locker kraken, locker whale, locker stingray, locker creature
sk.locker.bonus: locker bonus, locker 20, locker point
sk.locker.needs-the-bid: locker miss, locker miss bonus
"""

TICHU = """
tichu.deal.teams: team, partner, seat, partner seat, team seat, who partner, players, how many players, four players,
    team choose
tichu.deal.eight-then-six: deal, how many deal, how many hand, eight six, first eight, fourteen deal, deck, how many,
    first how many take
tichu.call.grand: grand, when call grand, grand eight, grand after see, grand how many see, grand after, grand before,
    grand tichu different, grand exchange, grand fourteen, grand after take
tichu.call.tichu: tichu, when call tichu, call tichu after, call tichu before play, call after pass, call tichu
    exchange, call tichu out-of-turn, tichu when, call after play first, tichu anytime, grand tichu different, slip call
    tichu, call
tichu.call.once: call again, grand tichu both call, change call, grand after tichu again, change tichu grand, undo call,
    undo tichu
tichu.call.partners: partner both call, partner call tichu, both call tichu, both tichu, partner after call, two players
    call, partner grand tichu, opponent call tichu again, simultaneous call
tichu.call.after-out: call after out, call tichu after first out
tichu.exchange.one-each: exchange, exchange how many, exchange who, give each single, exchange see, when exchange, give
    partner opponent before lead, exchange must, exchange special, pass partner each, give opponent each, give both
    opponent, pass dog opponent, pass dragon partner, pass phoenix partner, pass mahjong opponent
tichu.combo.single: single
tichu.combo.pair: pair, same number both, pair suit
tichu.combo.triple: triple, same number three
tichu.combo.pair-run: pair-run, pair consecutive, pair-run consecutive, both pair, pair-run least, pair-run how many,
    pair-run not consecutive, pair-run beat
tichu.combo.full-house: full-house, full-house beat, both full-house high, full-house triple pair, triple pair
tichu.combo.straight: straight, straight least, straight how many, straight four, straight five, straight length,
    consecutive number, straight max, straight three, straight suit
tichu.combo.ace-high: ace, ace wrap, ace wrap straight, ace one, ace straight, ace high, ace both consecutive, number
    hierarchy
tichu.combo.only-these: combination, flush, flush five, combination kind, flush not consecutive, combination hierarchy,
    triple single in, both triple consecutive, quad in single, combination name
tichu.bomb.four: bomb, quad, same number four, bomb kind, bomb in
tichu.bomb.straight: straight-flush, bomb, flush consecutive, flush straight, bomb kind, straight-flush least how many,
    straight-flush four
tichu.bomb.never-plain: straight-flush play straight, straight-flush not bomb, straight-flush plain normal, bomb split
tichu.bomb.specials-have-no-suit: phoenix straight-flush, mahjong straight-flush, mahjong bomb, phoenix flush straight
tichu.trick.turn: direction, turn, turn direction, out-of-turn, out pass turn, slip play out-of-turn
tichu.trick.from-hand: play not hand
tichu.trick.lead: lead pass, lead any, lead combination, lead must play
tichu.trick.same-kind: same kind, different combination, different kind beat, pair beat single, triple beat pair,
    full-house beat straight, must follow combination, same combination, full-house beat triple, pair-run beat pair,
    play triple beat pair, straight beat pair, combination change
tichu.trick.same-length: straight length, straight length beat, straight same length, pair-run length, six straight beat
    five, number straight five beat, straight beat, straight different length, six five straight, pair-run three,
    pair-run beat length, both straight length
tichu.trick.higher: same number, same number beat, play same, must high, least number play, same pair beat, number, suit
    hierarchy, same high, ace beat ace, same straight, both number beat, both ace beat, both king beat
tichu.trick.pass: pass, pass again, pass after play again, hold pass optional, must play, must beat, pass hold, pass
    next turn play, pass one end, optional beat, beat partner, beat own partner, play beat partner,
    play high partner, partner play beat trick
tichu.trick.collect: all pass, all pass who take, who take trick, who win trick, when trick end, who lead next, three
    pass, nobody beat, all pass who lead, win trick lead
tichu.trick.winner-out: out who lead, out who lead next, win trick out, last play all pass who lead, first out lead
tichu.bomb.beats-all: bomb, bomb beat, bomb beat any, bomb beat straight, bomb beat full-house, bomb beat pair, bomb
    beat single, bomb any combination, bomb must follow, bomb same kind, bomb follow lead
tichu.bomb.order: bomb beat, both bomb, bomb hierarchy, straight-flush beat quad, straight-flush quad, straight-flush
    length, straight-flush high, bomb high, both quad, both straight-flush, bomb length, bomb again, bomb suit, quad
    beat, four beat straight-flush
tichu.bomb.out-of-turn: bomb out-of-turn, bomb anytime, when bomb, bomb turn, bomb simultaneous, bomb, play bomb, quad
    out-of-turn, bomb partner turn
tichu.bomb.own-play: bomb own, bomb own play, bomb own trick, bomb partner
tichu.bomb.after-passes: bomb after pass, all pass bomb, all pass after bomb, bomb after, bomb before take, bomb think
tichu.bomb.empty-table: bomb lead, bomb empty, bomb before lead, bomb take lead, bomb lead first, bomb empty lead, bomb
    before play, bomb block lead
tichu.bomb.play-goes-on: after bomb who turn, bomb next turn, bomb who lead next, after bomb direction, after bomb stay,
    bomb after who turn play
tichu.mahjong.leads: mahjong, who lead first, who lead, mahjong lead, hold mahjong lead, who lead round, who lead game,
    exchange mahjong who lead
tichu.mahjong.need-not-be-led: must lead mahjong, must play mahjong first, mahjong lead optional, mahjong optional, hold
    mahjong lead different, mahjong play after, must mahjong
tichu.mahjong.rank-one: mahjong, mahjong one, mahjong straight, mahjong pair, mahjong phoenix pair, mahjong number,
    mahjong in combination, mahjong single, one straight, special, one, least single
tichu.dog.lone-lead: when play dog, dog combination, dog pair, dog not lead, dog anytime, dog beat, dog in straight, dog
    single, dog out-of-turn, dog middle trick, dog take lead, dog phoenix, dog when, dog middle
tichu.dog.to-partner: dog, dog partner, dog who lead, dog give lead, play dog, give lead partner, special
tichu.dog.no-bomb: dog bomb, dog beat bomb, dog block, dog quad, beat dog
tichu.dog.partner-out: dog partner out, dog partner after out who lead, dog partner void, dog partner first
tichu.dog.returns: dog two players left, dog again own, house-rule dog
tichu.dog.last-card: dog last, out dog, dog left, dog end
tichu.phoenix.wild: phoenix, phoenix wild, wild, phoenix pair, phoenix straight, phoenix full-house, phoenix triple,
    phoenix in combination, phoenix ace straight, phoenix high ace straight, phoenix pair-run, phoenix wild one, phoenix
    wild special, special
tichu.phoenix.declared: phoenix choose number, phoenix choose, phoenix pair-run full-house, phoenix straight end choose,
    phoenix change, phoenix call number
tichu.phoenix.highest: house-rule phoenix high
tichu.phoenix.no-bomb: phoenix bomb, phoenix quad, phoenix triple bomb, phoenix three bomb, phoenix in bomb, phoenix
    straight-flush, wild bomb
tichu.phoenix.with-four: quad phoenix full-house
tichu.phoenix.single: phoenix single, phoenix half, phoenix lead, phoenix beat ace, phoenix beat, phoenix single number,
    phoenix beat king, phoenix, phoenix lead first, phoenix high, phoenix after number
tichu.phoenix.under-dragon: phoenix beat dragon, phoenix dragon, phoenix dragon who win, phoenix high dragon
tichu.dragon.highest: dragon, beat dragon, high single, dragon beat ace, bomb beat dragon, hierarchy, dragon high,
    dragon lose, high hierarchy, special
tichu.dragon.alone: dragon combination, dragon in straight, dragon pair, dragon phoenix pair, dragon straight, dragon
    single, dragon full-house, dragon beat pair, dragon in
tichu.dragon.gift: dragon, who take dragon trick, dragon trick, dragon give, dragon give opponent, dragon win, dragon
    take, dragon who, dragon choose opponent, dragon give partner, dragon who lead next, must give trick
tichu.dragon.gift-to-out: dragon give out, dragon opponent after out
tichu.dragon.bombed: dragon bomb, dragon bomb give, dragon bomb who take, bomb dragon trick score
tichu.wish.make: wish, mahjong wish, wish number, wish dragon, wish special, wish phoenix, wish dog, wish any, when
    wish, wish suit, wish ace, mahjong call
tichu.wish.optional: wish optional, mahjong must wish, mahjong optional wish, not wish, slip wish, must wish
tichu.wish.in-straight: mahjong straight wish, straight wish, mahjong in straight wish
tichu.wish.own-straight: wish own straight number, wish number in straight
tichu.wish.must-fulfil: wish, must fulfil wish, wish must play, hold wish number, wish hold pass, wish hold optional,
    wish must phoenix, wish must bomb, wish break pair, wish break straight, wish own, wish partner must, wish lead
    must, wish straight must, fulfil, wish break bomb, wish own must, wish own stay, wish hold in straight, wish number
    hold
tichu.wish.stays-open: wish stay, nobody wish, wish void, wish next trick, wish not play, wish not fulfil, wish nobody
    hold, wish next round, wish when, wish stay after trick end
tichu.wish.fulfilled: wish end, when wish end, wish fulfil when, wish after play
tichu.wish.not-the-phoenix: wish phoenix, phoenix wild wish, phoenix fulfil wish, void wish number phoenix must
tichu.wish.bomb-out-of-turn: wish bomb out-of-turn, wish bomb
tichu.wish.bomb-on-turn: wish different bomb, bomb avoid wish, bomb dodge wish
tichu.wish.bomb-lead: wish lead bomb
tichu.wish.dog: wish dog, wish lead dog, dog wish stay
tichu.wish.collect: wish take trick, wish bomb own trick
tichu.round.going-out: out, last play out, first out, out turn, place
tichu.round.ends: round end, when round end, third out, third last trick, one left, last trick who take, last dragon,
    dragon out give, three players out, third dragon, stay after first out
tichu.score.double-victory: double-victory, double-victory score, partner both out first, team first second, team both
    out, double-victory tichu, 200, partner second, double-victory bonus, double-victory counter
tichu.score.cards: score, how many score, dragon score, phoenix score, phoenix minus, king score, five ten king, five
    score, ten score, ace score, total 100, total score, 25, dog score, mahjong score, minus score, dragon phoenix
    score, both team total, bomb score, counter, counter total, counter how many, not double-victory,
    double-victory different team, double-victory opponent, not double-victory score, first second different team,
    first second opponent score
tichu.score.last-tricks: loser, loser trick, loser take, loser score, loser give first, first take loser, loser take
    trick, loser trick who
tichu.score.last-hand: loser, loser hand, left hand, hand left score, loser left, end hold hand who score, loser score,
    left who take, loser hold phoenix, loser hold dragon, counter left, counter loser hand
tichu.score.tichu: tichu, tichu score, tichu made, tichu miss, tichu minus, call partner first out, tichu partner first,
    100, call miss, tichu bonus, tichu second, call score
tichu.score.grand: grand, grand score, grand made, grand miss, grand minus, grand partner first, 200, grand bonus
tichu.game.target: target, target score, win game, game end, how many score win, how many round, game end when, target
    change
tichu.game.exact-target: made target, target same, must beat target
tichu.game.both-reach: both team target, both target, simultaneous target, both team beat target same round
tichu.game.tie: tie, tie target, both team tie, tie game
tichu.trichu.dummy: trichu, three players, dummy, tichu three
tichu.trichu.exchange: three players exchange
tichu.trichu.grand: three players grand
tichu.trichu.open-dummy: who play dummy, see dummy
tichu.trichu.score: three players score
tichu.trichu.length: three players how many round, three players game end
tichu.tientsin.teams: tientsin, six players, six players team, tichu six
tichu.tientsin.uneven-deal: six players how many deal
tichu.tientsin.grand: six players grand
tichu.tientsin.exchange: six players exchange
tichu.tientsin.dog: six players dog
tichu.tientsin.triple-victory: six players double-victory, 300, six players score
tichu.tientsin.last-two: six players loser
tichu.seigneur.no-teams: seigneur, five players, seven players, eight players, nine players, ten players, max players
tichu.seigneur.turn-order: seigneur direction, seigneur turn, seigneur seat
tichu.seigneur.tribute: tribute, five players exchange, seigneur exchange
tichu.seigneur.best-cards: tribute high, must give high
tichu.seigneur.two-decks: both deck, seven players deck, eight players deck
tichu.seigneur.second-dragon: both dragon
tichu.seigneur.second-phoenix: both phoenix
"""

VARIANTS = """
sk.ghost: ghost, two players
sk.power: power rosie bendt rascal juanita harry stake undealt
sk.rascal: rascal cannonball half
sk.expansion: expansion 2025 extra-card zero-fourteen monkey plank volley stingray locker
sk.monkey sk.mary sk.con sk.plank sk.volley sk.stingray sk.locker: 2025 extra-card monkey mary-thorne con plank volley
    stingray locker
sk.schedule: schedule
sk.deal.deck-2018 sk.bonus.earlier-pirates: 2018 edition
sk.deal.deck-2013 sk.follow.first-number sk.bonus.scary-mary: 2013 edition
sk.bonus.pirate-unpaid sk.bonus.mermaid-fifty: 2013 2018 edition 50
sk.deal.eight-cards sk.follow.creature-frees-suit sk.whale.would-have-won sk.whale.kraken-set-aside: 2024 edition
sk.game.extra-round sk.game.extra-round-repeats-last: 2024 edition tie
sk.score.zero-by-cards: 2021 edition, eight players
sk.loot.none-with-loot sk.loot.allies-under-whale sk.bonus.on-miss: house-rule bga
sk.kraken.left-leads: 2021 edition direction
tichu.dog.returns tichu.phoenix.highest: house-rule
tichu.trichu: trichu dummy three, three players
tichu.tientsin: tientsin 300 six, six players
tichu.seigneur: seigneur tribute deck, five players, seven players, eight players, nine players, ten players
"""
"""Clauses outside the standard game, by id or prefix, and the words of which any one asks for them."""
