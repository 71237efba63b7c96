"""A player who presses real keys and knows only what Orca says and brailles."""

import re

from tests.browser.accessibility.desktop import BRAILLE, IDLE, wait_for

SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)'(?: ?\[?\{| voice=|$)")
BEARINGS = re.compile(
    r"(row|column) \d+|table with .*|leaving .*|main content|form|(Focus|Browse) mode|.* dialog|\d+ percent"
)
"""What Orca adds of its own accord as the focus moves, by its user's settings."""
OWN_COPY_NEWS = "Copied selection to clipboard."
"""Orca's own, if it learns of a copy while the focus rests on a nameless element."""
STORAGE_PROMPT = re.compile(r"alert\.|Allow .* to store data in persistent storage\?")
"""Firefox's own question, at the first win."""
CONTROL = re.compile(r"\b(button|link|entry)\b")
CELL = re.compile(r"(?P<place>[A-G]\d|Stack \d+), (?P<state>.*) push button\.")
WAITING = re.compile(r"\b(Loading|Ready|Searching)\. ?")
"""Said of a wait, which on a busy machine may be anywhere."""
END = "That is all"
IS_SETTLED = """() => !document.querySelector("[data-waiting], .search, [data-moving]")"""
FOCUSED = "() => document.activeElement.outerHTML.slice(0, 200)"
# Again and again: a busy Firefox may report the new region and its text as one change, which is not spoken.
SAY_END = """end => {
  const region = Object.assign(document.createElement("p"), { id: "end-of-speech", ariaLive: "polite" });
  [...document.querySelectorAll("body, dialog")].at(-1).append(region);
  let times = 0;
  const say = () => {
    if (!region.isConnected) return;
    region.textContent = `${end} ${++times}.`;
    setTimeout(say, 1000);
  };
  requestAnimationFrame(() => setTimeout(say));
}"""


def heading(text):
    # Orca leaves the level out when it has already looked at the heading.
    return re.compile(rf"{re.escape(text)}( heading level \d)?\.?")


def matches(wanted, words):
    return wanted.fullmatch(words) if isinstance(wanted, re.Pattern) else words == wanted


class Orca:
    def __init__(self, desktop, run):
        """`run(function, argument)` calls a JavaScript function in the page."""
        self.run = run
        self.since_key = []
        """Everything said since the last key, bearings included."""
        self.braille = ""
        """What the braille display shows."""
        self._desktop = desktop
        self._read_to = desktop.log.stat().st_size
        self._log = ""
        self._unheard = []
        self._awaited_end = None

    def press(self, *keys):
        for key in keys:
            self.catch_up()
            self.since_key = []
            self._desktop.xdotool("key", key)
        return self

    def type(self, text):
        for letter in text:
            self.catch_up()
            self._desktop.xdotool("type", letter)
            # An Orca that sees a letter arrive after the next key takes it for autocompletion, and reads it.
            self._wait(lambda: "OBJECT EVENT: object:text-changed:insert" in self._log)
        return self.press("Return")

    def go(self, link):
        # As Enter on a link would. While an arrow is its last key, Orca reads wherever the caret drifts.
        self.press("Pause")
        self._wait(lambda: "ATSPI_KEY_RELEASED_EVENT" in self._log)
        self.catch_up()
        self.since_key = []
        self.run("link => { location.hash = link }", link)
        return self

    def catch_up(self):
        """Wait until Orca has dealt with every event that has reached it."""
        self._listen()
        self._log = ""
        self._wait(lambda: IDLE in self._log)
        return self

    def wait_for_page(self):
        wait_for(lambda: self.run(IS_SETTLED, None), "The page never settled.")

    def next(self):
        """The next thing that the page makes Orca say."""
        while True:
            self._wait(lambda: self._unheard)
            words = WAITING.sub("", self._unheard.pop(0)).replace(OWN_COPY_NEWS, "").strip()
            if words and not (BEARINGS.fullmatch(words.removesuffix(".")) or STORAGE_PROMPT.fullmatch(words)):
                return words

    def says(self, *expected):
        """Exactly these, in order, with nothing before or between them. A pattern must match in full."""
        for wanted in expected:
            words = self.next()
            assert matches(wanted, words), f"Orca said {words!r}, not {wanted!r}."
        return self

    def opens(self, title, *news):
        """A screen or dialog is named, and its news told. An Orca far behind may take the news first."""
        heard = sorted(
            (self.next() for _ in (title, *news)), key=lambda words: not heading(title).fullmatch(words)
        )
        assert all(map(matches, (heading(title), *news), heard)), f"Orca said {heard}, not {title!r}, {news}."
        return self

    def says_only(self, *expected):
        """As `says`, and nothing after."""
        assert self.says(*expected).hear_out() == []
        return self

    def hear_out(self):
        """All that is still to be said. Live regions speak in turn, so one of our own marks the end."""
        self.wait_for_page()
        self._awaited_end = f"{END} {self._read_to},"
        self.run(SAY_END, self._awaited_end)
        heard = list(iter(self.next, END))
        self.run("() => document.getElementById('end-of-speech').remove()", None)
        return heard

    def skip_to(self, *wanted):
        """Pass over whatever comes before any of these words."""
        while True:
            self._wait(lambda: self._unheard)
            heard = self._unheard.pop(0)
            if any(words in heard for words in wanted):
                return self

    def tab_to(self, opening, key="Tab"):
        for _ in range(30):
            # What is left of the last stop must not be taken for the next.
            self.catch_up()._unheard.clear()
            self.press(key)
            while not (words := self.next()).startswith(opening):
                if CONTROL.search(words):
                    break
            else:
                if not key.endswith("Tab"):
                    self.let_jump_land()
                return words
        raise AssertionError(f"{key} never reached {opening!r}.")

    def reads_through_to(self, words):
        """Say All, from where Orca is, comes to these words. Its speech has lines of its own in the log."""
        self.press("KP_Add")
        self._wait(lambda: re.search(f"SAY ALL: .*{re.escape(words)}", self._log))
        self.press("Pause").hear_out()
        return self

    def jump_to_board(self):
        # In Firefox the first jump may land on the screen's own heading.
        if not heading("Board").fullmatch(self.press("h").next()):
            self.press("h").says(heading("Board"))
        return self.let_jump_land()

    def let_jump_land(self):
        """Orca names the target of its own jump keys before the browser has moved there."""
        self.hear_out()
        return self

    def enter_board(self):
        """From the top of a game's screen. Gives what is said of the board and its cell."""
        self.jump_to_board().press("Tab")
        heard = [self.next()]
        while not CELL.fullmatch(heard[-1]):
            heard.append(self.next())
        return heard

    def walk(self, place, target):
        """Arrow from one cell to another, hearing each on the way."""
        while place != target:
            rows, columns = (ord(target[axis]) - ord(place[axis]) for axis in (0, 1))
            key = ("Down" if rows > 0 else "Up") if rows else ("Right" if columns > 0 else "Left")
            place = CELL.fullmatch(self.press(key).next())["place"]
        return place

    def read_down(self, count):
        """Arrow down a text, and give what the braille display shows of each line."""
        lines = []
        for _ in range(count):
            self.press("Down").next()
            lines.append(self.catch_up().braille)
        return lines

    def _wait(self, condition):
        try:
            wait_for(lambda: self._listen() or condition(), f"Orca fell silent. See {self._desktop.log}.")
        except AssertionError as silence:
            silence.add_note(f"Since the last key it said {self.since_key}.")
            silence.add_note(f"The focus is on {self.run(FOCUSED, None)}")
            raise

    def _listen(self):
        with self._desktop.log.open("rb") as log:
            log.seek(self._read_to)
            lines, newline, _unfinished = log.read().rpartition(b"\n")
        self._read_to += len(lines + newline)
        text = (lines + newline).decode(errors="replace")
        self._log += text
        for line in text.splitlines():
            if line.startswith(BRAILLE):
                self.braille = line.removeprefix(BRAILLE).strip()
            elif speech := SPEECH.search(line):
                # Orca 43 takes any heading that can hold the focus for a clickable one.
                # In Firefox the word may come on its own.
                words = re.sub(r"(^| )clickable\b", "", " ".join(speech[1].split()))
                # An Orca that is late for "Loading" reads what has replaced it, and so reads that twice.
                is_echo = self.since_key[-1:] == [words] and WAITING.search(self._log)
                if words.startswith(END):
                    self._hear_end(words)
                elif words.strip(".") and not is_echo:
                    self._unheard.append(words)
                    self.since_key.append(words)

    def _hear_end(self, words):
        """Once, however often it is repeated."""
        if self._awaited_end and words.startswith(self._awaited_end):
            self._awaited_end = None
            self._unheard.append(END)
