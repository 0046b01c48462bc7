#!/usr/bin/env bash
# Usage: windows-real-python.sh [GOAL...]
# The installed program takes a Windows with no Python to real frameworks, which are then started as an editor would. It downloads
# gigabytes, so it runs only with GPUREADY_REAL_PACKAGES set; from the repository's root, inside packaging/windows/with-wine.sh.
# shellcheck disable=SC2317 # expect calls the functions
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
[[ -n ${GPUREADY_THROWAWAY_WINDOWS-} && -n ${GPUREADY_REAL_PACKAGES-} ]] || skip "GPUREADY_REAL_PACKAGES is not set"
# shellcheck source=tests/scripts/wine-python.sh
source "$(dirname "$0")/wine-python.sh"
install_gpuready

# The libraries that are loaded once the framework is imported, and an answer from it.
works() {
  local python=$1 module=$2 libraries=$3 sum=$4
  piped "$python" -c "import ctypes, ssl, sqlite3, lzma, $module
for name in '$libraries'.split():
    assert ctypes.windll.kernel32.GetModuleHandleW(name + '.dll'), name
print('answer', $sum)" | tee "$drive/printed" | grep '^answer 6' || { cat "$drive/printed" && false; }
}
environment() {
  local goal=$1 python
  shift
  gpuready install --for "$goal" --venv --accept-license --no-selftest --yes --json >"$drive/reply.json" || cat "$drive/reply.json"
  python=$(sed -n 's/^    "python": "\(.*\)",\r\?$/\1/p' "$drive/reply.json")
  expect "$goal works from $python" works "$python" "$@"
}

goals=("$@")
((${#goals[@]} > 0)) || goals=(tensorflow==2.2 tensorflow==2.10 faster-whisper)
before=$(find "$drive/users" "$drive/ProgramData" | sort)
# The catalog has this manifest's release, so it is the package index that is read, by a Python fetched for that.
install -D /dev/null "$drive/manifests/redistrib_12.4.1.json"
updates() { gpuready catalog --update --mirror 'C:\manifests' --accept-license | tee /dev/stderr | tr -d '\r\n' | grep -E 'removed afterward\.(No new|Added)[^[]*$' >/dev/null; }
expect "the catalog is updated with no Python" updates

sum='float(tensorflow.reduce_sum([1.0, 2.0, 3.0]))'
for goal in "${goals[@]}"; do
  case $goal in
  tensorflow==2.2)
    add_standin_channel
    environment "$goal" tensorflow 'cudart64_101 cublas64_10 cufft64_10 curand64_10 cusolver64_10 cusparse64_10 cudnn64_7' "$sum"
    ;;
  tensorflow==2.10)
    environment "$goal" tensorflow 'cudart64_110 cublas64_11 cublasLt64_11 cufft64_10 curand64_10 cusolver64_11 cusparse64_11 cudnn64_8' "$sum"
    ;;
  faster-whisper)
    environment "$goal" 'numpy, faster_whisper, ctranslate2' 'cublas64_12 cublasLt64_12' \
      'numpy.array(ctranslate2.StorageView.from_array(numpy.float32([1, 2, 3]))).sum()'
    ;;
  esac
done

mapfile -t names < <(gpuready list --json | sed -n 's/^ *"name": "\(.*\)",\r\?$/\1/p')
expect "everything is removed" gpuready remove "${names[@]}" --yes
left=$(comm -13 <(echo "$before") <(find "$drive/users" "$drive/ProgramData" | sort) | grep -v '/AppData/Local/gpuready\(/changes.*\|/[a-z.-]*\.\(log\|json\)\|\)$' || true)
expect "only the journal is left: $left" test -z "$left"
