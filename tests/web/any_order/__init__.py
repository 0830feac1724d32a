"""No order of arrivals and clicks gives a wrong result, or keeps an erased child's name.

`machine.py` draws the steps. `arrivals.py` makes the files, and `arbiter.py` takes each step
on the desk's pages. `model.py` says what may come of it, and `traces.py` looks for names.
"""

import pytest

pytest.register_assert_rewrite("tests.web.any_order.machine")
