"""The web app. Its routes are public; its Python names are not."""

__all__: list[str] = []
