"""The key pair by which push services know this Sirag."""

from sirag.web import helper
from sirag.web.channels.key_pairs import new_key_pair
from sirag.web.channels.models import PushKeys


def push_keys() -> PushKeys:
    """Made the first time. Phones subscribe to one pair, so it must outlive moves and restores."""
    if keys := PushKeys.objects.first():
        return keys
    # The libraries that make them would otherwise stay in the starting process for good.
    made = helper.call(new_key_pair)
    return PushKeys.objects.get_or_create(pk=1, defaults=made)[0]
