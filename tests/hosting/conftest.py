import pytest

from tests.postgres import postgres_url


@pytest.fixture
def postgres():
    with postgres_url() as url:
        yield url
