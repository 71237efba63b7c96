import argparse
import sys

from babel import Locale, UnknownLocaleError

from tools.words.extract import extract
from tools.words.languages import faults, read_languages, update_language
from tools.workspace import ROOT

parser = argparse.ArgumentParser(prog="./dev words")
parser.add_argument("language", nargs="*", help="a tag such as `it`, new or not; by default, every language")
parser.add_argument("--check", action="store_true", help="change nothing, and list what needs a translator")
options = parser.parse_args()

languages = read_languages(ROOT)
tags = options.language or list(languages)
for tag in tags:
    try:
        Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        parser.error(f"{tag} is no known language tag. Write it as browsers do, such as `it` or `pt-BR`.")
english = extract(ROOT)
if options.check:
    found = [f"languages/{tag}.po: {fault}" for tag in tags for fault in faults(languages[tag], english)]
    sys.exit("\n".join(found) or None)
for tag in tags:
    (ROOT / "languages").mkdir(exist_ok=True)
    update_language(ROOT / "languages" / f"{tag}.po", english)
