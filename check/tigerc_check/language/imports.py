"""Finds the files that a program imports."""
from __future__ import annotations

import posixpath
import re
from pathlib import Path

IMPORT = re.compile(r'\bimport\s*"([^"\\\0]*)"')

Files = tuple[tuple[str, str], ...]  # The text of each, by its path from the program's folder.


def located(name: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), name))


def imported_files(source: str, folder: Path) -> Files:
    """Those that SOURCE needs, and that exist in FOLDER or below it."""
    files: dict[str, str] = {}
    work = [("", source)]
    for importer, text in work:
        for path in (located(name, importer) for name in IMPORT.findall(text)):
            if path not in files and not path.startswith(("/", "../")) \
                    and (folder / path).is_file():
                files[path] = (folder / path).read_bytes().decode("latin-1")
                work.append((path, files[path]))
    return tuple(files.items())
