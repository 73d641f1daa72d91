"""Finds every push that the ledger lacks, and saves its files."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from difflib import get_close_matches
from itertools import islice
from threading import Lock
from typing import NamedTuple

from autograder.course import commits
from autograder.course.config import Course
from autograder.course.git import GitError, scratch_git
from autograder.course.github import GitHub, GitHubError, repository_name
from autograder.course.ledger import Ledger, Look, Push, now
from autograder.course.roster import Member
from autograder.judge.submission import Submission

FETCHERS = 8
PUSHES_PER_FILE = 500
MAX_NEW_PER_STUDENT = 200  # in one sync; the rest wait for the next
MAX_STRAY_BRANCHES = 200  # looked at in one repository
HOST_LAG = timedelta(days=1)  # GitHub does not say how soon a push is listed


class Place(NamedTuple):
    """Where one student's work on one project belongs."""

    student: str
    project: str
    branch: str


class Found(NamedTuple):
    pushes: list[Push]
    looks: dict[str, Look]
    notes: list[str]
    failed: bool = False


def places_by_url(course: Course, members: list[Member]) -> dict[str, list[Place]]:
    places = defaultdict(list)
    for member in members:
        for name in course.assignments:
            branch = course.branch_of(member.username, name)
            places[course.url(member.username, name)].append(Place(member.key, name, branch))
    return places


def find_pushes(
    course: Course, members: list[Member], ledger: Ledger, note: Callable[[str], None]
) -> tuple[int, int]:
    """Returns how many pushes are new, and how many repositories could not be read."""
    places = places_by_url(course, members)
    github = GitHub() if any(map(repository_name, places)) else None
    finder = _Finder(course, ledger, github)
    looks = ledger.last_looks()
    unsaved: list[Push] = []
    new = failed = 0
    pool = ThreadPoolExecutor(FETCHERS)
    try:
        for found in pool.map(finder.search, places, places.values()):
            for text in found.notes:
                note(text)
            unsaved += found.pushes
            looks |= found.looks
            new, failed = new + len(found.pushes), failed + found.failed
            if len(unsaved) >= PUSHES_PER_FILE:
                with finder.writing:
                    ledger.add_pushes(unsaved)
                unsaved = []
    finally:
        pool.shutdown(cancel_futures=True)
    ledger.add_pushes(unsaved)
    ledger.set_last_looks(looks)  # only now: an earlier look must never vouch for an unsaved push
    return new, failed


class _Finder:
    def __init__(self, course: Course, ledger: Ledger, github: GitHub | None) -> None:
        self.course, self.ledger, self.github = course, ledger, github
        self.looks = ledger.last_looks()
        pushes = ledger.pushes()
        self.known = {push.identity for push in pushes}
        self.seen = {(push.key, push.branch) for push in pushes}
        self.writing = Lock()

    def search(self, url: str, places: list[Place]) -> Found:
        settings = commits.SETTINGS | (self.github.git_settings if self.github else {})
        who = "the shared repository" if self.course.shared else places[0].student
        notes: list[str] = []
        last = {place: self._last_look(url, place) for place in places}
        started = now()
        try:
            with scratch_git(settings, unattended=True) as git:
                candidates = self._candidates(url, git.branches(url), places, last, notes)
                new, unfinished = self._new(candidates)
                wanted = {(self.course.assignments[p.project].project, p.commit): None for p in new}
                read = commits.read_commits(git, url, list(wanted)) if wanted else {}
        except (GitError, GitHubError) as error:
            return Found([], {}, [f"Could not read {who}: {error}"], failed=True)

        pushes, failed = [], False
        for push in new:
            submission = read[self.course.assignments[push.project].project, push.commit]
            if isinstance(submission, Submission):
                with self.writing:
                    files = self.ledger.save_files(submission.files)
                pushes.append(
                    push._replace(files=files, problem=push.problem or submission.problem)
                )
                if pushes[-1].problem:
                    notes.append(f"{push.student}, {push.project}: {pushes[-1].problem}")
            else:
                notes.append(f"Could not fetch {push.commit[:7]} of {push.student}: {submission}")
                unfinished.add(push.student)
                failed = True
        finished: dict[str, Look] = {}
        for place in [place for place in places if place.student not in unfinished]:
            look = finished.setdefault(self._source(url, place), Look(started, []))
            look.projects.append(place.project)
        return Found(pushes, finished, notes, failed)

    def _source(self, url: str, place: Place) -> str:
        """Changes with the course's addresses, so that no look vouches for somewhere else."""
        digest = hashlib.sha256(f"{url} {self.course.branch}".encode()).hexdigest()
        return f"{place.student} {digest[:8]}"

    def _last_look(self, url: str, place: Place) -> datetime | None:
        look = self.looks.get(self._source(url, place))
        return look.at if look and place.project in look.projects else None

    def _candidates(
        self,
        url: str,
        tips: dict[str, str],
        places: list[Place],
        last: dict[Place, datetime | None],
        notes: list[str],
    ) -> Iterator[Push]:
        """Pushes without their files, oldest first."""
        seen_at = now()
        by_branch = {place.branch.lower(): place for place in places}
        recorded = set()
        if self.github and (repository := repository_name(url)):
            times = [time for time in last.values() if time]
            since = min(times) - HOST_LAG if len(times) == len(last) else None
            for branch, commit, at, pusher in self.github.pushes(repository, since):
                if place := by_branch.get(branch.lower()):
                    recorded.add((branch, commit))
                    push = Push(place.student, place.project, commit, branch, at, at, pusher, {})
                    yield self._vouched_for(push)

        for branch, commit in tips.items():
            if (place := by_branch.get(branch.lower())) and (branch, commit) not in recorded:
                push = Push(*place[:2], commit, branch, last[place], seen_at, "", {})
                # Where anyone can push, wait until GitHub says who did.
                if not (self.course.shared and repository_name(url)):
                    yield push
                elif (push.key, branch) not in self.seen:
                    notes.append(f"GitHub has not yet said who pushed {commit[:7]} to {branch}.")

        strays = (branch for branch in tips if branch.lower() not in by_branch)
        for branch in islice(strays, MAX_STRAY_BRANCHES):
            if place := self._meant(branch, places):
                problem = f"The branch {branch} is not graded. Push to {place.branch}."
                yield Push(*place[:2], tips[branch], branch, None, seen_at, "", {}, problem, False)
            elif self.course.shared and branch.lower().endswith(tuple(self.course.assignments)):
                notes.append(f"The branch {branch} belongs to nobody on the roster.")

    def _vouched_for(self, push: Push) -> Push:
        if not self.course.shared or push.pusher == push.student:
            return push
        who = push.pusher or "a deleted account"
        problem = f"This was pushed by {who}, so it does not count for {push.student}."
        return push._replace(problem=problem, counts=False)

    def _meant(self, branch: str, places: list[Place]) -> Place | None:
        """The place that a stray branch was probably meant for."""
        parts = branch.lower().split("/")
        near = get_close_matches(parts[-1], self.course.assignments, n=1, cutoff=0.75)
        near += [part for part in parts if part in self.course.assignments]
        theirs = (place for place in places if not self.course.shared or place.student in parts)
        return next((place for place in theirs if near[:1] == [place.project]), None)

    def _new(self, candidates: Iterator[Push]) -> tuple[list[Push], set[str]]:
        """Those that the ledger lacks, and the students who have too many for one sync."""
        by_student: dict[str, dict[object, Push]] = defaultdict(dict)
        for push in candidates:
            if push.identity not in self.known and (
                push.exact or (push.key, push.branch) not in self.seen
            ):
                by_student[push.student].setdefault(push.identity, push)
        new = [
            p
            for theirs in by_student.values()
            for p in islice(theirs.values(), MAX_NEW_PER_STUDENT)
        ]
        return new, {
            name for name, theirs in by_student.items() if len(theirs) > MAX_NEW_PER_STUDENT
        }
