"""What the tests of the coach's pages share."""

from sirag.web.games.models import StoredGame
from tests.web.games import Online

JSON = {"Accept": "application/json"}


def practice_game():
    """The newest."""
    return Online.of(StoredGame.objects.filter(practice_level__gt=0).latest("created_at"))
