#!/usr/bin/env bash
# Usage: real-frameworks.sh GPUREADY
# Real frameworks that cannot use a GPU must compute rightly, and be reported as "CPU only" instead of passing.
# GPUREADY_CPU_PYTHON names a Python with tensorflow-cpu, onnxruntime, jax, ctranslate2 and paddlepaddle.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
[[ -x ${GPUREADY_CPU_PYTHON-} ]] || skip "GPUREADY_CPU_PYTHON names no Python"
HOME=$(mktemp -d)
trap 'rm -rf "$HOME"' EXIT

outcome_of() {
  { CUDA_VISIBLE_DEVICES='' "$1" check --for "$2" --python "$GPUREADY_CPU_PYTHON" --json || true; } | python3 -c 'import json, sys
report = json.load(sys.stdin)
test = report["selftest"][-1]
print(report["ready"], test["status"], (test["reason"] or {}).get("id"))'
}
for framework in tensorflow onnxruntime jax ctranslate2 paddlepaddle; do
  expect "$framework ran on the CPU only" test "$(outcome_of "$1" "$framework")" = "False fail ran-on-cpu-only"
done
