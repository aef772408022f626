"""Short answers to a newcomer's broad questions, each with the clauses that it sums up."""

from dataclasses import dataclass

from skullking_tichu.core.text import Text


@dataclass(frozen=True, slots=True)
class Overview:
    """A summary of the standard game. `clauses` are ids, the most telling first."""

    id: str
    game: str
    summary: Text
    clauses: tuple[str, ...]

    @property
    def topic(self) -> str:
        return self.id.rpartition(".")[2]


def _overview(id: str, english: str, korean: str, clauses: str) -> Overview:
    prefix = id.partition(".")[0]
    game = "skull-king" if prefix == "sk" else prefix
    return Overview(id, game, Text(english, korean), tuple(f"{prefix}.{name}" for name in clauses.split()))


OVERVIEWS = (
    _overview(
        "sk.overview.play",
        "Round 1 deals one card each, and round 10 deals ten. Look at your hand, and bid how many tricks you will "
        "win. Then play the tricks, one card each at a time. An exact bid earns points, and any other loses some. The "
        "highest total after ten rounds wins.",
        "1라운드에는 한 장씩, 10라운드에는 열 장씩 받습니다. 손패를 보고 트릭을 몇 번 딸지 예측한 뒤, 돌아가며 한 "
        "장씩 내서 트릭을 겨룹니다. 예측이 정확하면 점수를 얻고 틀리면 잃습니다. 10라운드 뒤 총점이 가장 높은 사람이 "
        "이깁니다.",
        "deal.hand-size bid.range play.in-turn follow.suit trick.winner-leads score.exact game.highest-total",
    ),
    _overview(
        "sk.overview.trick",
        "A trick is one card from every player, in turn. The first player leads, and the others follow that suit if "
        "they can. The strongest card wins the trick, and its player leads the next.",
        "트릭은 모두가 차례로 한 장씩 내는 한 번의 승부입니다. 첫 사람이 리드하면 나머지는 되도록 그 색을 따라 "
        "냅니다. 가장 센 카드를 낸 사람이 트릭을 따고 다음 트릭을 리드합니다.",
        "play.in-turn trick.highest-of-suit trick.winner-leads follow.suit",
    ),
    _overview(
        "sk.overview.ranking",
        "From the strongest down: the Skull King, pirates, Mermaids, black numbers, numbers of the led suit, other "
        "numbers, escapes. There is one exception: a Mermaid beats the Skull King, and then wins over pirates too. Of "
        "equal cards, the first played wins.",
        "센 순서대로 스컬킹, 해적, 인어, 검정색 숫자, 리드한 색의 숫자, 다른 색의 숫자, 백기입니다. 예외가 하나 "
        "있습니다. 인어는 스컬킹을 이기고, 이때는 해적이 있어도 인어가 땁니다. 같은 카드끼리는 먼저 낸 쪽이 이깁니다.",
        "trick.king-beats-pirates trick.mermaid-beats-king trick.pirate-beats-mermaid trick.mermaid-beats-numbers "
        "trick.black-trumps trick.highest-of-suit trick.escape-loses trick.first-pirate",
    ),
    _overview(
        "sk.overview.legal",
        "If you hold a card of the led suit, play that suit or a special card. If you hold none, or no suit was led, "
        "play any card.",
        "리드한 색의 카드가 있으면 그 색이나 특수 카드를 내야 합니다. 그 색이 없거나 따라야 할 색이 정해지지 않았다면 "
        "아무 카드나 낼 수 있습니다.",
        "follow.suit follow.special-any-time follow.void follow.lead-any follow.escape-passes-lead "
        "follow.character-lead",
    ),
    _overview(
        "sk.overview.specials",
        "Pirates, Mermaids and the Skull King beat every number. An escape loses, and the Tigress is a pirate or an "
        "escape, as her player says. Three more are optional: Loot makes an ally, the Kraken destroys the trick, and "
        "under the White Whale the highest number wins.",
        "해적, 인어, 스컬킹은 모든 숫자 카드를 이깁니다. 백기는 지는 카드이고, 티그리스는 내는 사람이 해적과 백기 "
        "중에서 고릅니다. 선택 카드로는 동맹을 맺는 약탈품, 트릭을 없애는 크라켄, 가장 큰 숫자가 이기게 하는 흰고래가 "
        "있습니다.",
        "follow.special-any-time trick.king-beats-pirates trick.mermaid-beats-king trick.pirate-beats-mermaid "
        "trick.escape-loses play.tigress-declares loot.alliance kraken.destroys whale.highest-number",
    ),
    _overview(
        "sk.overview.scoring",
        "An exact bid earns 20 a trick, and a missed one loses 10 for each trick that it is off. A bid of zero wins "
        "or loses 10 times the round's number. With an exact bid, 14s and captured characters add bonuses.",
        "예측이 정확하면 트릭마다 20점을 얻고, 틀리면 차이 나는 트릭마다 10점을 잃습니다. 0승 예측은 라운드 수 × "
        "10점을 얻거나 잃습니다. 예측이 정확하면 14와 잡은 캐릭터의 보너스도 받습니다.",
        "score.exact score.missed score.zero-made score.zero-missed bonus.needs-exact-bid bonus.fourteen "
        "bonus.pirate-takes-mermaid bonus.king-takes-pirates bonus.mermaid-takes-king",
    ),
    _overview(
        "tichu.overview.play",
        "Two teams of two race to get rid of their 14 cards. After an exchange, whoever has the Mah Jong leads a "
        "combination. The others beat it with a higher one of the same kind, or pass. Points come from the cards "
        "taken, and from calling Tichu and going out first. The first team to 1000 wins.",
        "두 명씩 두 팀이 손패 14장을 먼저 털려고 겨룹니다. 카드를 교환한 뒤 새를 가진 사람이 조합을 내고, 나머지는 "
        "같은 종류의 더 높은 조합을 내거나 패스합니다. 가져온 카드로, 그리고 티츄를 선언하고 1등을 해서 점수를 "
        "얻습니다. 먼저 1000점이 된 팀이 이깁니다.",
        "deal.teams deal.eight-then-six exchange.one-each mahjong.leads trick.same-kind trick.collect call.tichu "
        "score.cards game.target",
    ),
    _overview(
        "tichu.overview.trick",
        "A trick begins when one player leads a combination. The others, in turn, play higher ones of the same kind "
        "or pass. When all have passed, the last to play takes the cards and leads the next trick.",
        "한 사람이 조합을 내면 트릭이 시작됩니다. 나머지는 차례로 같은 종류의 더 높은 조합을 내거나 패스합니다. 모두 "
        "패스하면 마지막으로 낸 사람이 카드를 가져가고 다음 트릭을 시작합니다.",
        "trick.collect trick.lead trick.same-kind trick.higher trick.pass",
    ),
    _overview(
        "tichu.overview.ranking",
        "Single cards, from the lowest up: the Mah Jong, 2 to 10, J, Q, K, A, the Dragon. The Phoenix is half a step "
        "above the card under it, but never beats the Dragon. Suits are equal. A combination beats only a lower one "
        "of its own kind and length, except that a bomb beats all but a stronger bomb.",
        "싱글은 낮은 순서대로 새, 2~10, J, Q, K, A, 용입니다. 봉황은 바로 앞 카드보다 0.5 높지만 용은 이기지 "
        "못합니다. 무늬에는 높낮이가 없습니다. 조합은 종류와 장수가 같은 것끼리만 겨루고, 폭탄은 더 센 폭탄 말고는 "
        "모두 이깁니다.",
        "trick.higher dragon.highest phoenix.single mahjong.rank-one trick.same-kind bomb.beats-all bomb.order",
    ),
    _overview(
        "tichu.overview.combinations",
        "The combinations are a single, a pair, a triple, a run of pairs (33 44), a full house (555 99) and a "
        "straight of five or more cards. The bombs are four of a kind, and a straight in one suit.",
        "조합은 싱글, 페어, 트리플, 연속 페어(33 44), 풀하우스(555 99), 5장 이상의 스트레이트입니다. 폭탄은 같은 숫자 "
        "4장인 포카드와 한 무늬로 이어지는 스트레이트 플러시입니다.",
        "combo.only-these combo.single combo.pair combo.triple combo.pair-run combo.full-house combo.straight "
        "bomb.four bomb.straight",
    ),
    _overview(
        "tichu.overview.legal",
        "When you lead, play any combination. Otherwise play a higher one of the same kind and length, play a bomb, "
        "or pass. If a wish is open and you can play its rank, you must.",
        "시작할 때는 어떤 조합이든 낼 수 있습니다. 그 밖에는 종류와 장수가 같은 더 높은 조합이나 폭탄을 내거나 "
        "패스합니다. 요청이 남아 있고 그 숫자를 낼 수 있다면 반드시 내야 합니다.",
        "trick.same-kind trick.higher trick.same-length trick.lead trick.pass bomb.out-of-turn wish.must-fulfil",
    ),
    _overview(
        "tichu.overview.specials",
        "The Mah Jong is a 1, starts the round and may wish for a rank. The Dog hands the lead to your partner. The "
        "Phoenix is wild, and costs 25 points. The Dragon is the highest single and is worth 25, but its trick goes "
        "to an opponent.",
        "새는 숫자 1이며, 가진 사람이 판을 시작하고 낼 때 숫자 하나를 요청할 수 있습니다. 개는 시작할 권한을 "
        "파트너에게 넘깁니다. 봉황은 다른 카드를 대신하며 -25점입니다. 용은 가장 높은 싱글이고 25점이지만 딴 트릭을 "
        "상대에게 줍니다.",
        "mahjong.rank-one dog.to-partner phoenix.wild dragon.highest wish.make phoenix.single dragon.gift",
    ),
    _overview(
        "tichu.overview.scoring",
        "If partners go out first and second, they score 200. Otherwise each team counts its cards, 100 points in "
        "all, once the last player's hand and tricks are handed over. A Tichu then wins or loses 100, and a Grand "
        "Tichu 200.",
        "같은 팀이 1, 2등을 하면 200점입니다. 그렇지 않으면 4등의 손패와 딴 카드를 넘긴 뒤 팀마다 카드 점수를 세며, "
        "합은 100점입니다. 여기에 스몰티츄는 100점, 라지티츄는 200점을 더하거나 뺍니다.",
        "score.cards score.double-victory score.last-tricks score.last-hand score.tichu score.grand game.target",
    ),
)
