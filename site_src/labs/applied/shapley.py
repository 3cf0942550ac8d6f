"""Shapley values by hand, for F = 2x₁ + 4x₁x₂ on two fair coins."""

from site_src.labs.kit import Axis, Figure, Num, Result, Say, Steps, Sum, Toggle, lab, marks


def expected(x1: float = 0.5, x2: float = 0.5) -> float:
    """The mean of F, given some inputs. F is linear in each, so an unknown one counts as ½."""
    return 2 * x1 + 4 * x1 * x2


@lab(x1=Toggle(True), x2=Toggle(True))
def run(x1: bool, x2: bool) -> Result:
    base, F = expected(), expected(x1, x2)
    halfway = {1: expected(x1=x1), 2: expected(x2=x2)}
    first = {j: halfway[j] - base for j in (1, 2)}
    second = {j: F - halfway[3 - j] for j in (1, 2)}
    shares = {j: Num((first[j] + second[j]) / 2, f"share.{j}") for j in (1, 2)}

    def adds(j: int, after: float, before: float) -> Sum:
        return Sum("adds", lambda a, b: a - b, j=j, a=after, b=before, change=after - before)

    orders = [
        (Say("order", j=j, k=3 - j), [adds(j, halfway[j], base), adds(3 - j, F, halfway[j])])
        for j in (1, 2)
    ]
    averages = [
        Sum("average", lambda a, b: (a + b) / 2, j=j, a=first[j], b=second[j], share=shares[j])
        for j in (1, 2)
    ]
    summary = Sum(
        "summary",
        lambda base, one, two: base + one + two,
        base=Num(base, "base"),
        one=shares[1],
        two=shares[2],
        F=Num(F, "F"),
    )
    steps = Steps("steps", [*orders, ("averages", averages)])
    return Result(summary, [paths(base, halfway, F), steps])


def paths(base: float, halfway: dict[int, float], F: float) -> Figure:
    known = [0, 1, 2]
    one, two = ([base, halfway[j], F] for j in (1, 2))
    places, levels = [0, 1, 1, 2], [base, halfway[1], halfway[2], F]
    return Figure(
        "paths",
        Axis("known", (-0.2, 2.2), whole=True),
        Axis("expected", (-0.5, 7)),
        [
            marks.line(known, one, color="model", label=Say("order", j=1, k=2)),
            marks.line(known, two, color="residual", dashed=True, label=Say("order", j=2, k=1)),
            marks.dots(places, levels),
            marks.labels(places, levels, levels),
        ],
        half=False,
    )
