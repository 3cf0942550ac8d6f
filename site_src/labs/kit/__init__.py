"""What a lab is made of: controls in; numbers, tables and figures out."""

from site_src.labs.kit import marks
from site_src.labs.kit.arithmetic import Sum, apart
from site_src.labs.kit.blocks import Block, Fold, Steps, Table, Text
from site_src.labs.kit.controls import Choice, Hidden, Number, Numbers, Seed, Stepper, Toggle, Typed
from site_src.labs.kit.figure import Axis, Figure
from site_src.labs.kit.lab import Result, lab
from site_src.labs.kit.words import InputError, Num, Say, Verbatim

__all__ = [
    "Axis",
    "Block",
    "Choice",
    "Figure",
    "Fold",
    "Hidden",
    "InputError",
    "Num",
    "Number",
    "Numbers",
    "Result",
    "Say",
    "Seed",
    "Stepper",
    "Steps",
    "Sum",
    "Table",
    "Text",
    "Toggle",
    "Typed",
    "Verbatim",
    "apart",
    "lab",
    "marks",
]
