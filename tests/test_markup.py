"""HTML is built with htpy or in a template, where text is escaped unless it is marked as safe."""

import ast
import re

from tests.harness import ROOT

TAG = re.compile(r"</([a-z]|$)|<[a-z]\w* [\w-]+=|<br>")


def by_hand(code):
    """The lines that paste values into tags, or use `html.escape`."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.JoinedStr() | ast.BinOp() | ast.AugAssign():
                texts = [n.value for n in ast.iter_child_nodes(node) if isinstance(n, ast.Constant)]
                if any(TAG.search(str(text)) for text in texts):
                    yield node.lineno
            case ast.ImportFrom(module="html") if "escape" in (each.name for each in node.names):
                yield node.lineno
            case ast.Attribute(value=ast.Name(id="html"), attr="escape"):
                yield node.lineno


def test_no_html_is_put_together_by_hand():
    source = ROOT / "site_src"
    files = {path.relative_to(source).as_posix(): path for path in source.rglob("*.py")}
    found = [f"{name}:{line}" for name in files for line in by_hand(files[name].read_bytes())]
    assert found == []


def test_each_way_of_doing_so_is_seen():
    lines = [
        "from html import escape",
        "html.escape(name)",
        'f"<b>{name}</b>"',
        "f'<img alt={name}>'",
        '"<td>" + name + "</td>"',
        'row += "</tr>"',
        'f"the string outcome.<name> is missing, and {a} < {b}"',
    ]
    assert sorted(by_hand("\n".join(lines))) == [1, 2, 3, 4, 5, 6]
