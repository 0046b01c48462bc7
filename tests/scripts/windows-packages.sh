#!/usr/bin/env bash
# The portable zip and the installer. Runs from the repository's root, inside packaging/windows/with-wine.sh.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
[[ -n ${GPUREADY_THROWAWAY_WINDOWS-} ]] || skip "this needs a throw-away Wine prefix"

unzip -q build/gpuready-windows-x64.zip -d "$WINEPREFIX/drive_c/portable"
expect "the zip's program runs" wine 'C:\portable\gpuready\gpuready.exe' --version

profile=$WINEPREFIX/drive_c/users/$(id -un)
folder=$profile/AppData/Local/Programs/gpuready
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/gpuready.lnk"
key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\gpuready'
expect "the installer runs silently" wine build/gpuready-setup.exe /S
expect "it installs what the zip holds" diff -r -x uninstall.exe "$WINEPREFIX/drive_c/portable/gpuready" "$folder"
expect "it adds a Start menu entry" test -f "$shortcut"
expect "it is listed among the programs" wine reg query "$key" /v UninstallString

touch "$folder/the user's file"
# With _?= the uninstaller runs in place and can be waited for, and so cannot delete itself.
expect "the uninstaller runs silently" wine "$folder/uninstall.exe" /S "_?=$(winepath --windows "$folder")"
expect "it removes only its own files" test "$(find "$folder" -mindepth 1 ! -name uninstall.exe -printf %P)" = "the user's file"
expect "it removes the Start menu entry" test ! -e "$shortcut"
expect "it is no longer listed" exits_with 1 wine reg query "$key"
