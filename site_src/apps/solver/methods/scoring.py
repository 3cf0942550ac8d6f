"""The formulas that score a group of rows and a split, under each measure."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import sub

from site_src.apps.solver.methods.naming import rows_named
from site_src.apps.solver.sheet import formulas as f
from site_src.apps.solver.sheet.formulas import ONE, Given, Term
from site_src.apps.solver.sheet.lines import Line
from site_src.apps.solver.sheet.steps import Sheet
from site_src.labs.kit import Say, Verbatim
from site_src.labs.kit.words import Phrase


@dataclass(frozen=True)
class Group:
    """Some rows, and the lines that score them. The last line is the score."""

    rows: list[int]
    lines: list[Line]

    @property
    def score(self) -> Line:
        return self.lines[-1]


@dataclass(frozen=True)
class Scorer:
    sheet: Sheet

    def group(self, key: str, rows: list[int], name: Phrase, score: float) -> Group:
        raise NotImplementedError

    def gain(
        self, key: str, name: Phrase, node: Group, branches: list[Group], gain: float
    ) -> list[Line]:
        """By default, the node's score less the mean of its branches', weighted by their rows."""
        scores = [branch.score for branch in branches]
        shares = [f.fraction(len(branch.rows), len(node.rows)) for branch in branches]
        after = self.sheet.add(
            f"after.{key}",
            "symbol.weighted",
            f.total(share * score for share, score in zip(shares, scores, strict=True)),
            where=name,
            unweighted=f.mean(scores),
            added_up=f.total(scores),
        )
        formula = node.score - after
        return [after, self.sheet.add(key, "symbol.gain", formula, gain, name, what_is_left=after)]


def with_rows(name: Phrase, rows: list[int]) -> Say:
    return Say("aside", name=name, detail=rows_named(rows))


def impurity(criterion: str, shares: Sequence[Term]) -> tuple[Term, dict[str, Term]]:
    """The formula for these shares of the classes, and its slips."""

    def entropy(log: Callable[[Term], Term]) -> Term:
        first, *others = (p * log(p) for p in shares)
        return reduce(sub, others, -first)

    if criterion == "entropy":
        return entropy(f.log2), {"nats": entropy(f.ln), "bans": entropy(f.log10)}
    if criterion == "gini":
        squares = [p.squared() for p in shares]
        return reduce(sub, squares, ONE), {"purity": f.total(squares)}
    largest = max(shares, key=Term.exactly)
    return ONE - largest, {"purity": largest}


@dataclass(frozen=True)
class ByImpurity(Scorer):
    criterion: str
    labels: list[str]

    def group(self, key: str, rows: list[int], name: Phrase, score: float) -> Group:
        counts = dict(sorted(Counter(self.labels[i] for i in rows).items()))
        formula, slips = impurity(
            self.criterion, [f.fraction(n, len(rows)) for n in counts.values()]
        )
        listed = Verbatim(", ".join(f"{label}: {n}" for label, n in counts.items()))
        label, where = f"symbol.{self.criterion}", Say("aside", name=name, detail=listed)
        return Group(rows, [self.sheet.add(f"score.{key}", label, formula, score, where, **slips)])


@dataclass(frozen=True)
class BySpread(Scorer):
    r: Sequence[Term]
    is_deviation: bool = False  # Or else the sum of squared errors.

    def group(self, key: str, rows: list[int], name: Phrase, score: float) -> Group:
        r, n, where = [self.r[i] for i in rows], len(rows), with_rows(name, rows)
        label = "symbol.deviation" if self.is_deviation else "symbol.sse"
        if n == 1:
            return Group(rows, [self.sheet.add(f"score.{key}", label, None, score, where)])
        mean = self.sheet.add(f"mean.{key}", "symbol.mean", f.mean(r), where=where)
        formula = sse = f.total((each - mean).squared() for each in r)
        slips = {"averaged": sse / n, "halved": sse / 2}
        if self.is_deviation:
            formula, slips = f.sqrt(sse / n), {"sample": f.sqrt(sse / (n - 1)), "variance": sse / n}
        line = self.sheet.add(f"score.{key}", label, formula, score, where, **slips)
        return Group(rows, [mean, line])

    def gain(
        self, key: str, name: Phrase, node: Group, branches: list[Group], gain: float
    ) -> list[Line]:
        if self.is_deviation:
            return super().gain(key, name, node, branches, gain)
        left = f.total(branch.score for branch in branches)
        after = self.sheet.add(f"after.{key}", "symbol.sse_after", left, where=name)
        formula = node.score - after
        slips = {"what_is_left": after, "per_row": formula / len(node.rows)}
        return [after, self.sheet.add(key, "symbol.gain", formula, gain, name, **slips)]


@dataclass(frozen=True)
class BySimilarity(Scorer):
    r: Sequence[Term]
    curvatures: Sequence[Term] | None  # Under squared error, each is 1.
    reg_lambda: float

    def sums(self, key: str, rows: list[int], where: Phrase, label: Phrase) -> list[Line]:
        """Σ r, and the sum of the curvatures under this label."""
        r = f.total(self.r[i] for i in rows)
        count = Given(len(rows))
        cover = f.total(self.curvatures[i] for i in rows) if self.curvatures else count
        return [
            self.sheet.add(f"G.{key}", "symbol.G", r, where=where, gradient=-r),
            self.sheet.add(f"cover.{key}", label, cover, where=where, rows_for_cover=count),
        ]

    def group(self, key: str, rows: list[int], name: Phrase, score: float) -> Group:
        where = with_rows(name, rows)
        G, H = self.sums(key, rows, where, "symbol.cover")
        bottom = H + self.reg_lambda
        line = self.sheet.add(
            f"score.{key}",
            "symbol.similarity",
            G.squared() / bottom,
            score,
            where,
            no_penalty=G.squared() / H,
            squares_first=f.total(self.r[i].squared() for i in rows) / bottom,
            no_square=G / bottom,
        )
        return Group(rows, [G, H, line])

    def gain(
        self, key: str, name: Phrase, node: Group, branches: list[Group], gain: float
    ) -> list[Line]:
        both = f.total(branch.score for branch in branches)
        formula = both - node.score
        slips = {"no_parent": both, "half_gain": formula / 2}
        return [self.sheet.add(key, "symbol.gain", formula, gain, name, **slips)]
