"""The one way into a lab, for the build, the browser's worker and the tests."""

from collections.abc import Mapping
from typing import Any

from site_src.labs.kit.blocks import written
from site_src.labs.kit.lab import find_lab
from site_src.labs.kit.words import InputError
from site_src.labs.kit.writer import Writer


def answer(lab_id: str, inputs: Mapping[str, str], writer: Writer) -> dict[str, Any]:
    """Run a lab on the text of its controls. Its numbers are left in `writer.numbers`."""
    lab = find_lab(lab_id)
    try:
        arguments = lab.read(inputs)
        result = lab.function(**arguments)
    except InputError as error:
        return refusal(error, writer)
    # Blocks go first, so that a key repeated in the summary marks its place in a table.
    blocks = written(result.blocks, writer)
    summary = writer.html(result.summary, "summary")
    writer.numbers.update({key: float(value) for key, value in result.values.items()})
    return {
        "summary": summary,
        "blocks": blocks,
        "steppers": {
            name: {"value": min(arguments[name], last), "last": last}
            for name, last in {**lab.last_positions(arguments), **result.last_positions}.items()
        },
    }


def refusal(error: InputError, writer: Writer) -> dict[str, Any]:
    """The reply, from a lab or an app, to input that cannot be used."""
    return {"error": {"control": error.control, "message": writer.text(error.message)}}
