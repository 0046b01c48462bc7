#!/usr/bin/env bash
# Sets up the real TensorFlow 2.2 in a real Windows Python, on a stand-in toolkit, and starts it as an editor would. Runs from
# the repository's root, inside packaging/windows/with-wine.sh; docs/testing.md says what GPUREADY_WINDOWS_PYTHON must hold.
# shellcheck disable=SC2317 # expect calls the functions
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
[[ -n ${GPUREADY_THROWAWAY_WINDOWS-} && -f ${GPUREADY_WINDOWS_PYTHON-}/python.exe ]] || skip "GPUREADY_WINDOWS_PYTHON names no Python"

drive=$WINEPREFIX/drive_c standins=$PWD/build/windows/standins program=$PWD/build/windows/bin/gpuready.exe
cp -aL "$GPUREADY_WINDOWS_PYTHON" "$drive/python"
cd "$drive"
install -D "$standins/driver.dll" windows/system32/nvcuda.dll
for name in cudart64_101 cublas64_10 cublasLt64_10 cufft64_10 curand64_10 cusolver64_10 cusparse64_10 nvrtc64_101_0; do
  install -D "$standins/zlibwapi.dll" "道具/bin/$name.dll"
done
install -D "$standins/cudnn7.dll" cuda/bin/cudnn64_7.dll
install -D <(echo '#define CUDNN_VERSION 7605') cuda/include/cudnn.h
zip -qr cudnn.zip cuda
mkdir mirror

# Under Wine, Python needs pipes for all three of its streams.
piped() { : | wine "$@" 2>&1 | cat; }
gpuready() { piped "$program" "$@" --yes --lang en; }
expect "set-up makes a venv" gpuready install --for tensorflow==2.2 --venv --python 'C:\python' --cuda-path 'C:\道具' \
  --cudnn cudnn.zip --mirror mirror --accept-license --no-selftest
venv=$drive/users/$(id -un)/gpuready

# Python 3.8 does not look on Path, so only the binding can have loaded it.
is_bound() {
  piped "$(find "$venv" -name python.exe)" -c 'import ctypes, tensorflow
print(tensorflow.__version__, ctypes.CDLL("cudnn64_7.dll").cudnnGetVersion())' | tee -a /dev/stderr | grep -E '^2\.2\.[0-9]+ 7605'
}
expect "TensorFlow finds its cuDNN with no activation" is_bound
expect "undo" gpuready undo
expect "removes the venv" test ! -e "$venv"
