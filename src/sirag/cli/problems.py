"""Exit statuses, and one plain sentence for each thing that can go wrong."""

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from typer import TyperException

from sirag.language import Unusable, _
from sirag.referee import Report
from sirag.referee.wording import explain
from sirag.rules import RuleError

ALL_IS_WELL, FINDINGS, UNUSABLE = 0, 1, 2
PROBLEMS = (Unusable, RuleError, OSError, TyperException)


def sentence(problem: Exception) -> str:
    match problem:
        case RuleError():
            return explain(problem)
        case OSError():
            return _file_problem(problem)
        case TyperException():
            cause = " ".join(getattr(problem, "format_message", problem.__str__)().split())
            return _("The command can't be used like this (%(cause)s); see --help.", cause=cause)
    return str(problem)


def _file_problem(error: OSError) -> str:
    cause = {
        errno.ENOENT: _("There is no such file or folder."),
        errno.EISDIR: _("This is a folder, not a file."),
        errno.EACCES: _("You don't have permission to use this file."),
        errno.ENOSPC: _("The disk is full."),
    }.get(error.errno or 0, error.strerror or str(error))
    return f"{error.filename}: {cause}" if error.filename else cause


def complain(text: str) -> None:
    print(text, file=sys.stderr)


@contextmanager
def naming(file: str) -> Iterator[None]:
    """Says which of several files a problem is in."""
    try:
        yield
    except (Unusable, RuleError) as problem:
        raise Unusable(f"{file}: {sentence(problem)}") from None


def list_findings(report: Report) -> int:
    if report.stopped:
        complain(report.summary()[0])
    for finding in report.findings:
        complain(report.located(finding))
    return FINDINGS if report.findings else ALL_IS_WELL
