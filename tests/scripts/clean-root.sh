#!/usr/bin/env bash
# Usage: clean-root.sh [MIRROR]
# The portable archive, the .deb, and a build from this repository's last commit each do the main job in a new Debian 12.
# Needs root and debootstrap. Run scripts/test.sh and packaging/release.sh first. GPUREADY_BUNDLE names main-job.sh's bundle.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
cd "$(dirname "$0")/../.."
{ ((EUID == 0)) && command -v debootstrap; } >/dev/null || skip "this needs root, and debootstrap"
root=$(mktemp -d -p /var/tmp)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
debootstrap --variant=minbase bookworm "$root" "$@" >/dev/null
mkdir "$root/srv/files"
cp -r build/release/* build/linux/standins tests/scripts/{common,main-job}.sh "$root/srv/files"
cp -r "${GPUREADY_BUNDLE:?}" "$root/srv/files/bundle"
git clone --quiet --bare . "$root/srv/files/gpuready.git"
chmod -R a+rX "$root/srv/files"

# The mounts end with the command.
# shellcheck disable=SC2016 # the inner shell expands them
inside() {
  unshare --mount --propagation private sh -c 'mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' "$root" \
    env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive bash -ec "cd /srv/files; $1"
}
main_job() { inside "runuser -u user -- ./main-job.sh $1 /srv/files/standins /srv/files/bundle"; }
inside 'useradd --create-home user; sha256sum --check SHA256SUMS'

inside 'tar -xzf gpuready-linux-*.tar.gz -C /opt'
expect "the portable archive" main_job /opt/gpuready/bin

inside 'apt-get update && apt-get install --yes --no-install-recommends ./gpuready_*.deb' >/dev/null
expect "the .deb" main_job /usr/bin
inside 'apt-get purge --yes --autoremove gpuready' >/dev/null

inside 'apt-get install --yes --no-install-recommends git; git clone --quiet file:///srv/files/gpuready.git /tmp/source; cd /tmp/source
  scripts/install-packages.sh build 2>&1
  cmake --preset linux -DGPUREADY_TESTS=OFF; cmake --build --preset linux --parallel '"$(nproc)"'; cmake --install build/linux
  rm -rf /tmp/source' >/dev/null
# The packages carry one, and a build from source takes it from PATH.
install "$(command -v micromamba)" "$root/usr/bin"
expect "a build from git" main_job /usr/local/bin
