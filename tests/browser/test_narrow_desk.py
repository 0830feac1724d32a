"""Every page of the arbiter's on a phone, with the longest names that Sirag takes."""

import pytest

from sirag.contest.rosters import Entrant
from sirag.web.accounts.models import Account, Invitation
from sirag.web.desk.actions import players
from sirag.web.desk.models import Contest
from tests.browser.hands import press, sees, sign_in
from tests.web.contests import Desk, account, photo_with_a_location
from tests.web.piles import Inbox, printed

LONG = "Constantinescu-Brâncoveanu"
UNBROKEN = "Maximilianalexandruconstantin" * 2
ADDRESS = f"{UNBROKEN.lower()}@inspectoratul-scolar-judetean.example.org"
# What is typed in a field scrolls with its caret, and a zoomed photo is meant to be moved.
HIDDEN = """() => [...document.querySelectorAll("body, body *")]
  .filter((one) => !one.closest("input, select, textarea, svg, .unseen, .zooming *"))
  .filter((one) => {
    const box = one.getBoundingClientRect();
    const clips = getComputedStyle(one).overflowX !== "visible";
    const isCut = clips && one.scrollWidth > one.clientWidth + 1;
    return box.width > 0 && (box.left < 0 || box.right > 360.5 || isCut);
  })
  .map((one) => one.outerHTML.slice(0, 80))
  .concat(document.documentElement.scrollWidth > 360 ? ["the page"] : [])"""


def enter_long_names(desk, count=21):
    year = desk.contest.first_day.year
    entrants = [
        Entrant(
            f"Ana-Maria {at}", LONG, year - 9 - at % 7 // 6 * 4, f"Palatul {LONG}", f"{at}{ADDRESS}"
        )
        for at in range(count)
    ]
    alone = Entrant(UNBROKEN, UNBROKEN, year - 18, UNBROKEN, ADDRESS, "+40722000000")
    players.enter(desk.contest, [*entrants, alone])


@pytest.fixture
def look(phone, picture):
    """Opens each address, or takes the open page, and fails at the end if anything was hidden."""
    page, faults = phone(device_scale_factor=1), {}

    def look(*addresses):
        for address in addresses or [None]:
            assert not address or page.goto(address).ok, address
            page.evaluate(
                "() => document.querySelectorAll('details').forEach((one) => one.open = true)"
            )
            look.count += 1
            picture(page, f"narrow-{look.count:02}", whole=True)
            if hidden := page.evaluate(HIDDEN):
                faults[page.url] = hidden[:3]

    look.page, look.count = page, 0
    yield look
    assert faults == {}


@pytest.mark.long
def test_nothing_is_hidden_off_the_side(look, smtp, settings):
    page = look.page
    look("/sign-in/", "/password/", Invitation.objects.create().get_absolute_url())
    desk = Inbox(shared=True, age_limits=[11, 15], is_public=True, arbiter_email=ADDRESS)
    Account.objects.update(is_owner=True, name=UNBROKEN)
    Contest.objects.update(name=f"Cupa {UNBROKEN}")
    desk.contest.panel.arbiters.add(account(ADDRESS))
    sign_in(page, desk.account)

    fresh = Desk([], age_limits=[11, 15], way="link")
    fresh.contest.panel.arbiters.add(desk.account)
    look("/desk/", "/desk/new/", "/desk/words/", "/owner/", f"{fresh.url}players/")
    page.get_by_label("Sau lipiți").fill(f"{LONG} Ana-Maria, 1950, {ADDRESS}\nPop Ana, 2015")
    press(page, "Vezi ce s-a înțeles")
    sees(page, "Am înțeles bine?")
    look()
    enter_long_names(fresh)
    look(*(fresh.url + path for path in ("", "players/", "ways/", "rounds/", "rounds/by-hand/")))
    fresh.post("rounds/next/")
    look(f"{fresh.url}rounds/1/", f"{fresh.url}name/")
    fresh.press_start()
    fresh.post(fresh.game().at_desk, scores="", A=412, B=377, version=0)
    look(*(fresh.url + path for path in ("links/", "", "rounds/1/", "standings/", "inbox/")))

    entry = desk.pairings[0].a
    players.change(entry, {"given": UNBROKEN, "family": LONG, "email": ADDRESS, "way": "server"})
    desk.drop({"a.png": printed(desk.pairings[0]), f"{UNBROKEN}.jpg": photo_with_a_location()})
    desk.post("links/")
    unfiled = desk.contest.folders.get(pairing=None).pieces.get()
    paths = ["", "links/", "inbox/", f"inbox/{unfiled.pk}/", desk.game().at_desk]
    paths += [f"players/{entry.pk}/", f"players/{entry.pk}/erase/", "settings/", "delete/"]
    look(*(desk.url + path for path in paths), desk.game().url("arbiter"))
    look(f"/standings/{desk.contest.public_token}/", entry.get_absolute_url(), "/desk/")
    press(page, "Invită un arbitru")
    sees(page, "O invitație")
    look()
    settings.THIS_COMPUTER_ONLY = True
    look("/desk/", "/computer/")
