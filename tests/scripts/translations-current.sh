#!/usr/bin/env bash
# The translation files list exactly the strings in the code. The arguments are the lupdate command.
set -euo pipefail
here=$(dirname "$0")
# shellcheck source=tests/scripts/common.sh
source "$here/common.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

strings_in() { grep '<source>' "$1" | sort; }
"$@" -ts "$scratch/code.ts"
for file in "$here"/../../translations/*.ts; do
  expect "$(basename "$file") is current (else build the target update-translations)" \
    diff <(strings_in "$scratch/code.ts") <(strings_in "$file")
done
