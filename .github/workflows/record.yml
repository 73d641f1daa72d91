# In the private staff repository: find every new push, grade it, record it, post the result.
# It does nothing until the variable AUTOGRADER_ENABLED is true. See docs/github.md.
name: Record

on:
  schedule:
    - cron: "17 * * * *" # runs on the hour are the likeliest to be dropped
  workflow_dispatch:

permissions: {}

jobs:
  find:
    name: Find
    if: vars.AUTOGRADER_ENABLED == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    concurrency: record-find
    permissions:
      contents: write # to save pushes, and the seed, before anything is graded
    outputs:
      work: ${{ steps.find.outputs.work }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
        with:
          extras: github
      - id: app
        if: vars.AUTOGRADER_APP_ID != ''
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.AUTOGRADER_APP_ID }}
          private-key: ${{ secrets.AUTOGRADER_APP_KEY }}
          owner: ${{ github.repository_owner }} # zizmor: ignore[github-app] every student has a repository
          permission-contents: read
      - name: Open the ledger
        env:
          LEDGER_TOKEN: ${{ github.token }}
        run: .github/ledger.sh pull
      - id: find
        name: Find new pushes
        env:
          GITHUB_TOKEN: ${{ steps.app.outputs.token || secrets.AUTOGRADER_TOKEN }}
        run: |
          # Status 1 is an unreachable repository, which must not stop the rest.
          work=$(autograder sync --step find --json) || [ $? = 1 ]
          echo "$work"
          echo "work=$work" >> "$GITHUB_OUTPUT"
      - name: Save the ledger
        if: ${{ !cancelled() }}
        env:
          LEDGER_TOKEN: ${{ github.token }}
        run: .github/ledger.sh push

  # The two kinds queue separately, so a job that waits for a GPU holds up nothing else.
  cpu:
    name: CPU projects
    needs: find
    if: fromJSON(needs.find.outputs.work).cpu[0] || fromJSON(needs.find.outputs.work).unposted
    concurrency: record-cpu
    permissions:
      contents: write # for its publish job alone
    uses: ./.github/workflows/record-batch.yml
    with:
      kind: cpu
      shards: ${{ toJSON(fromJSON(needs.find.outputs.work).cpu) }}
      runner: ubuntu-24.04
      extras: all
    secrets:
      AUTOGRADER_APP_KEY: ${{ secrets.AUTOGRADER_APP_KEY }}
      AUTOGRADER_TOKEN: ${{ secrets.AUTOGRADER_TOKEN }}

  gpu:
    name: GPU projects
    needs: find
    if: fromJSON(needs.find.outputs.work).gpu[0]
    concurrency: record-gpu
    permissions:
      contents: write # for its publish job alone
    uses: ./.github/workflows/record-batch.yml
    with:
      kind: gpu
      shards: ${{ toJSON(fromJSON(needs.find.outputs.work).gpu) }}
      runner: ${{ vars.GPU_RUNNER || 'ubuntu-24.04' }}
      extras: ${{ vars.GPU_RUNNER && 'all,gpu' || 'all' }}
    secrets:
      AUTOGRADER_APP_KEY: ${{ secrets.AUTOGRADER_APP_KEY }}
      AUTOGRADER_TOKEN: ${{ secrets.AUTOGRADER_TOKEN }}
