#!/usr/bin/env bash
# Usage: check.sh GPUREADY [RUNS]
# On a PC with an NVIDIA GPU, nvcc and cuDNN: times `check` beside nvidia-smi and the work of NVIDIA's three sample programs, and
# beside the floor in floor.cu. Sets its bandwidth beside a plain CUDA program's. The runs take turns, after one that warms up.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck source=tests/benchmarks/common.sh
source "$(dirname "$0")/common.sh"
gpuready=$(realpath "$1") runs=${2:-9}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
nvcc -O2 -std=c++17 -arch=native -o "$work/plain" "$(dirname "$0")/plain_cuda.cu"
nvcc -O2 -std=c++17 -arch=native -o "$work/floor" "$(dirname "$0")/floor.cu" -lcublas -lcudnn
cd "$work"

four_programs() { nvidia-smi && ./plain query && ./plain add && ./plain bandwidth >plain.txt; }
check() { "$gpuready" check --json >check.json; }
for ((run = 0; run <= runs; run++)); do
  ((run != 1)) || rm ./*.log
  seconds four_programs >>four.log
  seconds ./floor >>floor.log
  seconds check >>check.log
  seconds "$gpuready" check --quick >>quick.log
  cat plain.txt >>plain-speeds.log
  python3 -c 'import json
report = json.load(open("check.json"))
assert report["ready"]
print(*next(test for test in report["selftest"] if test["id"] == "bandwidth")["values"])' >>check-speeds.log
done

python3 -c 'import json; print("passed:", *(test["id"] for test in json.load(open("check.json"))["selftest"] if test["status"] == "pass"))'
echo "four programs $(median <four.log) s, floor $(median <floor.log) s, check $(median <check.log) s, check --quick $(median <quick.log) s"
column=0
for way in 'to the card' 'from the card' 'on the card'; do
  column=$((column + 1))
  echo "$way: plain $(cut -d' ' -f$column plain-speeds.log | median) GB/s, check $(cut -d' ' -f$column check-speeds.log | median) GB/s"
done
