#!/usr/bin/env python3
"""Regenerates the built-in catalog's tables of downloads, and checks its frameworks against their wheels.

Exits with 1 if a row disagrees with its wheel, and with 2 if something could not be fetched or run.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import check_frameworks
import measure_packages
import tables

STEPS = ["redistributables", "packages", "frameworks"]


def write_redistributables(manifests: Path, catalog: Path, gpuready: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "made.json"
        subprocess.run([gpuready, "catalog", manifests, "--output", output], check=True, stdout=subprocess.DEVNULL)
        made = json.loads(output.read_text())
    # These two keys mean something only in packages.json.
    rows = [{key: row[key] for key in row if key not in ("channel", "package")} for row in made["redistributables"]]
    tables.write(catalog, "redistributables", made["sources"], {"redistributables": rows})


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("manifests", nargs="?", type=Path, help="a folder with all of NVIDIA's redistrib_*.json files")
    parser.add_argument("--only", choices=STEPS, help="take this step alone")
    parser.add_argument("--framework", metavar="NAME", help="check only this framework's rows")
    parser.add_argument("--gpuready", type=Path, default=tables.BUILT_IN.parents[1] / "build/linux/bin/gpuready")
    parser.add_argument("--catalog", type=Path, default=tables.BUILT_IN, help="the folder of the catalog's files")
    arguments = parser.parse_args()
    arguments.steps = [arguments.only] if arguments.only else STEPS
    if "redistributables" in arguments.steps and not arguments.manifests:
        parser.error("name the folder of manifests, or another step with --only")
    if "packages" in arguments.steps and not (shutil.which("uv") and shutil.which("micromamba")):
        parser.error("packages.json needs uv and micromamba on PATH")
    if arguments.steps != ["packages"] and not arguments.gpuready.is_file():
        parser.error(f"build {arguments.gpuready} first, or name another with --gpuready")
    names = [each["name"] for each in tables.table(arguments.catalog, "frameworks", "descriptions")]
    if arguments.framework not in [None, *names]:
        parser.error("--framework takes one of: " + ", ".join(names))
    return arguments


def main() -> int:
    arguments = parse_arguments()
    catalog, gpuready = arguments.catalog, arguments.gpuready.resolve()
    if "redistributables" in arguments.steps:
        write_redistributables(arguments.manifests, catalog, gpuready)
    if "packages" in arguments.steps:
        tables.write(catalog, "packages", measure_packages.SOURCES, measure_packages.measure(catalog))
    if "frameworks" in arguments.steps:
        return check_frameworks.check(catalog, gpuready, arguments.framework)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"Stopped: {error}", file=sys.stderr)
        sys.exit(2)
