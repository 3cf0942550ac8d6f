"""Runs the table lab in CPython, through the entry point that the browser uses."""

import csv
import io
import re
from html import unescape
from typing import NamedTuple

import numpy as np
import xlsxwriter
from bs4 import BeautifulSoup

from site_src.apps.playground.entry import Request, answer, download
from site_src.build.records import load_strings
from site_src.build.tables import samples, tables_folder
from site_src.labs.kit.writer import Writer

SAMPLES = {sample.id: sample for sample in samples()}


class Outcome(NamedTuple):
    reply: dict
    numbers: dict
    news: list

    @property
    def remarks(self):
        """All that stands beside the score."""
        return unescape(re.sub("<[^>]+>", "", "".join(self.reply["blocks"][:3])))

    @property
    def findings(self):
        return re.findall(r'data-finding="(\w+)"', self.reply["blocks"][0])

    def tap(self, id):
        """The setting that the button of a finding or remark makes."""
        page = BeautifulSoup("".join(self.reply["blocks"][:3]), "html.parser")
        button = page.select_one(f'[data-finding="{id}"] button, [data-remark="{id}"] button')
        return {button["data-choice"]: button["value"]}

    def table(self, key):
        """The text of each cell of the table whose numbers have this key."""
        page = BeautifulSoup("".join(self.reply["blocks"]), "html.parser")
        body = page.select_one(f'[data-key^="{key}."]').find_parent("tbody")
        return [[cell.text for cell in row] for row in body]

    def chose(self, field):
        return (self.news[0]["fields"] | self.reply.get("fields", {}))[field]["value"]

    @property
    def features(self):
        return [name for name, _ in self.reply["fields"]["feature"]["options"]]

    @property
    def snippet(self):
        return BeautifulSoup(self.reply["regions"]["code"][0], "html.parser").text

    @property
    def error(self):
        return self.reply["error"]["control"], self.reply["error"]["message"]


def as_inputs(settings):
    return {name: str(value) for name, value in settings.items()}


def as_bytes(data):
    return data.encode() if isinstance(data, str) else data


def usual(settings):
    return SAMPLES[settings["dataset"]].usual if "dataset" in settings else None


def ask(data, language="en", lessons=None, **settings):
    writer, news = Writer(load_strings(language), "playground"), []
    reply = answer(
        as_bytes(data), as_inputs(settings), writer, news.append, usual(settings), lessons
    )
    return Outcome(reply, writer.numbers, news)


def fit(data, **settings):
    return Request(as_bytes(data), as_inputs(settings), usual(settings)).fit(lambda news: None)


def downloaded(data, name, **settings):
    return download(as_bytes(data), as_inputs(settings), name, lambda news: None, usual(settings))


def rows_in(text):
    return list(csv.DictReader(io.StringIO(text)))


def sample(name):
    return (tables_folder() / SAMPLES[name].file).read_bytes()


def table_of(**columns):
    return written([list(columns), *zip(*columns.values(), strict=True)])


def written(rows, delimiter=",", ending="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=ending).writerows(rows)
    return text.getvalue()


def houses(count=40):
    """A header and rows: area, rate, city, garden, price."""
    rng = np.random.default_rng(0)
    rows = [["area", "rate", "city", "garden", "price"]]
    for _ in range(count):
        area, rate = round(rng.uniform(400, 2000), 1), int(rng.integers(1, 30)) / 100
        city, garden = (
            str(rng.choice(["Pune", "Köln", "New Delhi"])),
            str(rng.choice(["yes", "no"])),
        )
        price = int(100 * area + 9e4 * rate + 2e4 * (city == "Pune") + 1e4 * (garden == "yes"))
        rows.append([area, rate, city, garden, price])
    return rows


def workbook(**sheets):
    """The bytes of an .xlsx file with these rows in each sheet."""
    file = io.BytesIO()
    options = {"in_memory": True, "default_date_format": "dd/mm/yy", "strings_to_formulas": False}
    with xlsxwriter.Workbook(file, options) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for index, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(index, 0, row)
    return file.getvalue()
