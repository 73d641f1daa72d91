# Part of record.yml: grades one kind of project in shards, then merges and posts the results.
name: Record a batch

on:
  workflow_call:
    inputs:
      kind: { type: string, required: true }
      shards: { type: string, required: true }
      runner: { type: string, required: true }
      extras: { type: string, required: true }
    secrets:
      AUTOGRADER_APP_KEY: { required: false }
      AUTOGRADER_TOKEN: { required: false }

permissions: {}

jobs:
  # The only job that runs student code. It has no secret, and no token that can write.
  grade:
    name: Grade
    if: fromJSON(inputs.shards)[0]
    runs-on: ${{ inputs.runner }}
    timeout-minutes: 180
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(inputs.shards) }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Install the sandbox
        if: runner.environment == 'github-hosted'
        run: |
          sudo apt-get update -qq && sudo apt-get install -y -qq bubblewrap
          sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      - uses: ./.github/actions/install
        with:
          extras: ${{ inputs.extras }}
      - name: Open the ledger
        env:
          LEDGER_TOKEN: ${{ github.token }}
        run: rm -rf ledger shard && .github/ledger.sh pull
      - name: Grade
        timeout-minutes: 160 # leaves time to hand over what is done
        env:
          KIND: ${{ inputs.kind }}
          SHARD: ${{ matrix.shard }}
        run: autograder sync --step grade --kind "$KIND" --shard "$SHARD" --results shard
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ${{ inputs.kind }}-${{ strategy.job-index }}
          path: shard
          if-no-files-found: ignore
          overwrite: true
          retention-days: 1

  publish:
    name: Publish
    needs: grade
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    concurrency: record-publish
    permissions:
      contents: write # to append to the ledger
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/install
        with:
          extras: github
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: ${{ inputs.kind }}-*
          path: shards
          merge-multiple: true
      - id: app
        if: vars.AUTOGRADER_APP_ID != ''
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.AUTOGRADER_APP_ID }}
          private-key: ${{ secrets.AUTOGRADER_APP_KEY }}
          owner: ${{ github.repository_owner }} # zizmor: ignore[github-app] every student has a repository
          permission-checks: write
      - name: Open the ledger
        env:
          LEDGER_TOKEN: ${{ github.token }}
        run: .github/ledger.sh pull
      - name: Merge the results, and post them
        env:
          GITHUB_TOKEN: ${{ steps.app.outputs.token || secrets.AUTOGRADER_TOKEN }}
        run: autograder sync --step publish --results shards
      - name: Save the ledger
        if: ${{ !cancelled() }}
        env:
          LEDGER_TOKEN: ${{ github.token }}
        run: .github/ledger.sh push
