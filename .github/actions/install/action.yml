name: Install the grader
description: Puts `autograder` on the path, with the pinned versions of these extras.

inputs:
  extras:
    description: Comma-separated extras of the package
    required: true

runs:
  using: composite
  steps:
    - uses: astral-sh/setup-uv@20cfd1bf945f4377ade1205e4dbc17946fc9a30d # v10.0.1
      with:
        enable-cache: true
        cache-dependency-glob: constraints.txt
    - shell: bash
      env:
        EXTRAS: ${{ inputs.extras }}
      run: | # zizmor: ignore[github-env] the path is a constant
        uv venv --quiet --clear --python 3.12 "$RUNNER_TEMP/venv"
        uv pip install --quiet --python "$RUNNER_TEMP/venv" --compile-bytecode --torch-backend cpu \
          --constraint constraints.txt --editable ".[$EXTRAS]"
        echo "$RUNNER_TEMP/venv/bin" >> "$GITHUB_PATH"
