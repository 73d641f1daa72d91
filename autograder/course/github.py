"""GitHub's REST API: who pushed what and when, and results posted on commits."""

import os
import re
import ssl
import threading
import time
from base64 import b64encode
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from autograder.spec.errors import UsageError

# GitHub allows 900 reads a minute, and asks for a second between writes.
READ_GAP_SECONDS = 0.07
WRITE_GAP_SECONDS = 1.0
LONGEST_WAIT = timedelta(seconds=90)
RETRIES = 3
MAX_PAGES = 1000

_MOMENT = timedelta(seconds=0.5)  # githubkit takes a wait of zero to mean a minute
_PUSHES = {"push", "force_push", "branch_creation", "pr_merge", "merge_queue_merge"}


class Activity(NamedTuple):
    branch: str
    commit: str
    at: datetime
    pusher: str


class Post(NamedTuple):
    """A result, ready to be shown on a commit."""

    name: str
    passed: bool
    title: str
    markdown: str


class GitHubError(Exception):
    """One request failed. Others may not."""


class RateLimited(GitHubError):
    """No further request will be made in this run."""


def server() -> str:
    return os.environ.get("GITHUB_SERVER_URL", "https://github.com").rstrip("/")


def repository_name(url: str) -> str | None:
    """ "owner/name" if the URL is on GitHub."""
    host = re.escape(server().partition("://")[2])
    pattern = rf"(?:\w+://)?(?:[^/@]+@)?{host}[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?"
    match = re.fullmatch(pattern, url, re.IGNORECASE)
    return match[1] if match else None


class GitHub:
    def __init__(self) -> None:
        self._token = os.environ.get("GITHUB_TOKEN") or os.environ.get("GH_TOKEN") or ""
        if not self._token:
            raise UsageError("Set GITHUB_TOKEN: push times and pushers come from GitHub's API.")
        try:
            import githubkit
        except ImportError:
            raise UsageError('Run: python -m pip install "ai-autograder[github]"') from None
        self._api = os.environ.get("GITHUB_API_URL", "https://api.github.com").rstrip("/")
        self._client = githubkit.GitHub(
            self._token,
            base_url=self._api,
            timeout=30,
            ssl_verify=ssl.create_default_context(),  # made once, not for each request
            http_cache=False,
            auto_retry=self._retry,
        )
        self._turn = threading.Lock()
        self._not_before = 0.0
        self._exhausted = False

    @property
    def git_settings(self) -> dict[str, str]:
        credentials = b64encode(f"x-access-token:{self._token}".encode()).decode()
        return {f"http.{server()}/.extraHeader": f"Authorization: Basic {credentials}"}

    @property
    def writes_per_post(self) -> int:
        return 1 if self._token.startswith("ghs_") else 2  # only an App can make a check run

    def _retry(self, error: Exception, retries: int) -> Any:
        from githubkit.exception import RateLimitExceeded, RequestFailed
        from githubkit.typing import RetryOption

        if isinstance(error, RateLimitExceeded):
            again = retries < RETRIES and error.retry_after <= LONGEST_WAIT
            if again:  # every thread waits, not only the one that was told to
                self._not_before = time.monotonic() + error.retry_after.total_seconds()
            return RetryOption(again, error.retry_after + _MOMENT)
        # A write that failed may still have happened, so it waits for the next sync.
        passing = isinstance(error, RequestFailed) and error.response.status_code >= 500
        reading = isinstance(error, RequestFailed) and error.request.method == "GET"
        return RetryOption(passing and reading and retries < RETRIES, _MOMENT * 4**retries)

    def _request(self, method: str, url: str, **options: Any) -> Any:
        from githubkit.exception import GitHubException, RateLimitExceeded, RequestFailed

        with self._turn:
            if self._exhausted:
                raise RateLimited("GitHub's rate limit was reached")
            time.sleep(max(0, self._not_before - time.monotonic()))
            gap = READ_GAP_SECONDS if method == "GET" else WRITE_GAP_SECONDS
            self._not_before = time.monotonic() + gap
        try:
            return self._client.request(method, url, **options).raw_response
        except RequestFailed as error:
            reply = error.response
            if isinstance(error, RateLimitExceeded) or "rate limit" in reply.text.lower():
                self._exhausted = True
                raise RateLimited("GitHub's rate limit was reached") from error
            raise GitHubError(f"GitHub answered {reply.status_code} to {method} {url}") from error
        except GitHubException as error:
            raise GitHubError(f"GitHub did not answer: {error!r}") from error

    def _items(self, url: str, query: str = "") -> Iterator[Any]:
        url += f"?per_page=100{query}"
        for _ in range(MAX_PAGES):
            response = self._request("GET", url)
            try:
                yield from response.json()
            except (ValueError, TypeError) as error:
                # Taking this for "no pushes" would lose them.
                raise GitHubError(f"GitHub's reply to {url} was empty or unreadable") from error
            url = response.links.get("next", {}).get("url", "")
            if not url.startswith(f"{self._api}/"):  # the token goes nowhere else
                return
        raise GitHubError(f"{url} has over {MAX_PAGES} pages")

    def pushes(self, repository: str, since: datetime | None) -> list[Activity]:
        """Oldest first."""
        found = []
        try:
            for item in self._items(f"/repos/{repository}/activity", "&direction=desc"):
                at = datetime.fromisoformat(item["timestamp"])
                if since and at < since:
                    break
                if item["activity_type"] in _PUSHES and re.fullmatch("[0-9a-f]{40}", item["after"]):
                    pusher = (item["actor"] or {}).get("login", "").lower()
                    found.append(
                        Activity(item["ref"].removeprefix("refs/heads/"), item["after"], at, pusher)
                    )
        except (KeyError, TypeError, ValueError) as error:
            raise GitHubError(f"GitHub's record of {repository} is unreadable") from error
        return found[::-1]

    def post(self, repository: str, commit: str, post: Post) -> None:
        """Doing this twice shows the result once."""
        base, state = f"/repos/{repository}", "success" if post.passed else "failure"
        if self.writes_per_post == 1:
            output = {"title": post.title, "summary": post.markdown}
            run = {"name": post.name, "head_sha": commit, "conclusion": state, "output": output}
            self._request("POST", f"{base}/check-runs", json=run | {"status": "completed"})
            return
        status = {"state": state, "context": post.name, "description": post.title[:140]}
        self._request("POST", f"{base}/statuses/{commit}", json=status)
        comments = f"{base}/commits/{commit}/comments"
        if all(comment.get("body") != post.markdown for comment in self._items(comments)):
            self._request("POST", comments, json={"body": post.markdown})
