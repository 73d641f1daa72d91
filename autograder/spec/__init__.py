"""What a check author imports."""

from autograder.spec.checks import CPU, Call, Case, Student, Text, check, expect, fail

__all__ = ["CPU", "Call", "Case", "Student", "Text", "check", "expect", "fail"]
