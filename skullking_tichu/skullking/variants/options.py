"""The options that switch the other ways to play on."""

from skullking_tichu.core.errors import UnreadableError
from skullking_tichu.core.options import Choice, Option
from skullking_tichu.core.text import Text
from skullking_tichu.core.values import read_choice, read_ints
from skullking_tichu.skullking.rules import TEN_ROUNDS


def _named_schedule(name: str, sizes: tuple[int, ...], source: str = "2021") -> Choice:
    listed = ", ".join(map(str, sizes))
    return Choice(name, sizes, Text(f"hands of {listed}", f"손패 {listed}장"), source)


_SCHEDULES = (
    _named_schedule("standard", TEN_ROUNDS, "guide 4.1"),
    _named_schedule("even-keeled", (2, 2, 4, 4, 6, 6, 8, 8, 10, 10)),
    _named_schedule("skip-to-the-brawl", (6, 7, 8, 9, 10)),
    _named_schedule("swift-n-salty", (5,) * 5),
    _named_schedule("broadside-barrage", (10,) * 10),
    _named_schedule("whirlpool", (9, 9, 7, 7, 5, 5, 3, 3, 1, 1)),
    _named_schedule("past-your-bedtime", (1,)),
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


VARIANT_OPTIONS = (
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
    ),
)
