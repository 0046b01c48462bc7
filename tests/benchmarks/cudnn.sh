#!/usr/bin/env bash
# Usage: cudnn.sh GPUREADY CUDA ARCHIVE...
# Installs each real cuDNN archive into a bare toolkit of that CUDA version, beside unpacking and copying it by hand, and beside
# decompression alone. The first two end with their files on the disk. Gives medians of RUNS (3) turns, and the peak memory.
# With ELEVATED=1, run by root, an ordinary user installs into root's toolkit through sudo, over throw-away layers on /etc and /var.
set -euo pipefail
shopt -s inherit_errexit
# shellcheck source=tests/benchmarks/common.sh
source "$(dirname "$0")/common.sh"
[[ ${ELEVATED-} != 1 ]] || ELEVATED=inside exec unshare --mount --propagation private "$0" "$@"
gpuready=$(realpath "$1") cuda=$2
work=$(mktemp -d -p "${TMPDIR:-/var/tmp}")
trap 'rm -rf "$work"' EXIT
scope=user as_user=()
if [[ ${ELEVATED-} ]]; then
  scope=system
  for folder in /etc /var/lib /var/cache; do
    mkdir -p "$work/layers$folder"/{upper,work}
    mount -t overlay -o "lowerdir=$folder,upperdir=$work/layers$folder/upper,workdir=$work/layers$folder/work" none "$folder"
  done
  chmod 755 "$work"
  useradd --no-create-home --no-log-init gpuready-test
  install -m 440 /dev/stdin /etc/sudoers.d/gpuready-test <<<'gpuready-test ALL=(root) NOPASSWD: ALL'
  as_user=(setpriv --reuid gpuready-test --regid gpuready-test --clear-groups)
fi

start_afresh() {
  rm -rf "$work/run"
  # The last turn's settings and journal, in the throw-away layers.
  [[ $scope == user ]] || find /etc /var/lib -maxdepth 3 -name '*gpuready*' ! -name gpuready-test -prune -exec rm -r {} +
  mkdir -p "$work"/run/{home,unpacked,cuda/{lib64,include}}
  echo "CUDA Version $cuda" >"$work/run/cuda/version.txt"
  cp /usr/bin/true "$work/run/cuda/lib64/libcudart.so.$cuda"
  sync --file-system "$work"
}
by_hand() {
  if [[ $1 == *.zip ]]; then unzip -q "$1" -d "$work/run/unpacked"; else tar -xf "$1" -C "$work/run/unpacked"; fi
  cp -P "$work"/run/unpacked/*/include/* "$work/run/cuda/include"
  cp -P "$work"/run/unpacked/*/lib*/* "$work/run/cuda/lib64"
  find "$work/run/cuda" -type f -exec sync {} +
}
# Prints its own time, which leaves out the start of the Python that measures the memory.
with_gpuready() {
  [[ $scope == user ]] || chown gpuready-test "$work/run/home"
  python3 -c 'import resource, subprocess, sys, time
start = time.monotonic()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(f"{time.monotonic() - start:.3f}")
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1000, file=sys.stderr)' 2>>"$work/memory" \
    "${as_user[@]}" env -i HOME="$work/run/home" PATH=/usr/bin:/bin "$gpuready" install --cudnn "$1" --cuda-path "$work/run/cuda" --scope "$scope" \
    --accept-license --yes --no-selftest
}
decompress() {
  case $1 in
  *.xz) xz --decompress --stdout --threads 0 "$1" ;;
  *.zip) python3 -m zipfile --test "$1" ;;
  *) python3 -c 'import gzip, sys; file = gzip.open(sys.argv[1]); file.seek(0, 2)' "$1" ;;
  esac
}

for archive in "${@:3}"; do
  rm -f "$work"/{by_hand,with_gpuready,decompress,memory}
  for ((run = 0; run < ${RUNS:-3}; run++)); do
    start_afresh
    seconds by_hand "$archive" >>"$work/by_hand"
    start_afresh
    with_gpuready "$archive" >>"$work/with_gpuready"
    start_afresh
    seconds decompress "$archive" >>"$work/decompress"
  done
  echo "$(basename "$archive"), $(nproc) cores: by hand $(median <"$work/by_hand") s, gpuready $(median <"$work/with_gpuready") s" \
    "and $(sort -n "$work/memory" | tail -1) MB, decompression alone $(median <"$work/decompress") s"
done
