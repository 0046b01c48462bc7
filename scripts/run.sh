#!/usr/bin/env bash
# Builds the wizard and the console program, and opens the wizard.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/install-packages.sh build
cmake --preset linux
cmake --build --preset linux --parallel "$(nproc)" --target gpuready-wizard
exec build/linux/bin/gpuready-wizard "$@"
