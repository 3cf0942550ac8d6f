"""What an experiment showed, in the words of the predictions that the reader could pick."""

from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from site_src.labs.kit import Say
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer

SAME_RATIO = 1.1  # Errors closer than this ratio count as the same.


@dataclass(frozen=True)
class Outcome:
    """Uses the string `outcome.<name>`. The lab's `outcome.*` strings are the reader's options."""

    name: str

    def html(self, writer: Writer) -> Markup:
        sentence = writer.html(Say("this_run", outcome=f"outcome.{self.name}"))
        return markup(h.p(".lab-text", data_outcome=self.name)[sentence])


def compare_errors(**errors: float) -> Outcome:
    """The one of two named errors that is clearly lower, or else "same"."""
    winner, loser = sorted(errors, key=errors.__getitem__)
    return Outcome(winner if errors[loser] > SAME_RATIO * errors[winner] else "same")


def compare_shares(predicted: float, observed: float) -> Outcome:
    """Whether a predicted share is "high", "low" or "right", to within a quarter."""
    ratio = predicted / observed
    return Outcome("high" if ratio > 1.25 else "low" if ratio < 0.75 else "right")
