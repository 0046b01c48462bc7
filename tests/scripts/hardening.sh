#!/usr/bin/env bash
# Usage: hardening.sh PROGRAM...
# Each program, for Linux or Windows, has the protections that docs/packages.md promises.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

for program; do
  if [[ $program == *.exe ]]; then
    headers=$(x86_64-w64-mingw32-objdump --private-headers --syms "$program")
    marks=(HIGH_ENTROPY_VA DYNAMIC_BASE NX_COMPAT __stack_chk_fail)
  else
    headers=$(readelf --wide --program-headers --dynamic --dyn-syms "$program")
    marks=('Flags:.* PIE' 'Flags:.* NOW' GNU_RELRO 'GNU_STACK.* RW ' __stack_chk_fail)
  fi
  for mark in "${marks[@]}"; do
    expect "$(basename "$program") has $mark" grep -q -e "$mark" <<<"$headers"
  done
done
