"""The table as the page's grid shows it, and the menus that say what each column is for."""

from collections.abc import Mapping
from typing import Any

import htpy as h

from site_src.apps.solver.reading.data import ROLES, Place, roles_of
from site_src.apps.solver.reading.pasting import parse_table
from site_src.labs.kit import InputError, Say
from site_src.labs.kit.elements import markup
from site_src.labs.kit.writer import Writer


def grid(inputs: Mapping[str, str], faults: Mapping[Place, Say], say: Writer) -> dict[str, Any]:
    """For web/solver/grid.ts. A text that cannot be cut into cells has none."""
    text = inputs.get("table", "")
    try:
        pasted = parse_table(text)
    except InputError:
        return {"text": text, "cells": [], "roles": [], "faults": [], "menus": ""}
    roles, _ = roles_of(pasted, inputs.get("roles", ""), inputs.get("method", ""))
    menus = [
        h.div(".control.control-choice")[
            h.label(for_=f"solver.role.{j}")[name],
            h.select(id=f"solver.role.{j}", data_sets="roles", data_subject=name)[
                [h.option(value=r, selected=r == role)[say.text(f"role.{r}")] for r in ROLES]
            ],
        ]
        for j, (name, role) in enumerate(zip(pasted.names, roles, strict=True))
    ]
    return {
        "text": text,
        "cells": [pasted.names, *pasted.rows],
        "roles": roles,
        "faults": [[*place, say.text(fault)] for place, fault in faults.items()],
        "menus": markup(menus),
    }
