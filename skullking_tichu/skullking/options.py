"""The options by name, with their sources, and the presets that set them for each edition."""

from dataclasses import replace

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.options import Catalog, Choice, Option, Preset
from skullking_tichu.core.text import Text, with_particle
from skullking_tichu.core.values import read_choice, read_ints
from skullking_tichu.skullking.cards import EXPANSION_CARDS, STOCK
from skullking_tichu.skullking.clauses.expansion import BOOKLET
from skullking_tichu.skullking.rules import TEN_ROUNDS, Rules


def _choice(value: bool | int | str, english: str, korean: str, source: str) -> Choice:
    return Choice(str(value).lower(), value, Text(english, korean), source)


def _add_on(name: str, question: Text) -> Option:
    left_out = _choice(False, "left out", "넣지 않습니다", "guide 2")
    return Option(name, question, (left_out, _choice(True, "shuffled in", "넣습니다", "guide 4.2.1")))


_DECK = (
    Option(
        "box",
        Text("Which box gives the cards and the limit on players?", "카드와 인원 제한은 어느 판을 따르나요?"),
        (
            _choice("2021", "2021 or later: every card, 2 to 8 players", "2021년판 이후: 모든 카드, 2~8명", "guide 2"),
            _choice("2018", "no White Whale, 2 to 6 players", "흰고래 없음, 2~6명", "2018"),
            _choice("2013", "suits to 13, no add-ons, 2 to 6 players", "숫자는 13까지, 확장 없음, 2~6명", "2013"),
        ),
    ),
    Option(
        "mermaids",
        Text("Are the two Mermaids in the deck?", "인어 2장을 덱에 넣나요?"),
        (_choice(True, "shuffled in", "넣습니다", "guide 2"), _choice(False, "left out", "넣지 않습니다", "2018")),
    ),
    _add_on("loot", Text("Are the two Loot cards in the deck?", "약탈품 2장을 덱에 넣나요?")),
    _add_on("kraken", Text("Is the Kraken in the deck?", "크라켄을 덱에 넣나요?")),
    _add_on("whale", Text("Is the White Whale in the deck?", "흰고래를 덱에 넣나요?")),
    Option(
        "eight-player-hand",
        Text("How large may a hand be with eight players?", "8명일 때 손패는 최대 몇 장인가요?"),
        (
            _choice("fit", "as many cards as fit", "덱이 허락하는 만큼", "guide 4.1, 2021"),
            _choice("eight", "eight cards at most", "최대 8장", "2024"),
        ),
    ),
)

_TRICKS = (
    Option(
        "suit-set-by",
        Text(
            "Is there a suit to follow when a character comes before the first number?",
            "첫 색상 카드보다 캐릭터 카드가 먼저 나오면 리드 컬러가 생기나요?",
        ),
        (
            _choice("lead", "no suit for the whole trick", "그 트릭에는 리드 컬러가 없습니다", "guide 4.2.1, BGA"),
            _choice("first-number", "the first number always sets it", "언제나 첫 색상 카드가 정합니다", "2013"),
        ),
    ),
    Option(
        "creature-frees-suit",
        Text(
            "Does a Kraken or White Whale lift a suit that is already set?",
            "리드 컬러가 정해진 뒤에 나온 크라켄이나 흰고래가 그 제약을 없애나요?",
        ),
        (
            _choice(False, "the suit still binds", "리드 컬러를 계속 따라야 합니다", "FAQ"),
            _choice(True, "later players are free", "뒤의 플레이어는 아무 카드나 낼 수 있습니다", "2024"),
        ),
    ),
    Option(
        "empty-whale-leader",
        Text(
            "Who leads after a White Whale trick with no number?",
            "색상 카드가 없는 흰고래 트릭 뒤에는 누가 리드하나요?",
        ),
        (
            _choice("whale-player", "the Whale's player", "흰고래를 낸 플레이어", "guide 4.2.1, 2021"),
            _choice("would-have-won", "whoever would have won", "흰고래가 없었다면 이겼을 플레이어", "2024"),
        ),
    ),
    Option(
        "kraken-leader",
        Text("Who leads after the Kraken?", "크라켄 트릭 뒤에는 누가 리드하나요?"),
        (
            _choice(
                "would-have-won", "whoever would have won", "크라켄이 없었다면 이겼을 플레이어", "guide 4.2.1, FAQ"
            ),
            _choice("left", "the player on the Kraken's left", "크라켄을 낸 사람의 왼쪽 플레이어", "a 2021 printing"),
        ),
    ),
    Option(
        "alliance-under-whale",
        Text("Does Loot form an alliance in a White Whale trick?", "흰고래 트릭에서도 약탈품이 동맹을 맺나요?"),
        (
            _choice(False, "no, it became an escape", "백기로 바뀌었으므로 맺지 않습니다", "guide 4.2.1"),
            _choice(True, "it allies with the winner", "승자와 동맹을 맺습니다", "BGA"),
        ),
    ),
    Option(
        "alliance-with-loot",
        Text(
            "When one Loot wins the trick, does the other ally with it?",
            "약탈품이 트릭을 따면 다른 약탈품이 그 승자와 동맹을 맺나요?",
        ),
        (
            _choice(True, "the second Loot allies", "두 번째 약탈품이 동맹을 맺습니다", "guide 4.2.1, BGA"),
            _choice(False, "no alliance", "동맹을 맺지 않습니다", "house rule"),
        ),
    ),
)

_SCORES = (
    Option(
        "zero-bid",
        Text("A zero bid is worth 10 times what?", "0승 예측의 점수는 무엇의 10배인가요?"),
        (
            _choice("round", "the round's number", "라운드 수", "guide 4.4, 2013"),
            _choice("cards", "the cards dealt", "받은 카드 장수", "2021"),
        ),
    ),
    Option(
        "mermaid-bonus",
        Text("What does a Mermaid earn for the Skull King?", "인어로 스컬킹을 잡으면 몇 점인가요?"),
        (_choice(40, "40 points", "40점", "guide 4.4, 2021"), _choice(50, "50 points", "50점", "2013, 2018")),
    ),
    Option(
        "pirate-bonus",
        Text("What does a pirate earn for each Mermaid?", "해적으로 인어를 잡으면 한 장에 몇 점인가요?"),
        (_choice(20, "20 points", "20점", "guide 4.4, 2021"), _choice(0, "nothing", "보너스 없음", "2013, 2018")),
    ),
    Option(
        "king-paid-for",
        Text("Which cards earn the Skull King 30 each?", "스컬킹은 어떤 카드마다 30점을 받나요?"),
        (
            _choice("pirates", "every pirate in the trick", "트릭에 나온 모든 해적", "guide 4.4, 2021"),
            _choice("earlier-pirates", "only pirates played before him", "스컬킹보다 먼저 나온 해적만", "2018"),
            _choice(
                "pirates-and-tigress",
                "every pirate, and the Tigress however she was declared",
                "모든 해적과, 선언에 상관없이 티그리스",
                "2013",
            ),
        ),
    ),
    Option(
        "bonus-on-miss",
        Text("Are bonuses paid on a missed bid?", "예측에 실패해도 보너스를 받나요?"),
        (
            _choice(False, "only an exact bid earns them", "예측에 성공해야 받습니다", "guide 4.4"),
            _choice(True, "14s and captures always pay", "14와 캐릭터 카드의 보너스는 언제나 받습니다", "house rule"),
        ),
    ),
    Option(
        "tie",
        Text("What follows a tie for first after the last round?", "마지막 라운드 뒤에 1위가 동점이면 어떻게 하나요?"),
        (
            _choice("shared", "a shared win", "공동 승리", "our reading"),
            _choice("extra-round", "another round", "한 라운드를 더 합니다", "2024"),
        ),
    ),
)


def _named_schedule(name: str, title: Text, sizes: tuple[int, ...], source: str = "2021") -> Choice:
    listed = ", ".join(map(str, sizes))
    return Choice(name, sizes, Text(f"hands of {listed}", f"손패 {listed}장"), source, title)


_SCHEDULES = (
    _named_schedule("standard", Text("Standard", "기본"), TEN_ROUNDS, "guide 4.1"),
    _named_schedule("even-keeled", Text("Even Keeled", "이븐 킬드"), (2, 2, 4, 4, 6, 6, 8, 8, 10, 10)),
    _named_schedule("even-keeled-2024", Text("Even Keeled 2024", "이븐 킬드 2024"), (2, 4, 6, 8, 10), "2024"),
    _named_schedule("skip-to-the-brawl", Text("Skip to the Brawl", "스킵 투 더 브롤"), (6, 7, 8, 9, 10)),
    _named_schedule("swift-n-salty", Text("Swift-n-Salty Skirmish", "스위프트 앤 솔티"), (5,) * 5),
    _named_schedule("broadside-barrage", Text("Broadside Barrage", "브로드사이드 배라지"), (10,) * 10),
    _named_schedule("whirlpool", Text("Whirlpool", "월풀"), (9, 9, 7, 7, 5, 5, 3, 3, 1, 1)),
    _named_schedule("past-your-bedtime", Text("Past Your Bedtime", "패스트 유어 베드타임"), (1,)),
)


def _read_schedule(words: str) -> object:
    if not any(char.isalpha() for char in words):
        return tuple(read_ints(words.strip("[]")))
    named = {choice.word: choice.value for choice in _SCHEDULES}
    name = words.replace(",", "-").removesuffix("-skirmish")  # in full, it is the Swift-n-Salty Skirmish
    try:
        return named[read_choice(name, named, Text("schedule", "라운드 구성"))]
    except UnreadableError as error:
        hint = Text(" Or list the hand sizes: 3,5,7.", " 3,5,7처럼 손패 장수를 나열해도 됩니다.")
        raise UnreadableError(error.reason + hint) from None


_VARIANTS = (
    Option(
        "ghost",
        Text("Does Graybeard's ghost join a game for two?", "2인 게임에 유령 그레이비어드가 함께하나요?"),
        (
            Choice("off", "off", Text("the two play alone", "둘이서만 합니다"), "guide 4"),
            Choice("2021", "2021", Text("he plays a third hand", "세 번째 손패를 맡습니다"), "2021"),
            Choice(
                "2024",
                "2024",
                Text(
                    "he plays, Loot stays out, and the round's opener follows his lead",
                    "유령이 함께하고, 약탈품을 빼며, 유령이 리드하면 라운드 시작 플레이어가 두 번째로 냅니다",
                ),
                "2024",
            ),
        ),
    ),
    Option(
        "pirate-powers",
        Text("Do the five pirates have powers?", "다섯 해적에게 능력이 있나요?"),
        (
            Choice("false", False, Text("all pirates are alike", "해적은 모두 같습니다"), "guide 4.2.1"),
            Choice("true", True, Text("a pirate that wins uses its power", "트릭을 딴 해적이 능력을 씁니다"), "2021"),
        ),
    ),
    Option(
        "scoring",
        Text("How is a round scored?", "라운드 점수는 어떻게 계산하나요?"),
        (
            Choice("classic", "classic", Text("by the bid", "예측승수에 따라"), "guide 4.4"),
            Choice("rascal", "rascal", Text("Rascal scoring: 10 a card", "라스칼 방식: 카드 한 장에 10점"), "2021"),
            Choice(
                "cannonball",
                "cannonball",
                Text(
                    "Rascal scoring with a choice of grapeshot or cannonball", "포도탄과 대포알 중에 고르는 라스칼 방식"
                ),
                "2021",
            ),
        ),
        is_variant=True,
    ),
    Option(
        "schedule",
        Text(
            "How many cards does each round deal? Give a name, or a list such as 3,5,7.",
            "라운드마다 몇 장을 나누나요? 이름이나 3,5,7 같은 목록으로 정합니다.",
        ),
        _SCHEDULES,
        read_other=_read_schedule,
        write_other=lambda sizes: ",".join(map(str, sizes)),
        is_variant=True,
    ),
)


def _expansion_card(name: str, title: Text) -> Option:
    question = Text(
        f"With the expansion, is {title.en} in the deck?", f"확장판의 {with_particle(title.ko, '을/를')} 덱에 넣나요?"
    )
    choices = (_choice(True, "shuffled in", "넣습니다", BOOKLET), _choice(False, "left out", "넣지 않습니다", BOOKLET))
    return Option(name, question, choices, needs="expansion")


_EXPANSION = (
    Option(
        "expansion",
        Text("Are the cards of the 2025 expansion in the deck?", "2025년 확장판의 카드를 덱에 넣나요?"),
        (
            _choice(False, "left out", "넣지 않습니다", "guide 2"),
            _choice(True, "19 more cards, and up to 9 players", "카드 19장을 더하고 9명까지 합니다", BOOKLET),
        ),
        is_variant=True,
    ),
    *(_expansion_card(row.option, row.title) for card, row in STOCK.items() if card in EXPANSION_CARDS and row.option),
    Option(
        "locker-on-miss",
        Text("Does Davy Jones' Locker pay on a missed bid?", "예측에 실패해도 데비 존스의 상자의 점수를 받나요?"),
        (
            _choice(False, "only an exact bid earns its 20s", "예측에 성공해야 받습니다", "our reading"),
            _choice(True, "it always pays", "언제나 받습니다", "other programs"),
        ),
        needs="expansion",
    ),
    Option(
        "mary-chooses",
        Text("Whose hand may Mary Thorne choose?", "메리 쏜은 누구의 손패를 고를 수 있나요?"),
        (
            _choice("anyone", "anyone's, her own too", "자기 손패를 포함해 누구든", "our reading"),
            _choice("opponent", "only an opponent's", "상대의 손패만", "other programs"),
        ),
        needs="expansion",
    ),
    Option(
        "expansion-one-off",
        Text(
            "Under Rascal scoring, what do the extra 7s and 8s and the Locker count on a bid that is one off?",
            "라스칼 방식에서 예측이 1승 빗나가면 확장 7, 확장 8, 데비 존스의 상자의 점수는 어떻게 되나요?",
        ),
        (
            _choice("nothing", "nothing", "계산하지 않습니다", "our reading"),
            _choice("half", "half", "절반을 계산합니다", "other programs"),
        ),
        needs="expansion",
    ),
)

_RULES_2021 = Rules(zero_bid="cards", ghost="2021")

_PRESETS = (
    Preset("guide", Text("The Skull King guide's basic game: 70 cards.", "스컬킹 가이드의 기본 게임: 70장."), Rules()),
    Preset(
        "advanced",
        Text(
            "The guide with Loot, Kraken and White Whale: 74 cards.", "약탈품, 크라켄, 흰고래를 넣은 상급자 룰: 74장."
        ),
        Rules(loot=True, kraken=True, whale=True),
    ),
    Preset(
        "2013",
        Text("Schmidt Spiele's edition: 66 cards, 2 to 6 players.", "슈미트 슈필레판: 66장, 2~6명."),
        Rules(
            box="2013",
            suit_set_by="first-number",
            mermaid_bonus=50,
            pirate_bonus=0,
            king_paid_for="pirates-and-tigress",
        ),
    ),
    Preset(
        "2018",
        Text(
            "68 cards without the add-ons, 2 to 6 players. Known only through other people's summaries.",
            "확장을 뺀 68장, 2~6명. 다른 사람의 요약으로만 확인했습니다.",
        ),
        Rules(box="2018", mermaids=False, mermaid_bonus=50, pirate_bonus=0, king_paid_for="earlier-pirates"),
    ),
    Preset(
        "2021",
        Text(
            "Grandpa Beck's rulebook: 70 cards, with Graybeard for two players.",
            "그랜파 벡스 규칙서: 70장, 2명이면 그레이비어드가 함께합니다.",
        ),
        _RULES_2021,
    ),
    Preset(
        "2024",
        Text(
            "The revised rulebook: 70 cards, with Graybeard for two. Known only through other people's summaries.",
            "개정 규칙서: 70장, 2명이면 그레이비어드가 함께합니다. 다른 사람의 요약으로만 확인했습니다.",
        ),
        replace(
            _RULES_2021,
            eight_player_hand="eight",
            creature_frees_suit=True,
            empty_whale_leader="would-have-won",
            tie="extra-round",
            ghost="2024",
        ),
    ),
)

CATALOG = Catalog((*_DECK, *_TRICKS, *_SCORES, *_VARIANTS, *_EXPANSION), _PRESETS)
