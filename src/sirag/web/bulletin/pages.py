"""The bulletin as HTML: static pages for any web space, and the same for the arbiter's preview."""

from pathlib import Path

from django.template.loader import render_to_string

from sirag.browser.assets import lean, version
from sirag.web.bulletin.contents import Bulletin

APP = "app"
"""The folder of the pocket, beside the pages."""
_STYLES = ("page.css", "desk/standings.css", "bulletin.css")
_STATIC = Path(__file__).parents[1] / "static"


def static_pages(bulletin: Bulletin) -> dict[str, bytes]:
    shared = {"bulletin": bulletin, "app": f"{APP}/", "version": version(), "logo": "logo.jpg"}
    texts: dict[str, str] = {"index.html": render_to_string("bulletin/index.html", shared)}
    for one in bulletin.rounds:
        page = render_to_string("bulletin/round.html", shared | {"round": one})
        texts[f"round-{one.number}.html"] = page
    texts["style.css"] = "".join(lean(_STATIC / name) for name in _STYLES)
    logo = {"logo.jpg": bulletin.logo} if bulletin.logo else {}
    return {name: text.encode() for name, text in texts.items()} | logo


def preview(bulletin: Bulletin, app: str, logo: str, **notes: object) -> bytes:
    """`app` and `logo` are their addresses on this Sirag."""
    context = {"bulletin": bulletin, "app": app, "logo": logo, **notes}
    return render_to_string("bulletin/preview.html", context).encode()
