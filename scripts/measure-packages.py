#!/usr/bin/env python3
"""Rewrites resources/catalog/packages.json from what PyPI and conda-forge offer. It needs uv and micromamba on PATH."""

import datetime
import functools
import json
import os
import re
import subprocess
import tempfile
import tomllib
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

Row = dict[str, Any]

CATALOG = Path(__file__).parent.parent / "resources/catalog"
INDEX = os.environ.get("PIP_INDEX_URL", "https://pypi.org/simple").rstrip("/")
WHEEL_TAGS = {"linux": "x86_64", "windows": "win_amd64"}
UV_PLATFORMS = {"linux": "x86_64-manylinux_2_28", "windows": "x86_64-pc-windows-msvc"}
CONDA_PLATFORMS = {"linux": "linux-64", "windows": "win-64"}
COMPONENTS = ["cuda_cudart", "cuda_nvcc", "cuda_nvrtc", "cuda_cupti", "libcublas", "libcufft", "libcurand", "libcusolver",
              "libcusparse", "libnvjitlink"]
# NVIDIA made no wheels before CUDA 11.7.
CONDA_CUDNN = {"10.0": "7.6.5", "10.1": "7.6.5", "10.2": "7.6.5", "11.0": "8.0.5"}
USUAL_PYTHON = "3.12"
# The compiled packages that projects pin most.
OFTEN_PINNED = ["numpy", "pandas", "scipy", "scikit-learn", "pillow", "matplotlib"]


def table(name: str) -> list[Row]:
    return list(json.loads((CATALOG / f"{name}.json").read_text())[name])


def numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)]


@functools.cache
def wheels_of(package: str, system: str) -> list[Row]:
    """Of its final releases."""
    request = urllib.request.Request(f"{INDEX}/{package}/", headers={"Accept": "application/vnd.pypi.simple.v1+json"})
    with urllib.request.urlopen(request) as reply:
        files = [file for file in json.load(reply)["files"] if not file["yanked"]]
    return [file for file in files if re.fullmatch(rf"\w+-[\d.]+-.*{WHEEL_TAGS[system]}\.whl", file["filename"])]


def wheel_sizes(package: str, system: str) -> dict[str, int]:
    """By version."""
    return {wheel["filename"].split("-")[1]: wheel["size"] for wheel in wheels_of(package, system)}


def first_wheels(package: str) -> list[Row]:
    rows = []
    for minor in range(8, 16):
        names = [wheel["filename"] for wheel in wheels_of(package, "linux") if f"-cp3{minor}-" in wheel["filename"]]
        if versions := sorted((name.split("-")[1] for name in names), key=numbers):
            rows.append({"package": package, "python": f"3.{minor}", "version": versions[0]})
    return rows


def toolkit_wheels(release: str, system: str) -> list[Row]:
    """The wheels of the same versions as that release's archives. Nothing unless it has them all."""
    rows = []
    for archive in table("redistributables"):
        component, version, major = archive["component"], archive["version"], numbers(release)[0]
        if (archive["release"], archive["os"]) != (release, system) or component not in COMPONENTS:
            continue
        name = component.removeprefix("lib").replace("cudart", "runtime").replace("_", "-")
        package = f"nvidia-{name}-cu{major}" if major < 13 else f"nvidia-{name}"
        if version not in wheel_sizes(package, system):
            return []
        size = wheel_sizes(package, system)[version]
        rows.append({"component": component, "release": release, "version": version, "os": system, "package": package,
                     "size": size})
    return rows


def cudnn_wheels(major: str, system: str) -> list[Row]:
    package = f"nvidia-cudnn-cu{major}"
    sizes = wheel_sizes(package, system)
    newest_of_each_minor = {tuple(numbers(version)[:2]): version for version in sorted(sizes, key=numbers)}
    return [
        {"component": "cudnn", "release": version, "version": version, "cuda": major, "os": system, "package": package,
         "size": sizes[version]}
        for version in newest_of_each_minor.values()
    ]


def conda_sizes(specs: list[str], system: str) -> dict[str, int]:
    """By package. Nothing if the channel lacks one."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["micromamba", "create", "--dry-run", "--json", "--prefix", f"{folder}/unused", "--override-channels",
                   "--channel", "conda-forge", "--platform", CONDA_PLATFORMS[system], *specs]
        result = subprocess.run(command, capture_output=True, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"})
    return {} if result.returncode else {each["name"]: each["size"] for each in json.loads(result.stdout)["actions"]["LINK"]}


def conda_libraries(release: str, system: str) -> list[Row]:
    minor = release.rsplit(".", 1)[0]
    cudnn = CONDA_CUDNN[minor]
    sizes = conda_sizes([f"cudatoolkit={minor}", f"cudnn={cudnn}"], system)
    shared = {"os": system, "channel": "conda-forge"}
    return [
        {"component": "cudatoolkit", "release": release, "version": minor, "package": "cudatoolkit", **shared,
         "size": sum(sizes.values()) - sizes.get("cudnn", 0)},
        {"component": "cudnn", "release": cudnn, "version": cudnn, "cuda": minor, "package": "cudnn", **shared,
         "size": sizes.get("cudnn", 0)},
    ]


def framework_size(build: Row, system: str) -> Row:
    """Of its newest release, with all that it depends on. Nothing where pip would not take it from PyPI."""
    python = min(max(USUAL_PYTHON, build["pythonFrom"], key=numbers), build["pythonTo"], key=numbers)
    if "package" not in build or numbers(build["cudaFrom"]) < [10] or (build.get("index") and system == "windows"):
        return {}
    wanted = build["package"] + (f"=={build['to']}.*" if "to" in build else f">={build['from']}")
    command = ["uv", "pip", "compile", "-", "--quiet", "--format", "pylock.toml", "--python-version", python,
               "--python-platform", UV_PLATFORMS[system], "--default-index", INDEX]
    result = subprocess.run(command, input="\n".join([wanted, *build.get("pins", [])]), text=True, capture_output=True)
    if result.returncode:
        print("not measured:", wanted, system, result.stderr.strip()[-200:])
        return {}
    packages = tomllib.loads(result.stdout)["packages"]
    # PyPI has one of PyTorch's builds, which is the same file as on its own index.
    runtimes = [each["version"] for each in packages if re.fullmatch(r"nvidia-cuda-runtime(-cu\d+)?", each["name"])]
    if build.get("index") and not any(runtime.startswith(build["cudaFrom"] + ".") for runtime in runtimes):
        return {}
    size = sum(max(file["size"] for file in each.get("wheels") or [each["sdist"]]) for each in packages)
    return {"workload": build["workload"], "from": build["from"], "variant": build.get("variant", ""), "os": system, "size": size}


def main() -> None:
    tables: dict[str, list[Row]] = {"pythons": [], "libraryPackages": [], "frameworkSizes": []}
    tables["firstWheels"] = [row for package in OFTEN_PINNED for row in first_wheels(package)]
    for system in WHEEL_TAGS:
        for minor in range(5, 16):
            if sizes := conda_sizes([f"python=3.{minor}"], system):
                tables["pythons"].append({"version": f"3.{minor}", "os": system, "size": sum(sizes.values())})
        for release in (row["version"] for row in table("releases")):
            if release.rsplit(".", 1)[0] in CONDA_CUDNN:
                tables["libraryPackages"] += conda_libraries(release, system)
            elif numbers(release) >= [11, 7]:
                tables["libraryPackages"] += toolkit_wheels(release, system)
        for major in ("11", "12", "13"):
            tables["libraryPackages"] += cudnn_wheels(major, system)
        builds = [build for build in table("frameworks") if build.get("os", system) == system]
        with ThreadPoolExecutor(4) as pool:
            tables["frameworkSizes"] += filter(None, pool.map(functools.partial(framework_size, system=system), builds))

    parts = ['"format": 1', f'"date": "{datetime.date.today()}"',
             '"sources": ["PyPI and conda-forge, read by scripts/measure-packages.py. A size of 0 was not seen."]']
    for name, rows in tables.items():
        parts.append(f'"{name}": [\n' + ",\n".join("  " + json.dumps(row, separators=(",", ":")) for row in rows) + "\n ]")
    (CATALOG / "packages.json").write_text("{\n " + ",\n ".join(parts) + "\n}\n")


if __name__ == "__main__":
    main()
