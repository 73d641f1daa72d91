"""course.toml."""

import re
from datetime import date, datetime, time
from pathlib import Path
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from autograder.spec.catalog import all_projects, find_project
from autograder.spec.errors import UsageError, suggestion
from autograder.spec.project import Project
from autograder.spec.settings import read_record, read_toml, require

FILE = "course.toml"
PLACEHOLDER = "YOUR-ORGANISATION"
LABS = "graded", "ungraded", "none"


class _Settings(NamedTuple):
    repository: str
    branch: str = "ai50/projects/2024/x/{project}"
    roster: str = "roster.csv"
    timezone: str = ""
    release: str = ""
    labs: str = "graded"
    late: dict[str, Any] = {}  # noqa: RUF012 (never changed)
    marks: dict[str, Any] = {}  # noqa: RUF012
    projects: dict[str, Any] = {}  # noqa: RUF012


class _ProjectSettings(NamedTuple):
    due: date | None = None
    weight: float | None = None


class LatePolicy(NamedTuple):
    grace_minutes: float = 0
    penalty_per_day: float = 100  # percent of what the work earned
    cutoff_days: int | None = None
    slip_days: int = 0


class Assignment(NamedTuple):
    project: Project
    due: datetime | None
    weight: float


class Course(NamedTuple):
    folder: Path
    repository: str
    branch: str
    roster: Path
    timezone: ZoneInfo
    release: str  # the git URL that students install from
    late: LatePolicy
    marks: dict[str, float]  # staff-entered marks, as percent of each project's grade
    assignments: dict[str, Assignment]

    @property
    def shared(self) -> bool:
        """Whether all students push to one repository."""
        return "{student}" not in self.repository

    def url(self, student: str, project: str) -> str:
        url = _filled(self.repository, student, project)
        if PLACEHOLDER in url:
            raise UsageError(f"In {self.folder / FILE}, replace {PLACEHOLDER} with your own.")
        return git_address(url, self.folder)

    def branch_of(self, student: str, project: str) -> str:
        return _filled(self.branch, student, project)


def _filled(template: str, student: str, project: str) -> str:
    return template.replace("{student}", student).replace("{project}", project)


def git_address(text: str, folder: Path) -> str:
    """A URL as it is, and a path in full."""
    is_url = re.match(r"[^/\\]{2,}:", text)  # git's own rule, less Windows drive letters
    return text if is_url else str((folder / Path(text).expanduser()).resolve())


def in_zone(moment: date, zone: ZoneInfo) -> datetime:
    """A time with no zone is the course's, and a day with no time lasts to its end."""
    if not isinstance(moment, datetime):
        moment = datetime.combine(moment, time(23, 59, 59))
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def load_course(folder: Path) -> Course:
    path = folder / FILE
    if not path.is_file():
        raise UsageError(f"There is no {FILE} in {folder.resolve()}. Run this where it lies.")
    settings: _Settings = read_record(_Settings, read_toml(path), path)
    _check_templates(settings, path)
    zone = _zone(settings.timezone or "UTC", path)
    for name, share in settings.marks.items():
        require(float, share, f"{path}, [marks]: {name}")
    if sum(settings.marks.values()) > 100:
        raise UsageError(f"{path}: the [marks] are percentages, and add up to more than 100.")
    return Course(
        folder.resolve(),
        settings.repository,
        settings.branch,
        folder / settings.roster,
        zone,
        settings.release,
        read_record(LatePolicy, settings.late, f"{path}, [late]"),
        {name.lower(): share for name, share in settings.marks.items()},
        _assignments(settings, zone, path),
    )


def _assignments(settings: _Settings, zone: ZoneInfo, path: Path) -> dict[str, Assignment]:
    """In teaching order."""
    if (labs := settings.labs.lower()) not in LABS:
        raise UsageError(f'{path}: labs must be "graded", "ungraded" or "none".')
    assignments = []
    for name, table in (settings.projects or {each.name: {} for each in all_projects()}).items():
        project = find_project(name)
        due, weight = read_record(_ProjectSettings, table, f"{path}, [projects.{name}]")
        if due and not settings.timezone:
            raise UsageError(f'{path}: deadlines need a zone, such as timezone = "Europe/Paris".')
        if project.lab and labs == "none":
            if settings.projects:
                raise UsageError(f'{path}: {name} is a lab, but labs = "none". Remove one of them.')
            continue
        if weight is None:
            weight = 0 if project.lab and labs == "ungraded" else 1
        assignments.append(Assignment(project, due and in_zone(due, zone), weight))
    assignments.sort(key=lambda each: each.project.order)
    return {each.project.name: each for each in assignments}


def _check_templates(settings: _Settings, path: Path) -> None:
    fields = ["student", "project"]
    used = re.findall(r"\{([^}]*)\}", settings.repository + settings.branch)
    for field in used:
        if field not in fields:
            advice = suggestion(field, fields) or " Use {student} and {project}."
            raise UsageError(f"{path}: {{{field}}} stands for nothing.{advice}")
    for field in fields:
        if field not in used:
            raise UsageError(f"{path}: the repository or the branch must contain {{{field}}}.")


def _zone(name: str, path: Path) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        zones = {zone.lower(): zone for zone in available_timezones()}
        if name.lower() in zones:
            return ZoneInfo(zones[name.lower()])
        near = suggestion(name, zones.values())
        raise UsageError(f"{path}: there is no time zone called {name}.{near}") from None
