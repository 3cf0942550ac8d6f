"""Runs the table reader by itself, as any app can."""

from site_src.apps.tables import Choices, read_sheet, read_table
from site_src.build.records import load_strings
from site_src.labs.kit.writer import Writer
from tests.apps.playground.asking import as_bytes, written


def writer():
    return Writer(load_strings("en"), "common")


def read(data, **choices):
    choices = Choices(**choices)
    sheet = read_sheet(as_bytes(data), choices.sheet, choices.separator, choices.encoding)
    return read_table(sheet, choices)


def column(*cells, **choices):
    rows = [["c", "y"], *([cell, index + 0.5] for index, cell in enumerate(cells))]
    return read(written(rows), header="1", **choices).columns["c"]


def said(notes):
    return " ".join(writer().text(note.sentence) for note in notes)
