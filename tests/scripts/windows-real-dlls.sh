#!/usr/bin/env bash
# NVIDIA's real Windows DLLs, from its wheels: read, refused, installed and undone. Runs from the repository's root,
# inside packaging/windows/with-wine.sh; docs/testing.md says what GPUREADY_REAL_WHEELS must hold.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
wheels=${GPUREADY_REAL_WHEELS-}
[[ -n ${GPUREADY_THROWAWAY_WINDOWS-} && -d $wheels ]] || skip "GPUREADY_REAL_WHEELS names no folder of NVIDIA's wheels"

toolkit=$WINEPREFIX/drive_c/本物/진짜
mkdir -p "$toolkit/bin"
unzip -qj "$wheels"/nvidia_cuda_runtime_cu12-12.9.*.whl '*.dll' -d "$toolkit/bin"
# Renamed, so that only their contents can tell what they are.
ln -s "$wheels"/nvidia_cudnn_cu11-8.9.5.*.whl "$WINEPREFIX/drive_c/eight.zip"
ln -s "$wheels"/nvidia_cudnn_cu12-9.1.0.*.whl "$WINEPREFIX/drive_c/nine.zip"
before=$(fingerprint "$toolkit")

gpuready() { wine build/windows/bin/gpuready.exe "$@" --lang en 2>&1 | tee "$WINEPREFIX/output"; }
said() { grep -qF "$1" "$WINEPREFIX/output"; }
install_from() { gpuready install --cudnn "$1" --cuda-path 'C:\本物\진짜' --accept-license --yes; }

expect "cuDNN 8 for CUDA 11 is refused" exits_with 2 install_from 'C:\eight.zip'
expect "with both versions read from the DLLs" said 'cuDNN 8.9.5 for CUDA 11, but the toolkit is CUDA 12.9'
expect "cuDNN 9 for CUDA 12 installs" install_from 'C:\nine.zip'
expect "its version is read back" said 'cuDNN: 9.1.0 · C:\本物\진짜\bin'
expect "it is found on Path" said 'cudnn64_9.dll: C:\本物\진짜\bin\cudnn64_9.dll'
expect "the bytes are the wheel's" cmp <(unzip -p "$WINEPREFIX/drive_c/nine.zip" '*/cudnn_ops64_9.dll') "$toolkit/bin/cudnn_ops64_9.dll"
expect "undo succeeds" gpuready undo --yes
expect "the toolkit is as it was" diff <(echo "$before") <(fingerprint "$toolkit")
