"""Read back the rows that `skt query --rows` wrote."""

import csv
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
import pandas as pd

from skullking_tichu.core.errors import Place, UnreadableError
from skullking_tichu.core.scorecard_csv import unescape_formula
from skullking_tichu.core.text import Text
from skullking_tichu.stats.columns import Chunk
from skullking_tichu.stats.move_definitions import table_columns

T = TypeVar("T")


class ExportedRows:
    """The file may have been sorted, filtered or saved again in a spreadsheet."""

    def __init__(self, path: Path, encoding: str | None = None) -> None:
        self.path, self._encoding = path, encoding or "utf-8-sig"
        self._is_parquet = path.suffix.lower() == ".parquet"
        self._delimiter = ","
        header = self._guarded(self._header)
        self.game = "skull-king" if "bid" in header else "tichu"
        self.table = "choices" if "decision_id" in header else "moves" if "held" in header else "rounds"
        self._columns = table_columns(self.game, self.table)
        self.names = [name for name in header if name in self._columns]

    def _header(self) -> list[str]:
        if self._is_parquet:
            import pyarrow.parquet

            return list(pyarrow.parquet.read_schema(self.path).names)
        with self.path.open(encoding=self._encoding, newline="") as file:
            line = file.readline()
        self._delimiter = ";" if ";" in line else ","
        return next(csv.reader([line], delimiter=self._delimiter))

    def chunks(self, names: Sequence[str]) -> list[Chunk]:
        return [self._guarded(lambda: self._chunk(list(dict.fromkeys(["game", *names]))))]

    def _chunk(self, names: list[str]) -> Chunk:
        texts = [name for name in names if self._columns[name].is_text]
        if self._is_parquet:
            frame = pd.read_parquet(self.path, columns=names)
        else:
            frame = pd.read_csv(
                self.path,
                sep=self._delimiter,
                encoding=self._encoding,
                usecols=names,
                dtype=dict.fromkeys(texts, object),
                keep_default_na=False,
                na_values=[""],
                low_memory=False,
            )
        order = ["game", "round", "decision_id"] if {"round", "decision_id"} <= set(names) else ["game"]
        frame = frame.dropna(subset="game").sort_values(order, kind="stable")
        chunk = {name: pd.to_numeric(frame[name]).to_numpy() for name in names if name not in texts}
        chunk["game"] = chunk["game"].astype(np.int64)
        for name in texts:
            chunk[name] = np.array([unescape_formula(words) for words in frame[name].fillna("")], dtype=object)
        return chunk

    def _guarded(self, read: Callable[[], T]) -> T:
        try:
            return read()
        except (OSError, ValueError, LookupError, csv.Error) as error:
            cause = str(error).partition(". ")[0].strip().rstrip(".")
            reason = Text(
                f"These exported rows cannot be read ({cause}). Export them again, or give --encoding.",
                f"내보낸 행을 읽을 수 없습니다({cause}). 다시 내보내거나 --encoding을 지정하세요.",
            )
            raise UnreadableError(reason, place=Place(str(self.path))) from None
