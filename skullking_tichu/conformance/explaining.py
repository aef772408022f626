"""Look for other rules under which the program's wrong answers would be right."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from skullking_tichu.conformance.judging import DEAL, INPUT, judge
from skullking_tichu.conformance.reference import outcome_of
from skullking_tichu.conformance.session import Trial
from skullking_tichu.core.errors import SktError
from skullking_tichu.core.game import AnyGame
from skullking_tichu.core.results import Status
from skullking_tichu.core.text import Text

_MOST_SHOWN = 3
_MOST_SCREENED = 60


@dataclass(frozen=True, slots=True)
class Explanation:
    """Played by `settings` whatever it is asked, a program would give `explained` of the `failures` and every pass."""

    settings: Mapping[str, str]
    explained: int
    failures: int

    def sentence(self) -> Text:
        options = " ".join(f"--set {name}={word}" for name, word in self.settings.items() if name != "preset")
        preset = self.settings.get("preset")
        what = (
            Text(f"the {preset} rules (--rules {preset})", f"{preset} 규칙(--rules {preset})")
            if preset
            else Text(options, options)
        )
        if self.explained == self.failures:
            return Text(
                f"The program agrees with {what.en}: that explains every failure.",
                f"이 프로그램은 {what.ko} 설정과 일치합니다. 모든 실패가 이것으로 설명됩니다.",
            )
        return Text(
            f"With {what.en}, {self.explained} of the {self.failures} failures would pass.",
            f"{what.ko} 설정이라면 실패 {self.failures}개 중 {self.explained}개는 통과합니다.",
        )


def explain(game: AnyGame, trials: Sequence[Trial], smallest: Sequence[Trial]) -> list[Explanation]:
    """The best explanations that no passed trial contradicts. `smallest` are the failures again, shrunk."""
    passed = sorted((trial for trial in trials if trial.status is Status.PASSED), key=lambda trial: trial.probe.size())
    failed = [trial for trial in trials if trial.status is Status.FAILED]
    small = [trial for trial in smallest if trial.status is Status.FAILED]
    sample = small[:: len(small) // _MOST_SCREENED + 1]

    def promising(settings: Mapping[str, str]) -> bool:
        return any(_agreement(sample, settings)) and False not in _agreement(passed, settings)

    def counted(settings: Mapping[str, str]) -> Explanation:
        verdicts = [verdict for verdict in _agreement(failed, settings) if verdict is not None]
        return Explanation(settings, sum(verdicts), len(verdicts))

    presets = [{"preset": preset.name} for preset in game.catalog.presets]
    options = [{option.name: choice.word} for option in game.catalog.options for choice in option.choices]
    found = [counted(settings) for settings in (*presets, *options) if promising(settings)]
    if (together := _together(found)) and promising(together):
        found.append(counted(together))
    found = [each for each in found if each.explained]
    fewest_left = min((each.failures - each.explained for each in found), default=0)
    best = [each for each in found if each.failures - each.explained == fewest_left]
    return best[:_MOST_SHOWN]


def _together(found: Iterable[Explanation]) -> dict[str, str] | None:
    """The options that each explain something, all at once."""
    ranked = sorted((each for each in found if "preset" not in each.settings), key=lambda each: each.explained)
    settings = {name: word for each in ranked for name, word in each.settings.items()}
    return settings if len(settings) > 1 else None


def _agreement(trials: Iterable[Trial], settings: Mapping[str, str]) -> Iterator[bool | None]:
    """Whether each reply is right under the settings; None where they have no such card, table or deal."""
    for trial in trials:
        try:
            probe = replace(trial.probe, rules=_changed(trial.probe.game, trial.probe.rules, settings))
            if probe.rules == trial.probe.rules:
                yield trial.finding is None
                continue
            finding = judge(probe, outcome_of(probe), trial.reply or {})
        except SktError:
            yield None
            continue
        only_impossible = finding and finding.key in (INPUT, DEAL) and finding.expected == "refused"
        as_before = trial.finding and finding and (trial.finding.key, trial.finding.step) == (finding.key, finding.step)
        yield None if only_impossible and not as_before else finding is None


def _changed(game: AnyGame, rules: Any, settings: Mapping[str, str]) -> Any:
    if "preset" in settings:
        return game.catalog.preset_by_name[settings["preset"]].rules
    options = game.catalog.option_by_name
    return replace(rules, **{options[name].field: options[name].read(word) for name, word in settings.items()})
