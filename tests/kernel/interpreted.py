"""The kernel's own source, run as plain Python, so that a test can edit it or look inside without compiling."""

import sys
from functools import reduce
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import SimpleNamespace

from skullking_tichu import kernel
from skullking_tichu.kernel import jit


def _unchanged(value):
    return value


_PLAIN_JIT = SimpleNamespace(**vars(jit) | dict.fromkeys(("compiled", "helper", "hot"), _unchanged))


class Interpreted:
    """Each attribute is a module of the kernel. A `fault` is a module's name, some of its text, and a replacement."""

    def __init__(self, game, fault=None, folder=None, root=None):
        self.game, self.fault, self.root = game, fault, root or self
        self.folder = folder or Path(kernel.__file__).parent / game

    def __getattr__(self, name):
        is_package = (self.folder / name).is_dir()
        found = Interpreted(self.game, self.fault, self.folder / name, self.root) if is_package else self._run(name)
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
        package = f"{kernel.__name__}.{self.game}"
        if name == jit.__name__:
            return _PLAIN_JIT
        if name.startswith(package):
            return reduce(getattr, name.removeprefix(package).split(".")[1:], self.root)
        return __import__(name, *arguments)
