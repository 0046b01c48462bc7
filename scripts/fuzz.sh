#!/usr/bin/env bash
# Usage: fuzz.sh [SECONDS [TARGET...]]
# Fuzzes each parser for ten minutes, or that long. What it learns is kept in the user's cache. An input that fails is
# left in build/fuzz: once the fault is mended, move it to tests/data/fuzz, where FuzzTest replays it.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/install-packages.sh build sanitized
cmake --preset sanitized >/dev/null
cmake --build --preset sanitized --parallel "$(nproc)" --target gpuready-fuzz

fuzz() {
  local corpus=${XDG_CACHE_HOME:-$HOME/.cache}/gpuready-build/fuzz/$2
  mkdir -p "$corpus" build/fuzz
  case $2 in
  elf) cp /usr/bin/true /usr/lib/*/libdl.so.2 "$corpus" ;;
  pe) find /usr/lib/*/wine build/windows/standins -maxdepth 2 -name '*.dll' -size -48k 2>/dev/null | sed 20q | xargs -r cp -t "$corpus" || true ;;
  report | journal) cp tests/data/"$2"-format-* "$corpus" ;;
  log) split -l 4 tests/data/logs/faults.txt "$corpus/" ;;
  version) printf '%s\n' 12.4.1 tensorflow==2.2 libcudnn.so.9.1 cudart64_110.dll '#define CUDNN_MAJOR 9' | split -l 1 --filter "tr -d '\n' >\$FILE" - "$corpus/" ;;
  project) printf '%b' 'torch==2.1.0+cu118; os_name == "nt"\n-r a' >"$corpus/a" && printf 'dependencies:\n- numpy=1.2=py3\n- pip:\n  - jax' >"$corpus/b" ;;
  fatbin) printf '%b' '\x50\xed\x55\xba\1\0\x10\0\x40\0\0\0\0\0\0\0\2\0\0\0\x40' | dd of="$corpus/seed" ibs=80 conv=sync status=none ;;
  launcher) printf '%b' 'set "PATH=%~dp0a;%PATH%"\nif a (\ncall b.bat\n)\n' >"$corpus/a" && printf '%s\n' "export CUDA_HOME=\$(dirname \$0)/a; . b.sh" /a/lib/site-packages >"$corpus/b" ;;
  code) printf 101-403 >"$corpus/seed" ;;
  manifest) printf '{"cudnn": {"version": "9.1", "linux-x86_64": {"cuda12": {"relative_path": "redistrib_9.1.0.json", "size": "1", "sha256": "%064d"}}}}' 0 >"$corpus/seed" ;;
  esac
  GPUREADY_FUZZ=$2 build/sanitized/bin/gpuready-fuzz "$corpus" -max_total_time="$1" -timeout=20 -artifact_prefix="build/fuzz/$2-" \
    2>"build/fuzz/$2.log" || { echo "$2: FAILED; see build/fuzz/$2.log" && return 1; }
  echo "$2: $(tail -1 "build/fuzz/$2.log")"
}
export -f fuzz
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(elf pe version report journal log code project fatbin launcher manifest)
printf '%s\n' "${targets[@]}" | xargs -n 1 -P "$(nproc)" bash -c 'fuzz "$@"' fuzz "${1:-600}"
