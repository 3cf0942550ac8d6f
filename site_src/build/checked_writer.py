"""The build's `Writer`, which notes a string that is missing or faulty, and writes on."""

from collections.abc import Mapping
from difflib import get_close_matches

from markupsafe import Markup

from site_src.build.mistakes import noted
from site_src.build.records import STRINGS, blame_unreadable, mistake
from site_src.labs.kit import Say
from site_src.labs.kit.words import Phrase
from site_src.labs.kit.writer import PLACEHOLDER, Writer


class CheckedWriter(Writer):
    def __init__(self, strings: Mapping[str, str], namespace: str) -> None:
        super().__init__(strings, namespace)
        self.file = STRINGS / f"{namespace}.yml"

    def lookup(self, key: str) -> str:
        try:
            return super().lookup(key)
        except LookupError:
            with noted():
                its_own = STRINGS / f"{key.partition('.')[0]}.yml"
                blame_unreadable(self.file, STRINGS / "common.yml", its_own)
                raise mistake(
                    self.file, f"there is no string '{key}'; {self.remedy(key)}"
                ) from None
            return ""

    def remedy(self, key: str) -> str:
        prefix, name = f"{self.namespace}.", key.removeprefix("control.")
        own = [each.removeprefix(prefix) for each in self.strings if each.startswith(prefix)]
        if name in own:
            return f"a control's label starts with 'control.', so rename or copy '{name}'"
        if close := get_close_matches(key, own, n=1, cutoff=0.85):
            return f"add the line '{key}: …', or mend '{close[0]}' if that is it"
        if " " in key or key != key.lower():
            return f"a lab's texts are keys, so add the line '{key}: …' or use Verbatim(\"{key}\")"
        return f"add the line '{key}: …'"

    def text(self, phrase: Phrase) -> str:
        return super().text(phrase) if self.can_fill(phrase) else ""

    def html(self, phrase: Phrase, place: str = "") -> Markup:
        return super().html(phrase, place) if self.can_fill(phrase) else Markup()

    def can_fill(self, phrase: Phrase) -> bool:
        if not isinstance(phrase, str | Say):
            return True
        say = Say(phrase) if isinstance(phrase, str) else phrase
        slots = [slot[1] for slot in PLACEHOLDER.finditer(self.lookup(say.key))]
        if unknown := [name for name in slots if name not in say.parts]:
            given = ", ".join(f"{{{name}}}" for name in say.parts) or "nothing"
            with noted():
                cause = f"'{say.key}' holds {{{unknown[0]}}}, but the code fills in {given}"
                raise mistake(self.file, f"{cause}; use the same names in every language")
        return not unknown
