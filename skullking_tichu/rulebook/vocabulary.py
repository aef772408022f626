"""The words of players, in English and Korean, by what they mean.

An entry is `meaning: word word`, and goes on over indented lines. A hyphen stands for a space, which Korean may leave
out. English words are found with any regular ending, and Korean ones with any particle or ending, so a stem is enough.
A word listed under several meanings may be any of them.
"""

TERMS = """
skull-king: skullking skull sk king 스컬킹 스컬 스킹 스퀄킹 스칼킹 해골왕 해골킹 해골 해적왕 킹 왕
pirate: buccaneer 해적 파이럿 파이렛
mermaid: siren merm alyra sirena 인어 인어공주 머메이드 세이렌 사이렌
tigress: tigres tigris tiger scary-mary mary 티그리스 티그레스 타이그리스 타이그레스 티그 호랑이 스케어리-메리 메리
escape: flag white-flag flee surrender retreat 백기 탈출 도망 도주 항복 깃발 흰-깃발 하얀-깃발 흰기 이스케이프 runaway
    run-away 도망가 도망-카드
loot: booty plunder coin treasure 약탈품 약탈 전리품 루트 금화 보물 동전
alliance: ally allied allies 동맹 연합
kraken: octopus squid 크라켄 크라캔 크라껜 크라겐 문어 오징어
whale: white-whale moby moby-dick 흰고래 고래 백고래 하얀-고래 백경 모비딕
creature: monster sea-monster leviathan beast 괴물 괴수
character: face-card picture-card 캐릭터 인물 그림-카드
special: special-card 특수 특카 스페셜 action-card power-card 특수패 기능-카드
black: trump ruff jolly-roger pirate-flag black-flag spade 검정 검정색 검은 검은색 검 까만 까만색 깜장 까망 블랙 흑 흑색
    으뜸 트럼프 기루다 해적기 해적-깃발 졸리-로저
colour: green yellow purple red blue parrot map chest treasure-chest jade sword pagoda star 초록 녹색 노랑 노란 보라
    빨강 빨간 파랑 파란 앵무새 지도 보물상자
suit: suited color colour 색 색깔 색상 무늬 문양 모양 컬러 수트 슈트
follow: match stick-to 팔로우 따라 따르 따를 맞춰 맞추
void: out-of none-of dont-have do-not-have doesnt-have have-no has-no have-none got-no got-none cant-follow
    cannot-follow run-out ran-out 없으면 없을 없는데 없어 없음 없으 없다 없는 없고 떨어지 떨어졌 떨어짐 no-card-of
    dont-hold lack 없을-때 없으니 없네 안-가지 none-left got-none-left cant-match 못-따라
off-suit: offsuit off-colour off-color slough sluff discard 딴색 다른-색 다른-색깔 다른-색상 색이-다르 색은-다른 색-다른
    색이-다른 색-다르 다른-무늬
bid: bet wager predict prediction guess call declare estimate contract said 예측 예상 승수 비드 비딩 배팅 베팅 입찰 예언
    공약 선언 불렀 부른 부르 불러 부를 승
zero: 0 nil null nada none no-tricks misere nothing 제로 영승 빵승 무승 빵 노트릭 하나도 한-번도
made: make-it hit exact exactly correct right succeed success successful met nail accurate spot-on 성공 맞히 맞혔 맞힌
    맞혀 맞힘 맞추 맞췄 맞춘 맞춰 맞춤 맞으면 맞았 적중 정확 딱 got-it-right make-my-bid made-my-bid make-your-bid 지키
    지켰 달성
miss: fail failure bust wrong incorrect blow blew broke off off-by overbid underbid overtrick undertrick too-many
    too-few went-over go-over go-set fell-short didnt-make dont-make not-make not-made didnt-hit didnt-get only-got
    only-won only-took unsuccessful 실패 틀리 틀려 틀렸 틀린 틀림 못-맞 빗나 초과 미달 오버 망하 망했 망함 차이 더-먹
    덜-먹 더-따 더-땄 덜-따 덜-땄 더-이기 더-이겼 덜-이기 못-먹 못-하면 못-했 못-함 깨지 깨졌 빗나가 어긋 예측보다
    예상보다 more-than-i-bid more-tricks fewer-tricks extra-trick one-more less-than-i-bid over-my-bid under-my-bid
    short-of missed
minus: negative penalty deduct subtract lose lost cost 감점 마이너스 음수 깎 까이 까여 까임 까요 까나 까는 잃 차감 벌점
    패널티 페널티 벌칙 punish punishment 까져 까지나 까인 뺏기 빼나 깍 below-zero under-zero
bonus: extra extra-points additional reward 보너스 추가-점수 추가점 추가-득점 가산점 가산 뽀너스
capture: catch caught kill 잡 포획 사냥 죽이 죽여 먹히 먹혀 먹힌 잡히 잡혀 잡아먹
fourteen: 14 십사
destroy: eat ate swallow sink sunk cancel wipe nullify vanish 파괴 무효 없애 없앤 없어지 없어진 없어져 사라지 사라진
    사라져 날아가 날아간 날라가 삼키 삼킨 소멸 폭파
ghost: graybeard greybeard gray-beard grey-beard dummy 유령 그레이비어드 고스트 회색-수염
power: ability skill 능력 스킬 파워
rosie: 로지
bendt: bahij bandit 벤트 바히즈
rascal: roatan 라스칼 래스컬 라스컬
juanita: 후아니타 주아니타
harry: giant 해리
mary-thorne: thorne mary 메리-쏜 메리-손 메리-소른 메리
con: first-mate first-mate-con 콘 일등-항해사 항해사
monkey: wild-monkey wild-15 원숭이 몽키
plank: walk-the-plank walks-the-plank 널빤지 널판지 판자 플랭크
volley: last-volley 일제-사격 발리 마지막-일제-사격
stingray: spotted-stingray sting-ray ray 가오리 스팅레이 점박이-가오리
locker: davy-jones-locker davy-jones davy 데비-존스 데이비-존스 데비-존스의-상자 로커 라커
extra-card: extra-7 extra-8 extra-seven extra-eight 7x 8x new-7 new-8 expansion-7 expansion-8 minus-5 minus-five plus-5
    plus-five 확장-7 확장-8 추가-7 추가-8 마이너스-5
zero-fourteen: 0-14 0x zero-or-fourteen 0-or-14
stake: wager gamble side-bet 판돈 내기
cannonball: cannon grapeshot 대포 캐논 포도탄
half: halve 절반 반만 반점 반-칸 반-끗 쩜오
undealt: leftover remaining-deck rest-of-the-deck unused 남은-카드 남는-카드 남은-덱 안-나눈 나누지-않은
schedule: shorter-game short-game quick-game fewer-rounds even-keeled whirlpool brawl broadside bedtime salty
    라운드-구성 짧게 단축 스케줄
expansion: expansion-pack 확장판 확장팩 확장
add-on: addon advanced expert expansion 확장 상급 고급
edition: version old older original newer newest printing 판본 버전 구판 신판 초판 년판 에디션 옛날 예전
house-rule: variant variation homebrew 하우스-룰 로컬-룰 변형
bga: board-game-arena 보드게임-아레나 보겜아 아레나

tichu: tischu tichoo teachu 티츄 티추 티쮸
grand: grand-tichu gt large large-tichu big-tichu 라지-티츄 라지-티추 라지 라티 그랜드-티츄 그랜드 그티 대티츄 라티츄
    그티츄 라지티 grande
call: declare declaration announce shout yell said 선언 외치 외쳐 외쳤 외친 외칠 외침 부르 불러 불렀 부른 부를 부름 콜
    지르 질러 질렀
exchange: swap trade schupf push pass-cards card-pass pass-a-card pass-one-card cards-to-pass cards-do-i-pass
    cards-do-we-pass cards-do-you-pass cards-you-pass 교환 패교 주고받 맞바꾸 바꾸 바꿔 바꾼 바꿀 스왑 give-cards
    hand-cards-over 카드-주 카드-넘기 카드-돌리기 한-장씩-주 한-장씩-줘
dragon: drache 용 드래곤 드레곤 드라곤 청룡
phoenix: phx pheonix fenix firebird 봉황 봉 피닉스 불사조 피닉 주작
dog: hound doggy doggo puppy mutt hund 개 강아지 멍멍이 댕댕이 도그 멍멍 개새 개카드 강쥐 똥개
mahjong: mah-jong mah-jongg mahjongg majong mj sparrow bird the-1 the-one-card 1-card 새 참새 마작 마종 짹짹이 1-카드
    1-번-카드 일번
wish: request demand ask-for asked-for call-for called-for name-a named wisher call 소원 요청 요구 콜 위시 지정 주문 빌
    빈 부른-숫자 부른-카드 숫자-부르 숫자-불러 숫자-부를 숫자를-부르 부르 불러 불렀 부른 부를 부탁 소환 wish-for
fulfil: fulfill satisfy meet honour honor obey grant comply 들어주 들어줘 들어줄 들어줬 만족 충족 이행 풀리 풀려 풀린
    풀림 해소 해결
bomb: bomber nuke 폭탄 폭 밤 붐 터뜨 터트 dynamite 봄브 폭탄패 폭턴
quad: four-of-a-kind 4-of-a-kind four-of-the-same 4-of-the-same 포카드 포카 포커 4-카드
straight-flush: sf royal royal-flush straight-bomb run-bomb suited-run suited-straight 스트레이트-플러시
    스트레이트-플러쉬 스티플 스트플 스플 줄폭 줄-폭탄 로티플 스트-플러시 스트레이트-폭탄
flush: same-suit same-colour same-color one-suit one-colour one-color 플러시 플러쉬 같은-무늬 무늬만 무늬가-같 무늬-같
    같은-색 색만-같 같은-문양 같은-모양
straight: run sequence street 스트레이트 스트 스트레잇 스트래이트 줄 런 계단 스트레이드 스트레
pair: double 페어 원페어 쌍
pair-run: stairs staircase steps stepper ladder tractor sisters two-pair 2-pair three-pair 3-pair run-of-pairs
    consecutive-pairs pair-sequence sequence-of-pairs multiple-pairs 연속-페어 연페어 연페 계단 투-페어 쓰리-페어
    연속-쌍 이어진-페어 페어-연속 연속된-페어 pairs-in-a-row pair-straight
triple: trips trio triplet set three-of-a-kind 3-of-a-kind 트리플 트리풀 쓰리-카드 트립 삼봉 석-장
full-house: fullhouse boat fh 풀하우스 풀하 풀집
single: singleton alone lone solo by-itself on-its-own one-card 싱글 한-장 1-장 낱장 단독 혼자 단일
combination: combo poker-hand meld 조합 족보 콤보
consecutive: adjacent in-order in-a-row sequential gap connected 연속 이어지 이어진 이어져 연결 연달아 떨어진
wild: wildcard joker substitute replace stand-in stand-for fill 조커 와일드 대신 대체 대용 만능
ace: 에이스
king: k 킹 케이
wrap: wraparound round-the-corner around-the-corner loop low 백스트 백-스트레이트 순환
partner: teammate team-mate mate pard 파트너 팀원 같은-편 같은-팀 우리-편 우리-팀 내-편 짝 짝꿍 아군 동료 파트나 같은편
    울-편 울-팀 our-side 우리-둘
team: partnership side 팀 편 팀전
opponent: enemy other-team opposing opposition opp rival other-side 상대 상대편 상대-팀 상대방 적 적팀 다른-팀 반대편
pass: skip check knock fold sit-out hold-back 패스 패쓰 넘기 넘겨 쉬어 스킵
give: gift hand-over donate give-away gave given 줘 주는 주나 주면 주고 줌 준 줄-수 줄지 줄까 줬 주기 주어 넘겨 넘기
    넘김 넘길 넘긴 선물 양도 헌납
out: go-out goes-out went-out gone-out finish done shed empty-hand out-of-cards no-cards no-more-cards get-rid 나가 나간
    나갔 나감 나갈 났 나면 난-사람 털 턴-사람 다-턴 다-내 다-낸 다-냈 끝낸 끝냈 끝내 아웃 탈출 났는데 털었 털고 털면
    올인 손-털 다-썼 다-쓰 클리어 played-all play-all-my last-card-played 다-냄 다-털 패-없 카드-없는-사람
double-victory: double-win double-out one-two 1-2 first-and-second 1-st-and-2-nd slam sweep double 원투 더블 더블-윈
    더블-빅토리 따당 1-등-2-등 1-등과-2-등 1-등이랑-2-등 1-2-등 일이등 12-등 one-and-two both-out-first double-finish
    shutout double-victories 원-투 1-위-2-위 1-등하고-2-등 1-등-이랑-2-등
loser: last-player last-place last-person last-guy fourth 4-th stuck left-with left-holding came-last come-last
    finish-last 꼴찌 꼴등 꼴지 꼴치 4-등 사등 마지막-사람 마지막-남은 못-나간 못-턴 못-털 못-낸 last-out out-last
    never-went-out 마지막까지 끝까지-남 4-위 패배자 was-last am-last im-last is-last were-last 못-나가 못-나감
out-of-turn: not-my-turn not-your-turn not-his-turn not-her-turn not-their-turn isnt-my-turn off-turn interrupt jump-in
    cut-in wait 차례-아니 차례-아닌 차례-아닐 차례가-아니 차례가-아닌 차례가-아닐 차례도-아닌 턴-아니 턴-아닌 턴-아닐
    턴이-아니 턴이-아닌 턴이-아닐 순서-아니 순서-아닌 순서가-아니 순서가-아닌 남의-차례 남의-턴 남-차례 끼어들 난입
    before-my-turn not-on-my-turn someone-elses-turn others-turn 차례-상관 순서-상관 턴-상관 순서-무시 다른-사람-차례
    상대-차례 상대-턴
target: 1000 1-k thousand 500 goal play-to play-until up-to 목표 천점 천-점 점-내기 점까지
trichu: 트리츄
dummy: 더미
tientsin: tianjin 톈진 텐진 천진
seigneur: grand-seigneur president 그랑-세뇨르 세뇨르 달무티
counter: point-card scoring-card card-point card-score cards-are-worth cards-worth cards-give-points card-value
    점수-카드 카드-점수 카드별 점수-있는-카드 점수-되는-카드
tribute: tax 조공 세금 상납

lead: led leader open opener start starter begin kick-off 선 리드 시작 선공 선플 선턴 첫-턴 주도권 선-플레이어 선-잡
    선을-잡 선잡이 오프닝 선-치 선-먹 스타트 오픈
direction: clockwise counterclockwise anticlockwise counter-clockwise anti-clockwise which-way left right rotate
    order-of-play turn-order play-order 방향 시계 반시계 왼쪽 오른쪽 도나 도는 돌아 진행-순서 돌아가 도는지 우측 좌측
    play-to-the
seat: sit sat across opposite facing 자리 앉 마주 맞은편
deal: dealt dealer distribute hand-out hand-size 분배 배분 나누 나눠 나눔 나눌 나눈 돌려 돌리 돌림 딜 딜러 장씩
shuffle: reshuffle 섞 셔플 섞어 섞나 섞고 mix-the-cards
deck: box components 덱 구성 구성물 구성품 총-몇-장 전체-카드 들어있 전부-몇-장 in-total
short: not-enough enough run-out ran-out insufficient 모자라 모자람 모자란 모자랄 모자르 모자름 부족
players: people ppl person player-count 인원 몇-명 몇-인 명이서 명까지 how-many-can-play 사람-수 몇-사람
    group large-group big-group
simultaneous: simultaneously same-time at-once together one-at-a-time one-by-one reveal 동시 한꺼번 한-번에 공개 한-명씩
yo-ho-ho: yohoho fist finger pound 요호호 주먹 손가락 두드
tie: tied draw drawn level same-score same-total same-points equal-score tiebreak tiebreaker 동점 무승부 비기 비겼 비김
    동률 공동 타이 점수-같 점수가-같 같은-점수 점수-똑같 연장 even-score 동타 같은-총점 같은-점 비겨
score: point pts pt worth value count tally pay paid earn 점수 점 득점 계산 포인트 얼마 정산 스코어 짜리 매기 세나 세요
    셈
total: sum add-up overall altogether 총점 합계 합산 총합 합 합쳐 합치 합하 누적
trick: pile stack book 트릭 더미 깔린
length: long longer longest shorter more-cards fewer-cards number-of-cards size 장수 길이 긴 길면 길게 짧은 개수 갯수
hierarchy: ranking pecking-order strength rock-paper-scissors 상성 서열 강약 가위바위보 족보 우선순위 card-order
    order-of-cards beats-what power-order 강한-순 센-순 쎈-순 세기
"""

# These say less about a question, and never show by themselves that it is about the games.
LIGHT_TERMS = """
beat: vs versus against outrank stronger strong better defeat top over overtake trump kill win won 이기 이겨 이김 이긴
    이길 이겼 쎄 쎔 쎈 센 세요 세나 세냐 셈 세다 강하 강한 강해 강함 붙으면 붙었 만나면 비교 위에 밟 누르 눌러 덮 받아
    받을 on-a on-an on-top on-top-of 잡 위로 쎄요 우위 answer respond counter-it cover 응수 받아치 이기나 이깁 지나요
win: won winner victory victorious champion 승리 승자 이기 이겨 이김 이긴 이길 이겼 1-등 일등
lose: lost weak weaker weakest worthless useless 지나 지는 지면 져 짐 진다 졌 패배 약하 약한 약해 쓸모
take: took taken get got collect keep kept receive go-to goes-to whose win won 먹 따 땄 딴 딸 가져 갖 획득 얻 받 누구-꺼
    누구-거 누구-것 차지 어디로 어디-가 챙기 챙겨 가져가 가져와 가져오 누구한테-가 소유
play: put put-down lay laid throw threw thrown drop use dump 내 낸 낼 냄 냈 플레이 쓰 써 쓸 쓴 썼 사용 던지 던져 던질 깔
    치고 치면 치는 쳐도 쳤 칠 놓 놔
in: include contain part-of inside within add combine mix attach 넣 포함 끼워 끼우 낀 껴 들어간 들어가 붙여 붙이 섞어
    섞인 만들
who: whom whoever 누구 누가 누굴 어느-쪽
when: timing deadline until 언제 타이밍 시점 언제까지
anytime: any-time whenever any-moment now right-now always 언제든 언제나 아무-때 지금 항상 아무때나 아무-타이밍
how-many: how-much 몇 몇-장 몇-개 얼마나
must: have-to has-to had-to need forced force required mandatory compulsory obliged obligated gotta 반드시 꼭 무조건
    강제 의무 필수 내야 해야 줘야 써야 야-하 야-되 야-돼 야-함
optional: choose-not without skip refuse ignore 안-해도 안-내도 안-하고 안-내고 안-빌 안-불러 생략 무시 일부러 없이
hold: have has having had holding in-hand 있는데 있으면 있어도 있을-때 있는-사람 들고 가지고 갖고 가진 쥐고
hand: 손패 손 패 핸드
round: hand deal 라운드 판 매판
game: match 게임 경기 최종
turn: 차례 턴 순서
first: 1-st earlier earliest initial very-first 먼저 첫 처음 맨-처음 첨 맨첨 최초 1-등 일등 1-위
second: 2-nd 두-번째 2-등 둘째
third: 3-rd 세-번째 3-등 셋째
last: final 마지막 막판 막장 막트릭 막턴
next: following then new 다음 담 그다음
before: prior yet early 전에 전이 전까지 이전 앞에 아직 미리
after: later late too-late afterwards already once 후에 후 뒤에 뒤 이후 나중 늦게 뒤늦 이미 벌써 고-나서 다음에 직후
    고-나면 고-난 하고-나서 한-뒤
end: over stop finish 끝 종료 끝나 끝남 끝났
stay: remain persist continue carry carry-over go-away expire still-active forever how-long 유지 계속 지속 남아 이월
    언제까지 사라지 사라져 없어지 없어져 keep-playing keep-going go-on still-on apply 이어서 유효 적용
left: remaining leftover 남은 남는 남으면 남았
again: re-enter reenter come-back back-in rejoin twice 다시 또 두-번 중복 재참여 back later-on 했다가 하고-나서
change: alter switch modify adjust raise upgrade 변경 바꾸 바꿔 바꿀 바꾼 수정 번복 올리 올려
choose: choice pick decide select say tell specify which 선택 고르 골라 고를 정하 정해 정함 결정 말해 말하
see: look peek view show visible secret hidden face-up face-down 보고 봐 보는 볼 보여 확인 비밀 뒷면 앞면
all: everyone everybody every only nothing-but all-three 모두 전부 다들 죄다 전원 셋-다 넷-다 다 모든 뿐 all-of-us whole
    싹-다 몽땅 나머지
both: two 2 multiple several each-other two-of 둘 둘-다 둘이 두 양 양쪽 끼리 여러 같이 함께 겹치 겹쳐 서로 2-개 둘다
each: per apiece every 마다 당 각각 각자 씩
nobody: no-one noone none 아무도
any: anything whatever free freely 아무 아무거나 마음대로 맘대로 자유 아무것도 뭐든
own: myself self yourself my-own 자기 자신 본인 스스로 셀프 내가-낸 내-카드 내-패 내-거 내-꺼 me-too to-me on-me 나도
    나한테도 저도 urself himself herself themselves
same: equal identical 같은 같으 같아 같다 똑같 동일
different: other another else 다른 다르 달라 딴-거 딴-걸 difference differ 차이점 차이가
high: higher highest big bigger biggest greater above best max maximum most limit 높 큰 크면 커도 커야 크다 최대 최고
    제일 가장 이상 more 더-많 많이 많은 보다-큰 넘게 넘는 넘으 넘어도 넘었 넘기면 exceed
least: minimum shortest lowest lower smaller fewest 최소 적어도 낮 부터 less fewer below 적게 적은 작은 작아 이하
number: rank digit numbered numeric 7 9 11 12 13 seven nine jack queen 숫자 넘버 끗 일반-카드 j q k
kind: type sort 종류 형태 조건
empty: empty-table clear cleared steal 빈-바닥 비어 뺏 빼앗 가로채
break: break-up broke-up split 깨 깨서 쪼개 찢
block: stop prevent avoid dodge 막 막을 막기 피하 피할
middle: mid midway halfway during 중간 도중
place: position finishing-order 등수 순위
plain: normal regular ordinary 일반 보통
name: 이름
table: 바닥 테이블
not: no never cant cannot dont doesnt didnt wont isnt couldnt havent 안 못 아닌 아니 않 불가
one: 1 하나 한 한-번 한-판
three: 3 셋 세-장 세-개 세-마리
four: 4 넷 네-장 네-개
five: 5 다섯
six: 6 여섯
eight: 8 여덟
ten: 10 열
"""

# Sayings that mean several things at once.
IDIOMS = """
lead first: go-first goes-first went-first play-first plays-first first-player first-turn first-move first-card
    first-play 첫-장 첫-카드 먼저-내 먼저-해 먼저-하 먼저-함 먼저-시작 첫-수
lead next: go-next goes-next who-goes-after play-next plays-next
first out: first-player-is-out first-player-goes-out first-player-out out-first finish-first first-place come-first
    came-first
game end: game-over
change bid: take-back-my-bid take-back-a-bid 예측-취소 예측-무르
wish optional: 안-불러도 안-빌어도 안-빌고 안-부르고
special tichu: 용봉개새
renege follow: didnt-follow did-not-follow failed-to-follow forgot-to-follow someone-doesnt-follow 안-따랐
renege follow suit: 있는데-딴-색-냈 있는데-다른-색-냈 있는데-다른-색을-냈 있는데-다른-거-냈 있는데-딴-거-냈 색-안-냈
renege fulfil wish: ignored-the-wish didnt-play-the-wish 소원-무시했 소원-안-냈 소원-어겼
win game: how-do-you-win how-do-i-win how-do-we-win how-to-win objective aim 승리-조건 어떻게-이겨 우승
tichu call: small-tichu little-tichu small 스몰-티츄 스몰-티추 스몰 스티
high hierarchy: strongest best-card highest-card most-powerful 제일-센 가장-센 제일-쎈 가장-쎈 가장-강한 제일-강한 최강
beat same: on-the-same
both bomb: 맞폭 역폭 overbomb counter-bomb
table-of-2 players: just-two only-two-of-us just-the-two-of-us
score how-many: 몇-점
target score: 몇-점-내기 몇-점까지
round how-many: 몇-판 몇-라운드 몇-라
black suit: trump-suit
both team: 양-팀 두-팀
all pass: 다-패스
"""

FILLERS = """
a about actually allow allowed also am an and anybody anyone are as at be because been being between but by came can
card come could count-as did do do-what does effect even ever explain for friend from go goes going gone good-for
guy happen he her here hers him his how i id if ill im into is it its ive just legal let like lol make may me mean
might mine much my of oh ok okay on onto or our please pls possible purpose question really rule s she should so
some somebody someone something still t than that thats the the-point-of their them there theres these they thing
this those though to too try u under up us want was way we went were what what-does whats where whether while why
will with work would you your youre 가능 가능한 같은데 거 건 걸 것 게 경우 괜찮 궁금 규칙 그 그거 그냥 그래도 그러면
그런데 그럼 근데 기능 나 나오 나온 나올 나옴 나와 나왔 내가 내용 다면 대해 도와줘 돼 됐 되 된 될 됨 때 뜻 룰 만약
맞나 맞는 맞죠 무슨 무엇 뭐 뭐-하는 뭐가-좋 뭐야 뭐임 뭔가요 뭘 방금 방법 사람 상황 새로운 설명 수 쓰임 알려 알려줘
어디 어디에-써 어떡 어떤 어떻게 어떻게-써 어떻게-쓰 어케 에선 역할 오늘 왜 용도 용어 우리 이거 이건 이게 이런 인정
있 저 제가 좀 지도-않 진짜 질문 친구 카드 플레이어 하 할 함 해 했 혹시 효과
set-up list 적고 적으 줄어 짝수 합니까 합니다 합의 허용
"""

# The first syllables of particles and endings. A word of one syllable is that word only before one of these.
ENDINGS = (
    "가거게겠고과구기까께나냐네는니다던데도든라랑래려로를마만며면문밖버보부서세시써"
    "아았야어었에여였와요으은을음의이인일임입자잖죠지처카하한할함해했히"
)

TABLE_SIZES = {
    2: ("two", "두", "둘"),
    3: ("three", "세", "셋"),
    4: ("four", "네", "넷"),
    5: ("five", "다섯", "다섯"),
    6: ("six", "여섯", "여섯"),
    7: ("seven", "일곱", "일곱"),
    8: ("eight", "여덟", "여덟"),
    9: ("nine", "아홉", "아홉"),
    10: ("ten", "열", "열"),
}
"""A size as English writes it, as Korean counts people, and as Korean says it alone."""
