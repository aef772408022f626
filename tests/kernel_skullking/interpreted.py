"""The kernel's own source, run as plain Python, so that a test can edit it or look inside without compiling."""

import sys
from functools import reduce
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import SimpleNamespace

from skullking_tichu.engines.skullking.players import PLAYERS
from skullking_tichu.kernel import records, skullking

SOURCES = Path(skullking.__file__).parent


def _unchanged(value):
    return value


_STAND_INS = {
    "skullking_tichu.kernel.jit": SimpleNamespace(compiled=_unchanged, helper=_unchanged, hot=_unchanged),
    "skullking_tichu.kernel.bits": SimpleNamespace(
        count_bits=lambda mask: int(mask).bit_count(),
        lowest_bit=lambda mask: (int(mask) & -int(mask)).bit_length() - 1 if mask else 64,
        highest_bit=lambda mask: int(mask).bit_length() - 1,
    ),
    records.__name__: SimpleNamespace(**vars(records) | {"at": int}),
}


class Interpreted:
    """Each attribute is a module of the kernel. A `fault` is a module's name, some of its text, and a replacement."""

    def __init__(self, fault=None, folder=SOURCES, root=None):
        self.fault, self.folder, self.root = fault, folder, root or self

    def __getattr__(self, name):
        is_package = (self.folder / name).is_dir()
        found = Interpreted(self.fault, self.folder / name, self.root) if is_package else self._run(name)
        setattr(self, name, found)
        return found

    def _run(self, name):
        path = self.folder / f"{name}.py"
        # Numba widens small integers before it computes, and NumPy does not.
        source = path.read_text("utf-8").replace("np.int8", "np.int64")
        if self.fault and self.fault[0] == name:
            _, right, wrong = self.fault
            assert source.count(right) == 1, f"{name}.py must hold {right!r} once"
            source = source.replace(right, wrong)
        module = module_from_spec(ModuleSpec(f"interpreted_{id(self)}_{name}", None))
        module.__file__ = str(path)
        module.__builtins__ = __builtins__ | {"__import__": self._import}
        sys.modules[module.__name__] = module  # annotations are resolved through this
        exec(compile(source, module.__file__, "exec"), vars(module))
        return module

    def _import(self, name, *arguments):
        if name in _STAND_INS:
            return _STAND_INS[name]
        if name.startswith(skullking.__name__):
            return reduce(getattr, name.removeprefix(skullking.__name__).split(".")[1:], self.root)
        return __import__(name, *arguments)

    def session_for(self, plan):
        setup = self.state.set_up(plan.rules, plan.players)
        weights, policies = self.players.weights.weights_for(setup), [PLAYERS[name].code for name in plan.policies]
        return self.session.Session(setup, weights, policies, plan.seed, plan.single_round)
