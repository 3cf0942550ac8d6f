"""A hand-calculation problem as a question. Each of its cells is worth a mark."""

from functools import partial

import htpy as h
from htpy import Node

from site_src.apps.papers.question import PROBLEM, Answer, Box, Part, Question
from site_src.apps.practice.cells import split_errors
from site_src.apps.practice.ensemble import FEATURES
from site_src.apps.practice.generator import LESSONS, generate
from site_src.apps.practice.problem import Cell, Problem, Values, column, symbol
from site_src.labs.kit import Num, Say, Seed, Steps, Verbatim
from site_src.labs.kit.arithmetic import checkable
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import Writer
from site_src.labs.parts.tree_diagram import TreeDiagram

SEED = Seed(1)


def plain(value: float, digits: int = 4) -> Verbatim:
    """A number without the markup that labs give theirs."""
    return Verbatim(str(Num(value, digits=digits)))


def problem_question(kind: str, seed: int, say: Writer, alone: bool = False) -> Question:
    """Its words are written only when they are shown, since marking a class needs few of them.

    Unless it is `alone` on its page, the names of its boxes begin with its id.
    """
    problem = generate(kind, seed)
    # A writer allows one number under each key, and a page can hold many problems.
    say, solution = type(say)(say.strings, "practice"), problem.solve()

    def words(phrase: Phrase) -> Node:
        return partial(say.html, phrase)

    def box(cell: Cell) -> Box:
        right = Answer(plain(solution[cell.key], 3).text, value=solution[cell.key])
        name = cell.key if alone else f"{PROBLEM}{kind}/{cell.key}"
        return Box(name, "numeric", words(cell.label), [right])

    return Question(
        PROBLEM + kind,
        LESSONS.get(kind, ""),
        words(f"kind.{kind}"),
        partial(statement, kind, problem, say),
        [
            Part(words(f"step.{name}"), list(map(box, cells)), words(f"hint.{name}"))
            for name, cells in problem.steps.items()
        ],
        solution=partial(worked_solution, problem, say),
        problem=problem,
        seed=seed,
    )


def statement(kind: str, problem: Problem, say: Writer) -> Node:
    """What is given: a paragraph, and then the data or the trees."""
    given = {name: plain(value) for name, value in problem.given.items()}
    shown = drawn_trees(problem, say) if problem.trees else data_table(problem, say)
    return h.p[say.html(Say(f"statement.{kind}", **given))], shown


def data_table(problem: Problem, say: Writer) -> Node:
    """One column for each row of data."""
    size = len(problem.columns.get("y") or problem.columns["x"])
    head = [h.th(scope="col")[each] for each in (say.html("row"), *range(1, size + 1))]
    rows = [
        h.tr[h.th(scope="row")[say.html(symbol(name))], [h.td[str(Num(each))] for each in values]]
        for name, values in problem.columns.items()
    ]
    return h.table(".numbers")[h.thead[h.tr[head]], h.tbody[rows]]


def drawn_trees(problem: Problem, say: Writer) -> Node:
    diagrams = (
        TreeDiagram(f"tree.{m}", tree, FEATURES, title=Say("tree_number", m=plain(m)))
        for m, tree in enumerate(problem.trees, 1)
    )
    return h.div(".practice-trees")[[each.html(say) for each in diagrams]]


def worked_line(cell: Cell, solution: Values) -> Say:
    numbers = {key: Num(value, digits=4) for key, value in solution.items()}
    operands, result = checkable(numbers, numbers[cell.key], cell.rule)
    working = cell.working({key: each.shown for key, each in operands.items()})
    value = Verbatim(str(result))
    if working.strip("()") == value.text:
        return Say("equals", label=cell.label, value=value)
    return Say("worked", label=cell.label, working=Verbatim(working), value=value)


def worked_solution(problem: Problem, say: Writer) -> Node:
    solution = problem.solve()
    steps: list[tuple[Phrase, list[Say]]] = []
    for name, cells in problem.steps.items():
        lines = [worked_line(cell, solution) for cell in cells]
        if name == "split":  # Its scores are rough work, with no cells of their own.
            errors = split_errors(column(solution, "r", range(len(problem.columns["x"]))))
            listed = ", ".join(plain(error).text for error in errors)
            lines.insert(0, Say("rough_work", errors=Verbatim(listed)))
        steps.append((f"step.{name}", lines))
    return Steps("solution", steps).html(say)
