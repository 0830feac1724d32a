"""The key pair by which push services know this Sirag."""

from sirag.web.channels.models import PushKeys


def push_keys() -> PushKeys:
    """Made the first time. Phones subscribe to one pair, so it must outlive moves and restores."""
    if keys := PushKeys.objects.first():
        return keys
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    made = {"private": private.decode(), "public": public.decode(), "for_browsers": for_browsers}
    return PushKeys.objects.get_or_create(pk=1, defaults=made)[0]
