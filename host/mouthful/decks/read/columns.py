"""Choosing the columns that hold a card's text, kind, points and category."""

from collections.abc import Iterator
from dataclasses import dataclass

from mouthful.decks.read import headings, profiles
from mouthful.decks.read.options import ReadOptions, as_typed
from mouthful.decks.read.profiles import Profile
from mouthful.decks.read.table import Note, Row
from mouthful.decks.read.vocabulary import Heading, Role, folded, heading_of, kind_meant_by, kind_of
from mouthful.system.errors import ProblemError
from mouthful_core import cards

_SAMPLE_ROWS = 200
_MOST_LISTED = 8
# A column with no more variety than this holds labels, such as categories.
_LABEL_VARIETY = 0.7


@dataclass
class Columns:
    """Positions in a row, from 0."""

    texts: list[int]
    kind: int | None = None
    bonus: int | None = None
    points: int | None = None
    category: int | None = None

    def used(self) -> tuple[int | None, ...]:
        return (*self.texts, self.kind, self.bonus, self.points, self.category)


def choose(
    names: list[str], rows: list[Row], options: ReadOptions, usual: int | None, notes: list[Note]
) -> Columns:
    """By heading where there are any, and else by what the cells hold.

    `usual` is where the format keeps its text; such a format has no kinds.
    """
    found = profiles.of_columns(rows)
    known = {position: head for position, name in enumerate(names) if (head := heading_of(name))}
    text = None if options.column is None else _position_of(options.column, names, rows)

    columns = Columns(_texts_by_heading(known, text, names, rows, found))
    others = {position: head for position, head in known.items() if position != text}
    columns.bonus = _surest(others, Role.BONUS)
    columns.points = _surest(others, Role.POINTS)
    columns.category = _surest(others, Role.CATEGORY)
    columns.kind = _kind_by_heading(others, rows, options)

    unnamed = [
        profile
        for profile in found
        if profile.position not in (*columns.texts, columns.kind, columns.category)
        and (profile.position not in known or known[profile.position].role is Role.LANGUAGE)
    ]
    has_spare_words = bool(columns.texts) or sum(profile.has_words for profile in unnamed) > 1
    if columns.kind is None and usual is None and has_spare_words and not options.as_is:
        columns.kind = _kind_by_content(unnamed, names, rows)
    unnamed = [profile for profile in unnamed if profile.position != columns.kind]
    if not names and columns.kind is not None:
        _fill_in_our_own_table(columns, unnamed, rows)
    if not columns.texts:
        columns.texts = [
            usual if usual is not None else _text_by_content(unnamed, found, names, rows, options)
        ]
    if names and (kind := columns.kind) is not None and (kind not in known or known[kind].rank > 1):
        listing = _listing([kind], names, rows)
        notes.append(Note(None, f"Took the kinds of card from {listing}. --as-is ignores it."))
    if names and options.column is None:
        notes += _note_on_ignored_columns(columns, known, found, names, rows)
    return columns


def notes_on_unheaded_cells(
    names: list[str], rows: list[Row], chosen: Columns, separator: str
) -> Iterator[Note]:
    """One for each row that has, beside its text, a cell that no heading explains."""
    message = "Left out a cell that has no heading."
    if not names:
        parts = {"kind": chosen.kind, "points": chosen.points, "category": chosen.category}
        message = f"Took the text from column {' and '.join(str(at + 1) for at in chosen.texts)}"
        message += "".join(f", the {k} from {at + 1}" for k, at in parts.items() if at is not None)
        message += ", and no other cell. --column chooses another."
        if separator:
            mark = "tabs" if separator == "\t" else f'"{separator}"'
            message += f" The lines were cut at {mark}: --separator or --as-is changes that."
    explained = {at for at, name in enumerate(names) if name or at in chosen.used()}
    explained.add(chosen.texts[0])
    for row in rows:
        has_more = any(row.cell(at) for at in range(len(row.cells)) if at not in explained)
        if has_more or (row.source and not names and row.cells[1:]):
            yield row.note(message)


def _note_on_ignored_columns(
    chosen: Columns,
    known: dict[int, Heading],
    found: list[Profile],
    names: list[str],
    rows: list[Row],
) -> Iterator[Note]:
    ignored = [
        at
        for at in (profile.position for profile in found if profile.has_words)
        if at not in chosen.used() and any(names[at : at + 1])
        if at not in known or known[at].role is not Role.UNUSED
    ]
    heading = known.get(chosen.texts[0])
    if ignored or (len(found) > 1 and not (heading and heading.role is Role.TEXT)):
        others = f", and ignored {_listing(ignored, names, rows)}" if ignored else ""
        text = _listing(chosen.texts[:1], names, rows)
        yield Note(None, f"Took the text from {text}{others}. --column chooses another.")


def _position_of(wanted: str, names: list[str], rows: list[Row]) -> int:
    for position, name in enumerate(names):
        if folded(name) == folded(wanted):
            return position
    width = max(len(names), *(len(row.cells) for row in rows))
    if headings.is_position(wanted):
        position = int(wanted) - 1 if wanted.isdecimal() else ord(wanted.upper()) - ord("A")
        if 0 <= position < width:
            return position
    raise ProblemError(
        f'It has no column "{wanted}".',
        f"Give --column one of these: {_listing(list(range(width)), names, rows)}.",
    )


def _texts_by_heading(
    known: dict[int, Heading],
    first: int | None,
    names: list[str],
    rows: list[Row],
    found: list[Profile],
) -> list[int]:
    """The first text's column, followed by those of "text2" and so on."""
    texts = {position: head for position, head in known.items() if head.role is Role.TEXT}
    if first is None:
        worded = {profile.position for profile in found if profile.has_words}
        # "Card" may head the cards' numbers, but "text" means what it says.
        able = {p: h for p, h in texts.items() if p in worded or h.rank == 0 or not worded}
        if not able:
            return []
        best = min((head.rank, head.number) for head in able.values())
        rivals = [position for position, head in able.items() if (head.rank, head.number) == best]
        has_kinds = any(head.role is Role.KIND for head in known.values())
        if len(rivals) > 1:
            if has_kinds and len({folded(names[position]) for position in rivals}) == 1:
                return rivals  # as in "kind, text, text, text"
            raise _ambiguous(rivals, names, rows)
        first = rivals[0]
    if first not in texts or texts[first].number > 1:
        return [first]
    later = [p for p, head in texts.items() if head.number > 1 and head.rank <= 2]
    return [first, *sorted(later, key=lambda position: texts[position].number)]


def _surest(known: dict[int, Heading], role: Role) -> int | None:
    fitting = [position for position, heading in known.items() if heading.role is role]
    return min(fitting, key=lambda position: known[position].rank, default=None)


def _kind_by_heading(
    known: dict[int, Heading], rows: list[Row], options: ReadOptions
) -> int | None:
    position = _surest(known, Role.KIND)
    if position is None or known[position].rank == 0:
        return position
    if options.as_is and known[position].rank > 1:
        return None
    # In someone else's table, "type" is as likely to hold "noun" and "verb".
    cells = [row.cell(position) for row in rows[:_SAMPLE_ROWS]]
    kinds = sum(kind_of(cell) is not None or bool(kind_meant_by(cell)) for cell in cells)
    return position if kinds * 2 >= len(cells) else None


def _kind_by_content(unnamed: list[Profile], names: list[str], rows: list[Row]) -> int | None:
    for profile in unnamed:
        # Under a strange heading, colours and "common" are more likely about something else.
        kinds = (kind_of(row.cell(profile.position)) for row in rows)
        if profile.has_kinds and (not names or cards.BONUS in kinds):
            return profile.position
    return None


def _fill_in_our_own_table(columns: Columns, unnamed: list[Profile], rows: list[Row]) -> None:
    """A table with kinds but no headings is taken to run: kind, category, points, texts."""
    assert columns.kind is not None
    kinds = {kind_of(row.cell(columns.kind)) or cards.NORMAL for row in rows}
    after = [profile for profile in unnamed if profile.position > columns.kind]
    worded = [profile for profile in after if profile.has_words]
    if any(map(cards.is_frame, kinds)):
        columns.points = next((p.position for p in after if not p.has_words), None)
    if len(worded) > 1 and worded[1].share == 1:
        first, second = worded[:2]
        if first.variety <= _LABEL_VARIETY < second.variety or first.share < 1:
            columns.category = first.position
            unnamed.remove(worded.pop(0))
    if max(kinds) >= cards.FACEOFF and not columns.texts:
        columns.texts = [profile.position for profile in worded]


def _text_by_content(
    unnamed: list[Profile],
    found: list[Profile],
    names: list[str],
    rows: list[Row],
    options: ReadOptions,
) -> int:
    able = [p for p in unnamed if p.has_words] or [p for p in found if p.has_words] or found
    if "kind" in map(folded, names) and all(profile.has_kinds for profile in able):
        raise ProblemError("It has no column of text.", 'Add one, with the heading "text".')
    if not able:
        return 0
    if not options.as_is:
        fullest = max(profile.share for profile in able)
        able = [profile for profile in able if profile.share > fullest / 2]
        able = [profile for profile in able if profile.variety > _LABEL_VARIETY] or able
    # Whoever names a separator is cutting something off the ends of the lines.
    if len(able) > 1 and options.separator is None:
        raise _ambiguous([profile.position for profile in able], names, rows)
    return able[0].position


def _ambiguous(positions: list[int], names: list[str], rows: list[Row]) -> ProblemError:
    example = f"--column {positions[0] + 1}"
    if not names and (top := headings.possible(rows, positions[0])):
        by_name = as_typed("column", top.cell(positions[0]))
        example = f"{by_name} if line {top.line} holds headings, or {example} if not"
    return ProblemError(
        f"More than one column could be the cards' text: {_listing(positions, names, rows)}.",
        f"Choose one with --column, such as {example}.",
    )


def _listing(positions: list[int], names: list[str], rows: list[Row]) -> str:
    """Columns by number, each with its heading or else its first cell."""
    top = [Row(0, names), *rows[:_SAMPLE_ROWS]]
    labels = []
    for position in positions[:_MOST_LISTED]:
        label = next((cell for row in top if (cell := row.cell(position))), "")
        labels.append(f'column {position + 1} ("{" ".join(label[:30].split())}")')
    return ", ".join(labels)
