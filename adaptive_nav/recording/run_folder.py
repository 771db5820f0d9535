"""The folder that a run's results go to. An earlier run is never overwritten."""

from pathlib import Path

from adaptive_nav.model.errors import InputError
from adaptive_nav.model.files import check_writable, naming

SUMMARY = "summary.json"
REPORT = "report.html"


def prepare_folder(folder: Path) -> None:
    check_writable(folder)
    if any((folder / name).exists() for name in (SUMMARY, REPORT)):
        raise InputError(f"{folder}: holds an earlier run; choose another folder")


def write_new(path: Path, text: str) -> None:
    with naming(path), path.open("x", encoding="utf-8") as file:
        file.write(text + "\n")
