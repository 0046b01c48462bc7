#!/usr/bin/env bash
# Usage: layers.sh CMAKE PURE_LIBRARY...
# The check that the build runs on each layer must refuse what it should, and the pure layers must call nothing that
# touches the PC.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
cmake=$1
checker=$(dirname "$0")/../../cmake/CheckLayer.cmake
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/rules"

rules_may_have() {
  echo "$1" >"$scratch/rules/Rule.cpp"
  "$cmake" -DFOLDER="$scratch/rules" -DUSES='model|base' -DPURE=ON -P "$checker" 2>/dev/null
}
expect "rules may include model" rules_may_have '#include "core/model/catalog/Goal.h"'
for line in '#include "core/system/io/FileIo.h"' '#include <core/text/Wording.h>' '#include "../system/io/FileIo.h"' \
  '#include "core/model/../system/io/FileIo.h"' '#include "app/cli/Reply.h"' 'QFile file(path);'; do
  expect "but not $line" exits_with 1 rules_may_have "$line"
done

ways_to_the_pc='QFile|QSaveFile|QDirIterator|QProcess::|QNetwork|QLibrary|QSettings|gpuready::platform::'
for library in "${@:2}"; do
  calls=$(nm --demangle --undefined-only "$library")
  expect "$(basename "$library") calls nothing that touches the PC" exits_with 1 grep -E "$ways_to_the_pc" <<<"$calls"
done
