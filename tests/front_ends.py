"""Checks one folder with our command, stock check50 and stock pytest."""

import json
from xml.etree import ElementTree

from support import BIN, ROOT, autograder, json_lines, run, statuses


def through_check50(project, folder):
    done = run(BIN / "check50", "--dev", project.folder, "-o", "json", cwd=folder)
    results = json.loads(done.stdout)["results"]
    assert not any("error" in (result["cause"] or {}) for result in results)
    words = {True: "passed", False: "failed", None: "skipped"}
    return {result["name"]: words[result["passed"]] for result in results}


def through_pytest(project, folder):
    report = folder.parent / "report.xml"
    options = ["--submission", folder, f"--junitxml={report}", "-p", "no:cacheprovider"]
    run(BIN / "pytest", f"projects/{project.name}", *options, cwd=ROOT)
    words = {None: "passed", "failure": "failed", "skipped": "skipped"}
    cases = ElementTree.parse(report).iter("testcase")
    return {case.get("name"): words[next((part.tag for part in case), None)] for case in cases}


def agreed_statuses(project, folder):
    [result] = json_lines(autograder("check", project.name, folder, "--json"))
    ours = statuses(result)
    assert through_check50(project, folder) == through_pytest(project, folder) == ours
    return set(ours.values())
