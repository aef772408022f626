"""What tables argue about and no clause settles."""

from skullking_tichu.core.text import Text

SILENT_TERMS = """
misdeal: mis-deal misdealt redeal re-deal mulligan dealt-wrong dealt-the-wrong dealt-too-many dealt-too-few
    dealt-an-extra dealt-one-too wrong-number-of-cards too-many-cards card-too-many card-short missing-card
    card-is-missing card-missing dealing-mistake dealing-error 미스딜 딜-미스 딜-실수 잘못-나누 잘못-나눠 잘못-나눴
    잘못-나눈 잘못-돌 잘못-받 잘못-분배 분배-실수 분배-잘못 배분-실수 재분배 리딜 멀리건 더-받았 덜-받았 한-장-더-받
    한-장-덜-받 장수가-안-맞 장수-안-맞 잘못-줬 have-15 15-장 한-장-모자 한-장-부족 한-장-많 한-장이-모자 한-장이-많
    wrong-deal bad-deal
renege: reneg renig revoke illegal-play illegal-move illegal-card misplay wrong-card 리니지 레니게 리보크 잘못-내
    잘못-낸 잘못-냈 잘못-냄 있는데-안-냈 있는데도-안-냈 있었는데-안 있으면서-안-냈 규칙-위반 안-지켰 안-지킨
cheat: cheater foul lied liar violation infraction broke-the-rules break-the-rules breaks-a-rule 반칙 부정-행위 속임
    속이 속였 거짓말 치팅 위반 어기 어겼 어긴 밑장 컨닝 커닝 사기-치 사기-쳤 illegally against-the-rules
slip: accident accidentally by-mistake mistake mistakenly oops forgot forget forgotten 실수 깜빡 깜박 까먹 잊어 잊고
    잊었
undo: take-back takeback take-it-back take-a-card-back take-my-card-back take-back-a-card retract 무르 물러 무를 물리
    물릴 낙장불입 취소 되돌리 되돌려 되돌릴 take-that-back change-my-card pick-it-back
talk: table-talk signal hint communicate communication discuss chat wink gesture 대화 상의 의논 신호 사인 싸인 힌트 훈수
    눈치 귓속말 소통 tell-my-partner tell-partner ask-my-partner 알려줘도 알려주면 말해도 작전 채팅
exposed: expose flashed saw-my saw-his saw-her saw-their show-my show-your fell-on 노출 보여줘도 보였 봐버 떨어뜨 떨궈
    패-보여 패를-보여 카드-보여 카드를-보여 뒤집혔 뒤집어졌
review: look-back look-through take-notes 다시-봐 다시-보 다시-볼 들춰 카운팅 메모 look-at-the-previous look-at-previous
    look-at-past see-the-previous 지난-트릭-보 지난-트릭-확인 이전-트릭-보 이전-트릭-확인
time-limit: timer too-slow too-long stall slow-play 시간-제한 제한-시간 장고 타이머 초읽기
absence: quit leave-early leaves-the-game leave-the-game has-to-leave drop-out join-late joins-late join-mid forfeit
    concede resign 기권 중도 중간에-나가 중간에-빠 중간에-들어 중간에-합류 도중에-나가 탈주 몰수
    arrive-late arrives-late arrived-late comes-late came-late latecomer late-arrival go-home goes-home went-home
    늦게-온 늦게-오 늦게-왔 늦게-와 늦게-도착 지각 집에-가 집에-간 집에-갔
"""

SILENT_CUES = """
misdeal: deal miss, deal slip
renege: not follow minus, not follow after see, not follow slip, not fulfil wish minus, wish optional minus
exposed: see partner hand, see slip
review: see last trick, see before trick, see take trick, see again trick, see end trick
"""
"""Everyday words that raise a topic when they all come together."""

SILENCES = {
    "misdeal": Text("a misdeal", "카드를 잘못 나눈 경우"),
    "renege": Text(
        "what follows a renege, or any other card played against the rules", "낼 수 없는 카드를 이미 낸 경우의 처리"
    ),
    "cheat": Text("penalties for a foul or for cheating", "반칙과 그 벌칙"),
    "undo": Text("taking back a card or a call", "낸 카드나 선언을 무르는 것"),
    "talk": Text("table talk and signals", "게임 중의 대화나 신호"),
    "exposed": Text("a card that was shown or seen", "카드가 남에게 보인 경우"),
    "review": Text("looking back at cards already played", "이미 나온 카드를 다시 보거나 세는 것"),
    "time-limit": Text("time limits", "시간 제한"),
    "absence": Text("joining or leaving during a game", "게임 도중에 들어오거나 빠지는 경우"),
    "slip": Text("how to mend a slip", "실수를 바로잡는 방법"),
}
