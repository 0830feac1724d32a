"""How much a request may hold."""

_MOST_MEGABYTES, _MOST_API_MEGABYTES = 40, 1


def most_megabytes(path: str) -> int:
    return _MOST_API_MEGABYTES if path.startswith("/api/") else _MOST_MEGABYTES
