#!/usr/bin/env bash
# Runs the Qt tests and the installer under Wine, then the wizard again at 200%. Run build.sh and scripts/test.sh first.
# Screenshots of every page go to build/screenshots.
set -euo pipefail
cd "$(dirname "$0")/../.."
mkdir -p build/screenshots/windows-{100,200}

# Each system's program opens a report that the other's has written.
export GPUREADY_EXCHANGE=$PWD/build/reports
rm -rf "$GPUREADY_EXCHANGE"
mkdir "$GPUREADY_EXCHANGE"
build/linux/bin/gpuready-tests SupportTest writesAReportForTheOtherSystem

# The tests share a prefix's registry, so each half has a prefix of its own. 77 is a skip.
export GPUREADY_SCREENSHOTS=$PWD/build/screenshots/windows-100
slowest='Fixing|Stack|CommandLine|Archive|LibraryFaults|WizardSupport|SelfTest'
{
  packaging/windows/with-wine.sh ctest --preset windows --tests-regex "$slowest"
  GPUREADY_SCREENSHOTS=$PWD/build/screenshots/windows-200 WINE_DPI=192 packaging/windows/with-wine.sh \
    wine build/windows/bin/gpuready-tests.exe WizardTest setsUpInSevenClicksAndUndoes explainsFaultsInASmallDarkWindow
  # It starts from a PC on which gpuready was never installed.
  packaging/windows/with-wine.sh tests/scripts/windows-checklist.sh || (($? == 77))
} >build/windows/other-half.log 2>&1 &
other_half=$!
status=0
# shellcheck disable=SC2016 # the inner shell expands it
packaging/windows/with-wine.sh bash -ec 'ctest --preset windows --exclude-regex "$0"; tests/scripts/windows-packages.sh
  for script in real-dlls real-python signature; do tests/scripts/windows-$script.sh || (($? == 77)); done' "$slowest" || status=$?
wait "$other_half" || status=$?
cat build/windows/other-half.log
((status == 0)) || exit "$status"
build/linux/bin/gpuready-tests SupportTest opensTheOtherSystemsReport
