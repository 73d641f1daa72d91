"""What a check author imports."""

from autograder.spec.checks import CPU, Case, Student, Text, check, expect, fail

__all__ = ["CPU", "Case", "Student", "Text", "check", "expect", "fail"]
