"""One of gbm_pure's worked trees, written out node by node."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from gbm_pure import WorkedNode, WorkedSplit
from site_src.apps.solver.methods.decisions import best_of_each, remarks_on, shows_all_working
from site_src.apps.solver.methods.naming import NamedSplit, indices, rows_named
from site_src.apps.solver.methods.scoring import Group, Scorer, with_rows
from site_src.apps.solver.reading.data import Data
from site_src.apps.solver.reading.imposing import ImposedSplits, Path, name_of
from site_src.apps.solver.sheet.lines import Line
from site_src.apps.solver.sheet.steps import Box, Checkpoint, Decision, Option, Remark, Sheet
from site_src.labs.kit import Say, Verbatim
from site_src.labs.kit.words import Phrase


@dataclass
class TreeWork:
    sheet: Sheet
    data: Data
    imposed: ImposedSplits
    root: WorkedNode
    prefix: Path  # Its round, and its class if there are more than two.
    title: Phrase
    groups: dict[WorkedNode, Group] = field(default_factory=dict)
    gains: dict[WorkedNode, Line] = field(default_factory=dict)

    def named_split(self, split: WorkedSplit) -> NamedSplit:
        return NamedSplit(self.data, split.questions[0], split.branches)

    def splits_above(self, node: WorkedNode) -> Iterator[tuple[NamedSplit, int]]:
        """Each split above a node, with the branch that leads on to it."""
        above = self.root
        for branch in node.path:
            assert above.split
            yield self.named_split(above.split), branch
            above = above.children[branch]

    def name(self, node: WorkedNode) -> Phrase:
        conditions = [
            named_split.conditions[branch] for named_split, branch in self.splits_above(node)
        ]
        return Verbatim(" → ".join(conditions)) if conditions else "all_rows"

    def decisions(self, scorer: Scorer) -> list[Decision]:
        root, key = self.root, name_of(self.prefix)
        self.groups[root] = scorer.group(key, indices(root.rows), "all_rows", root.score)
        self.sheet.add_checkpoints(self.groups[root].score)
        decisions = [self._decision(node, scorer) for node in root.walk()]
        self._add_checkpoints()
        return decisions

    def in_brief(self) -> list[Line]:
        """For a round that is not written out: the gain of its first split."""
        for node in self.root.walk():
            path = (*self.prefix, *node.path)
            if path not in self.imposed.texts or node.imposed:
                self.sheet.reached.add(name_of(path))
        self._add_checkpoints()
        if not (split := self.root.split):
            return []
        where = Say("aside", name=self.title, detail=Verbatim(self.named_split(split).name))
        key = f"gain.{name_of(self.prefix)}"
        return [self.sheet.add(key, "symbol.gain", None, split.gain, where)]

    def _add_checkpoints(self) -> None:
        for node in self.root.walk():
            name = Say("split_at", tree=self.title, node=self.name(node))
            if node.split and not node.is_leaf:
                branches_key = np.unique(node.split.branches, axis=0).tobytes()
                checkpoint = Checkpoint(
                    name, branches_key, Verbatim(self.named_split(node.split).name)
                )
            else:
                checkpoint = Checkpoint(name, b"", "no_split")
            self.sheet.checkpoints[f"split.{name_of((*self.prefix, *node.path))}"] = checkpoint

    def _decision(self, node: WorkedNode, scorer: Scorer) -> Decision:
        path, taken = (*self.prefix, *node.path), node.split
        splits = [*node.candidates, *node.barred]
        if taken and node.imposed:  # It stands in for the candidate with the same branches.
            splits = [taken, *(each for each in splits if not is_like(each, taken))]
        splits.sort(key=lambda each: (each.questions[0].feature, each.questions[0].threshold))
        states: dict[int, Literal["", "taken", "tied", "barred"]] = {}
        states |= dict.fromkeys(map(id, node.barred), "barred")
        states |= dict.fromkeys(
            map(id, node.best if node.stopped in (None, "imposed") else []), "tied"
        )
        states[id(taken)] = "taken"
        has_working, options = (
            shows_all_working(self.sheet, path, max(self.prefix) == 1, len(splits)),
            [],
        )
        columns = [each.questions[0].feature for each in splits]
        listed = best_of_each(self.sheet, path, columns, [each.gain for each in splits])
        for number, split in enumerate(splits, 1):
            state = states.get(id(split), "")
            if number - 1 not in listed and state not in ("taken", "tied"):
                continue
            named_split = self.named_split(split)
            is_worked = state == "taken" or has_working
            lines = self._working(node, split, number, scorer) if is_worked else []
            options.append(
                Option(number, named_split.name, split.gain, named_split.as_typed, state, lines)
            )

        best = node.best[0].gain if node.best else -np.inf
        is_best = bool(taken and (taken.gain >= best or np.isclose(taken.gain, best, 1e-9, 1e-12)))
        working: list[Line | Remark] = [] if node.path else list(self.groups[node].lines)
        working += remarks_on(options, path, self.imposed, node.imposed, is_best, self.sheet)
        if taken and any(is_like(each, taken) for each in node.barred):
            working.append(Remark("imposed.light"))
        name = with_rows(self.name(node), indices(node.rows))
        title = name if node.path else None  # The root's own lines already name it.
        if not taken:
            title = Say("leaf_because", node=name, reason=self._why_it_stops(node))
        is_folded = bool(node.path) and not taken and path not in self.imposed.texts
        prompt = Say("prompt.split", example=Verbatim(self._example(options)))
        return Decision(
            name_of(path), title, "symbol.gain", working, options, len(splits), prompt, is_folded
        )

    def _why_it_stops(self, node: WorkedNode) -> str:
        if node.rows.sum() == 1:
            return "stopped.single"
        splits = [each.split.gain for each in self.root.walk() if each.split and each.path]
        if node.stopped == "leaves" and np.isclose(splits, node.best[0].gain, 1e-9, 0).any():
            return "stopped.tied_leaves"
        return f"stopped.{node.stopped}"

    def _example(self, options: list[Option]) -> str:
        return options[0].as_typed if options else self.data.features[0].name

    def _working(
        self, node: WorkedNode, split: WorkedSplit, number: int, scorer: Scorer
    ) -> list[Line]:
        named_split = self.named_split(split)
        key = f"{name_of((*self.prefix, *node.path))}.split{number}"
        sides = zip(split.branches, named_split.conditions, split.scores, strict=True)
        branches = [
            scorer.group(f"{key}.{b}", indices(rows), Verbatim(condition), score)
            for b, (rows, condition, score) in enumerate(sides, 1)
        ]
        is_first = node is self.root and split is (node.split or next(iter(node.best), None))
        key = f"gain.{name_of(self.prefix)}" if is_first else f"gains.{key}"
        lines = scorer.gain(
            key, Verbatim(named_split.name), self.groups[node], branches, split.gain
        )
        if split is node.split:
            self.groups |= zip(node.children, branches, strict=True)
            self.gains[node] = lines[-1]
        return [*(line for branch in branches for line in branch.lines), *lines]

    def pruning(self, min_gain: float) -> Iterator[Line | Remark]:
        """From the leaves up."""
        for node in sorted(self.gains, key=lambda node: -len(node.path)):
            gain, key = self.gains[node], f"margin.{name_of((*self.prefix, *node.path))}"
            yield self.sheet.add(key, "symbol.margin", gain - min_gain, where=gain.where)
            is_held = not node.pruned and gain.value < min_gain * (1 - 1e-9)
            yield Remark(
                "prune.goes" if node.pruned else "prune.held" if is_held else "prune.stays"
            )
        if self.root.pruned:
            yield Remark("prune.root")

    def drawn(self, leaf: Callable[[WorkedNode], Line | Phrase] | None) -> Box:
        """Without values for its leaves, it is the tree as grown, before any pruning."""

        def box(node: WorkedNode, branch: Phrase | None) -> Box:
            rows = rows_named(indices(node.rows))
            if not node.split or (leaf and node.pruned):
                return Box(branch, leaf(node), rows) if leaf else Box(branch, rows)
            named_split = self.named_split(node.split)
            answers: list[Phrase] = ["tree.yes", "tree.no"]
            if not named_split.is_threshold:
                answers = [Verbatim(", ".join(each)) for each in named_split.categories]
            text = Verbatim(
                named_split.name if named_split.is_threshold else named_split.field.name
            )
            return Box(branch, text, below=list(map(box, node.children, answers)))

        return box(self.root, None)

    def walked(self, end: WorkedNode, i: int) -> Iterator[Remark]:
        """What is to be said of the new row i on its way to `end`."""
        for named_split, _ in self.splits_above(end):
            yield from named_split.if_unseen(i, "unseen.follows")
        if end.split and not end.is_leaf:
            yield from self.named_split(end.split).if_unseen(i, "unseen.stops")


def is_like(one: WorkedSplit, other: WorkedSplit) -> bool:
    """Whether they divide the same rows by the same column."""
    if one.questions[0].feature != other.questions[0].feature:
        return False
    return set(map(bytes, one.branches)) == set(map(bytes, other.branches))
