"""A sample class, made out of the reference solutions and their variants."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from autograder.authoring.variants import REFERENCE, load_variants
from autograder.runner.workspace import write_files
from autograder.spec.project import Project

STUDENTS = 12


def write_sample_class(root: Path, projects: Sequence[Project]) -> None:
    """student-01 hands in the references; the others a mixture of right and wrong work."""
    for project in projects:
        variants = load_variants(project)
        Random(project.name).shuffle(variants)
        for number, variant in enumerate([REFERENCE, *variants][:STUDENTS], start=1):
            folder = root / f"student-{number:02}" / project.name
            write_files(str(folder), variant.apply(project))
