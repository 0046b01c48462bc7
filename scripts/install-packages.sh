#!/usr/bin/env bash
# Installs what is missing of the named groups of Debian or Ubuntu packages.
set -euo pipefail

declare -A groups=(
  [build]="g++ cmake ninja-build ccache qt6-base-dev qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libgl-dev
           libarchive-dev liblzma-dev libisal-dev zlib1g-dev libssl-dev opencl-c-headers fonts-noto-cjk fonts-dejavu-core"
  [test]="ocl-icd-opencl-dev pocl-opencl-icd zsh fish sudo python3-venv openssl ansible-core procps"
  [lint]="clang-format clang-tidy shellcheck flake8 mypy git"
  [sanitized]="clang libclang-rt-dev llvm"
  [deb]="dpkg-dev file"
  [portable]="patchelf libbsd0 python3"
  # Without its preloader, Wine fails to start one program in some thousands: the heap lies where Windows keeps its
  # shared data. If another program was started at that moment, CreateProcess then waits until that one has ended.
  [windows]="g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev make python3 nsis zip unzip wine wine64 xvfb xauth
             osslsigncode nasm wine64-preloader"
)

missing=()
for group in "$@"; do
  for package in ${groups[$group]}; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
done
((${#missing[@]} > 0)) || exit 0

echo "Installing: ${missing[*]}" >&2
as_root=(env DEBIAN_FRONTEND=noninteractive)
((EUID == 0)) || as_root=(sudo "${as_root[@]}")
"${as_root[@]}" apt-get update >&2
"${as_root[@]}" apt-get install --yes --no-install-recommends "${missing[@]}" >&2
