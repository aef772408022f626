"""Where each specification meets its kernel. An engine is imported when first asked for, as it needs Numba."""

import sys
from typing import TYPE_CHECKING

from skullking_tichu.core.errors import SktError
from skullking_tichu.core.text import Text

if TYPE_CHECKING:
    from skullking_tichu.engines.engine import Engine


def _skull_king() -> "Engine":
    from skullking_tichu.engines.skullking.engine import ENGINE

    return ENGINE


def _tichu() -> "Engine":
    from skullking_tichu.engines.tichu.engine import ENGINE

    return ENGINE


_LOADERS = {"skull-king": _skull_king, "tichu": _tichu}


def engine_for(game: str) -> "Engine":
    require_numba()
    return _LOADERS[game]()


def require_numba() -> None:
    """Say why the kernel cannot run, if it cannot."""
    if sys.platform == "emscripten":  # the page brings it compiled
        return
    try:
        import numba  # noqa: F401
    except ImportError as error:
        raise SktError(
            Text(
                f"Simulation, advice and reports need Numba, which cannot be loaded here ({error}). It is not built "
                "for every system, Intel Macs among them. Rulings, checks and conformance work without it.",
                f"시뮬레이션, 조언, 보고서에는 Numba가 필요한데 불러올 수 없습니다({error}). 인텔 맥처럼 Numba가 "
                "지원하지 않는 환경이 있습니다. 판정, 검사, 적합성 시험은 Numba 없이도 됩니다.",
            )
        ) from error
