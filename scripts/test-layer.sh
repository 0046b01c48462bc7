#!/usr/bin/env bash
# Usage: test-layer.sh LAYER [CTEST ARGUMENTS]
# Builds what one layer's tests need, and runs them.
set -euo pipefail
cd "$(dirname "$0")/.."
case ${1-} in
  base | model | rules | text) program=gpuready-pure-tests ;;
  system | flows | app) program=all ;;
  *)
    echo "Name a layer: base, model, rules, text, system, flows or app." >&2
    exit 2
    ;;
esac
if [[ ! -e build/linux/build.ninja ]]; then
  scripts/install-packages.sh build test
  cmake --preset linux
fi
cmake --build --preset linux --parallel "$(nproc)" --target "$program"
ctest --test-dir build/linux --label-regex "^$1\$" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
