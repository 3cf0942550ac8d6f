"""A tree drawn as nested lists, so that it reads without scripts and in a screen reader."""

from collections.abc import Sequence
from dataclasses import dataclass

import htpy as h
import numpy as np
from markupsafe import Markup
from numpy.typing import ArrayLike

from gbm_pure import Node, Tree
from site_src.labs.kit import Num, Say, Verbatim
from site_src.labs.kit.blocks import title_of
from site_src.labs.kit.elements import markup, scrolling, stamp
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import Writer

NODE, BRANCH, CHILDREN = stamp(h.li), stamp(h.small), stamp(h.ul)
LEAF, RULE = stamp(h.span(".tree-leaf")), stamp(h.span(".tree-rule"))


@dataclass(frozen=True)
class TreeDiagram:
    """Uses the string `<key>.title`. Leaves show `values[node.index]`, or the tree's own h."""

    key: str
    tree: Tree
    features: Sequence[str] = ("x",)
    values: ArrayLike | None = None
    digits: int = 3
    half: bool = True
    title: Phrase | None = None
    threshold_digits: int | None = None  # By default, `digits`.

    def html(self, writer: Writer) -> Markup:
        title = title_of(self.key, self.title, writer)
        tree = h.ul(".tree")[self._node(writer, self.tree.root, "")]
        return markup(
            h.div(class_=["lab-tree", {"lab-half": self.half}])[
                title, scrolling(writer.text(self.title or f"{self.key}.title"), tree)
            ]
        )

    def _node(self, writer: Writer, node: Node, answer: str) -> Markup:
        place = f"{self.key}.{node.index}"
        branch = answer and BRANCH(writer.html(answer))
        if node.is_leaf:
            value = node.value if self.values is None else np.asarray(self.values)[node.index]
            leaf = writer.html(Num(value, digits=self.digits), f"{place}.value")
            return NODE(branch, LEAF(leaf))
        below = self._node(writer, node.left, "tree.yes"), self._node(writer, node.right, "tree.no")
        return NODE(branch, RULE(writer.html(self._rule(node), place)), CHILDREN(*below))

    def _rule(self, node: Node) -> Phrase:
        if node.question.categories is not None:
            return Verbatim(node.question.to_text(self.features))
        threshold = Num(node.threshold, digits=self.threshold_digits or self.digits)
        return Say("tree.rule", feature=Verbatim(self.features[node.feature]), threshold=threshold)
