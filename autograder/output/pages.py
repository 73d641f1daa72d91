"""What the staff's HTML pages have in common."""

from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from autograder.spec.errors import UsageError


def templates() -> Environment:
    return Environment(
        loader=PackageLoader("autograder.output"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def save_page(path: Path, page: str, command: str) -> None:
    """For its owner's eyes alone, and over no file but one that the same command wrote."""
    signature = f'<!doctype html>\n<!-- Written by "autograder {command}". -->\n'.encode()
    try:
        if path.is_file():
            with path.open("rb") as file:
                if not signature.startswith(file.read(len(signature))):
                    raise UsageError(
                        f"{path} exists, and {command} did not write it. Move it, or name another."
                    )
        path.touch(mode=0o600)
        path.write_bytes(signature + page.encode(errors="replace"))
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error
