"""Reports that a player would read and a statistician would trust."""

from skullking_tichu.reporting.api import findings, report_chart, report_tables, write_report

__all__ = ["findings", "report_chart", "report_tables", "write_report"]
