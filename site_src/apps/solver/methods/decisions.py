"""What trees and AdaBoost both have to say: of ties, of imposed splits and of later rounds."""

from collections.abc import Iterator, Sequence

from site_src.apps.solver.reading.imposing import ImposedSplits, Path, name_of
from site_src.apps.solver.sheet.steps import (
    MOST_LINES,
    Button,
    Column,
    Lesson,
    Option,
    Part,
    Remark,
    Sheet,
    Step,
)
from site_src.apps.tables import quoted
from site_src.labs.kit import Say, Verbatim

MOST_TIE_BUTTONS = 3
MOST_WORKED_OPTIONS = 12
MOST_LISTED_OPTIONS = 30


def shows_all_working(sheet: Sheet, path: Path, is_first_tree: bool, options: int) -> bool:
    """Whether every candidate here shows its working. That is slow, so most show it on request."""
    has_room = options <= MOST_WORKED_OPTIONS and len(sheet.lines) < MOST_LINES
    return sheet.listed == name_of(path) or (is_first_tree and has_room)


def best_of_each(sheet: Sheet, path: Path, columns: list[int], merits: list[float]) -> set[int]:
    """The places of the candidates to list. Hundreds are listed only when the reader asks."""
    if len(columns) <= MOST_LISTED_OPTIONS or sheet.listed == name_of(path):
        return set(range(len(columns)))
    rising = sorted(range(len(columns)), key=lambda place: (merits[place], -place))
    return set({columns[place]: place for place in rising}.values())


def remarks_on(
    options: Sequence[Option],
    path: Path,
    imposed: ImposedSplits,
    is_imposed: bool,
    is_best: bool,
    sheet: Sheet,
) -> Iterator[Remark]:
    """`is_best` says whether the choice that was made is as good as any."""
    subject = name_of(path)
    sheet.reached.add(subject)
    tied = [option for option in options if option.state == "tied"]
    take = [
        Button(Say("take_named", split=Verbatim(option.name)), "splits", subject, option.as_typed)
        for option in tied[:MOST_TIE_BUTTONS]
    ]
    if path in imposed.texts:
        text, undo = quoted(imposed.texts[path]), [Button("unimpose", "splits", subject, "")]
        if not is_imposed:
            reason = imposed.unread.get(path, "imposed.one_way")
            yield Remark(Say("imposed.unused", text=text, reason=reason), undo, is_warning=True)
        elif is_best or not tied:
            yield Remark(Say("imposed.used", text=text), undo)
        else:
            yield Remark(Say("imposed.worse", text=text, best=Verbatim(tied[0].name)), undo)
    if tied and is_best and any(option.state == "taken" for option in options):
        sheet.tied_choices += take
        yield Remark(Say("tie", count=Verbatim(str(len(tied) + 1))), take)


def later_rounds(
    last: int, count: int, parts: Sequence[Part], table: Sequence[Column], lesson: Lesson
) -> Step:
    """The last `count` rounds, with their results but not their working."""
    first = Verbatim(str(last - count + 1))
    more = Remark(None, [Button(Say("write_out", m=first), "written", "", first.text)])
    title = Say("step.later" if count > 1 else "round_number", m=first, last=Verbatim(str(last)))
    return Step(title, "later", lesson, [*parts, more], table)
