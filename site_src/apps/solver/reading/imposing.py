"""The splits and votes that a question imposes, as the reader types them.

The control `splits` has a line for each, such as `2.0: area < 70`: the round, the class if there
are more than two, and the branches that lead to the node.
"""

import re
from dataclasses import dataclass, field

from gbm_pure import Imposed
from site_src.apps.solver.reading.data import Field
from site_src.apps.solver.reading.setup import Setup, read_amount
from site_src.apps.tables import quoted
from site_src.apps.tables.columns import YES_NO, category_of
from site_src.labs.kit import InputError
from site_src.labs.kit.typed import MINUS_SIGNS
from site_src.labs.kit.words import Phrase

Path = tuple[int, ...]
LEAF = "leaf"
LINE = re.compile(r"(\d{1,2}(?:\.\d{1,2})*): (.+)")
STUMP = re.compile(r"(?:if )?(.+?)\s*(?:→|->|=>|\bthen\b)\s*(.+?)\s*(?:[;,]|\belse\b|$)")
NOT = re.compile(r"!=|≠|\bis not\b|\bnot in\b")
# "x > 3" divides the rows as "x ≤ 3" does, and "x ≥ 3" as "x < 3".
IS_STRICT = {"<=": False, "≤": False, ">=": True, "≥": True, "<": True, ">": False}


@dataclass
class ImposedSplits:
    texts: dict[Path, str] = field(default_factory=dict)
    splits: dict[Path, Imposed] = field(default_factory=dict)
    votes: dict[int, list[float]] = field(default_factory=dict)  # By round.
    yes_votes: dict[int, int] = field(default_factory=dict)  # For a stump's first branch.
    unread: dict[Path, Phrase] = field(default_factory=dict)  # With the reason.


def name_of(path: Path) -> str:
    return ".".join(map(str, path))


def read_imposed(setup: Setup, text: str) -> ImposedSplits:
    imposed = ImposedSplits()
    for typed in filter(str.strip, text.splitlines()):
        if not (line := LINE.fullmatch(typed)):  # `splits` has no field to show a message beside.
            raise InputError("table", "error.split_line", text=quoted(typed))
        path = tuple(map(int, line[1].split(".")))
        imposed.texts[path] = line[2]
        said = category_of(line[2].translate(MINUS_SIGNS)).rstrip("?")
        try:
            if setup.method == "adaboost" and (votes := read_votes(setup, said)):
                imposed.votes[path[0]] = votes
            elif setup.method == "adaboost" and (stump := STUMP.match(said)):
                imposed.yes_votes[path[0]] = read_yes_vote(setup, stump[1], stump[2])
                imposed.splits[path] = read_split(setup, stump[1])
            else:
                imposed.splits[path] = read_split(setup, said)
        except InputError as error:
            imposed.unread[path] = error.message
    return imposed


def read_split(setup: Setup, said: str) -> Imposed:
    features = setup.data.features
    names = {category_of(each.name.translate(MINUS_SIGNS)): j for j, each in enumerate(features)}
    if said == LEAF and said not in names:
        return None
    name = max((name for name in names if said.startswith(name)), key=len, default="")
    if not name and (len(features) > 1 or said[:1] not in IS_STRICT):
        key = "error.imposed_votes" if setup.method == "adaboost" else "error.imposed"
        raise InputError("splits", key, name=quoted(features[0].name), count=setup.data.n)
    column, rest = names.get(name, 0), NOT.sub("=", said.removeprefix(name)).strip()
    if not rest:
        return column
    if not features[column].numbers:
        return column, "in", read_categories(features[column], rest)
    sign = next((sign for sign in IS_STRICT if rest.startswith(sign)), "")
    if rest[0] == "=":  # One threshold sets a column's lowest or highest value apart.
        value, numbers = read_amount("splits", rest.lstrip("=")), features[column].numbers
        if value in (min(numbers), max(numbers)):
            return column, "<=" if value == min(numbers) else "<", value
    if not sign:
        raise InputError("splits", "error.imposed_sign", name=quoted(features[column].name))
    return column, "<" if IS_STRICT[sign] else "<=", read_amount("splits", rest[len(sign) :])


def read_categories(feature: Field, said: str) -> list[str]:
    known = {category_of(str(label)): str(label) for label in feature.values}
    known = {YES_NO.get(key, key): label for key, label in known.items()} | known
    if said not in known:
        said = re.sub(r"^(==?|:|∈|is\b|in\b)\s*", "", said)
    words = [said] if said in known else re.split(r"\|" if "|" in said else r",| or ", said)
    words = [word.strip() if word.strip() in known else word.strip(" {}") for word in words]
    for word in words:
        if word not in known:
            name = quoted(feature.name)
            raise InputError("splits", "error.imposed_category", name=name, text=quoted(word))
    return [known[word] for word in words]


def votes_by_name(setup: Setup) -> dict[str, int]:
    no, yes = (category_of(label.translate(MINUS_SIGNS)) for label in setup.classes)
    signs = dict.fromkeys(["+", "+1", "1"], 1) | dict.fromkeys(["-", "-1", "0"], -1)
    return signs | {yes: 1, no: -1}


def read_yes_vote(setup: Setup, condition: str, label: str) -> int:
    """A split's first branch has the lower values, so "x > 3 then +" votes − there."""
    if label not in (vote := votes_by_name(setup)):
        raise InputError("splits", "error.imposed_vote", text=quoted(label))
    split, is_turned = read_split(setup, condition), bool(NOT.search(condition))
    if isinstance(split, tuple) and split[1] != "in":
        is_highest = split[1] == "<" and not re.search("[<>≥]", condition)
        is_turned ^= is_highest or bool(re.search("[>≥]", condition))
    return -vote[label] if is_turned else vote[label]


def read_votes(setup: Setup, said: str) -> list[float]:
    """From "+ + − +", from the classes' own labels, or from "wrong 2, 5". Empty if it is none."""
    y = [2 * label - 1 for label in setup.y]
    if re.fullmatch(r"(wrong|galat)\b[-\w\s:,&]*", said):
        spans = re.findall(r"(\d{1,3})(?:\s*(?:-|to|se)\s*(\d{1,3}))?", said)
        rows = {i for low, high in spans for i in range(int(low), int(high or low) + 1)}
        if not (rows or "none" in said) or not rows <= set(range(1, len(y) + 1)):
            raise InputError("splits", "error.imposed_rows", count=len(y))
        return [-label if i in rows else label for i, label in enumerate(y, 1)]
    vote = votes_by_name(setup)
    for words in (re.split(r"\s*[,;]\s*", said), re.findall(r"[^\s,;\[\]]+", said), list(said)):
        if len(words) > 1 and all(word in vote for word in words):
            if len(words) != len(y):
                raise InputError("splits", "error.imposed_count", given=len(words), count=len(y))
            return [float(vote[word]) for word in words]
    return []
