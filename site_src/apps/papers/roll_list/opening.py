"""Turns a chosen file into the text that fills the field."""

import csv
import io

from site_src.apps.papers.roll_list.reading import LONGEST_TEXT
from site_src.apps.papers.roll_list.student import refusal
from site_src.apps.tables import quoted, read_sheet
from site_src.apps.tables.delimited import decode
from site_src.apps.tables.workbook import SIGNATURES
from site_src.labs.kit import InputError, Say
from site_src.labs.kit.writer import Writer


def open_file(attachment: bytes, writer: Writer) -> dict[str, str]:
    text, note = io.StringIO(), ""
    try:
        if attachment.startswith(SIGNATURES):
            sheet = read_sheet(attachment)
            csv.writer(text, "excel-tab").writerows(sheet.rows)
            if sheet.names[1:]:
                note = writer.text(Say("sheet", name=quoted(sheet.name), count=len(sheet.names)))
        else:
            text.write(decode(attachment))
        if text.tell() > LONGEST_TEXT:
            raise refusal("too_long", most=LONGEST_TEXT)
    except InputError as error:
        return {"error": writer.text(error.message)}
    return {"text": text.getvalue(), "note": note}
