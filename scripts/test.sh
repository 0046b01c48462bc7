#!/usr/bin/env bash
# Builds everything and runs the tests. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/install-packages.sh build test
cmake --preset linux
cmake --build --preset linux --parallel "$(nproc)"
# Many tests wait on a child or a time limit, so one more runs than there are cores.
ctest --preset linux --parallel "$(($(nproc) + 1))" "$@"
