"""One tree, for classes or for numbers."""

from collections import Counter

from gbm_pure import WorkedNode
from site_src.apps.solver.methods.naming import as_count, given_columns, indices, new_row
from site_src.apps.solver.methods.nodes import TreeWork
from site_src.apps.solver.methods.scoring import ByImpurity, BySpread, Scorer, with_rows
from site_src.apps.solver.reading.imposing import ImposedSplits, name_of
from site_src.apps.solver.reading.setup import Setup
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.lines import Line, displayed
from site_src.apps.solver.sheet.steps import Lesson, Part, Remark, Sheet, Step
from site_src.labs.kit import Say, Verbatim

LESSON = Lesson.TREES


def write_tree(sheet: Sheet, setup: Setup, imposed: ImposedSplits, root: WorkedNode) -> None:
    data, y = setup.data, [f.Given(value) for value in setup.y]
    work = TreeWork(sheet, data, imposed, root, (1,), "the_tree")
    scorer: Scorer = BySpread(sheet, y, setup.loss == "deviation")
    if setup.classes:
        scorer = ByImpurity(sheet, setup.loss, setup.labels)
    sheet.steps += [
        Step("step.start", "start.tree", LESSON, table=given_columns(data), side="left"),
        Step("step.grow", setup.loss, LESSON, work.decisions(scorer), side="right"),
    ]

    values: dict[WorkedNode, Line | Verbatim] = {}
    parts: list[Part] = []
    for leaf in root.leaves():
        rows, where = indices(leaf.rows), with_rows(work.name(leaf), indices(leaf.rows))
        if setup.classes:
            values[leaf] = Verbatim(leaf.value)
            counts = sorted(Counter(setup.labels[i] for i in rows).values())
            if counts[-2:-1] == counts[-1:]:
                parts.append(Remark(Say("tied_leaf", leaf=where, label=Verbatim(leaf.value))))
        else:
            key, mean = f"leaf.{name_of((1, *leaf.path))}", f.mean([y[i] for i in rows])
            values[leaf] = line = sheet.add(key, "symbol.mean", mean, leaf.value, where)
            parts.append(line)
            sheet.finals.append(line)
    why = "majority" if setup.classes else "mean_of_y"
    sheet.steps.append(Step("step.tree", why, LESSON, parts, tree=work.drawn(values.__getitem__)))

    if root.split:
        gain, split = work.gains[root], Verbatim(work.named_split(root.split).name)
        sheet.finals += [
            line for key, line in sheet.lines.items() if key.startswith("gains.1.split")
        ]
        sheet.finals.append(gain)
        leaves = as_count(len(values))
        sheet.summary.append(Say("summary.tree", split=split, gain=gain.number, leaves=leaves))
    else:
        sheet.summary.append(Say("summary.one_leaf", value=shown(root)))

    parts = []
    for i, end in enumerate(root.apply(data.new_X) if data.new_X else []):
        parts.append(Remark(new_row(data, i)))
        parts += work.walked(end, i)
        parts.append(Remark(Say("reaches", way=work.name(end), value=shown(end)), is_answer=True))
        sheet.summary.append(Say("summary.new", row=new_row(data, i), value=shown(end)))
    if parts:
        sheet.steps.append(Step("step.new", "walk", LESSON, parts))


def shown(node: WorkedNode) -> Verbatim:
    return Verbatim(displayed(node.value)[0] if isinstance(node.value, float) else node.value)
