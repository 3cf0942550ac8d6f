"""A class list as teachers paste it: a column, a run of numbers, ranges, or spreadsheet rows.

To use one in another form, include the template roll_list.html, call `mountRollList` from
web/tables/roll-list.ts, and pass the fields `rolls` and `roll_choices` to `read_roll_list`.
"""

from site_src.apps.papers.roll_list.lines import RollList
from site_src.apps.papers.roll_list.reading import read_roll_list, summary
from site_src.apps.papers.roll_list.student import LONGEST_ROLL, Student

__all__ = ["LONGEST_ROLL", "RollList", "Student", "read_roll_list", "summary"]
