"""Pictures, spreadsheets and the engine run in a process that ends when idle, to free memory."""

from sirag.web.helper.pool import Busy, call
from sirag.web.helper.process import Unfinished

__all__ = ["Busy", "Unfinished", "call"]
