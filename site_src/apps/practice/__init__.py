"""The kinds of hand-calculation problem, drawn from seeds. apps/papers/ asks and marks them."""

from site_src.apps.practice.generator import KINDS
from site_src.apps.practice.problem import Problem

__all__ = ["KINDS", "Problem"]
