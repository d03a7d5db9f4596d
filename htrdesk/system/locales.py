"""What differs from one country's office to another's."""

import locale
import warnings

_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI", "PR", "BZ"}
_HOME_COUNTRIES = {"en": "GB", "sv": "SE", "da": "DK"}


def system_locale() -> str:
    """Such as `fr_CA`, or nothing."""
    with warnings.catch_warnings(action="ignore"):  # It is deprecated, but its successor gives other names on Windows.
        try:
            return locale.getdefaultlocale(("LC_ALL", "LC_PAPER", "LANG"))[0] or ""
        except ValueError:
            return ""


def paper_millimetres(name: str) -> tuple[float, float]:
    return (215.9, 279.4) if name.rpartition("_")[2] in _LETTER_COUNTRIES else (210, 297)


def language_tag(language: str, name: str) -> str:
    """With the locale's country if it speaks that language, since spelling is checked by country."""
    own, _, country = name.partition("_")
    return f"{language}-{country if own == language and country else _HOME_COUNTRIES.get(language, language.upper())}"
