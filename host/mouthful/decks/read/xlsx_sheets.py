"""The sheets of an .xlsx file, as rows of the text that each cell shows."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from openpyxl.utils import column_index_from_string, escape
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from mouthful.decks.read import limits, number_formats
from mouthful.decks.read.table import Remark, Row
from mouthful.decks.read.xlsx_parts import Parts, name_of

_NO_VALUE = Remark(
    "The formula here has no saved value. Open the workbook in a spreadsheet program, and save it.",
    spoils_card=True,
)
_DATE = Remark(
    "Read as a date, which your spreadsheet may show in another form."
    " If it was not meant as one, type it again with ' in front."
)
_UNKNOWN_FORMAT = Remark(
    "Read as a bare number, since its format is unusual. To keep that, type it with ' in front."
)
_WORK_A_FORMAT = 12
_TRUE = ("1", "true")


class Book:
    """`visible` and `hidden` have the path of each sheet, by its name."""

    def __init__(self, data: bytes) -> None:
        self.parts = Parts(data)
        path = next(path for _, kind, path in self.parts.related("") if kind == "officeDocument")
        related = self.parts.related(path)
        by_kind = {kind: path for _, kind, path in related}
        self._strings = _OnDemand(self._shared_strings(by_kind.get("sharedStrings", "")))
        self._formats = _OnDemand(self._number_formats(by_kind.get("styles")))

        sections = {name_of(each): each for _, each in self.parts.records(path, depth=1)}
        self._epoch = (
            MAC_EPOCH if _is_set(sections.get("workbookPr"), "date1904") else WINDOWS_EPOCH
        )
        self._is_uncalculated = _is_set(sections.get("calcPr"), "fullCalcOnLoad")
        self.visible: dict[str, str] = {}
        self.hidden: dict[str, str] = {}
        paths = {key: path for key, kind, path in related if kind == "worksheet"}
        for sheet in sections["sheets"]:
            key = next(value for name, value in sheet.items() if name.endswith("}id"))
            if key in paths:  # a chart has no cells
                group = self.visible if sheet.get("state", "visible") == "visible" else self.hidden
                group[sheet.attrib["name"]] = paths[key]

    def rows(self, path: str) -> Iterator[Row]:
        """Those that are not blank."""
        line = 0
        for section, element in self.parts.records(path, depth=2):
            if section == "sheetData":
                line = int(element.get("r") or line + 1)
                if len(element) and (row := self._row(line, element)).cells:
                    yield row
            elif line:
                return

    def _row(self, line: int, element: Element) -> Row:
        cells: list[str] = []
        remarks: dict[int, Remark] = {}
        namespace, position = element.tag.removesuffix("row"), -1
        for cell in element:
            letters = cell.get("r", "").rstrip("0123456789")
            position = column_index_from_string(letters) - 1 if letters else position + 1
            text, remark = self._shown(cell, namespace)
            if text.strip():
                if position > len(cells):
                    cells += [""] * (min(position, limits.MOST_COLUMNS) - len(cells))
                if remark:
                    remarks[len(cells)] = remark
                cells.append(text)
                if len(cells) > limits.MOST_COLUMNS:
                    break
        return Row(line, cells, remarks=remarks)

    def _shown(self, cell: Element, namespace: str) -> tuple[str, Remark | None]:
        kind, value = cell.get("t"), cell.findtext(namespace + "v")
        if kind == "s" and value:
            return self._strings[int(value)], None
        if kind == "inlineStr" and (inline := cell.find(namespace + "is")) is not None:
            return _text_of(inline), None
        if kind in ("str", "e") and value is not None:
            return escape.unescape(value), None
        # A program that cannot calculate saves nothing for a formula, or a zero.
        is_missing = not value or (value == "0" and self._is_uncalculated)
        if is_missing and cell.find(namespace + "f") is not None:
            return "=", _NO_VALUE
        if not value:
            return "", None
        if kind == "b":
            return "TRUE" if value in _TRUE else "FALSE", None
        number = self._days(value) if kind == "d" else float(value)
        return self._formatted(number, self._formats[int(cell.get("s", 0))])

    def _formatted(self, number: float, code: str) -> tuple[str, Remark | None]:
        if code == number_formats.GENERAL:
            return number_formats.bare(number), None
        self.parts.spend(_WORK_A_FORMAT + len(code))
        text = number_formats.shown(number, code, self._epoch)
        if text is None:
            return number_formats.bare(number), _UNKNOWN_FORMAT
        return text, _DATE if number_formats.shows_a_day(code) else None

    def _days(self, iso_date: str) -> float:
        moment = datetime.fromisoformat(iso_date).replace(tzinfo=None)
        return (moment - self._epoch) / timedelta(days=1)

    def _shared_strings(self, path: str) -> Iterator[str]:
        for _, item in self.parts.records(path, depth=1):
            yield _text_of(item)

    def _number_formats(self, path: str | None) -> Iterator[str]:
        """That of each style in turn, and then the general one for ever."""
        codes: dict[int, str] = dict(number_formats.BUILT_IN)
        for section, style in self.parts.records(path, depth=2) if path else ():
            if section == "numFmts":
                codes[int(style.attrib["numFmtId"])] = style.attrib["formatCode"]
            elif section == "cellXfs":
                yield codes.get(int(style.get("numFmtId", 0)), number_formats.UNKNOWN)
        while True:
            self.parts.spend(1)
            yield number_formats.GENERAL


def _is_set(element: Element | None, flag: str) -> bool:
    return element is not None and element.get(flag) in _TRUE


def _text_of(item: Element) -> str:
    """Plain, or in runs of several styles. Any other text in it is a guide to pronunciation."""
    namespace = item.tag[: item.tag.find("}") + 1]
    text = item.findtext(namespace + "t") or ""
    for run in item.findall(namespace + "r"):
        text += run.findtext(namespace + "t") or ""
    return escape.unescape(text) if "_x" in text else text


class _OnDemand:
    """A list that is read only as far as it is asked for."""

    def __init__(self, source: Iterator[str]) -> None:
        self._source = source
        self._items: list[str] = []

    def __getitem__(self, index: int) -> str:
        while len(self._items) <= index:
            self._items.append(next(self._source))
        return self._items[index]
