#!/usr/bin/env bash
# Usage: environment.sh GPUREADY GOAL MODULE WHEELS [TURNS]
# Times `install --venv` from a loopback index, beside `python3 -m venv` and one `pip install` of the same packages. Both end by
# importing the module. WHEELS is that folder of a bundle for this PC and its /usr/bin/python3.
set -euo pipefail
# shellcheck source=tests/benchmarks/common.sh
source "$(dirname "$0")/common.sh"
program=$1 goal=$2 module=$3 wheels=$(realpath "$4") turns=${5:-3}
work=$(mktemp -d)
trap 'kill "${server-}"; rm -rf "$work"' EXIT

for wheel in "$wheels"/*.whl; do
  name=$(basename "$wheel") && package=${name%%-*} && package=${package//[_.]/-}
  mkdir -p "$work/index/${package,,}"
  ln -s "$wheel" "$work/index/${package,,}"
  echo "<!DOCTYPE html><a href=\"$name#sha256=$(sha256sum <"$wheel" | cut -c1-64)\">$name</a>" >"$work/index/${package,,}/index.html"
done
port=$((20000 + $$ % 10000))
python3 -m http.server --bind 127.0.0.1 --directory "$work/index" "$port" >/dev/null 2>&1 &
server=$!
until (: <"/dev/tcp/127.0.0.1/$port") 2>/dev/null; do sleep 0.1; done

plainly() { env -i HOME="$work/home" PATH=/usr/bin:/bin PIP_INDEX_URL="http://127.0.0.1:$port" PIP_DISABLE_PIP_VERSION_CHECK=1 "$@"; }
install=("$program" install --for "$goal" --at "$work/home/venv" --accept-license --yes --no-selftest)
mapfile -t packages < <(plainly "${install[@]}" --dry-run --json | python3 -c 'import json, sys
venv = next(step for step in json.load(sys.stdin)["steps"] if step["kind"] == "make-python-environment")
print(*venv["pipArguments"], *(each["package"] + "==" + each["version"] for each in venv["libraries"]), sep="\n")')

imported() { plainly "$work/home/venv/bin/python" -c "import $module" 2>/dev/null; }
by_hand() { plainly python3 -m venv "$work/home/venv" && plainly "$work/home/venv/bin/pip" install "${packages[@]}" && imported; }
with_gpuready() { plainly "${install[@]}" && imported; }
for ((turn = 0; turn < turns; ++turn)); do
  for way in by_hand with_gpuready; do
    rm -rf "${work:?}/home" && mkdir "$work/home" && sync
    seconds "$way" >>"$work/$way"
    imported
  done
done
hand=$(median <"$work/by_hand") ours=$(median <"$work/with_gpuready")
awk "BEGIN { printf \"$goal on $(nproc) cores: by hand %.1f s, gpuready %.1f s, %.2f times as fast\n\", $hand, $ours, $hand / $ours }"
