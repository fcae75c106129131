"""Reading a translator's .po file, and telling which of its entries cannot be used."""

import gettext
import io
import re
from collections.abc import Mapping
from pathlib import Path
from string import Formatter

import polib

from mouthful.system.errors import ProblemError

# Where a quote is missing polib does not complain, but drops a letter in its place.
_WELL_QUOTED = re.compile(r'(#.*|(msg\S+\s+)?"(\\.|[^"\\])*")?')
_PLURAL_RULE = re.compile(r"nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]+);?")
_ENGLISH_PLURAL_RULE = "nplurals=2; plural=(n != 1);"


def read(path: Path) -> polib.POFile:
    text = _text_of(path)
    for number, line in enumerate(text.splitlines(), 1):
        if not _WELL_QUOTED.fullmatch(line.strip()):
            fix = 'Put the words between two straight quotes, and write \\" for one inside them.'
            raise _problem(path, number, "its quotes are wrong", fix)
    try:
        catalog = polib.pofile(text)
    except OSError as error:  # polib's only exception, with the line in its message
        number = int(re.findall(r"\(line (\d+)\)", str(error))[0])
        fix = "An entry is msgctxt, msgid and msgstr, in that order. Compare it with en.po."
        raise _problem(path, number, "this does not belong here", fix) from error
    try:
        gettext.c2py(_plural_rule(catalog)[1])
    except ValueError as error:
        number = text.partition("Plural-Forms")[0].count("\n") + 1
        fix = f"Write the language's own, in the form of English's: {_ENGLISH_PLURAL_RULE}"
        raise _problem(path, number, "the rule for plurals makes no sense", fix) from error
    return catalog


def translations(path: Path, sources: Mapping[str, polib.POEntry]) -> gettext.GNUTranslations:
    """Of the entries that are current and have no fault."""
    catalog, usable = read(path), polib.POFile(encoding="utf-8")
    forms, formula = _plural_rule(catalog)
    usable.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": f"nplurals={forms}; plural={formula};",
    }
    usable.extend(entry for entry in current(catalog, sources) if not fault(entry, catalog))
    return gettext.GNUTranslations(io.BytesIO(usable.to_binary()))


def current(catalog: polib.POFile, sources: Mapping[str, polib.POEntry]) -> list[polib.POEntry]:
    """The entries that are filled in, are not fuzzy, and translate today's English."""
    wanted = {(each.msgctxt, each.msgid, each.msgid_plural) for each in sources.values()}
    return [
        entry
        for entry in catalog.translated_entries()
        if (entry.msgctxt, entry.msgid, entry.msgid_plural) in wanted
    ]


def fault(entry: polib.POEntry, catalog: polib.POFile) -> str:
    """Why a translation cannot be used, or an empty string if it can."""
    if entry.msgid_plural:
        forms = _plural_rule(catalog)[0]
        if sorted(entry.msgstr_plural) != list(range(forms)):
            return f"needs msgstr[0] to msgstr[{forms - 1}], as Plural-Forms says"
    for pattern in entry.msgstr_plural.values() if entry.msgid_plural else [entry.msgstr]:
        try:
            given, asked = fields(entry.msgid) | fields(entry.msgid_plural), fields(pattern)
        except ValueError:
            return "has a brace without its pair"
        if unknown := asked - given:
            return f"has {_listed(unknown)}, which the English does not"
        # A plural form may spell its number out, as in "a game".
        if left_out := given - asked - {"count"}:
            return f"leaves out {_listed(left_out)}"
    return ""


def fields(pattern: str) -> set[str]:
    """All that stands between each pair of braces."""
    return {
        name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "")
        for _, name, spec, conversion in Formatter().parse(pattern)
        if name is not None
    }


def _text_of(path: Path) -> str:
    data, encoding = path.read_bytes(), polib.detect_encoding(str(path))
    try:
        return data.decode(encoding).removeprefix("\N{BYTE ORDER MARK}")
    except UnicodeDecodeError as error:
        number = data.count(b"\n", 0, error.start) + 1
        raise _problem(path, number, f"this is not {encoding}", "Save it as UTF-8.") from error


def _plural_rule(catalog: polib.POFile) -> tuple[int, str]:
    """How many forms there are, and the formula that picks one."""
    rule = _PLURAL_RULE.fullmatch(catalog.metadata.get("Plural-Forms", _ENGLISH_PLURAL_RULE))
    if not rule:
        raise ValueError("not a rule for plurals")
    return int(rule[1]), rule[2]


def _listed(names: set[str]) -> str:
    return ", ".join(f"{{{name}}}" for name in sorted(names))


def _problem(path: Path, line: int, cause: str, fix: str) -> ProblemError:
    return ProblemError(f"{path}, line {line}: {cause}.", fix)
