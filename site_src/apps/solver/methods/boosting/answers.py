"""What the finished model says of the table's rows, and of new ones."""

from collections.abc import Iterator, Sequence

from site_src.apps.solver.methods.boosting.run import Run, Scores
from site_src.apps.solver.methods.boosting.trees import BoostedTree
from site_src.apps.solver.methods.naming import as_count, new_row, some_of
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import Given
from site_src.apps.solver.sheet.lines import Line
from site_src.apps.solver.sheet.steps import Lesson, Part, Remark, Step
from site_src.labs.kit import Say, Verbatim
from site_src.labs.kit.words import Phrase


def likeliest(run: Run, p: Sequence[Given]) -> list[str]:
    """The classes that tie for the highest probability."""
    shares = [each.value for each in p] if run.K > 1 else [1 - p[0].value, p[0].value]
    return [run.setup.classes[k] for k, share in enumerate(shares) if share > max(shares) - 1e-12]


def sum_up(run: Run, last: Scores) -> None:
    m, classes = as_count(len(run.rounds)), run.setup.classes
    run.sheet.finals = [
        each for row in (*last.F, *last.p) for each in row if isinstance(each, Line)
    ]
    values = some_of(row[0].value for row in last.predictions)
    if run.K > 1:
        names = some_of("/".join(likeliest(run, row)) for row in last.p)
        summary = Say("summary.classes", m=m, values=names)
    elif classes:
        summary = Say("summary.probabilities", m=m, values=values, label=Verbatim(classes[1]))
    else:
        summary = Say("summary.predictions", m=m, values=values)
    run.sheet.summary.append(summary)


def predict(run: Run, start: Sequence[Given], forest: list[list[BoostedTree]]) -> None:
    """`forest` is indexed by round, and then by class."""
    data, sheet = run.setup.data, run.sheet
    if data.start:
        sheet.steps.append(Step("step.new", "walk", Lesson.BY_HAND, [Remark("no_new_start")]))
        return
    moved = sum(now.step(data.new_X) for now in run.rounds)
    parts: list[Part] = []
    for i, values in enumerate(run.by_row(run.rounds[0].before[0] + run.nu.value * moved)):
        parts.append(Remark(new_row(data, i)))
        for k, trees in enumerate(zip(*forest, strict=True)):
            parts += walk(run, i, k, start[k], trees, values[k])
        F = [sheet.lines[run.key("new", i + 1, k=k)] for k in range(run.K)]
        total, p = run.link(f"new.{i + 1}", len(forest), F, None) if run.has_link else ([], [])
        parts += [*total, *p]
        sheet.finals += [*F, *p]
        sheet.add_checkpoints(*F)
        answer: Phrase = (p or F)[0].number
        if run.setup.classes:
            first, *tied = likeliest(run, p)
            label = "undecided" if tied else Verbatim(first)
            parts.append(Remark(Say("predicted_class", label=label), is_answer=True))
            answer = label if run.K > 1 else Say("with_probability", label=label, p=answer)
        sheet.summary.append(Say("summary.new", row=new_row(data, i), value=answer))
    sheet.steps.append(Step("step.new", "new", Lesson.BY_HAND, parts))


def walk(
    run: Run, i: int, k: int, start: Given, trees: Sequence[BoostedTree], value: float
) -> Iterator[Part]:
    """The new row i through the trees of class k, to its score."""
    reached = []
    for tree in trees:
        (end,) = tree.work.root.apply(run.setup.data.new_X[i : i + 1])
        reached.append(leaf := tree.values[end])
        yield from tree.work.walked(end, i)
        value_there = Say("equals", label=leaf.label, value=leaf.number)
        way = Say("passes", tree=tree.work.title, way=tree.work.name(end), leaf=value_there)
        yield Remark(way, is_answer=True)
    added, nu = f.total(reached), run.nu
    yield run.sheet.add(
        run.key("new", i + 1, k=k),
        run.symbol("F", len(trees)),
        start + nu * added,
        value,
        run.of_class(None, k),
        no_rate=start + added,
        no_start=nu * added,
        shrunk_start=nu * (start + added),
        forest=start + nu * f.mean(reached),
    )
