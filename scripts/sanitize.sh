#!/usr/bin/env bash
# Runs the core's tests under AddressSanitizer and UndefinedBehaviorSanitizer. Arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/install-packages.sh build test sanitized
cmake --preset sanitized
cmake --build --preset sanitized --parallel "$(nproc)" --target gpuready-pure-tests gpuready-tests gpuready-fuzz
# This has the slowest tests do less.
GPUREADY_SANITIZED=1 ctest --preset sanitized --parallel "$(nproc)" "$@"
