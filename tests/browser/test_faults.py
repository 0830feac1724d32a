"""The watch that every browser test relies on."""

import pytest

from tests.browser.faults import Faults
from tests.browser.web_space import SUB_PATH, web_space

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    ("script", "is_down", "said"),
    [
        ("import('./absent.js')", False, "absent.js"),
        ("import('./there.js')", True, "there.js"),
        ("import('./there.js').then(() => mistyped)", False, "mistyped"),
    ],
)
def test_a_script_that_is_missing_out_of_reach_or_wrong(chromium, tmp_path, script, is_down, said):
    (tmp_path / SUB_PATH).mkdir(parents=True)
    (tmp_path / SUB_PATH / "there.js").write_text("")
    with web_space(tmp_path) as site, chromium().new_context() as context:
        faults, page = Faults(), context.new_page()
        faults.watch(context)
        page.goto(site.url)
        site.is_down = is_down
        with context.expect_event("weberror"):
            page.evaluate(f"() => void setTimeout(() => {script})")
        page.evaluate("() => fetch('.').catch(() => {})")
        (found,) = faults.so_far()
    assert said in found
