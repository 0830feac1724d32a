"""Claims against the rules: what was really played, and what went wrong."""

from sirag.referee.checking import check
from sirag.referee.findings import Finding, Kind
from sirag.referee.report import Report

__all__ = ["Finding", "Kind", "Report", "check"]
