#!/usr/bin/env bash
# Usage: main-job.sh BIN STANDINS BUNDLE
# An installed gpuready, as an ordinary user in an empty home: it installs a cuDNN, proves it on a stand-in driver, and undoes
# that. Its wizard must then start. Last, it sets up faster-whisper from BUNDLE, made with `bundle --venv`, and removes it.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
bin=$1 standins=$2 bundle=$3
expect "this is not root" test "$EUID" != 0
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir home
export HOME=$scratch/home XDG_STATE_HOME=$scratch/state XDG_CACHE_HOME=$scratch/state LD_LIBRARY_PATH=$scratch/driver
install -D "$standins/driver.so" driver/libcuda.so.1
install -D "$standins/zlibwapi.so" toolkit/lib64/libcudart.so.10.1
install -D "$standins/toolkit.so" toolkit/lib64/libcublas.so.10
install -D "$standins/cudnn7.so" cuda/lib64/libcudnn.so.7
install -D <(echo '#define CUDNN_VERSION 7605') cuda/include/cudnn.h
tar czf cudnn.tgz cuda
before=$(fingerprint home toolkit)

installs() { "$bin/gpuready" install --cudnn cudnn.tgz --cuda-path toolkit --accept-license --yes --lang en | grep '^CUDA is ready'; }
paints() { QT_QPA_PLATFORM=offscreen QT_LOGGING_RULES=qt.widgets.painting=true timeout 3 "$bin/gpuready-wizard" 2>wizard.log || grep -q Flushing wizard.log; }
expect "it installs, and the PC is ready" installs
expect "undo" "$bin/gpuready" undo --yes
expect "restores every byte" test "$(fingerprint home toolkit)" = "$before"
expect "the wizard starts" paints

computes() {
  env -i "$HOME/.local/share/gpuready/python/faster-whisper/bin/python" -c 'import ctranslate2, faster_whisper, numpy
assert "/faster-whisper/" in next(line for line in open("/proc/self/maps") if "libcublas.so" in line)
assert numpy.array(ctranslate2.StorageView.from_array(numpy.float32([1, 2, 3]))).sum() == 6'
}
expect "it sets up faster-whisper" "$bin/gpuready" install --for faster-whisper --venv --mirror "$bundle" --accept-license --yes --no-selftest
expect "which loads its own cuBLAS, and computes" computes
expect "and is removed" "$bin/gpuready" remove faster-whisper --yes
