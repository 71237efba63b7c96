"""The catalogues that the shell has sent. English needs none, so a launch in English loads nothing here."""

from gridshift import words

ENGLISH = "en"
_catalogues: dict[str, words.Catalogue | None] = {ENGLISH: None}


def add_language(language: str, catalogue: str) -> None:
    """Keep a language's catalogue, which is a gettext `.mo` file in base 64."""
    from binascii import a2b_base64
    from gettext import GNUTranslations
    from io import BytesIO

    _catalogues[language] = GNUTranslations(BytesIO(a2b_base64(catalogue)))


def switch_to(language: str) -> bool:
    """Translate into this language from now on. Return False if its catalogue has yet to be sent."""
    words.use(_catalogues.get(language))
    return language in _catalogues
