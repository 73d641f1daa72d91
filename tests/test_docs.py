"""The manual agrees with the course, and its links lead somewhere."""

import re

from support import ROOT

from autograder.spec.catalog import all_projects


def test_the_course_page_lists_every_assignment_in_order():
    page = (ROOT / "docs/course.md").read_text()
    listed = re.findall(r"\| \[(\w+)\]\(.*\) \| \**(lab|project)\** \| (.*) \|", page)
    assert listed == [(p.name, "lab" if p.lab else "project", p.title) for p in all_projects()]


def test_every_link_leads_to_a_file_and_the_readme_lists_every_page():
    def targets(page):
        links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
        return {(page.parent / link).resolve() for link in links}

    pages = set(ROOT.glob("docs/*.md"))
    assert pages <= targets(ROOT / "README.md")
    linked = set().union(*map(targets, [ROOT / "README.md", *pages]))
    assert [path for path in linked if not path.exists()] == []
