"""Each seed plays one contest."""

import tempfile

import pytest
from hypothesis import HealthCheck, Phase, seed
from hypothesis import settings as hypothesis_settings
from hypothesis.stateful import run_state_machine_as_test

from tests.web.any_order.machine import STEPS, Machine

# A seed's later contests would be mostly copies of its first. Shrinking would take minutes, and a
# failure prints its steps without it.
_ONE_CONTEST = hypothesis_settings(
    max_examples=1,
    stateful_step_count=STEPS,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture
def walk(transactional_db, settings, monkeypatch, tmp_path_factory, no_helpers):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path_factory.mktemp("temporary")))
    settings.DATA = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("SIRAG_DATA", str(settings.DATA))

    def run(number):
        run_state_machine_as_test(seed(number)(lambda: Machine()), settings=_ONE_CONTEST)

    return run


@pytest.mark.parametrize("number", range(2))
def test_a_few_contests(walk, number):
    walk(number)


@pytest.mark.long
@pytest.mark.parametrize("number", range(2, 12))
def test_many_contests(walk, number):
    walk(number)
