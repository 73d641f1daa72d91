# Set up with: .venv/bin/pre-commit install
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy, import order, starters up to date
        entry: make lint
        language: system
        pass_filenames: false
        always_run: true
