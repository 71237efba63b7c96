"""Compiles each language into a gettext `.mo` file for the engine and a JSON file for the shell."""

import json
from gettext import c2py
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo

from tools.site.files import Files
from tools.words.extract import extract
from tools.words.languages import forms, read_languages


def add_languages(files: Files, source: Path) -> dict[str, dict[str, Any]]:
    """Return the `Language` of web/src/platform/release.js for each tag."""
    catalogues, languages = read_languages(source), {}
    english = extract(source) if catalogues else Catalog()
    for tag, catalogue in catalogues.items():
        locale = Locale.parse(tag, sep="-")
        shell = {
            "messages": _by_id(_used_in("web/", catalogue, english)),
            "forms": _plural_forms(catalogue, locale),
        }
        shell_json = json.dumps(shell, ensure_ascii=False, separators=(",", ":"))
        languages[tag] = {
            "name": (locale.display_name or tag).capitalize(),
            "direction": locale.text_direction,
            "shell": files.add_hashed("assets", f"{tag}.json", shell_json.encode()),
            "engine": files.add_hashed("assets", f"{tag}.mo", engine_catalogue(catalogue, english)),
            "boot": _by_id(_used_in("web/src/boot.js", catalogue, english)),
        }
    return languages


def engine_catalogue(catalogue: Catalog, english: Catalog) -> bytes:
    write_mo(compiled := BytesIO(), _used_in("engine/", catalogue, english))
    return compiled.getvalue()


def _used_in(place: str, catalogue: Catalog, english: Catalog) -> Catalog:
    """Keep the translated messages that the files under `place` use."""
    part = Catalog(fuzzy=False)
    # The header holds the plural rule, and dates that must not change from build to build.
    part.mime_headers = catalogue.mime_headers
    for message in english:
        translated = catalogue.get(message.id, message.context)
        if (
            translated
            and _is_ready(translated)
            and any(file.startswith(place) for file, _line in message.locations)
        ):
            part[message.id] = translated
    return part


def _is_ready(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def _by_id(catalogue: Catalog) -> dict[str, object]:
    """As in a `.mo` file, a context comes before its message, with the character 4 between them."""
    return {
        "\x04".join(filter(None, (message.context, forms(message.id)[0]))): message.string
        for message in catalogue
        if message.id
    }


def _plural_forms(catalogue: Catalog, locale: Locale) -> dict[str, int]:
    """Map each category of `Intl.PluralRules` to the number that the file's own rule gives that form."""
    form_of = c2py(catalogue.plural_expr)
    return {locale.plural_form(count): form_of(count) for count in (1_000_000, *range(200, -1, -1))}
