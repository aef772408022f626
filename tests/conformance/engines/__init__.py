"""Small engines of our own, the adapter that they share, and the bugs that can be planted in them."""

from tests.conformance.engines import skull_king, tichu

ENGINES = {"skull-king": skull_king, "tichu": tichu}

# Each bug misreads one sentence of the rule texts, and stands with the clause that states that sentence.
BUGS = {
    "skull-king": {
        "black-is-always-allowed": "sk.follow.suit",
        "black-need-not-be-followed": "sk.follow.suit",
        "specials-follow-suit": "sk.follow.special-any-time",
        "void-must-trump": "sk.follow.void",
        "escape-lead-frees-everyone": "sk.follow.escape-passes-lead",
        "first-number-sets-the-suit": "sk.follow.character-lead",
        "only-a-first-character-frees": "sk.follow.character-after-escape",
        "pirate-lifts-the-suit": "sk.follow.suit-still-binds",
        "any-suit-can-win": "sk.trick.off-suit-loses",
        "black-needs-a-higher-number": "sk.trick.black-trumps",
        "last-escape-wins": "sk.trick.all-escapes",
        "loot-beats-escapes": "sk.loot.is-an-escape",
        "black-beats-the-mermaid": "sk.trick.mermaid-beats-numbers",
        "mermaid-beats-pirates": "sk.trick.pirate-beats-mermaid",
        "pirates-beat-the-king": "sk.trick.king-beats-pirates",
        "a-pirate-shields-the-king": "sk.trick.mermaid-beats-king",
        "last-pirate-wins": "sk.trick.first-pirate",
        "last-mermaid-wins": "sk.trick.first-mermaid",
        "escaping-tigress-fights": "sk.trick.tigress-as-escape",
        "the-lead-moves-one-seat": "sk.trick.winner-leads",
        "the-krakens-player-leads": "sk.kraken.destroys",
        "last-equal-wins-under-the-whale": "sk.whale.first-of-equals",
        "no-fourteens-under-the-whale": "sk.whale.fourteens",
        "empty-whale-keeps-the-leader": "sk.whale.no-number",
        "the-first-creature-acts": "sk.whale.after-kraken sk.kraken.after-whale",
        "a-destroyed-trick-counts-for-the-leader": "sk.trick.destroyed",
        "loot-allies-under-the-whale": "sk.loot.under-whale",
        "loot-allies-with-itself": "sk.loot.own-trick",
        "only-the-first-loot-allies": "sk.loot.two-alliances",
        "an-alliance-needs-one-bid": "sk.loot.both-bids",
        "a-zero-bid-has-no-allies": "sk.loot.zero-bid",
        "black-fourteen-pays-ten": "sk.bonus.fourteen",
        "own-fourteen-is-unpaid": "sk.bonus.own-fourteen",
        "only-earlier-pirates-pay": "sk.bonus.king-takes-pirates",
        "the-king-is-paid-for-an-escaping-tigress": "sk.bonus.escaping-tigress",
        "the-king-is-not-paid-for-the-tigress": "sk.trick.tigress-as-pirate",
        "the-mermaid-earns-fifty": "sk.bonus.mermaid-takes-king",
        "the-mermaid-is-paid-for-pirates": "sk.bonus.only-the-winning-card",
        "a-pirate-is-paid-for-one-mermaid": "sk.bonus.pirate-takes-mermaid",
        "a-trick-pays-ten": "sk.score.exact",
        "any-miss-costs-ten": "sk.score.missed",
        "a-made-zero-pays-ten": "sk.score.zero-made",
        "a-missed-zero-costs-ten-a-trick": "sk.score.zero-missed",
        "a-miss-keeps-its-bonus": "sk.bonus.needs-exact-bid",
        "a-bid-can-be-changed": "sk.bid.once",
        "seat-zero-always-opens": "sk.deal.opener",
        "seat-order-settles-a-tie": "sk.game.shared-win",
    },
    "tichu": {
        "four-cards-make-a-straight": "tichu.combo.straight",
        "any-pairs-make-a-run": "tichu.combo.pair-run",
        "a-full-house-ranks-by-its-top-card": "tichu.combo.full-house",
        "the-ace-is-low-too": "tichu.combo.ace-high",
        "the-dragon-tops-a-straight": "tichu.dragon.alone",
        "the-mah-jong-joins-no-straight": "tichu.mahjong.rank-one",
        "the-phoenix-pairs-with-the-mah-jong": "tichu.mahjong.rank-one",
        "the-mah-jong-has-every-suit": "tichu.bomb.specials-have-no-suit",
        "the-phoenix-completes-a-bomb": "tichu.phoenix.no-bomb",
        "four-and-the-phoenix-are-a-full-house": "tichu.phoenix.with-four",
        "a-longer-straight-beats": "tichu.trick.same-length",
        "an-equal-rank-beats": "tichu.trick.higher",
        "bombs-rank-without-length": "tichu.bomb.order",
        "the-dragon-cannot-be-bombed": "tichu.dragon.highest tichu.bomb.beats-all",
        "the-phoenix-tops-the-dragon": "tichu.phoenix.under-dragon",
        "the-phoenix-cannot-top-an-ace": "tichu.phoenix.single",
        "a-two-cannot-top-a-led-phoenix": "tichu.phoenix.single",
        "the-lone-phoenix-is-always-high": "tichu.phoenix.single",
        "bombs-wait-for-the-turn": "tichu.bomb.out-of-turn",
        "nobody-bombs-their-own-play": "tichu.bomb.own-play",
        "a-bomb-steals-the-lead": "tichu.bomb.empty-table",
        "a-wish-does-not-bind-the-leader": "tichu.wish.must-fulfil",
        "a-wish-forces-no-bomb": "tichu.wish.must-fulfil",
        "the-phoenix-must-stand-for-the-wish": "tichu.wish.not-the-phoenix",
        "the-phoenix-ends-the-wish": "tichu.wish.not-the-phoenix",
        "a-led-bomb-dodges-the-wish": "tichu.wish.bomb-lead",
        "no-bomb-dodges-the-wish": "tichu.wish.bomb-on-turn",
        "the-dog-dodges-the-wish": "tichu.wish.dog",
        "a-wish-is-never-fulfilled": "tichu.wish.fulfilled",
        "a-wish-ends-with-its-trick": "tichu.wish.stays-open",
        "a-straight-makes-no-wish": "tichu.wish.in-straight",
        "the-dealt-mah-jong-leads": "tichu.mahjong.leads",
        "the-dog-goes-left-past-a-partner-who-is-out": "tichu.dog.partner-out",
        "the-partner-of-a-winner-who-is-out-leads": "tichu.trick.winner-out",
        "a-bombed-dragon-is-given-away": "tichu.dragon.bombed",
        "no-gift-to-a-player-who-is-out": "tichu.dragon.gift-to-out",
        "the-last-dragon-trick-is-kept": "tichu.round.ends tichu.dragon.gift",
        "tichu-may-be-called-after-playing": "tichu.call.tichu",
        "no-call-once-someone-is-out": "tichu.call.after-out",
        "partners-may-not-both-call": "tichu.call.partners",
        "a-king-counts-five": "tichu.score.cards",
        "the-phoenix-counts-plus": "tichu.score.cards",
        "the-last-player-keeps-their-tricks": "tichu.score.last-tricks",
        "the-last-hand-goes-to-the-first-out": "tichu.score.last-hand",
        "a-double-victory-pays-100": "tichu.score.double-victory",
        "a-partner-can-make-a-tichu": "tichu.score.tichu",
        "grand-tichu-is-worth-100": "tichu.score.grand",
        "the-target-must-be-passed": "tichu.game.exact-target",
        "a-tie-goes-to-the-first-team": "tichu.game.tie",
    },
}

# These measure the grouping, so it must not be tuned on them.
HELD_OUT_BUGS = {
    "skull-king": {
        "led-loot-frees-everyone": "sk.follow.escape-passes-lead sk.loot.is-an-escape",
        "black-cannot-be-led-early": "sk.follow.lead-any",
        "black-beats-the-king": "sk.trick.king-beats-numbers",
        "black-fourteen-beats-a-pirate": "sk.trick.pirate-beats-numbers",
        "the-first-black-wins": "sk.trick.black-trumps sk.trick.highest-of-suit",
        "black-trumps-under-the-whale": "sk.whale.highest-number",
        "mermaids-pay-under-the-whale": "sk.whale.no-captures",
        "purple-fourteen-is-unpaid": "sk.bonus.fourteen",
        "the-king-earns-twenty": "sk.bonus.king-takes-pirates",
        "led-loot-makes-no-alliance": "sk.loot.alliance",
        "a-missed-zero-costs-at-most-ninety": "sk.score.zero-missed",
        "overtricks-cost-nothing": "sk.score.missed",
        "nobody-bids-every-trick": "sk.bid.range",
    },
    "tichu": {
        "a-run-has-only-two-pairs": "tichu.combo.pair-run",
        "two-triples-make-a-run": "tichu.combo.only-these tichu.combo.pair-run",
        "a-led-phoenix-is-a-two": "tichu.phoenix.single",
        "no-phoenix-in-a-full-house": "tichu.phoenix.wild tichu.combo.full-house",
        "a-bomb-must-be-as-long-as-a-straight": "tichu.bomb.beats-all",
        "any-four-beat-four": "tichu.bomb.order",
        "a-wish-binds-only-on-singles": "tichu.wish.must-fulfil",
        "no-wish-for-an-ace": "tichu.wish.make",
        "the-dog-ends-the-wish": "tichu.wish.dog",
        "no-call-in-the-exchange": "tichu.call.tichu",
        "the-dragons-receiver-leads": "tichu.dragon.gift",
        "the-dragon-may-go-to-the-partner": "tichu.dragon.gift",
        "a-lost-grand-costs-100": "tichu.score.grand",
    },
}


def program(game, *bugs, habits=(), **hello):
    """An engine behind its adapter, as a function from a request to a reply."""
    module = ENGINES[game]
    said = {"habits": [habit for habit in habits if habit not in ("highest", "calls-need-fourteen-cards")]}
    said |= {"rules": {"phoenix-reading": "highest"}} if "highest" in habits else {}

    def reply(request):
        if request["ask"] == "hello":
            return {"protocol": 1, **module.HELLO, **said, **hello}
        try:
            return {"answer": _answer(module.Engine(*bugs, habits=habits), request)}
        except ValueError:
            return {"refused": True}

    return reply


def _answer(engine, request):
    def facts():
        return {key: engine.facts()[key] for key in request["keys"]}

    def result(step):
        if "report" in step:
            return facts()
        return engine.begin(step["deal"]) if "deal" in step else bool(engine.act(step["seat"], step["action"]))

    if "steps" not in request:
        return engine.question(request)
    engine.open(request["input"])
    if request["ask"] != "playthrough":
        return [result(step) for step in request["steps"]]
    stopped = next((at for at, step in enumerate(request["steps"]) if not result(step)), None)
    return facts() if stopped is None else {"stopped_at": stopped}
