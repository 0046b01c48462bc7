#!/usr/bin/env bash
# Pictures every page of the wizard in each language, light and dark, and fails if a text is clipped or a page is missed.
# Usage: picture-pages.sh [{linux,wine}-{100,200}...], by default all four. Build first. It needs Xvfb.
set -euo pipefail
cd "$(dirname "$0")/.."
(($# > 0)) || set -- {linux,wine}-{100,200}

# shellcheck disable=SC2016 # the inner shell expands it
visit='status=0
  for suite in Wizard{,Check,Stack,Support,Tasks}Test; do "$@" "$suite" -silent </dev/null || status=1; done
  exit $status'
mapfile -t pages < <(sed -n 's/^Page \(.*\)Page(Wizard.*/\1/p' app/wizard/Screens.h)
pages+=(guide files-sign-in pc-old-driver {test,check}-{ready,not-ready})

status=0
for set in "$@"; do
  [[ $set =~ ^(linux|wine)-([12])00$ ]] || { echo "No such set: $set" >&2; exit 2; }
  system=${BASH_REMATCH[1]} scale=${BASH_REMATCH[2]}
  export GPUREADY_LOOKS=$PWD/build/looks/$set
  rm -rf "$GPUREADY_LOOKS"
  mkdir -p "$GPUREADY_LOOKS"
  if [[ $system == linux ]]; then
    QT_QPA_PLATFORM=xcb QT_SCALE_FACTOR=$scale xvfb-run --auto-servernum \
      --server-args "-screen 0 $((1366 * scale))x$((768 * scale))x24" \
      bash -c "$visit" - build/linux/bin/gpuready-tests || status=1
  else
    WINE_DPI=$((96 * scale)) packaging/windows/with-wine.sh \
      bash -c "$visit" - wine build/windows/bin/gpuready-tests.exe || status=1
  fi
  for page in "${pages[@]}"; do
    compgen -G "$GPUREADY_LOOKS/${page}[.-]*" >/dev/null || { echo "$set: no test reached $page" >&2; status=1; }
  done
done
exit "$status"
