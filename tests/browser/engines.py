"""WebKit and Firefox at a phone's size, by WebDriver: Playwright drives only its own builds."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tests.samples import needs

WIDTH, HEIGHT = 375, 553
# MiniBrowser's toolbar would keep its window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"
QUIET_FIREFOX = {
    "app.update.disabledForTesting": True,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
FIND = """
const [selector, text] = arguments;
return [...document.querySelectorAll(selector)].find(
  (one) => one.getClientRects().length && !one.closest("[inert]") && one.textContent.includes(text),
);
"""
IS_STILL = """
return document.getAnimations().every(
  (one) => one.playState !== "running" || one.effect.getTiming().iterations === Infinity,
);
"""


def _program(name):
    return needs(shutil.which(name), f"{name} on the PATH")


@contextmanager
def _display():
    command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(home):
    program = _program("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(needs(browser, "WebKitGTK's MiniBrowser"))
    options.add_argument("--automation")
    (home / "gtk-3.0").mkdir(parents=True)
    (home / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    with _display() as display:
        settings = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "CACHE", "DATA")}
        settings |= {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, env=os.environ | settings)
        with webdriver.WebKitGTK(options, service) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(WIDTH, HEIGHT + toolbar)
            yield Phone(driver, "webkit")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or _program("firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in QUIET_FIREFOX.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": WIDTH, "height": HEIGHT}
        )
        yield Phone(driver, "firefox")


class Phone:
    def __init__(self, driver, engine):
        self.driver, self.engine = driver, engine
        driver.command_executor.client_config.timeout = 30
        self.open, self.run = driver.get, driver.execute_script

    def waits_for(self, script, *arguments):
        wait = WebDriverWait(self.driver, 20, 0.05, [StaleElementReferenceException])
        failure = f"{self.engine} waited for {arguments or script}"
        return wait.until(lambda _driver: self.run(script, *arguments), failure)

    def sees(self, text="", within="main"):
        return self.waits_for(FIND, within, text)

    def tap(self, text="", within="button, a, summary"):
        """By the pointer, so that what is covered can't be tapped. WebKit's `click` may hang."""
        target = self.sees(text, within)
        self.run("arguments[0].scrollIntoView({block: 'nearest'})", target)
        self.waits_for(IS_STILL)
        ActionChains(self.driver, duration=0).click(target).perform()

    def type(self, text):
        ActionChains(self.driver).send_keys(text).perform()

    def fits(self):
        page = "document.documentElement"
        return self.waits_for(
            f"return {page}.scrollWidth === {WIDTH} && {page}.scrollHeight === {HEIGHT}"
        )

    def picture(self, name):
        if folder := os.environ.get("SCREENS"):
            self.waits_for(IS_STILL)
            # WebKit may wait for a frame that a still page never draws.
            self.run("document.body.animate({ opacity: [1, 0.999] }, 2000)")
            self.driver.save_screenshot(Path(folder, f"{self.engine}-{name}.png"))
