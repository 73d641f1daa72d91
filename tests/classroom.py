"""A course folder and its students' repositories, driven with real git."""

import os

from support import autograder, json_lines, run, write

from autograder.course.ledger import Ledger

BRANCH = "ai50/projects/2024/x/{project}"
KNIGHTS = BRANCH.format(project="knights")


def git(folder, *arguments, input=None, **variables):
    identity = ["-c", "user.name=student", "-c", "user.email=student@example.invalid"]
    done = run("git", *identity, *arguments, cwd=folder, input=input, env=os.environ | variables)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


class Classroom:
    def __init__(self, root, students=3, repository="../remote/{student}", branch=BRANCH):
        self.root, self.folder = root, root / "course"
        self.students = [f"student-{n:02}" for n in range(1, students + 1)]
        self.addresses = f'repository = "{repository}"\nbranch = "{branch}"\n'
        write(self.folder, {"roster.csv": "\n".join(["username", *self.students]).encode()})
        self.configure()
        for name in self.students if "{student}" in repository else ["shared"]:
            git(root, "init", "--bare", self.remote(name))

    def configure(self, rest="[projects.knights]"):
        (self.folder / "course.toml").write_text(f'timezone = "UTC"\n{self.addresses}{rest}\n')

    def remote(self, name):
        return self.root / "remote" / name

    def push(self, name, files, branch=KNIGHTS, force=False, **variables):
        """By hand, from a new repository: an orphan commit with the files at its root."""
        work = write(self.root / f"work-{len(os.listdir(self.root))}", files)
        git(work, "init")
        git(work, "add", "--all", "--force")
        git(work, "commit", "--message", work.name, **variables)
        git(work, "push", self.remote(name), f"{'+' * force}HEAD:refs/heads/{branch}")
        return git(work, "rev-parse", "HEAD")

    def run(self, *arguments, **options):
        return autograder(*arguments, cwd=self.folder, **options)

    def sync(self, *arguments, status=0):
        done = self.run("sync", "--json", *arguments)
        assert done.returncode == status, done.stderr
        return json_lines(done)[0] | {"notes": done.stderr}

    def grades(self, project="knights"):
        done = self.run("gradebook", "--json")
        assert done.returncode == 0, done.stderr
        return {row["student"]: row for row in json_lines(done) if row["project"] == project}

    @property
    def ledger(self):
        return Ledger(self.folder / "ledger")
