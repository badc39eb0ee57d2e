"""A picture typed as text or saved from a spreadsheet, with any separator and a title above it.

A colour picture has a symbol for each ink. Lines above it such as `A: #d62828` give their colours.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import dropwhile, groupby

from puzzles.formats import symbols
from puzzles.formats.checks import check_size
from puzzles.formats.errors import Entry, FormatError, UnknownFormatError, UnsupportedError, entry
from puzzles.formats.grid_rows import Row, rows_of
from puzzles.formats.guesses import guessed
from puzzles.formats.labels import label_lines, read_labels
from puzzles.formats.legends import WHITE, Legend, colour_of
from puzzles.formats.text import Line, check_length, is_clue
from puzzles.logic.model import Credits, Puzzle
from sitekit.language import say

_HALF_CELLS = frozenset("█▓▒░")
_TRIANGLES = frozenset("◢◣◤◥◸◹◺◿")
_WORD = re.compile(r"[^\W\d]{2}")
_DECLARATION = re.compile(r"(\S|background) ?[:=] ?(#[0-9a-f]{3,6}|[a-z]{3,20})", re.I)


def recognises(lines: Sequence[Line]) -> bool:
    head = rows_of(lines[:300])
    if sum(not _TRIANGLES.isdisjoint(row.cells) for row in head) > 1:
        return True
    rows = [row for row in head if any(row.cells) and not _declared(row.line)]
    alphabet = _alphabet(head)
    drawn = [row for row in rows if alphabet.issuperset(row.cells)]
    used = {cell for row in drawn for cell in row.cells}
    others = [row for row in rows if not alphabet.issuperset(row.cells)]
    damaged = sum(bool(_stray(row, alphabet)) for row in others)
    numbers = sum(is_clue(row.line.text) for row in others)
    if max(damaged, numbers) > max(1, len(drawn) // 3) or used <= {"", "-", "_"}:
        return False
    # Letters and digits are a picture only if they are declared, or are most of the file.
    undeclared = used - symbols.PLAIN - {""} and not any(_declared(row.line) for row in head)
    if undeclared and len(others) >= len(drawn):
        return False
    if any(cell.isdecimal() for cell in used - symbols.PLAIN):
        # Lists of clues are digits too, but are ragged and have no background.
        widths = Counter(len(row.cells) for row in drawn)
        width, count = widths.most_common(1)[0]
        packed = width > 3 and all(row.typed and " " not in row.line.text for row in drawn)
        if 5 * count < 4 * len(drawn) or width < 2 or not (packed or used & {"", *symbols.EMPTY}):
            return False
    return bool(drawn) and 2 * len(drawn) + 4 >= len(rows)


def recognises_sized(lines: Sequence[Line]) -> bool:
    return _sized(lines[:300]) is not None


def parse_sized(lines: Sequence[Line]) -> Iterator[Entry]:
    check_length(lines, _WORD)
    sizes, size_line, rest = _sized(lines) or ([], 1, lines)
    for found in parse(rest):
        if isinstance(found, Puzzle) and sorted((found.width, found.height)) != sorted(sizes):
            raise FormatError(
                say(
                    "The size is given as {given}, and the picture is {size}.",
                    given="×".join(map(str, sizes)),
                    size=f"{found.width}×{found.height}",
                ),
                size_line,
            )
        yield found


def _sized(lines: Sequence[Line]) -> tuple[list[int], int, Sequence[Line]] | None:
    """A size on one line or two, either way round; its line; and the file without it."""
    written = list(dropwhile(_is_heading, (line for line in lines[:40] if line.text)))
    written = [line for line in written if not re.match("# [A-Za-z]", line.text)]
    for count in (1, 2):
        head = " ".join(line.text.strip(",;") for line in written[:count])
        if not (size := re.fullmatch(r"([1-9][0-9]{0,2})(?: ?[ ,;x×] ?([1-9][0-9]{0,2}))?", head)):
            continue
        sizes = [int(size[1]), int(size[2] or size[1])]
        below = [line for line in lines if line.number > written[:count][-1].number]
        rows = [row.cells for row in rows_of(below) if row.line.text]
        if max(sizes) == 1 or len(set(map(len, rows))) != 1:
            continue
        cells = {cell for row in rows for cell in row}
        plain = cells <= symbols.PLAIN
        if not plain and not (all(map(symbols.is_cell, cells)) and cells & symbols.EMPTY):
            continue
        # Clues of nothing but 1 and 0 look like a picture, but are as many as both sides.
        if sorted(sizes) == sorted((len(rows), len(rows[0]))) or (
            plain and size[2] and len(rows[0]) > 2 and len(rows) != sum(sizes)
        ):
            above = [line for line in lines[:40] if line.number < written[0].number]
            return sizes, written[0].number, above + below
    return None


def _is_heading(line: Line) -> bool:
    """A title or a colour, which the picture's own reader takes."""
    has_words = _WORD.search(line.text) and not symbols.PLAIN.issuperset(line.text)
    return bool(has_words or _declared(line))


def is_plain(lines: Sequence[Line]) -> bool:
    """Whether there is nothing but a black-and-white picture, with rows of one width."""
    rows = [row.cells for row in rows_of(lines) if row.line.text]
    return len(set(map(len, rows))) == 1 and all(map(symbols.PLAIN.issuperset, rows))


def parse(lines: Sequence[Line]) -> Iterator[Entry]:
    check_length(lines, _WORD)
    rows = rows_of(lines)
    for row in rows:
        if not _TRIANGLES.isdisjoint(row.cells) and not re.search("[a-z]{3}", row.line.text):
            raise UnsupportedError("triangular", row.line.number)
    alphabet = _alphabet(rows)
    above: list[Line] = []
    picture: list[Row] = []
    for row in rows:
        started = bool(picture)
        if alphabet.issuperset(row.cells) or (
            _stray(row, alphabet) and (started or len(row.line.text) > 4)
        ):
            picture += [row] * (started or bool(row.cells))
        elif not started or not row.line.is_comment:
            if any(any(each.cells) for each in picture):
                yield entry(_puzzle, above, picture, alphabet)
                above = []
            picture = []
            above.append(row.line)
    if any(any(each.cells) for each in picture):
        yield entry(_puzzle, above, picture, alphabet)


def render(puzzles: Sequence[Puzzle]) -> str:
    pictures = []
    for number, puzzle in enumerate(puzzles, 1):
        if puzzle.solution is None:
            raise FormatError(
                say("A grid shows the solution, and this puzzle has no known solution.")
            )
        heading = label_lines(puzzle.credits)
        if palette := puzzle.palette:
            heading += [f"{ink}: {colour}" for ink, colour in palette.inks.items()]
            heading += [f"Background: {palette.background}"] * (palette.background != WHITE)
        heading = heading or [f"Puzzle {number}"] * (len(puzzles) > 1)
        pictures.append("\n".join([*heading, *puzzle.solution, ""]))
    return "\n".join(pictures)


def _declared(line: Line) -> tuple[str, str] | None:
    """The symbol and the colour of a line such as `A: #d62828`."""
    found = _DECLARATION.fullmatch(line.text.rstrip(",;"))
    return (found[1], colour) if found and (colour := colour_of(found[2])) else None


def _alphabet(rows: list[Row]) -> set[str]:
    """The symbols that are cells in this file. Any other line is a title.

    Beyond the plain ones, a symbol counts if it is declared, or if it stands in a line that is no
    words and either is as wide as a neighbour or is mostly runs, as the rows of a picture are.
    """
    alphabet = {"", *symbols.PLAIN}
    alphabet.update(found[0] for row in rows if (found := _declared(row.line)))
    known = {cell for cell in {cell for row in rows for cell in row.cells} if symbols.is_cell(cell)}
    drawn = [row for row in rows if any(row.cells) and known.issuperset(filter(None, row.cells))]
    lines_with = Counter(cell for row in drawn for cell in set(row.cells))
    for at, row in enumerate(drawn):
        if alphabet.issuperset(row.cells):
            continue
        beside = [len(drawn[other].cells) for other in (at - 1, at + 1) if 0 <= other < len(drawn)]
        runs = len(list(groupby(row.cells)))
        unseen = {cell for cell in row.cells if lines_with[cell] == 1} - alphabet
        words = row.typed and (
            len(unseen) > 2
            or (
                runs > 0.7 * len(row.cells)
                and re.fullmatch(r"[^.0]*[A-Za-z]{2}[^.0]*\.?", row.typed)
            )
        )
        between = beside == [len(row.cells)] * 2 and all(
            alphabet.issuperset(drawn[other].cells) for other in (at - 1, at + 1)
        )
        fits = len(row.cells) in beside or (2 * runs <= len(row.cells) and len(drawn) > 1)
        if between or (fits and not words):
            alphabet.update(row.cells)
    return alphabet


def _stray(row: Row, alphabet: Set[str]) -> str | None:
    """What spoils a line that is mostly cells, and so is a damaged row and not a title."""
    cells = list(filter(None, row.cells))
    strays = [cell for cell in cells if cell not in alphabet]
    is_label = re.match(r"\w+: ", row.line.text) or re.fullmatch(r"Puzzle [0-9]+", row.line.text)
    return strays[0] if 0 < 3 * len(strays) <= len(cells) and not is_label else None


def _title(text: str) -> str:
    if re.match(r"\w+:", text):
        return text
    text = text.rstrip(",;|\t").lstrip("#/ ")
    return text[1:-1].replace('""', '"') if re.fullmatch('".*"', text) else text


def _puzzle(above: list[Line], rows: list[Row], alphabet: Set[str]) -> Puzzle:
    for row in rows:
        if stray := _stray(row, alphabet):
            cause = say("{given!r} is neither a filled nor an empty cell.", given=stray[:20])
            raise FormatError(cause, row.line.number)
    colours = dict(filter(None, map(_declared, above)))
    paper = next((colours.pop(key) for key in list(colours) if len(key) > 1), WHITE)
    legend = Legend({key: value for key, value in colours.items() if key not in ".0"}, paper)
    keys = symbols.keys_for({cell for row in rows for cell in row.cells}, legend)
    written = [row for row in rows if row.cells]
    if any(symbol and not key for symbol, key in keys.items()):
        written = _without_padding(written)
    elif all(row.typed is not None for row in rows):
        written = _with_spaces_as_cells(rows)
    if not colours and len(keys) == 2 and len(set(keys.values()) - {""}) == 2:
        one, other = sorted(keys)
        cause = say(
            "Either {one!r} or {other!r} may be the empty cell. Write each empty cell as a dot.",
            one=one,
            other=other,
        )
        raise FormatError(cause, written[0].line.number)
    inks = sorted(symbol for symbol, key in keys.items() if key and symbol not in colours)
    unsure = (
        len(set(keys.values()) - {""}) > 1
        and not colours
        and not all(map(symbols.colour_named, inks))
    )
    if unsure:
        _check_inks(inks, keys, rows)
    written = _halved(written) if keys.keys() & _HALF_CELLS else written
    width = check_size(len(written[0].cells), "width", written[0].line.number)
    for line, cells, _ in written:
        if len(cells) != width:
            cause = say(
                "This row has {found} cells, and the first has {width}.",
                found=len(cells),
                width=width,
            )
            raise FormatError(cause, line.number)
    credits = Credits(**read_labels([_title(line.text) for line in above if not _declared(line)]))
    picture = [[keys.get(cell, "") for cell in row.cells] for row in written]
    puzzle = legend.from_picture(picture, credits, written[-1].line.number)
    # pandas heads two columns so.
    if written[0].typed is None and written[0].cells == ["0", "1"]:
        how = say("Read with “0,1” as the top row. If it is a heading, remove that line.")
        return guessed(puzzle, how)
    if not unsure:
        return puzzle
    how = say("Read as a colour picture, with an ink for each of {inks}.", inks=" ".join(inks))
    return guessed(puzzle, how)


def _check_inks(inks: list[str], keys: dict[str, str], rows: list[Row]) -> None:
    """Any text is letters and spaces, so inks that nothing declares have to look like a picture."""
    numbers = [ink for ink in inks if ink.isdecimal()]
    if numbers and len(numbers) < len(inks):
        cause = say(
            "The number {given} stands among the cells. Remove any clues and line numbers, or "
            "give it a colour, as in “{given}: red”.",
            given=numbers[0],
        )
        raise FormatError(cause, next(row.line.number for row in rows if numbers[0] in row.cells))
    has_background = any(not key for key in keys.values())
    cells = [row.cells for row in rows if row.cells]
    runs = sum(len(list(groupby(row))) for row in cells)
    # Without a background, only areas of one ink show a picture.
    areas = len(set(map(len, cells))) == 1 and 2 * runs <= sum(map(len, cells))
    words = any(re.search(r"\S\S \S|\S \S\S", row.typed or "") for row in rows)
    if not has_background and (words or not areas):
        raise UnknownFormatError(
            say(
                "If these symbols are a picture, write each empty cell as a dot, or give the "
                "colours, as in “A: red”. As it is, this is in no format that we know."
            )
        )


def _halved(rows: list[Row]) -> list[Row]:
    """A terminal's block is half as wide as it is high, so programs print two for each cell."""
    if all(row.cells[::2] == row.cells[1::2] for row in rows):
        return [row._replace(cells=row.cells[::2]) for row in rows]
    return rows


def _without_padding(rows: list[Row]) -> list[Row]:
    """Where empty cells are written out, blank ones are only a spreadsheet's margin."""
    used = [(row, [at for at, cell in enumerate(row.cells) if cell]) for row in rows]
    margin = min(places[0] for _, places in used if places)
    return [
        row._replace(cells=row.cells[margin : places[-1] + 1]) for row, places in used if places
    ]


def _with_spaces_as_cells(rows: list[Row]) -> list[Row]:
    """Where no symbol is the background, spaces are. Blank margins cannot be seen, and go."""
    rows = rows[: max(at for at, row in enumerate(rows) if row.cells) + 1]
    if len(rows) > 4 and not any(row.cells for row in rows[1::2]):
        rows = rows[::2]
    texts = [(row.typed or "").rstrip() for row in rows]
    margin = min(len(text) - len(text.lstrip()) for text in texts if text)
    width = max(map(len, texts)) - margin
    cells = [[each.strip() for each in text[margin:].ljust(width)] for text in texts]
    if width > 1 and not any(cell for row in cells for cell in row[1::2]):
        cells = [row[::2] for row in cells]
        used = {cell for row in cells for cell in row}
        if used <= {"", "1"}:
            # Digits with spaces between them are never a picture with gaps.
            return [row for row in rows if row.cells]
        if len(cells[0]) < 4 and len(used - {""}) == 1:
            raise FormatError(
                say(
                    "These spaces may be empty cells, or may only stand between cells. Write "
                    "each empty cell as a dot."
                ),
                rows[0].line.number,
            )
    return [row._replace(cells=each) for row, each in zip(rows, cells, strict=True)]
