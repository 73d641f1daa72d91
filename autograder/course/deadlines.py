"""How late a push is."""

from datetime import UTC, datetime, timedelta

from autograder.course.config import LatePolicy


def days_late(pushed: datetime | None, due: datetime | None, policy: LatePolicy) -> int:
    """Calendar days in the deadline's zone, so a day over a clock change has 23 or 25 hours."""
    if pushed is None or due is None:
        return 0
    moment = pushed.astimezone(UTC) - timedelta(minutes=policy.grace_minutes)
    days = max(0, (moment - due.astimezone(UTC)).days - 1)
    while moment > (due + timedelta(days=days)).astimezone(UTC):
        days += 1
    return days


def share_kept(days: int, slip_days: int, policy: LatePolicy) -> float:
    """The part of its score that work keeps. Slip days do not move the cut-off."""
    if policy.cutoff_days is not None and days > policy.cutoff_days:
        return 0
    return max(0, 1 - max(0, days - slip_days) * policy.penalty_per_day / 100)
