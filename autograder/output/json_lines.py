"""One JSON object a line, for programs."""

import json

from autograder.spec.results import Result


def result_line(result: Result, student: str | None = None) -> str:
    return json.dumps(
        ({} if student is None else {"student": student})
        | {
            "project": result.project,
            "score": result.score,
            "max_score": result.max_score,
            "complete": result.complete,
            "checks": [
                check._asdict() | {"score": check.score, "measurements": dict(check.measurements)}
                for check in result.checks
            ],
        }
    )
