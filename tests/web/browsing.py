"""Debian's Chromium under Playwright. It can resolve no name, and has no traffic of its own."""

import shutil

import pytest

from tests.dispatcher import require, wait_for
from tests.web.serving import LIMIT

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_DOUBLE_TAP = 320  # milliseconds


def chromium():
    """For a fixture."""
    require("chromium")
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the extra `browser`")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"), args=_ARGUMENTS)
        yield browser
        browser.close()


class Screen:
    """One browser profile with one page. It keeps every error, policy violation and request."""

    def __init__(self, browser, url, device=PHONE, script="", **options):
        self.context = browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce", **device, **options})
        self.context.set_default_timeout(LIMIT * 1000)
        self.context.add_init_script(script or "0")
        self.page, self.errors, self.requests = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        self.page.on("request", lambda request: self.requests.append(request.url))
        if url:
            self.open(url)

    def open(self, url):
        self.page.goto(url)
        self.page.wait_for_selector("#switches")

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def tap(self, *names):
        """By the keyboard, so that two in one place are not taken for a double tap. Each leads to another screen."""
        for name in names:
            pressed = (button := self.button(name)).get_attribute("data-press")
            button.press("Enter")
            if pressed == "more":
                self.page.wait_for_selector("#subtitle")
            else:
                self.page.wait_for_selector(f'[data-press="{pressed}"]', state="detached")

    def roll(self, heard):
        self.page.wait_for_selector("#roll.ready")
        self.pause()
        self.page.locator("#roll").press("Enter")
        self.hear(heard)

    def pause(self):
        self.page.wait_for_timeout(_DOUBLE_TAP)

    def until(self, script):
        """Playwright's own wait would need the policy to allow eval."""
        wait_for(lambda: self.page.evaluate(script))

    def hear(self, text):
        self.page.locator("#said p", has_text=text).first.wait_for(state="attached")

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.textContent.trim()")
