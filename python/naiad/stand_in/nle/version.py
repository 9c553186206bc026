"""The version of NLE whose interface this is."""

__version__ = "1.2.0"
