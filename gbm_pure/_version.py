"""The library's version, which the wheel's build reads too."""

__version__ = "1.2.0"
