"""Reads built pages for the checks that visit them all, where Beautiful Soup is too slow."""

from selectolax.lexbor import LexborHTMLParser


def parsed(path):
    return LexborHTMLParser(path.read_bytes())
