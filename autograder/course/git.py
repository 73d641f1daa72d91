"""Runs git on a scratch repository of our own. Nothing is ever checked out into it."""

import os
import re
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from autograder.spec.errors import UsageError

TIMEOUT_SECONDS = 300

_SETTINGS = {
    "core.hooksPath": os.devnull,
    "core.autocrlf": "false",
    "core.fsmonitor": "false",
    "gc.auto": "0",
    "maintenance.auto": "false",
    "protocol.ext.allow": "never",
}
# Set when we are run from a hook or an alias; they would point git at the user's own repository.
_LOCATIONS = re.compile(r"GIT_(\w*DIR\w*|WORK_TREE|INDEX_FILE|NAMESPACE|SHALLOW_FILE|PREFIX)")


def without_credentials(text: str) -> str:
    return re.sub(r"(https?://)[^/\s]*@", r"\1", text)


class GitError(Exception):
    def __init__(self, output: str) -> None:
        self.output = without_credentials(output)
        lines = [line.strip() for line in self.output.splitlines() if line.strip()]
        causes = [line for line in lines if line.startswith(("fatal:", "error:", "!"))]
        super().__init__((causes or lines or ["git failed"])[0].removeprefix("fatal: "))


class Git:
    def __init__(self, folder: Path, settings: Mapping[str, str], unattended: bool) -> None:
        self.folder, self._unattended = folder, unattended
        self.variables = {k: v for k, v in os.environ.items() if not _LOCATIONS.fullmatch(k)}
        self.variables |= {"GIT_DIR": str(folder), "LC_ALL": "C"}
        if unattended:
            self.variables["GIT_TERMINAL_PROMPT"] = "0"
        # In the environment, since anyone can read a token on a command line.
        count = int(self.variables.get("GIT_CONFIG_COUNT", 0))
        for key, value in {**_SETTINGS, **settings}.items():
            self.variables |= {f"GIT_CONFIG_KEY_{count}": key, f"GIT_CONFIG_VALUE_{count}": value}
            count += 1
        self.variables["GIT_CONFIG_COUNT"] = str(count)

    def start(self, *arguments: str, prefix: tuple[str, ...] = ()) -> "subprocess.Popen[bytes]":
        try:
            return subprocess.Popen(
                [*prefix, "git", *arguments],
                cwd=self.folder,
                env=self.variables,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=self._unattended,  # so that ssh cannot ask at the terminal
            )
        except FileNotFoundError:
            raise UsageError("git is not installed. See https://git-scm.com/downloads") from None

    def run(self, *arguments: str, stdin: bytes = b"", prefix: tuple[str, ...] = ()) -> bytes:
        with self.start(*arguments, prefix=prefix) as process:
            try:
                output, errors = process.communicate(
                    stdin, TIMEOUT_SECONDS if self._unattended else None
                )
            except subprocess.TimeoutExpired:
                os.killpg(process.pid, 9)
                raise GitError(f"no answer in {TIMEOUT_SECONDS} s") from None
        if process.returncode:
            raise GitError(errors.decode(errors="replace"))
        return output

    def text(self, *arguments: str, stdin: bytes = b"") -> str:
        return self.run(*arguments, stdin=stdin).decode(errors="replace").strip()

    def initialise(self) -> None:
        self.run("init", "--quiet", "--bare", "--template=")

    def branches(self, url: str) -> dict[str, str]:
        """Each branch of another repository, and its commit."""
        listing = self.text("ls-remote", "--heads", "--", url)
        found = re.findall(r"^([0-9a-f]{40})\trefs/heads/(.+)$", listing, re.MULTILINE)
        return {branch: commit for commit, branch in found}

    def fetch(self, url: str, *commits: str, prefix: tuple[str, ...] = ()) -> None:
        options = ["--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules"]
        self.run("fetch", *options, "--", url, *commits, prefix=prefix)


@contextmanager
def scratch_git(settings: Mapping[str, str], unattended: bool) -> Iterator[Git]:
    with TemporaryDirectory(prefix="autograder-git-", ignore_cleanup_errors=True) as folder:
        yield Git(Path(folder), settings, unattended)
