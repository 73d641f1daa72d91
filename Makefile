PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint programs

demo: .venv/all.installed
	$(BIN)/autograder demo

test: .venv/dev.installed .venv/tools/bin/actionlint programs lint
	.venv/tools/bin/actionlint .github/workflows/*.yml
	$(BIN)/zizmor --offline --quiet .
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy autograder projects benchmarks .ci/*.py
	@# Each solution is a program of its own, whose modules import one another by bare name.
	for folder in solutions/*/; do MYPYPATH=$$folder $(BIN)/mypy $$folder || exit 1; done
	$(BIN)/autograder verify --static

.venv/%.installed: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.[$*]'
	touch $@

.venv/tools/bin/actionlint: | .venv/dev.installed
	$(BIN)/python .ci/install-workflow-tools.py .venv/tools

# The sandbox, and a browser for the report's tests.
programs:
	@command -v bwrap >/dev/null && command -v chromium >/dev/null || { \
	  command -v apt-get >/dev/null || { echo "The tests need Linux, bubblewrap and chromium."; exit 1; }; \
	  sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); \
	  $$sudo apt-get update -qq && $$sudo apt-get install -y -qq bubblewrap chromium; }
