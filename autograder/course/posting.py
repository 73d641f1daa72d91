"""Shows each result on its commit, within GitHub's limits."""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from autograder.course.config import Course
from autograder.course.github import GitHub, GitHubError, Post, RateLimited, repository_name
from autograder.course.ledger import Grading, Ledger, Push, now

WRITES_PER_HOUR = 450  # of the 500 that GitHub allows
ATTEMPTS_FOR = timedelta(days=14)  # a repository may be archived or gone for good


class Due(NamedTuple):
    repository: str
    push: Push
    grading: Grading | None  # None if the push does not count

    @property
    def about(self) -> str:
        return self.grading.version if self.grading else self.push.problem


def unposted(course: Course, ledger: Ledger) -> list[Due]:
    """Newest first, since those are the ones that students are waiting for."""
    posted = {(tuple(post["key"]), post["about"]) for post in ledger.posts()}
    gradings = ledger.gradings()
    due = {}
    for push in reversed(ledger.pushes()):
        grading = gradings.get(push.key) if push.counts else None
        if push.project not in course.assignments or (
            push.counts and not (grading and grading.complete)
        ):
            continue
        recent = now() - (grading.at if grading else push.latest) < ATTEMPTS_FOR
        if recent and (repository := repository_name(course.url(push.student, push.project))):
            item = Due(repository, push, grading)
            if (push.key, item.about) not in posted:
                due[push.key, item.about] = item
    return list(due.values())


def post_results(
    course: Course, ledger: Ledger, write_up: Callable[[Due], Post], note: Callable[[str], None]
) -> int:
    """Returns how many were posted. The rest wait for the next sync."""
    if not (waiting := unposted(course, ledger)):
        return 0
    github = GitHub()
    recent = (post for post in ledger.posts() if now() - post["at"] < timedelta(hours=1))
    allowance = WRITES_PER_HOUR - sum(post["writes"] for post in recent)
    refusing: set[str] = set()
    posted = 0
    for due in waiting:
        if allowance < github.writes_per_post:
            break
        if due.repository in refusing:
            continue
        allowance -= github.writes_per_post
        try:
            github.post(due.repository, due.push.commit, write_up(due))
        except RateLimited:
            break
        except GitHubError as error:
            note(f"Could not post on {due.push.student}'s {due.push.commit[:7]}: {error}")
            refusing |= set() if course.shared else {due.repository}
            continue
        ledger.add_post(due.push.key, due.about, github.writes_per_post)
        posted += 1
    if posted < len(waiting):
        note(f"{len(waiting) - posted} results are recorded, and will be posted by a later sync.")
    return posted
