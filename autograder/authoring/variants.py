"""variants.toml: small edits of a reference solution, some wrong and some right."""

from typing import NamedTuple

from autograder.authoring.starter import VARIANTS_FILE, reference, without_markers
from autograder.spec.errors import UsageError, suggestion
from autograder.spec.project import Files, Project
from autograder.spec.settings import read_record, read_toml

_MAIN_GUARD = '\nif __name__ == "__main__":'


class Variant(NamedTuple):
    name: str
    about: str
    caught_by: str = ""  # for a mistake, the check that must fail
    replace: tuple[list[str], ...] = ()  # [old, new], or [file, old, new]
    define: str = ""  # appended to the main file, so its definitions win
    files: dict[str, str] = {}  # noqa: RUF012 (never changed)
    omit: tuple[str, ...] = ()

    def apply(self, project: Project) -> Files:
        """The Python files of a student who wrote this."""
        sources = {
            name: without_markers(data.decode())
            for name, data in reference(project).items()
            if name.endswith(".py") and name not in self.omit
        }
        for edit in self.replace:
            if not isinstance(edit, list) or len(edit) not in (2, 3):
                raise UsageError(f"{self.name}: write each replacement as [old, new].")
            name, old, new = [project.main_file, *edit][-3:]
            if (count := sources.get(name, "").count(old)) != 1:
                raise UsageError(f"{self.name}: {old!r} occurs {count} times in {name}, not once.")
            sources[name] = sources[name].replace(old, new)
        if self.define:
            before, guard, after = sources[project.main_file].partition(_MAIN_GUARD)
            sources[project.main_file] = f"{before}\n{self.define}\n{guard}{after}"
        return {name: source.encode() for name, source in (sources | self.files).items()}


class _Harmless(NamedTuple):
    why: str
    mutants: tuple[str, ...]


REFERENCE = Variant("reference", "The reference solution")


def load_variants(project: Project) -> list[Variant]:
    reference(project)  # explains a missing solutions folder
    path = project.solution / VARIANTS_FILE
    kinds = ["mistakes", "alternatives"]
    variants: list[Variant] = []
    for kind, tables in read_toml(path).items():
        if kind == "harmless":
            continue
        if kind not in kinds or not isinstance(tables, dict):
            raise UsageError(f"{path}: unknown key {kind}.{suggestion(kind, kinds)}")
        for name, table in tables.items():
            where = f"{path}, [{kind}.{name}]"
            variants.append(read_record(Variant, table, where, name=name))
            if bool(variants[-1].caught_by) != (kind == "mistakes"):
                raise UsageError(f"{where}: every mistake needs caught_by, and only mistakes.")
    return variants


def harmless_mutants(project: Project) -> set[str]:
    """Survivors of benchmarks/mutation.py that still obey the handout."""
    path = project.solution / VARIANTS_FILE
    records = read_toml(path).get("harmless", [])
    return {name for each in records for name in read_record(_Harmless, each, path).mutants}
