#!/usr/bin/env bash
# Usage: gpu-no-harm.sh GPUREADY PYTHON TOOLKIT CUDNN_LIBRARIES CUDNN_HEADERS
# On a PC with an NVIDIA GPU, and a Python whose PyTorch, JAX and CuPy bring a newer cuDNN than the one given: installs the given
# one into a copy of the toolkit. Programs built there must use it, and the frameworks must go on working.
# shellcheck disable=SC2317 # expect calls the functions
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
gpuready=$(realpath "$1") python=$2 toolkit=$(realpath "$3") cudnn_libraries=$4 cudnn_headers=$5
nvidia-smi >/dev/null 2>&1 || skip "no NVIDIA GPU"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -a "$toolkit" toolkit
cp -a /etc/skel home
export HOME=$scratch/home XDG_STATE_HOME=$scratch/state XDG_CACHE_HOME=$scratch/state SHELL=/bin/bash CUDA_CACHE_DISABLE=1
export CUPY_CACHE_DIR=$scratch/state/cupy XLA_PYTHON_CLIENT_PREALLOCATE=false

# PyTorch would take a folder called "cudnn" for its own.
mkdir -p packed/{lib,include}
cp -P "$cudnn_libraries"/libcudnn*.so.* packed/lib
cp -L "$cudnn_headers"/cudnn*.h packed/include
tar -c packed | xz -0 -T0 --block-size=24MiB >cudnn.tar.xz

packages_of() { "$1" -c 'import sysconfig; print(sysconfig.get_path("purelib"))'; }
make_environment() {
  "$python" -m venv --without-pip "$1"
  cp -as "$(packages_of "$python")"/* "$(packages_of "$1/bin/python")"
}
declare -A programs=(
  [pytorch]='import torch; x = torch.ones(1, 1, 8, 8).cuda(); assert torch.backends.cudnn.version() and torch.conv2d(x, x).item() == 64'
  [jax]='import jax; x = jax.numpy.ones((1, 1, 8, 8)); assert x.device.platform == "gpu" and jax.lax.conv(x, x, (1, 1), "VALID").item() == 64'
  [cupy]='import cupy; x = cupy.ones((8, 8)); assert (x @ x).sum() == 512'
)
in_new_shell() { bash -lc '"$@"' bash "$@"; }
is_ready() { in_new_shell "$gpuready" "$@" --lang en | tee -a /dev/stderr | grep ' is ready' >/dev/null; }
frameworks_work() {
  for framework in "${!programs[@]}"; do
    expect "$framework runs $2" in_new_shell "$1/bin/python" -c "${programs[$framework]}"
    expect "and check agrees" is_ready check --for "$framework" --python "$1"
  done
}

make_environment "$scratch/before"
frameworks_work "$scratch/before" "before the install"
before=$(fingerprint home toolkit)
expect "the install ends ready" is_ready install --cudnn cudnn.tar.xz --cuda-path toolkit --accept-license --yes
frameworks_work "$scratch/before" "after it"
make_environment "$scratch/after"
frameworks_work "$scratch/after" "in an environment made since"

cat >program.cu <<'PROGRAM'
#include <cstdio>
#include <cudnn.h>
#include <dlfcn.h>
int main()
{
    float *number, one = 1, two = 2, result = 0;
    cudnnHandle_t cudnn;
    cudnnTensorDescriptor_t tensor;
    cudaMalloc(&number, sizeof one);
    cudnnCreate(&cudnn);
    cudnnCreateTensorDescriptor(&tensor);
    cudnnSetTensor4dDescriptor(tensor, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, 1);
    cudnnSetTensor(cudnn, tensor, number, &one);
    cudnnScaleTensor(cudnn, tensor, number, &two);
    cudaMemcpy(&result, number, sizeof result, cudaMemcpyDeviceToHost);
    Dl_info library;
    dladdr(dlsym(RTLD_NEXT, "cudnnCreate"), &library);
    std::printf("%g %s\n", result, library.dli_fname);
}
PROGRAM
expect "a new shell has that toolkit's nvcc" test "$(in_new_shell which nvcc)" = "$scratch/toolkit/bin/nvcc"
expect "which builds a cuDNN program" in_new_shell nvcc program.cu -lcudnn -o program
expect "that runs on the new files" grep "^2 $scratch/toolkit/" <(in_new_shell ./program)
expect "undo" "$gpuready" undo --yes
expect "restores everything" diff <(echo "$before") <(fingerprint home toolkit)
