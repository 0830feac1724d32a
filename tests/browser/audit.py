"""WCAG 2.2 AA by axe, in both themes, on the narrowest phone."""

from axe_playwright_python.sync_playwright import Axe

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
VIOLATIONS = "async (options) => (await axe.run(options)).violations"


def audit(page):
    """What is wrong with the open page."""
    page.set_viewport_size({"width": 320, "height": 740})
    page.evaluate("() => document.querySelectorAll('details').forEach((one) => one.open = true)")
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(Axe().axe_script)
    faults = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        found = page.evaluate(VIOLATIONS, {"runOnly": TAGS, "resultTypes": ["violations"]})
        faults += [
            (page.title(), theme, rule["id"], node["html"][:120])
            for rule in found
            for node in rule["nodes"]
            if not (rule["id"] == "target-size" and "data-square" in node["html"])
        ]
    page.emulate_media(color_scheme="light")
    if page.evaluate("() => document.documentElement.scrollWidth") > 320:
        faults.append((page.title(), "scrolls sideways"))
    return faults


def audit_all(page, addresses):
    faults = []
    for address in addresses:
        page.context.clear_cookies(name="games")
        assert page.goto(address).status < 500
        faults += audit(page)
    return faults
