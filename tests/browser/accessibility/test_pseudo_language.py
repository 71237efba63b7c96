"""In the pseudo-language, no screen shows or speaks a word that did not come through the catalogue."""

import re

from tests.browser.accessibility.tour import tour, troubled_tour
from tests.words.pseudo import TAG, unmarked_words

KEEP_SPEECH = """window.spoken = new Set();
new MutationObserver(() => {
  for (const region of document.querySelectorAll("[role=status], [role=alert], [aria-live]"))
    spoken.add(region.textContent);
}).observe(document, { subtree: true, childList: true, characterData: true });"""

ALL_TEXTS = """() => {
  const texts = [document.title, ...spoken];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (!parentElement.closest("noscript, script, kbd, [lang]:not(html)")) texts.push(data);
  }
  for (const name of ["aria-label", "aria-roledescription", "title", "placeholder", "abbr"])
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  for (const card of document.querySelectorAll("textarea[readonly]")) texts.push(card.value);
  return texts;
}"""

WEEKDAYS = """() => [1, 2, 3, 4, 5, 6, 7].flatMap((day) => ["long", "short"].map((weekday) =>
  new Date(2024, 0, day).toLocaleDateString(document.documentElement.lang, { weekday })))"""
SYMBOL_ROW = re.compile(r"[A-G]( [a-z0-9*?!+-]{1,7})+|\d+ [a-l]{1,4}\W*")
TYPED_ON_THE_TOUR = {"Somebody", "with", "rather", "long", "name", "rZ"}


def unmarked_on(page):
    allowed = {*page.evaluate(WEEKDAYS), *TYPED_ON_THE_TOUR}
    return {
        text
        for text in page.evaluate(ALL_TEXTS)
        if set(unmarked_words(text)) - allowed and not SYMBOL_ROW.fullmatch(text)
    }


def test_every_screen_and_dialog(visit):
    page = visit(locale=TAG, reduced_motion="reduce", script=KEEP_SPEECH)
    assert page.locator("html").get_attribute("lang") == TAG
    assert {text for _stop in tour(page) for text in unmarked_on(page)} == set()
    page.evaluate("document.getElementById('status').textContent = 'Never marked.'")
    assert unmarked_on(page) == {"Never marked."}


def test_loading_and_failures(new_context, server, console):
    console.allow("Failed to load resource")
    context = new_context(locale=TAG)
    context.add_init_script(KEEP_SPEECH)
    assert {text for page, _stop in troubled_tour(context, server) for text in unmarked_on(page)} == set()
