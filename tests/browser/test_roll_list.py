import xlsxwriter
from playwright.sync_api import expect

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (501),Final Score
    Points Possible,,,,,10.00,(read only)
"Rao, Asha",9001,CS101,arao21,A,8.00,80.00
"दास, रवि",9002,CS102,rdas07,A,,0.00
"Student, Test",9099,,0a1b2c3d4e,A,,0.00
"""


def test_a_chosen_file_fills_the_list(page, tmp_path):
    page.goto("worksheets/")
    rolls, summary = page.locator('[name="rolls"]'), page.locator("[data-roll-summary]")
    chooser, sheets = page.get_by_label("Open a list (CSV or .xlsx)"), page.locator(".sheet")

    def choose(name, data):
        chooser.set_input_files({"name": name, "mimeType": "", "buffer": data})

    choose("grades.csv", CANVAS.encode("utf-8-sig"))
    expect(summary).to_contain_text("Students: 2 (“CS101”, “CS102”)")
    expect(rolls).to_have_value(CANVAS)
    page.get_by_label("What column 4 holds").select_option("4:roll")
    page.locator('[data-choice="lines"][value="3"]').uncheck()
    expect(summary).to_contain_text("Students: 1 (“rdas07”)")
    page.locator('[data-action="sheets"]').click()
    expect(sheets).to_contain_text(["दास, रवि"])

    choose("scan.pdf", b"%PDF-1.7")
    expect(page.locator("[data-roll-file-error]")).to_contain_text("not a text file")
    expect(rolls).to_have_value(CANVAS)
    expect(page.locator("[data-roll-list]")).to_have_attribute("data-state", "live")
    page.locator('[data-action="sheets"]').click()
    expect(sheets).to_have_count(1)

    with xlsxwriter.Workbook(tmp_path / "class.xlsx") as book:
        book.add_worksheet("Notes").write(0, 0, "Room 4")
        sheet = book.add_worksheet("<b>Class")
        rows = [["Name", "Roll"], ["Rao, Asha", 210121000001], ["Ravi", 210121000002]]
        for number, row in enumerate(rows):
            sheet.write_row(number, 0, row)
    chooser.set_input_files(tmp_path / "class.xlsx")
    expect(summary).to_have_text("Students: 2 (“210121000001”, “210121000002”).")
    expect(page.locator("[data-roll-file-note]")).to_contain_text("2 sheets, and “<b>Class”")
    expect(page.locator("[data-roll-file-error]")).to_be_empty()
    expect(sheets).to_have_count(0)

    page.reload()
    expect(rolls).to_have_value("Name\tRoll\nRao, Asha\t210121000001\nRavi\t210121000002\n")
