"""What a controller learned, as a JSON file."""

import json
import os
import uuid
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from adaptive_nav.control.controller import Controller
from adaptive_nav.engine.scenario import SavedState
from adaptive_nav.model.errors import InputError
from adaptive_nav.model.files import check_writable, naming, read_text
from adaptive_nav.model.schema import ANY_CASE, Schema

FORMAT = 1
_KIND = "adaptive_nav controller"
_MAX_BYTES = 10_000_000


class _File(Schema):
    kind: str
    format: int = Field(ge=1, le=FORMAT)
    controller: Annotated[str, ANY_CASE]
    learned: dict[str, Any]


def load_controller(path: str | Path) -> SavedState:
    text = read_text(Path(path), _MAX_BYTES)
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not a saved controller: {error}") from None
    if not isinstance(content, dict) or content.get("kind") != _KIND:
        raise InputError(f"{path}: not a saved controller, whose kind is {_KIND!r}")
    if isinstance(version := content.get("format"), int) and version > FORMAT:
        raise InputError(f"{path}: format {version} needs a newer adaptive_nav")
    saved = _File.parse(content, path)
    return SavedState(saved.controller, saved.learned, path)


def check_destination(path: Path) -> None:
    """Only a saved controller may be replaced by one."""
    with naming(path):
        taken = path.exists()
    if taken:
        try:
            load_controller(path)
        except InputError:
            raise InputError(f"{path}: holds something else; save under another name") from None
    check_writable(path.parent)


def save_controller(controller: Controller, path: str | Path) -> None:
    """Replace the file in one step, so that a crash leaves the old one or the new, never half."""
    check_destination(Path(path))
    saved = _File(
        kind=_KIND, format=FORMAT, controller=controller.name, learned=controller.learned()
    )
    target = Path(path).resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.tmp")
    with naming(target):
        try:
            with draft.open("x", encoding="utf-8") as file:
                file.write(saved.model_dump_json(indent=2) + "\n")
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
