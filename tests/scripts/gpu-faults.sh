#!/usr/bin/env bash
# Usage: gpu-faults.sh GPUREADY MIRROR
# On a PC with an NVIDIA GPU: installs a scratch toolkit from a mirror that make-mirror.sh made, plants faults in copies
# of it, and expects each to be named first. Then registers NVIDIA's OpenCL driver in a scratch folder, and undoes that.
# shellcheck disable=SC2317 # expect calls the functions
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
gpuready=$(realpath "$1") mirror=$(realpath "$2")
nvidia-smi >/dev/null 2>&1 || skip "no NVIDIA GPU"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export HOME=$scratch/home
mkdir "$HOME"
unset "${!XDG_@}"
"$gpuready" install --for cuda==13.0 --cuda-path "$scratch/sound" --catalog "$mirror/catalog.json" --mirror "$mirror" \
  --accept-license --yes --no-selftest >/dev/null
rm -rf "${HOME:?}"/.[a-z]*

# The ids of the errors and warnings, in order.
alarms() {
  { "$gpuready" check --json "$@" || true; } |
    python3 -c 'import json, sys; print(*(f["id"] for f in json.load(sys.stdin)["findings"] if f["severity"] != "info"))'
}

# names_first ID COMMANDS: they run in a fresh copy, made of hard links, with $cuda as its root.
names_first() (
  cuda=$scratch/cuda
  rm -rf "$cuda"
  cp -al "$scratch/sound" "$cuda"
  cd "$cuda/lib64"
  export CUDA_PATH=$cuda CUDA_HOME=$cuda CUDNN_PATH=$cuda PATH=$cuda/bin:/usr/bin:/bin LD_LIBRARY_PATH=$cuda/lib64
  eval "$2"
  found=$(alarms --for cuda)
  echo "  found: $found"
  [[ ${found%% *} == "$1" ]]
)

# shellcheck disable=SC2016 # names_first expands them
faults=(
  '' 'true'
  cuda-visible-devices-hides-gpu 'export CUDA_VISIBLE_DEVICES=7'
  stub-libcuda-on-path 'mkdir stubs; cp /usr/local/cuda/lib64/stubs/libcuda.so stubs/libcuda.so.1; LD_LIBRARY_PATH+=:$PWD/stubs'
  cudnn-partial-copy 'rm libcudnn_cnn.so*'
  cudnn-symlinks-lost 'cp --remove-destination "$(realpath libcudnn.so.9)" libcudnn.so.9'
  library-file-truncated 'file=$(realpath libcublas.so.13); head -c 5000000 "$file" >cut; mv cut "$file"'
  cuda-runtime-version-missing 'rm libcublasLt.so*; cp -L libcudart.so.13 libcublasLt.so.13'
  cudnn-mixed-versions 'mkdir stray; cp libcudnn_ops.so.9 stray; LD_LIBRARY_PATH=$PWD/stray:$LD_LIBRARY_PATH'
  wrong-toolkit-selected 'PATH=/usr/local/cuda/bin:$PATH'
  toolkit-not-on-path 'PATH=/usr/bin:/bin'
  env-var-malformed 'CUDA_HOME=$cuda/bin'
)
failed=0
for ((index = 0; index < ${#faults[@]}; index += 2)); do
  (expect "named first: ${faults[index]:-nothing}" names_first "${faults[index]}" "${faults[index + 1]}") || failed=1
done

export OCL_ICD_VENDORS=$scratch/vendors/
mkdir "$OCL_ICD_VENDORS"
echo "export OCL_ICD_VENDORS=$OCL_ICD_VENDORS" >"$HOME/.profile"
unset OCL_ICD_FILENAMES
find /etc/OpenCL/vendors -name "*.icd" ! -name "*nvidia*" -exec cp -t "$OCL_ICD_VENDORS" {} +
before=$(fingerprint "$OCL_ICD_VENDORS")
is_ready() { "$gpuready" check --for opencl --lang en | tee -a /dev/stderr | grep '^OpenCL is ready' >/dev/null; }
expect "the unregistered OpenCL driver is found" test "$(alarms --for opencl)" = opencl-no-platform
expect "fix registers it" "$gpuready" fix opencl-no-platform --yes
expect "a kernel then runs on the GPU" is_ready
without_slash() { { OCL_ICD_VENDORS=$scratch/vendors "$gpuready" check --for opencl --lang en || true; } | grep -E '^OpenCL is ready|OCL_ICD_VENDORS keeps'; }
expect "without its last slash the folder works, or is named" without_slash
expect "undo" "$gpuready" undo --yes
expect "takes it back" test "$(fingerprint "$OCL_ICD_VENDORS") $(alarms --for opencl)" = "$before opencl-no-platform"
exit "$failed"
