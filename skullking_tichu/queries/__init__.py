"""An analyst's own questions about the rows of a run or of real games, with honest intervals."""

from skullking_tichu.queries.estimating import query, rows
from skullking_tichu.queries.results import QueryResult
from skullking_tichu.stats.querying import Group

__all__ = ["Group", "QueryResult", "query", "rows"]
