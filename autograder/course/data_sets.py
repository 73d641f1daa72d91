"""Downloads a project's real data set from its publisher, as its data.toml describes."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from autograder.spec.errors import UsageError
from autograder.spec.project import Project
from autograder.spec.settings import read_record, read_toml

MAX_UNPACKED_GB = 4


class DataSet(NamedTuple):
    url: str  # of a zip file
    into: str  # the folder to make
    keep: str  # a pattern for the members to unpack; its groups make the new path
    credit: str
    checksum: str = ""  # such as "md5:...", where one is published


def data_set_of(project: Project) -> DataSet:
    path = project.folder / "data.toml"
    if not path.exists():
        raise UsageError(f"{project.name} has nothing to download: its starter has all its data.")
    data_set: DataSet = read_record(DataSet, read_toml(path), path)
    return data_set


def fetch(data_set: DataSet, target: Path) -> int:
    """Make the target folder, whole or not at all. Returns the number of files."""
    import pooch

    pooch.get_logger().setLevel("WARNING")
    try:
        with TemporaryDirectory(prefix=".download-", dir=target.parent) as work:
            downloader = pooch.HTTPDownloader(progressbar=True, timeout=60)
            archive = pooch.retrieve(
                data_set.url, data_set.checksum or None, "data.zip", work, downloader=downloader
            )
            count = _unpack(Path(archive), data_set.keep, Path(work, "unpacked"))
            Path(work, "unpacked").rename(target)
    except (OSError, ValueError, BadZipFile) as error:
        raise UsageError(f"Could not fetch {data_set.url} into {target}: {error}") from error
    return count


def _unpack(archive: Path, keep: str, folder: Path) -> int:
    with ZipFile(archive) as zipped:
        matches = ((member, re.fullmatch(keep, member.filename)) for member in zipped.infolist())
        wanted = {folder.joinpath(*match.groups()): member for member, match in matches if match}
        if not wanted:
            raise ValueError("the archive holds none of the expected files")
        if sum(member.file_size for member in wanted.values()) > MAX_UNPACKED_GB * 2**30:
            raise ValueError(f"the archive unpacks to more than {MAX_UNPACKED_GB} GB")
        for path, member in wanted.items():
            if folder.resolve() not in path.resolve().parents:
                raise ValueError(f"{member.filename!r} would land outside the folder")
            path.parent.mkdir(parents=True, exist_ok=True)
            # Copied as bytes, so that a link in the archive becomes an ordinary file.
            with zipped.open(member) as source, path.open("wb") as copy:
                shutil.copyfileobj(source, copy)
    return len(wanted)
