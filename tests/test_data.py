"""`autograder data`, against a server on loopback."""

import hashlib
import os
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from zipfile import ZipFile, ZipInfo

import pytest
from support import autograder

from autograder.course import data_sets
from autograder.frontends import cli, data_command
from autograder.spec.catalog import all_projects, find_project
from autograder.spec.errors import UsageError

[GTSRB] = data_sets.data_sets_of(find_project("traffic"))
[ARCHIVE] = GTSRB.downloads
MEMBERS = {
    "GTSRB/Training/00000/00000_00000.ppm": b"first",
    "GTSRB/Training/00040/00003_00029.ppm": b"second",
    "GTSRB/Training/00040/GT-00040.csv": b"stray",
    "GTSRB/Training/Readme.txt": b"stray",
    "../escaped.ppm": b"stray",
}


@pytest.fixture
def publish(tmp_path_factory, monkeypatch):
    """Serves an archive, and returns the data set that points at it."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = tmp_path_factory.mktemp("published")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder))
    threading.Thread(target=server.serve_forever, args=[0.01]).start()

    def publish(members, keep=ARCHIVE.keep):
        with ZipFile(folder / ARCHIVE.file_name, "w") as archive:
            for name, data in members.items():
                archive.writestr(name, data)
        digest = hashlib.md5((folder / ARCHIVE.file_name).read_bytes()).hexdigest()
        download = ARCHIVE._replace(checksum=f"md5:{digest}", keep=keep)
        mirror = f"http://127.0.0.1:{server.server_port}"
        return GTSRB._replace(downloads=(download,)).from_mirror(mirror)

    yield publish
    server.shutdown()
    server.server_close()


def test_the_images_land_in_the_assignments_layout_once(publish, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(data_command, "data_sets_of", lambda _: [publish(MEMBERS)])
    assert cli.main(["data", "traffic", str(tmp_path)]) == 0
    said = capsys.readouterr()
    assert "Stallkamp" in said.out
    assert "100%" in said.err
    files = {str(p.relative_to(tmp_path)): p.read_bytes() for p in tmp_path.rglob("*.*")}
    assert files == {"gtsrb/0/00000_00000.ppm": b"first", "gtsrb/40/00003_00029.ppm": b"second"}
    assert cli.main(["data", "traffic", str(tmp_path)]) == 0
    assert "there already" in capsys.readouterr().out


@pytest.mark.parametrize(("suffix", "said"), [("", "does not match"), ("/gone", "404")])
def test_a_wrong_or_missing_file_is_refused_and_leaves_nothing(publish, tmp_path, suffix, said):
    mirror = publish(MEMBERS).downloads[0].url.rpartition("/")[0] + suffix
    done = autograder("data", "traffic", "--mirror", mirror, cwd=tmp_path)
    assert done.returncode == 2
    assert said in done.stderr
    assert not os.listdir(tmp_path)


@pytest.mark.parametrize("name", ["../../escaped", "/absolute"])
def test_no_member_escapes_even_with_a_careless_pattern(publish, tmp_path, name):
    name = name.replace("/absolute", str(tmp_path / "absolute"))
    with pytest.raises(UsageError, match="outside the folder"):
        data_sets.fetch(publish({name: b""}, keep="(.*)"), tmp_path / "data")
    assert not os.listdir(tmp_path)


def test_a_link_becomes_a_plain_file(publish, tmp_path):
    link = ZipInfo(next(iter(MEMBERS)))
    link.external_attr = 0o120777 << 16
    data_sets.fetch(publish({link: b"/etc/passwd"}), tmp_path / "data")
    assert (tmp_path / "data/0/00000_00000.ppm").read_bytes() == b"/etc/passwd"


def test_an_archive_that_is_too_large_or_holds_nothing_is_refused(publish, tmp_path, monkeypatch):
    with pytest.raises(UsageError, match="none of the expected files"):
        data_sets.fetch(publish({"other": b""}), tmp_path / "data")
    monkeypatch.setattr(data_sets, "MAX_UNPACKED_GB", 0)
    with pytest.raises(UsageError, match="unpacks to more than"):
        data_sets.fetch(publish(MEMBERS), tmp_path / "data")


def test_a_project_with_no_download_says_so():
    assert "nothing to download" in autograder("data", "knights").stderr


def test_one_of_several_sets_is_fetched_and_kept_whole(publish, tmp_path, monkeypatch, capsys):
    whole = publish(MEMBERS, keep="")._replace(name="whole")
    other = whole._replace(name="other")
    monkeypatch.setattr(data_command, "data_sets_of", lambda _: [other, whole])
    assert cli.main(["data", "traffic", str(tmp_path), "--only", "hole"]) == 2
    assert "It has other, whole." in capsys.readouterr().err
    assert cli.main(["data", "traffic", str(tmp_path), "--only", "whole"]) == 0
    assert list(tmp_path.rglob("*")) == [tmp_path / "whole", tmp_path / "whole" / ARCHIVE.file_name]


def test_every_download_is_encrypted_or_checksummed_and_stays_out_of_the_starter():
    for project in all_projects():
        if (project.folder / "data.toml").exists():
            for data_set in data_sets.data_sets_of(project):
                assert data_set.name in project.outputs
                assert all(
                    each.url.startswith("https://") or each.checksum for each in data_set.downloads
                )
