"""What a check author imports."""

from autograder.spec.checks import Case, Student, Text, check, expect, fail

__all__ = ["Case", "Student", "Text", "check", "expect", "fail"]
