# `autograder submit` puts this on a student's branch, with the three marked values filled in.
# It holds no secret and decides no grade.
name: Feedback

on:
  push:
    # Filled in:
    branches: ["ai50/projects/**", "submit/**"]

permissions: {}

concurrency:
  group: feedback-${{ github.ref }}
  cancel-in-progress: true

env:
  # Filled in:
  PROJECT: ${{ github.ref_name }}
  RELEASE: ${{ vars.AUTOGRADER_RELEASE }}

jobs:
  check:
    name: Check
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
        with:
          enable-cache: true
          prune-cache: false
          cache-dependency-glob: .github/workflows/feedback.yml
      - name: Install this project's libraries
        working-directory: ${{ runner.temp }}
        run: |
          git clone --quiet --depth 1 -- "$RELEASE" course
          uv venv --quiet --python 3.12 venv
          uv pip install --quiet --python venv --torch-backend cpu \
            --constraint course/constraints.txt "./course[${PROJECT##*/}]"
      - name: Run the checks
        run: |
          "$RUNNER_TEMP/venv/bin/autograder" check "${PROJECT##*/}" . --github
