"""A person at the console, who only clicks, taps and types."""

import re
import time

from playwright.sync_api import expect

from tests.conftest import unavailable
from tests.support.clients import ok
from tests.support.commands import ROOT

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE_MS = 60_000
"""Only a failing test waits this long."""
SERVER_STOPPED = r"ERR_CONNECTION_REFUSED http://127\.0\.0\.1:"
"""A test's own server stops before its pages close, and they may still be fetching."""
OVERTAKEN = r"status of 409 .*/check$"
"""Chromium logs every refusal, and another device may close a prompt while this one checks its draft."""
AXE = ROOT / "tools/console/node_modules/axe-core/axe.min.js"
RECORD_TOASTS = """window.toasts = new Set();
new MutationObserver(() => document.querySelectorAll(".toast").forEach((it) => toasts.add(it.textContent)))
  .observe(document, { childList: true, subtree: true })"""
STEADY_MIDDLE = """async (element) => {
  const { takesTaps } = await import(new URL("console/shell/tap-guard.js", location));
  const drawn = element.closest(".window");
  if (!drawn) element.scrollIntoView({ block: "nearest" });
  for (let tries = 0; tries < 100; tries++) {
    await new Promise((done) => setTimeout(done, tries ? 60 : 20));
    if (!element.isConnected) return null;
    const { x, y, width, height } = element.getBoundingClientRect();
    if (takesTaps(element)) return [x + width / 2, y + height / 2];
  }
  throw new Error("The control never came to rest.");
}"""
SERIOUS = """async (rules) =>
  (await axe.run({ resultTypes: ["violations"], ...(rules && { runOnly: rules }) })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""
SMALL_TARGETS = """(controls) => controls
  .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".prose, .hint"))
  .map((each) => each.closest("label") ?? each)
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""


def link_for(client):
    """An invite for another device of a seat that the test also plays over HTTP."""
    return f"{client.server.url}/#invite={ok(client.post('/invites', {'role': 'device'}))['code']}"


class Visitor:
    def __init__(self, context):
        context.set_default_timeout(PATIENCE_MS)
        self.page, self.faults, self.tolerated = context.new_page(), [], None
        self.devtools = context.new_cdp_session(self.page)
        self.page.add_init_script(RECORD_TOASTS)
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.page.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        self.page.on("console", self._heard)  # Chromium reports a breach of the policy here too

    def _heard(self, message):
        said = f"{message.text} {message.location['url']}"
        if message.type == "error" and not any(
            each and re.search(each, said) for each in (OVERTAKEN, SERVER_STOPPED, self.tolerated)
        ):
            self.faults.append(said)

    def sit(self):
        self.press("Take your seat")
        return self.wait_for_game()

    def wait_for_game(self):
        """A new person is shown their recovery code first."""
        self.page.locator(".game, .recovery-code").wait_for()
        if self.page.locator(".recovery-code").count():
            self.press("I have kept it")
        expect(self.page.locator(".window [data-space]").first).to_be_attached()
        expect(self.page.locator("[data-connection=live]")).to_be_attached()
        self.settle()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).last

    def middle_of(self, target):
        """Where to tap a locator, once the console would take a tap there."""
        target.wait_for()
        return target.evaluate(STEADY_MIDDLE) or self.middle_of(target)

    def touch(self, x, y):
        """A finger on a phone and the mouse on a laptop, at once."""
        is_phone = self.page.viewport_size == PHONE["viewport"]
        (self.page.touchscreen.tap if is_phone else self.page.mouse.click)(x, y)

    def tap(self, target):
        """Use this for `click` and `check`, which are quicker than the console lets anyone be."""
        expect(target).to_be_enabled()
        self.middle_of(target)
        (target.tap if self.page.viewport_size == PHONE["viewport"] else target.click)()

    def double_tap(self, target):
        """The touches carry their own times, so they are as close on a busy machine."""
        x, y = self.middle_of(target)
        start = time.time()
        for step, points in enumerate([[{"x": x, "y": y}], []] * 2):
            touch = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
            self.devtools.send("Input.dispatchTouchEvent", touch | {"timestamp": start + step * 0.05})

    def press(self, name):
        self.tap(self.button(name))

    def tap_space(self, space):
        self.settle()
        self.touch(*self.middle_of(self.page.locator(f'.window [data-space="{space}"]')))

    def tab(self, name):
        self.tap(self.page.get_by_role("navigation", name="Panels").get_by_role("link", name=name))

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def pick(self, label, words):
        """One of a field's values: short ones are buttons, and long ones a menu."""
        if self.field(label).evaluate("(field) => field.localName") == "select":
            self.field(label).select_option(label=words)
        else:
            self.tap(self.field(label).get_by_role("radio", name=words, exact=True))

    def text(self, words):
        return self.page.get_by_text(words).filter(visible=True).first

    def is_told(self, words):
        """Wait for a toast, which may have come and gone."""
        self.page.wait_for_function("(words) => [...toasts].some((each) => each.includes(words))", arg=words)

    def settle(self):
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def overflows(self):
        """Whether anything in sight would have to be scrolled sideways."""
        wider = "parts => parts.some((part) => part.scrollWidth > part.clientWidth)"
        return self.page.locator("html, .scroller, .masthead").evaluate_all(wider)

    def assert_accessible(self):
        """Axe finds nothing serious in light, dark or text at 200%, and nothing is small or overflows."""
        self.settle()
        if not AXE.exists():
            unavailable("axe-core, which `make console-check` installs,")
        if not self.page.evaluate("'axe' in window"):
            self.devtools.send("Runtime.evaluate", {"expression": AXE.read_text(encoding="utf-8")})
        controls = self.page.locator("button, a[href], summary, input, select, textarea")
        faults = {"small": controls.evaluate_all(SMALL_TARGETS), "light": self.page.evaluate(SERIOUS)}
        faults["overflow"] = self.overflows()
        self.page.emulate_media(color_scheme="dark")
        faults["dark"] = self.page.evaluate(SERIOUS, ["color-contrast", "link-in-text-block"])
        self.page.emulate_media(color_scheme="light")
        self.page.evaluate("document.documentElement.style.fontSize = '200%'")
        faults["large"] = self.page.evaluate(SERIOUS, ["color-contrast", "scrollable-region-focusable"])
        faults["large overflow"] = self.overflows()
        self.page.evaluate("document.documentElement.style.fontSize = ''")
        found = {name: each for name, each in faults.items() if each}
        assert not found, found

    def leave(self):
        """Close the tab, and empty the browser's storage for whoever has it next."""
        origin, context = self.page.evaluate("origin"), self.page.context
        self.page.goto("about:blank")
        context.set_offline(False)
        self.devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        self.page.close()

    def download(self, name):
        with self.page.expect_download() as started:
            self.press(name)
        return started.value.path().read_text()
