"""Ana plays in the second release's pocket. Those screens never change, so neither does this."""

from tests.browser.web_space import web_space


def tap(page, *texts):
    for text in texts:
        reachable = page.locator(":is(button, a):visible:not([inert] *)")
        reachable.filter(has_text=text).first.click()


def from_the_menu(page, *texts):
    tap(page, "Altele")
    page.get_by_role("dialog").wait_for()
    tap(page, *texts)


def send_the_message(page):
    """Copying it counts as sending it, and opens no other app."""
    page.locator(".share").get_by_role("button", name="Copiază").click()
    page.get_by_text("Copiat").wait_for()


def move_without_sending(page, _made):
    tap(page, "Scrie")
    page.keyboard.insert_text("9F UMAN")
    page.keyboard.press("Enter")
    page.locator(".panel .buttons button").last.click()
    page.locator(".share").wait_for()


def move_with_no_signal(page, move):
    """On the release's server, whose board is the pocket's."""
    tap(page, "Scrie")
    page.keyboard.insert_text(move)
    page.keyboard.press("Enter")
    page.locator(".panel .buttons button").last.click()
    page.get_by_text("depunerea ta așteaptă").wait_for()


def ask_to_take_back(page, _made):
    from_the_menu(page, "Corectează o depunere", "1. H4 VENIT", "Doar retrage-o", "Întreabă dacă")
    send_the_message(page)


def announce_a_camp(page, made):
    from_the_menu(page, "Voi lipsi")
    for label, day in zip(("Prima zi", "Ultima zi"), made["camp"], strict=True):
        page.get_by_label(label).fill(day)
    tap(page, "Trimite mesajul")
    send_the_message(page)


def confirm_the_scores(page, _made):
    tap(page, "Scorul e corect")
    send_the_message(page)


DEEDS = {
    "Carla": move_without_sending,
    "Eva": ask_to_take_back,
    "Filip": announce_a_camp,
    "Gabi": confirm_the_scores,
}


def storage_after_a_summer(context, release):
    """The `localStorage` of a phone that has a game with each of Ana's partners."""
    with web_space(release.folder) as site:
        address = f"http://127.0.0.1:{site.server_port}/pocket/"
        for partner, (first, *later) in release.made["links_to_ana"].items():
            page = context.new_page()
            page.goto(f"{address}#{first}")
            tap(page, "Sunt Ana")
            page.locator(".scores").wait_for()
            for link in later:
                page.goto(f"{address}#{link}")
                page.get_by_text("Linkul diferă").wait_for()
            if partner in DEEDS:
                DEEDS[partner](page, release.made)
        (origin,) = context.storage_state()["origins"]
    return origin["localStorage"]
