"""Finding and reading users' files."""

import tempfile
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

import yaml

from adaptive_nav.model.errors import InputError

_PRESETS = Path(__file__).parents[1] / "config"
_MAX_YAML_BYTES = 250_000


def presets(kind: str) -> dict[str, Path]:
    """The built-in files of a kind ("robot", "world"), by name."""
    return {path.stem: path for path in sorted((_PRESETS / f"{kind}s").iterdir())}


def locate(kind: str, name_or_path: str | Path) -> Path:
    built_in = presets(kind)
    path = built_in.get(str(name_or_path).strip().lower(), Path(name_or_path))
    with naming(path):
        if path.exists():
            return path
    raise InputError(
        f"unknown {kind} {str(name_or_path)!r}: give a file or one of {', '.join(built_in)}"
    )


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Turn a refusal by the file system into an InputError about `path`."""
    try:
        yield
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_text(path: Path, max_bytes: int) -> str:
    with naming(path), path.open("rb") as file:
        content = file.read(max_bytes + 1)
    if len(content) > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes:,} bytes")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from None


class _Loader(yaml.SafeLoader):
    """Leaves values as text for the schema to convert: YAML 1.1 would read `045` as 37."""

    yaml_implicit_resolvers: ClassVar[Any] = {"<": yaml.SafeLoader.yaml_implicit_resolvers["<"]}  # type: ignore[misc]

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen: set[Hashable] = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                key.value = key.value.lower()
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        problem=f"{key.value!r} is given twice", problem_mark=key.start_mark
                    )
                seen.add(key.value)
        return node


def read_yaml(path: Path) -> Any:
    """The file's content, with keys in lower case and every value as text."""
    text = read_text(path, _MAX_YAML_BYTES).replace("\N{NO-BREAK SPACE}", " ")  # pasted from a page
    try:
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: {error.problem}") from None
    except (yaml.YAMLError, RecursionError, ValueError):
        raise InputError(f"{path}: not a YAML file") from None


def check_writable(directory: Path) -> None:
    """Create `directory` if need be, and find out before any work whether it takes files."""
    with naming(directory):
        directory.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=directory).close()
