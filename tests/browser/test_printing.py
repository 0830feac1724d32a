"""The page on which the arbiter waits for a file."""

import pytest
from playwright.sync_api import expect

from sirag.web.desk.actions import contests
from tests.browser.hands import sees, sign_in
from tests.web.contests import Desk


@pytest.mark.long
def test_she_is_told_when_the_file_that_she_waits_for_goes_out_of_date(phone):
    desk, page = Desk().start(), phone()
    sign_in(page, desk.account)
    page.goto(desk.post("print/", kind="diplomas").redirect_chain[-1][0])
    expect(page.locator("progress")).to_be_visible()
    contests.change(desk.contest, {"name": "Cupa Toamnei"})
    sees(page, "nu mai este la zi")
