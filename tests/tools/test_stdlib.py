from tools.site.stdlib import imports_in

SOURCE = b"""
import json, os.path
from collections import abc
from . import sibling

def later():
    import decimal

def main():
    import argparse

if __name__ == "__main__":
    import doctest
"""


def test_an_import_counts_wherever_it_stands():
    library = {"json", "os.path", "collections", "collections.abc", "decimal"}
    assert imports_in(SOURCE) == library | {"argparse", "doctest"}
    assert imports_in(SOURCE, skip_scripts=True) == library
