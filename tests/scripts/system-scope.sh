#!/usr/bin/env bash
# The worker, as an ordinary user meets it through sudo, and what only the system knows: the PCI bus and dpkg's files.
# It runs in a mount namespace over throw-away layers, so nothing reaches this machine. The argument is the build folder.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
build=$1
if (($# == 1)); then
  [[ $EUID == 0 && -x /usr/bin/sudo ]] || skip "this needs root, and sudo"
  unshare --mount true 2>/dev/null || skip "there are no mount namespaces"
  scratch=$(mktemp -d)
  trap 'rmdir "$scratch"' EXIT
  unshare --mount --propagation private "$0" "$build" "$scratch"
  exit
fi

scratch=$2
mount -t tmpfs -o mode=755 none "$scratch"
mkdir "$scratch/files"
cp "$build"/bin/gpuready "$build"/standins/*.so "$scratch/files"
chmod -R a+rX "$scratch/files"
for folder in /etc /var /opt /run; do
  mkdir -p "$scratch/layers$folder"/{upper,work}
  mount -t overlay -o "lowerdir=$folder,upperdir=$scratch/layers$folder/upper,workdir=$scratch/layers$folder/work" none "$folder" ||
    skip "there are no overlay mounts"
done

cd "$scratch/files"
useradd --no-create-home --home-dir "$scratch/home" --shell /bin/bash gpuready-test
install -d -o gpuready-test "$scratch"/{home,state}
toolkit=/opt/gpuready-test-cuda
install -D zlibwapi.so "$toolkit/lib64/libcudart.so.10.1"
install -D toolkit.so "$toolkit/lib64/libcublas.so.10"
install -D zlibwapi.so "$toolkit/bin/nvcc"
install -D toolkit.so "$toolkit/lib64/libcudnn.so.7.5.0"
install -D /usr/lib/*/libOpenCL.so.1 "$toolkit/lib64/libOpenCL.so.1"
ln -s libcudnn.so.7.5.0 "$toolkit/lib64/libcudnn.so.7"
install -D cudnn7.so cuda/lib64/libcudnn.so.7
install -D -m 644 /dev/stdin cuda/include/cudnn.h <<<'#define CUDNN_VERSION 7605'
archive=$PWD/cudnn-10.1-linux-x64-v7.6.5.32.tgz
tar czf "$archive" cuda && chmod a+r "$archive"

# The umask must not reach what is installed for everyone.
as_user() (
  umask 077
  setpriv --reuid gpuready-test --regid gpuready-test --clear-groups env -i HOME="$scratch/home" XDG_STATE_HOME="$scratch/state" \
    XDG_CACHE_HOME="$scratch/state" SHELL=/bin/bash PATH=/usr/bin:/bin "$@" </dev/null
)
install_for() { as_user ./gpuready install --cudnn "$archive" --cuda-path "$toolkit" --scope "$1" --accept-license --yes --no-selftest; }
state() { fingerprint /opt/gpuready* /etc/{profile.d,ld.so.conf.d} "$scratch/home"; }
is_cached() { /sbin/ldconfig -p | grep -F "$toolkit/lib64/libcudnn.so.7" >/dev/null; }
before=$(state)

expect "without permission the install is refused" exits_with 2 setsid --wait bash -c "$(declare -f as_user install_for; declare -p scratch archive toolkit); install_for system"
expect "and nothing has changed" test "$(state)" = "$before"

install -m 440 /dev/stdin /etc/sudoers.d/gpuready-test <<<'gpuready-test ALL=(root) NOPASSWD: ALL'
expect "the system scope installs through sudo" install_for system
expect "files are root's, and readable by all" test "$(stat -c '%U %a' "$toolkit/include" "$toolkit/include/cudnn.h" | xargs)" = "root 755 root 644"
expect "the loader knows cuDNN" is_cached
first_opencl() { /sbin/ldconfig -p | awk '$1 == "libOpenCL.so.1" && !seen++ { print $NF }' | xargs realpath; }
expect "the system's OpenCL loader still wins" test "$(first_opencl)" = "$(realpath /usr/lib/*/libOpenCL.so.1)"
expect "a login shell has the variables" test "$(as_user bash -lc 'printenv CUDNN_PATH')" = "$toolkit"
expect "the user cannot touch the worker's journal" exits_with 1 as_user test -w /var/lib/gpuready/changes
expect "undo succeeds" as_user ./gpuready undo --yes
expect "all is as it was" diff <(echo "$before") <(state)

# In turn the program, its worker, and both die at a random moment after the worker has started.
install_for system >/dev/null
installed=$(state)
as_user ./gpuready undo --yes >/dev/null
survives_a_kill() {
  local worker victims
  install_for system >/dev/null 2>&1 &
  until worker=$(pgrep -f "^$PWD/gpuready worker") || ! kill -0 $! 2>/dev/null; do :; done
  sleep "0.0$((RANDOM % 10))$((RANDOM % 10))"
  victims=("^./gpuready install --cudnn $archive" "^$PWD/gpuready worker")
  pkill -KILL -f "$( ((round % 3 == 2)) && echo "${victims[0]}|${victims[1]}" || echo "${victims[round % 3]}")" || true
  wait $! || true
  while [[ -n $worker ]] && pgrep -f "^$PWD/gpuready worker" >/dev/null; do sleep 0.01; done
  # shellcheck disable=SC2046 # it is one word or none
  as_user ./gpuready recover --yes $( ((round % 2)) && echo --finish) 2>&1 | grep -A2 '^\[' || true
  [[ $(state) == "$before" || $(state) == "$installed" ]] && install_for system >/dev/null && as_user ./gpuready undo --yes >/dev/null &&
    [[ $(state) == "$before" ]]
}
RANDOM=8
for ((round = 0; round < ${GPUREADY_EXHAUSTIVE:+1}20; round++)); do
  expect "an elevated install survives kill $round" survives_a_kill
done

# The rarest of those moments: the program dies, and then its worker, while rolling back.
mark_as() { sed -i "s/\"state\": *\"applied\"/\"state\": \"$1\"/" "$(grep -rlE '"state": *"applied"' "$2")"; }
install_for system >/dev/null
mark_as applying "$scratch/state"
mark_as rolling-back /var/lib/gpuready
# With the staged files gone, as here, the fresh start must fail.
expect "finishing it is not refused" exits_with 3 as_user ./gpuready recover --yes --finish
expect "all is as it was" diff <(echo "$before") <(state)

chmod o+w "$toolkit/lib64"
expect "an unprotected toolkit installs" install_for system
expect "but stays out of the loader's configuration" test ! -e /etc/ld.so.conf.d/000-gpuready.conf
expect "undo succeeds" as_user ./gpuready undo --yes
chmod o-w "$toolkit/lib64"

for size in 4k 12k 24k 36k 44k 52k; do
  mount -t tmpfs -o "size=$size,mode=777" none "$scratch/state"
  status=0
  install_for user >/dev/null 2>&1 || status=$?
  [[ $status == 0 ]] && as_user ./gpuready undo --yes >/dev/null
  expect "a disk of $size ends cleanly (exit $status)" test "$status" != 4 -a "$(state)" = "$before"
  umount "$scratch/state"
done

echo "$toolkit/lib64/libcudnn.so.7.5.0" >>"$(dpkg-query --control-path sudo md5sums | sed 's/md5sums$/list/')"
expect "with a cuDNN that dpkg owns, it installs" install_for user
expect "into a folder of its own" test -f "$scratch/home/.local/share/gpuready/cudnn7-cuda10.1/lib/libcudnn.so.7"
expect "undo succeeds" as_user ./gpuready undo --yes
expect "all is as it was" diff <(echo "$before") <(state)

expect "the system scope installs into a folder of its own" install_for system
echo old >/opt/gpuready/cudnn7-cuda10.1/include/cudnn.h
expect "and replaces a file there" install_for system
backups() { find /var/lib/gpuready -path '*/backup/*' | wc -l; }
expect "the worker keeps a backup" test "$(backups)" != 0
expect "which can be cleared" as_user ./gpuready backups --clear --yes
expect "and is then gone" test "$(backups)" = 0

[[ -d /sys/bus/pci/devices ]] || skip "there is no PCI bus to stand in for"
mount -t tmpfs none /sys/bus/pci/devices
card=/sys/bus/pci/devices/0000:01:00.0
mkdir "$card"
echo 0x030000 >"$card/class"
echo 0x10de >"$card/vendor"
echo 0x1187 >"$card/device"
expect "a card with no driver is named from the bus" grep -F 'GeForce GTX 760 · compute capability 3.0' <(as_user ./gpuready check --quick)
