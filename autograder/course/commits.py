"""Reads submissions out of commits that anyone may have crafted."""

import shutil
from collections.abc import Iterator

from autograder.course.git import Git, GitError
from autograder.judge.submission import Entry, Refused, Submission, choose
from autograder.spec.project import Project

MAX_PUSH_MB = 100
MAX_LISTING_MB = 32
MAX_AT_ONCE = 50

# A pack is kept as one file, so that a limit on file size is a limit on the download.
SETTINGS = {"fetch.unpackLimit": "1", "core.bigFileThreshold": "8m", "pack.threads": "1"}

Wanted = tuple[Project, str]  # and a commit


def read_commits(git: Git, url: str, wanted: list[Wanted]) -> dict[Wanted, Submission | GitError]:
    """A GitError means that it should be tried again another time."""
    if len(wanted) > MAX_AT_ONCE:
        return read_commits(git, url, wanted[:MAX_AT_ONCE]) | read_commits(
            git, url, wanted[MAX_AT_ONCE:]
        )
    shutil.rmtree(git.folder)
    git.folder.mkdir(mode=0o700)
    git.initialise()
    git.variables["GIT_ALLOC_LIMIT"] = "256m"  # a small pack can describe a huge object
    limit = ("sh", "-c", f'ulimit -f {MAX_PUSH_MB * 2048} && exec "$@"', "sh")
    try:
        git.fetch(url, *{commit for _, commit in wanted}, prefix=limit)
    except GitError as error:
        if len(wanted) > 1 and "no answer" not in str(error):  # one must not spoil the others
            return {each: read_commits(git, url, [each])[each] for each in wanted}
        packs = git.folder.glob("objects/pack/*")
        if "allocate" in error.output or any(
            p.stat().st_size >= MAX_PUSH_MB * 2**20 for p in packs
        ):
            return dict.fromkeys(wanted, Submission({}, _too_large()))
        return dict.fromkeys(wanted, error)
    return {(project, commit): _read(git, project, commit) for project, commit in wanted}


def _too_large() -> str:
    return (
        f"This commit is larger than {MAX_PUSH_MB} MB. Remove data sets, models and virtual "
        "environments from it, and push again."
    )


def _read(git: Git, project: Project, commit: str) -> Submission | GitError:
    blobs: dict[str, str] = {}
    try:
        paths = choose(project, _listing(git, commit, blobs))
        wanted = "".join(f"{blobs[path]}\n" for path in paths)
        output = git.run("cat-file", "--batch=%(objectsize)", stdin=wanted.encode())
    except Refused as refusal:
        return Submission({}, str(refusal))
    except GitError as error:
        return error
    files = {}
    for path in paths:
        size, _, output = output.partition(b"\n")
        files[path], output = output[: int(size)], output[int(size) + 1 :]
    return Submission(files)


def _listing(git: Git, commit: str, blobs: dict[str, str]) -> Iterator[Entry]:
    """Yields each entry, and notes each ordinary file's blob."""
    with git.start("ls-tree", "-r", "-t", "-l", "-z", commit) as process:
        assert process.stdout
        # A few small trees that repeat one another can list billions of names.
        output = process.stdout.read(MAX_LISTING_MB * 2**20)
        cut_short = len(output) == MAX_LISTING_MB * 2**20
        if cut_short or process.wait():
            process.kill()
            raise Refused("This commit holds too many files, or git cannot list them.")
    for line in output.decode(errors="surrogateescape").split("\0")[:-1]:
        facts, _, path = line.partition("\t")
        mode, _, blob, size = facts.split()
        ordinary = mode.startswith("100") and size.isdecimal() and path not in blobs
        if ordinary:
            blobs[path] = blob
        yield Entry(path, int(size) if ordinary else None)
