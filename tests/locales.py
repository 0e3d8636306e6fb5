"""Locales made on the spot, so that no test depends on which ones the machine has generated."""

import functools
import subprocess
import tempfile
from pathlib import Path

_folder = tempfile.TemporaryDirectory(prefix="maze-locales-")


def can_be_made():
    return Path("/usr/share/i18n/locales/de_DE").exists()


@functools.cache
def _make(name):
    locale = f"{name}.UTF-8"
    path = Path(_folder.name, locale)
    subprocess.run(["localedef", "--inputfile", name, "--charmap", "UTF-8", path], check=True)
    return locale


def environment(name):
    """The variables that put a program in a locale such as "de_DE", language and all."""
    return {"LOCPATH": _folder.name, "LC_ALL": _make(name), "LANGUAGE": ""}
