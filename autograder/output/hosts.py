"""A complete result, in the formats of other grading services. Neither has one for an `error`."""

from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from autograder.output.feedback import details, reproduction, score
from autograder.spec.errors import UsageError
from autograder.spec.results import CheckResult, Result

_CLASSROOM50_VARIABLES = {
    "classroom": "CLASSROOM",
    "assignment": "ASSIGNMENT",
    "submission": "SUBMISSION_TAG",
    "commit": "COMMIT_URL",
    "release": "RELEASE_URL",
}


def gradescope(result: Result) -> dict[str, Any]:
    return {
        "score": result.score,
        "output": f"{result.project}: {score(result)}",
        **dict.fromkeys(["output_format", "test_output_format", "test_name_format"], "text"),
        "stdout_visibility": "hidden",
        "tests": [
            {
                "name": check.description,
                "score": check.score,
                "max_score": check.max_score,
                "status": "passed" if check.status == "passed" else "failed",
                "output": _explanation(check),
            }
            for check in result.checks
        ],
    }


def _explanation(check: CheckResult) -> str:
    return f"{details(check)}\n\n{reproduction(check)}".strip()


def classroom50_identity(variables: Mapping[str, str]) -> dict[str, str]:
    """Whose result this is, as Classroom 50's runner says."""
    if missing := [name for name in _CLASSROOM50_VARIABLES.values() if not variables.get(name)]:
        raise UsageError(f"Classroom 50's runner sets {', '.join(missing)}, and here nothing has.")
    identity = {key: variables[name] for key, name in _CLASSROOM50_VARIABLES.items()}
    return identity | {"review": variables.get("REVIEW_URL") or identity["commit"]}


def classroom50(result: Result, identity: Mapping[str, str]) -> dict[str, Any]:
    return {
        "schema": "classroom50/result/v1",
        **identity,
        "datetime": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        "score": result.score,
        "max-score": result.max_score,
        "tests": [
            {
                "test-name": check.description,
                "passed": check.status == "passed",
                "score": check.score,
                "max-score": check.max_score,
            }
            for check in result.checks
        ],
    }
