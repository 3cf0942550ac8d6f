"""Reads built pages for the checks that visit them all, where Beautiful Soup is too slow."""

from pathlib import Path

from selectolax.lexbor import LexborHTMLParser


def parsed(path: Path) -> LexborHTMLParser:
    return LexborHTMLParser(path.read_bytes())
