"""A player who presses real keys and knows only what Orca says."""

import re

from tests.browser.accessibility.desktop import wait_for
from tests.browser.support.app import TIMEOUT_MS

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'(?: ?\{| voice=|$)")
BEARINGS = re.compile(
    r"(row|column) \d+|table with .*|leaving .*|main content|form|(Focus|Browse) mode|.* dialog|\d+ percent"
)
"""What Orca adds of its own accord as the focus moves, by its user's settings."""
CONTROL = re.compile(r"\b(button|link|entry)\b")
WAITING = ("Loading.", "Ready.", "Searching.")
"""Said of a wait, which on a busy machine may be anywhere."""
END = "That is all."
SAY_END = """end => {
  const region = document.createElement("p");
  region.ariaLive = "polite";
  region.id = "end-of-speech";
  [...document.querySelectorAll("body, dialog")].at(-1).append(region);
  region.textContent = end;
}"""


class Orca:
    def __init__(self, desktop, window, url, **options):
        """Opens the address in a new window, on a fixed day."""
        self.page = window.new_page(no_viewport=True, locale="en-GB", timezone_id="UTC", **options)
        self.page.set_default_timeout(TIMEOUT_MS)
        self.page.clock.set_fixed_time("2026-12-25T12:00Z")
        self._desktop = desktop
        self._read_to = desktop.log.stat().st_size
        self._log = ""
        self._unheard = []
        self.page.goto(url)
        # The focus starts in the address bar.
        self.page.bring_to_front()
        self.skip_to("Finished loading")

    def press(self, key):
        self._log = ""
        self._desktop.xdotool("key", key)
        return self

    def type(self, text):
        for at, letter in enumerate(text):
            self._desktop.xdotool("type", letter)
            # An Orca that sees a letter arrive after the next key takes it for autocompletion, and reads it.
            self._wait(lambda at=at: f"OBJECT EVENT: object:text-changed:insert ({at}, 1," in self._log)
        return self.press("Return")

    def go(self, link):
        self.page.evaluate("link => { location.hash = link }", link)
        return self

    def next(self, ignoring=WAITING):
        """The next thing that the page makes Orca say."""
        while True:
            self._wait(lambda: self._unheard)
            words = self._unheard.pop(0)
            if words not in ignoring and not BEARINGS.fullmatch(words.removesuffix(".")):
                return words

    def says(self, *expected):
        """Exactly these, in order, with nothing before or between them. A pattern must match in full."""
        for wanted in expected:
            words = self.next()
            assert wanted.fullmatch(words) if isinstance(wanted, re.Pattern) else words == wanted, (
                f"Orca said {words!r}, not {wanted!r}."
            )
        return self

    def says_only(self, *expected):
        """As `says`, and nothing after. Live regions speak in turn, so one of our own marks the end."""
        self.says(*expected)
        self.page.evaluate(SAY_END, f"{END} {self._read_to}")
        self.says(re.compile(rf"{END} \d+\.?"))
        self.page.evaluate("document.getElementById('end-of-speech').remove()")
        return self

    def skip_to(self, opening):
        while not self.next(ignoring=()).startswith(opening):
            pass
        return self

    def tab_to(self, opening):
        for _ in range(30):
            self.press("Tab")
            while not (words := self.next()).startswith(opening):
                if CONTROL.search(words):
                    break
            else:
                return words
        raise AssertionError(f"Tab never reached {opening!r}.")

    def _wait(self, condition):
        wait_for(lambda: self._listen() or condition(), f"Orca fell silent. See {self._desktop.log}.")

    def _listen(self):
        with self._desktop.log.open("rb") as log:
            log.seek(self._read_to)
            lines, newline, _unfinished = log.read().rpartition(b"\n")
        self._read_to += len(lines + newline)
        text = lines.decode(errors="replace")
        self._log += text
        for line in text.splitlines():
            if speech := SPEECH.search(line):
                # Orca 43 takes any heading that can hold the focus for a clickable one.
                words = re.sub(r" clickable\b", "", " ".join(speech[1].split()))
                self._unheard += [words] if words.strip(".") else []
