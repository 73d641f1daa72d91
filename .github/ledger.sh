#!/usr/bin/env bash
# Keeps ./ledger on this repository's `ledger` branch: ledger.sh pull | push
# The token reaches git through the environment, and is never written to disk.
set -euo pipefail

url="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
AUTHORIZATION="Authorization: Basic $(printf 'x-access-token:%s' "$LEDGER_TOKEN" | base64 -w0)"
export AUTHORIZATION

in_ledger() {
  git -C ledger --config-env=http.extraHeader=AUTHORIZATION \
    -c user.name=autograder -c user.email=autograder@example.invalid "$@"
}

case "$1" in
  pull)
    git init --quiet --initial-branch=ledger ledger
    # If this fails, so does the job: starting a second ledger would be worse.
    existing=$(in_ledger ls-remote "$url" refs/heads/ledger)
    if [ -n "$existing" ]; then
      in_ledger fetch --quiet --depth=1 "$url" refs/heads/ledger
      in_ledger reset --quiet --hard FETCH_HEAD
    fi
    ;;
  push)
    in_ledger add --all
    in_ledger diff --cached --quiet && exit 0
    in_ledger commit --quiet --message "Record run $GITHUB_RUN_ID"
    # Another job may have added files meanwhile. Records never share a name, so they never clash.
    for _ in 1 2 3 4 5; do
      in_ledger push --quiet "$url" HEAD:refs/heads/ledger && exit 0
      in_ledger pull --quiet --rebase "$url" refs/heads/ledger
    done
    exit 1
    ;;
esac
