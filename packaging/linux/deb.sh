#!/usr/bin/env bash
# Makes build/gpuready_<version>_<processor>.deb, for the distribution that it is built on.
set -euo pipefail
cd "$(dirname "$0")/../.."
scripts/install-packages.sh build deb
# The polkit policy names the program's path. The tests' build folder keeps its own prefix.
trap 'cmake --preset linux -U CMAKE_INSTALL_PREFIX -U GPUREADY_MICROMAMBA >/dev/null' EXIT
micromamba=$(packaging/fetch-micromamba.sh linux-64)
cmake --preset linux -DCMAKE_INSTALL_PREFIX=/usr "-DGPUREADY_MICROMAMBA=$micromamba" >/dev/null
cmake --build --preset linux --parallel "$(nproc)" --target gpuready-wizard man-page
rm -f build/gpuready_*.deb
umask 022
cpack --config build/linux/CPackConfig.cmake
