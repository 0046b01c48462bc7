#!/usr/bin/env bash
# NVIDIA's real cuDNN 7.6.5 goes into a copy of a real CUDA 10.1, at an awkward path, and comes out again.
# The argument is the build folder; docs/testing.md says what GPUREADY_REAL_ARCHIVES must hold.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
real=${GPUREADY_REAL_ARCHIVES-}
[[ -d $real/cuda-10.1 ]] || skip "GPUREADY_REAL_ARCHIVES names no folder of NVIDIA's files"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

toolkit="$scratch/pc/日本語 한국어 \"it's\" \$(touch ran)/cuda"
mkdir -p "$scratch/pc/home" "$(dirname "$toolkit")"
cp -a "$real/cuda-10.1" "$toolkit"
# Without a compiler it would not become the selected one.
install /dev/null "$toolkit/bin/nvcc"
printf '# mine, with no line break at the end' >"$scratch/pc/home/.profile"
before=$(fingerprint "$scratch/pc")
cd "$scratch/pc/home"
as_user() { env -i HOME="$PWD" XDG_STATE_HOME="$scratch/state" XDG_CACHE_HOME="$scratch/cache" SHELL=/bin/bash PATH=/usr/bin:/bin "$@"; }
gpuready=$1/bin/gpuready
install_from() { as_user "$gpuready" install --cudnn "$1" --cuda-path "$toolkit" --accept-license --yes; }

expect "the CUDA 13 archive is refused" exits_with 2 install_from "$real"/cudnn-linux-x86_64-*_cuda13-archive.tar.xz
for archive in "$real"/cudnn-10.1-linux-x64-v7.6.5.32.{tgz,zip}; do
  expect "$(basename "$archive") installs" install_from "$archive"
  seen=$(as_user bash -lc 'printenv CUDA_PATH CUDA_HOME CUDNN_PATH | uniq
    python3 -c "import ctypes; print(ctypes.CDLL(\"libcudnn.so.7\").cudnnGetVersion())"')
  expect "a new login shell has the variables and loads 7605" test "$seen" = "$toolkit"$'\n'7605
  expect "undo succeeds" as_user "$gpuready" undo --yes
  expect "the toolkit and the home are as they were" diff <(echo "$before") <(fingerprint "$scratch/pc")
done
