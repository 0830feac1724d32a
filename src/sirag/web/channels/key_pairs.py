"""Making the key pair of Web Push. It needs no Django, so that a helper process can do it."""


def new_key_pair() -> dict[str, str]:
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    return {"private": private.decode(), "public": public.decode(), "for_browsers": for_browsers}
