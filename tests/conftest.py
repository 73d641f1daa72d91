import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_state(tmp_path_factory, monkeypatch):
    """Keeps `grade` from storing a seed in the real home folder."""
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share fixtures and process names, so they stay in one process."""
    for item in items:
        if item.path.name != "test_every_project.py":
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
