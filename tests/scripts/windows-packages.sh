#!/usr/bin/env bash
# The portable zip and the installer. Runs from the repository's root, inside packaging/windows/with-wine.sh.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
[[ -n ${GPUREADY_THROWAWAY_WINDOWS-} ]] || skip "this needs a throw-away Wine prefix"

tests/scripts/hardening.sh build/windows/bin/gpuready{,-wizard}.exe
unzip -q build/gpuready-windows-x64.zip -d "$WINEPREFIX/drive_c/portable"
expect "the zip's program runs" wine 'C:\portable\gpuready\gpuready.exe' --version

profile=$WINEPREFIX/drive_c/users/$(id -un)
folder=$profile/AppData/Local/Programs/gpuready
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/gpuready.lnk"
key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\gpuready'
is_on_path() { wine reg query 'HKCU\Environment' /v Path | grep -F 'Programs\gpuready' >/dev/null; }
expect "the installer runs silently" wine build/gpuready-setup.exe /S
expect "it installs what the zip holds" diff -r -x uninstall.exe "$WINEPREFIX/drive_c/portable/gpuready" "$folder"
expect "it adds a Start menu entry" test -f "$shortcut"
expect "it is on the user's Path" is_on_path
expect "it is listed among the programs" wine reg query "$key" /v UninstallString

# The main job, on stand-ins, from outside the checkout.
pc=$WINEPREFIX/drive_c/pc standins=$PWD/build/windows/standins
install -D "$standins/driver.dll" "$WINEPREFIX/drive_c/windows/system32/nvcuda.dll"
install -D "$standins/zlibwapi.dll" "$pc/toolkit/bin/cudart64_101.dll"
install -D "$standins/toolkit.dll" "$pc/toolkit/bin/cublas64_10.dll"
install -D "$standins/cudnn7.dll" "$pc/cuda/bin/cudnn64_7.dll"
install -D <(echo '#define CUDNN_VERSION 7605') "$pc/cuda/include/cudnn.h"
(cd "$pc" && zip -qr cudnn.zip cuda)
before=$(fingerprint "$pc")
installed() (cd "$pc" && wine "$folder/gpuready.exe" "$@" --yes --lang en)
expect "the installed program makes the PC ready" grep '^CUDA is ready' <<<"$(installed install --cudnn cudnn.zip --cuda-path toolkit --accept-license)"
expect "and undoes that" installed undo
expect "byte for byte" test "$(fingerprint "$pc")" = "$before"
rm "$WINEPREFIX/drive_c/windows/system32/nvcuda.dll"

touch "$folder/the user's file"
# With _?= the uninstaller runs in place and can be waited for, and so cannot delete itself.
expect "the uninstaller runs silently" wine "$folder/uninstall.exe" /S "_?=$(winepath --windows "$folder")"
expect "it removes only its own files" test "$(find "$folder" -mindepth 1 ! -name uninstall.exe -printf %P)" = "the user's file"
expect "it removes the Start menu entry" test ! -e "$shortcut"
expect "it is off the user's Path" exits_with 1 is_on_path
expect "it is no longer listed" exits_with 1 wine reg query "$key"
