"""Downloads a project's real data sets from their publishers, as its data.toml describes."""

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


class Download(NamedTuple):
    url: str
    checksum: str = ""  # such as "md5:...", where one is published
    keep: str = ""  # for a zip file, a pattern for the members to unpack; its groups make the path

    @property
    def file_name(self) -> str:
        return self.url.rpartition("/")[2]


class DataSet(NamedTuple):
    name: str  # of the folder to make
    credit: str
    downloads: tuple[Download, ...]

    def from_mirror(self, folder_url: str) -> "DataSet":
        base = folder_url.rstrip("/")
        moved = (each._replace(url=f"{base}/{each.file_name}") for each in self.downloads)
        return self._replace(downloads=tuple(moved))


def data_sets_of(project: Project) -> list[DataSet]:
    path = project.folder / "data.toml"
    if not path.exists():
        raise UsageError(f"{project.name} has nothing to download: its starter has all its data.")
    data_sets = []
    for name, table in read_toml(path).items():
        where = f"{path}, [{name}]"
        data_set = read_record(DataSet, table, where, name=name)
        downloads = tuple(read_record(Download, each, where) for each in data_set.downloads)
        data_sets.append(data_set._replace(downloads=downloads))
    return data_sets


def fetch(data_set: DataSet, target: Path) -> int:
    """Make the target folder, whole or not at all. Returns the number of files."""
    import pooch

    pooch.get_logger().setLevel("WARNING")
    downloader = pooch.HTTPDownloader(progressbar=True, timeout=60)
    try:
        with TemporaryDirectory(prefix=".download-", dir=target.parent) as work:
            folder = Path(work, "files")
            for each in data_set.downloads:
                into = work if each.keep else folder
                path = pooch.retrieve(
                    each.url, each.checksum or None, each.file_name, into, downloader=downloader
                )
                if each.keep:
                    _unpack(Path(path), each.keep, folder)
            folder.rename(target)
    except (OSError, ValueError, BadZipFile) as error:
        raise UsageError(f"Could not fetch {data_set.name} into {target}: {error}") from error
    return sum(path.is_file() for path in target.rglob("*"))


def _unpack(archive: Path, keep: str, folder: Path) -> None:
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
