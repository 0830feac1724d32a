import pytest

from tests.postgres import postgres_url


@pytest.fixture
def postgres():
    with postgres_url() as url:
        yield url


@pytest.fixture
def data(settings, tmp_path, monkeypatch):
    """An empty data folder for all but the database."""
    settings.DATA = tmp_path / "data"
    settings.DATA.mkdir()
    monkeypatch.setenv("SIRAG_DATA", str(settings.DATA))
    return settings.DATA
