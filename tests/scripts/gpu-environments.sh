#!/usr/bin/env bash
# Usage: gpu-environments.sh GPUREADY PYTHON BUNDLES GOAL...
# On a PC with a GPU and no network: each goal goes from BUNDLES/GOAL, made with `bundle --venv`, into a new home, and then works with
# no variables at all. PYTHON has a PyTorch, which must go on loading what it did.
# shellcheck disable=SC2317 # expect calls the functions
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
program=$1 torch=$2 bundles=$3
home=$(mktemp -d)
trap 'rm -rf "$home" "$home.state"' EXIT

gpuready() {
  env -i HOME="$home" PATH=/usr/bin:/bin LANG=C.UTF-8 XDG_STATE_HOME="$home.state" "$program" "$@"
}
field() { python3 -c 'import json, sys; print(json.load(open(sys.argv[1])).get(sys.argv[2]))' "$home.state/reply.json" "$1"; }
libraries_of_torch() {
  HOME=$home bash -lc '"$0" -c "$1"' "$torch" 'import torch
torch.nn.Conv2d(1, 1, 3).cuda()(torch.ones(1, 1, 8, 8).cuda()).sum().item()
print(sorted({line.split()[-1] for line in open("/proc/self/maps") if "/libcu" in line}))'
}
# Runs its sample, then lists the NVIDIA libraries that came from outside the environment.
outside_libraries() {
  env -i "$1" -c 'import re, runpy, sys
runpy.run_path(sys.prefix + "/sample.py")
loaded = {line.split()[-1] for line in open("/proc/self/maps") if re.search(r"/lib(cu(blas|dnn|dart|fft|rand|solver|sparse)|nvrtc)", line)}
print("outside:", [path for path in loaded if not path.startswith(sys.prefix)], "of", len(loaded))' 2>"$home.state/errors" | tee -a /dev/stderr
}

mkdir "$home.state"
before=$(libraries_of_torch)
for goal in "${@:4}"; do
  start=$SECONDS
  gpuready install --for "$goal" --venv --mirror "$bundles/$goal" --accept-license --yes --json >"$home.state/reply.json" ||
    { field findings && field selftest; }
  expect "$goal is ready, after $((SECONDS - start)) s" test "$(field ready)" = True
  expect "it works with no variables, on its own libraries" grep '^outside: \[\] of [1-9]' <<<"$(outside_libraries "$(field python)")"
done
expect "PyTorch loads what it did" test "$(libraries_of_torch)" = "$before"

gpuready list --json >"$home.state/reply.json"
mapfile -t names < <(python3 -c 'import json, sys; [print(each["name"]) for each in json.load(sys.stdin)["installed"]]' <"$home.state/reply.json")
expect "everything is removed" gpuready remove "${names[@]}" --yes --json >/dev/null
left=$(find "$home" ! -type d ! -path '*/.nv/*' ! -path '*/pocl/*' ! -path '*/.onnxruntime/*' ! -path '*/.keras/*' ! -path '*/.cupy/*')
expect "no file is left but what drivers and frameworks keep for themselves: $left" test -z "$left"
