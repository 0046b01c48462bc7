#!/usr/bin/env bash
# Runs clang-format, shellcheck, flake8, mypy, actionlint and clang-tidy on all code. With --fix, formats the code instead.
set -euo pipefail
cd "$(dirname "$0")/.."
scripts/install-packages.sh build lint
files() { git ls-files -z --cached --others --exclude-standard "$@"; }

if [[ ${1-} == --fix ]]; then
  files '*.cpp' '*.h' '*.cu' | xargs -0 clang-format -i
  exit
fi
files '*.cpp' '*.h' '*.cu' | xargs -0 clang-format --dry-run --Werror
files '*.sh' .ci/run | xargs -0 shellcheck --external-sources
files '*.py' | xargs -0 flake8 --max-line-length 130 --extend-ignore E203
# The frameworks are not installed here, and their missing types are no fault of ours.
files '*.py' ':!tests' | xargs -0 mypy --strict --ignore-missing-imports --cache-dir build/mypy

# Debian 12 has no actionlint, so it comes from conda-forge, once.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gpuready-build
actionlint=$cache/actionlint-1.7.12
fetch_actionlint() (
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  # "create" would add the folder to the user's list of environments.
  install -D /dev/null "$work/prefix/conda-meta/history"
  CONDA_PKGS_DIRS=$work/packages micromamba install --yes --quiet --no-deps --root-prefix "$work/root" --prefix "$work/prefix" \
    --override-channels --channel conda-forge "actionlint=${actionlint##*-}"
  install -D "$work/prefix/bin/actionlint" "$actionlint"
)
if [[ -x $actionlint ]] || command -v micromamba >/dev/null; then
  [[ -x $actionlint ]] || fetch_actionlint
  "$actionlint" .github/workflows/*.yml
else
  echo "SKIP: the workflow is not linted without micromamba." >&2
fi

# Most of clang-tidy's time goes on Qt's headers, so it reads the sources combined into a few files.
cmake --preset linux -B build/lint -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DGPUREADY_PRECOMPILE=OFF >/dev/null
cmake --build build/lint --target generated-sources >/dev/null
# clang-tidy takes its settings from beside the combined file.
cp tests/.clang-tidy build/lint/tests

# Passes at once if nothing that the file includes, and no setting, has changed since it last passed.
tidy() {
  local unit=$1 key
  key=$({
    echo "$settings" "${@:2}"
    sed -nE 's/^#include "(.*)"$/\1/p' "$unit" | xargs -d '\n' cat
  } | sha256sum | cut -c1-32)
  [[ -e $passed/$key ]] || { clang-tidy --quiet "$@" && touch "$passed/$key"; }
}
passed=$cache/tidy
mkdir -p "$passed"
settings=$({
  dpkg-query -W clang-tidy qt6-base-dev g++
  files '*.h' '*.clang-tidy' '*CMakeLists.txt' '*.cmake' CMakePresets.json scripts/lint.sh | xargs -0 cat
} | sha256sum)
export passed settings
export -f tidy

# shellcheck disable=SC2016 # the inner shell expands it
{
  find build/lint -name 'unity_*.cxx' -printf '%s %p -p build/lint\n' | sort -rn | cut -d ' ' -f 2-
  echo tests/support/linux/DiskCalls.cpp -p build/lint
  # The Windows code is read as the cross compiler sees it.
  if command -v x86_64-w64-mingw32-g++-posix >/dev/null; then
    printf '#include "%s"\n' core/system/platform/{windows,mingw}/*.cpp tests/standins/{cudnn,vswhere}.cpp tests/support/windows/*.cpp >build/lint/windows.cxx
    printf '#include "%s"\n' tests/standins/installer.cpp >build/lint/windows-installer.cxx
    headers=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-libgcc-file-name)")/include/c++
    qt=$(packaging/windows/build-dependencies.sh)/include
    for unit in build/lint/windows*.cxx; do
      echo "$unit -- --target=x86_64-w64-mingw32 -std=c++20 -I. -DUNICODE -DNOMINMAX -DSTANDIN_VERSION=90100" \
        "-isystem $headers -isystem $headers/x86_64-w64-mingw32 -isystem $qt -isystem $qt/QtCore"
    done
  else
    echo "SKIP: the Windows code is not linted without MinGW." >&2
  fi
} | xargs -L 1 -P "$(nproc)" bash -euo pipefail -c 'tidy "$@"' tidy
