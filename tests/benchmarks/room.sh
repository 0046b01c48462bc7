#!/usr/bin/env bash
# Usage: room.sh BIN [REPORT ...]
# Opens folders of 1,000 and 10,000 reports with the console program and in the wizard's table, beside Python merely
# parsing them. BIN holds gpuready and gpuready-tests. The reports are copies of these, by default the tests' own.
set -euo pipefail
bin=$(realpath "$1")
shift
(($# > 0)) || set -- "$(dirname "$0")"/../data/report-format-*.json
work=$(mktemp -d -p "${TMPDIR:-/var/tmp}")
trap 'rm -rf "$work"' EXIT
export GPUREADY_ROOM=$work/room XDG_STATE_HOME=$work/state

python3 - "$bin" "$@" <<'PYTHON'
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

programs, samples, room = Path(sys.argv[1]), sys.argv[2:], Path(os.environ["GPUREADY_ROOM"])
PARSE = "import json, pathlib, sys\nfor f in pathlib.Path(sys.argv[1]).glob('pc*'): json.loads(f.read_bytes())"
# Each with its exit status: the room has faults.
WAYS = {
    "Python, parsing only": ([sys.executable, "-c", PARSE, room], 0),
    "gpuready room": ([programs / "gpuready", "room", room], 1),
    "the wizard, start to table": ([programs / "gpuready-tests", "WizardSupportTest", "opensTheFleetThatIsNamed"], 0),
}


def measure(command: list[str | Path], expected: int) -> tuple[float, float]:
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert os.waitstatus_to_exitcode(status) == expected, command
    return time.perf_counter() - start, usage.ru_maxrss / 1024


room.mkdir()
(room / "cut.json").write_text('{"kind": ')
for count in (1_000, 10_000):
    for number in range(count):
        shutil.copy(samples[number % len(samples)], room / f"pc{number}.json")
    os.sync()
    print(f"{count} reports, {sum(f.stat().st_size for f in room.iterdir()) >> 20} MiB, {os.cpu_count()} cores")
    for name, way in WAYS.items():
        seconds, mebibytes = map(statistics.median, zip(*(measure(*way) for _ in range(3))))
        print(f"  {name:28} {seconds:6.2f} s {mebibytes:5.0f} MiB")
PYTHON
