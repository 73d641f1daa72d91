#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image.
set -euo pipefail
umask 022  # student code runs as another user, who needs Python and its libraries
export DEBIAN_FRONTEND=noninteractive

# Ubuntu 22.04 has Python 3.10, and only a release candidate of 3.11.
apt-get update
apt-get install --yes bubblewrap software-properties-common
add-apt-repository --yes ppa:deadsnakes/ppa
apt-get install --yes python3.11 python3.11-venv

# Only the libraries: the grader and its checks stay in /autograder, which is root's.
cd /autograder/source
python3.11 -m venv /opt/autograder
/opt/autograder/bin/python -m pip install --no-cache-dir -r requirements.txt -c constraints.txt

# Grade the starter, so that a broken image fails here and not on a student.
bash run_autograder /autograder/source/grader/starter/@PROJECT@ /autograder/source/trial.json
