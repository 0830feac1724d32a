"""A task for a helper process, which should not have to import pytest."""

import time

from sirag.door import bounds
from sirag.language import Unusable


def weighed(megabytes):
    """As the door goes through a zip."""
    outcomes = []
    for size in megabytes:
        try:
            bounds.next_item()
            held = b"x" * size * 1_000_000
            time.sleep(30 if size > 100 else 0)
            outcomes.append(len(held) // 1_000_000)
        except Unusable as refusal:
            outcomes.append(type(refusal))
    return outcomes
