"""Makes packages.json from what PyPI and conda-forge offer. It needs uv and micromamba on PATH."""

import functools
import json
import os
import re
import subprocess
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import package_index
from tables import SYSTEMS, Row, numbers, systems_of, table

SOURCES = ["PyPI and conda-forge, read by scripts/catalog/regenerate.py. A size of 0 was not seen."]
UV_PLATFORMS = {"linux": "x86_64-manylinux_2_28", "windows": "x86_64-pc-windows-msvc"}
CONDA_PLATFORMS = {"linux": "linux-64", "windows": "win-64"}
COMPONENTS = ["cuda_cudart", "cuda_nvcc", "cuda_nvrtc", "cuda_cupti", "libcublas", "libcufft", "libcurand", "libcusolver",
              "libcusparse", "libnvjitlink"]
# NVIDIA made no wheels before CUDA 11.7.
CONDA_CUDNN = {"10.0": "7.6.5", "10.1": "7.6.5", "10.2": "7.6.5", "11.0": "8.0.5"}
USUAL_PYTHON = "3.12"
# The compiled packages that projects pin most.
OFTEN_PINNED = ["numpy", "pandas", "scipy", "scikit-learn", "pillow", "matplotlib"]


def wheel_sizes(package: str, system: str) -> dict[str, int]:
    """By version."""
    return {wheel.release: wheel.size for wheel in package_index.wheels_of(package, system)}


def first_wheels(package: str) -> list[Row]:
    rows = []
    for minor in range(8, 16):
        if versions := [wheel.release for wheel in package_index.wheels_of(package, "linux") if wheel.python == f"3.{minor}"]:
            rows.append({"package": package, "python": f"3.{minor}", "version": versions[0]})
    return rows


def toolkit_wheels(archives: list[Row], release: str, system: str) -> list[Row]:
    """The wheels of the same versions as that release's archives. Nothing unless it has them all."""
    rows = []
    for archive in archives:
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
    newest_of_each_minor = {numbers(version)[:2]: version for version in sorted(sizes, key=numbers)}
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
    if "package" not in build or numbers(build["cudaFrom"]) < (10,) or (build.get("index") and system == "windows"):
        return {}
    wanted = build["package"] + (f"=={build['to']}.*" if "to" in build else f">={build['from']}")
    command = ["uv", "pip", "compile", "-", "--quiet", "--format", "pylock.toml", "--python-version", python,
               "--python-platform", UV_PLATFORMS[system], "--default-index", package_index.address()]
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


def measure(catalog: Path) -> dict[str, list[Row]]:
    archives = table(catalog, "redistributables")
    tables: dict[str, list[Row]] = {"pythons": [], "libraryPackages": [], "frameworkSizes": []}
    tables["firstWheels"] = [row for package in OFTEN_PINNED for row in first_wheels(package)]
    for system in SYSTEMS:
        for minor in range(5, 16):
            if sizes := conda_sizes([f"python=3.{minor}"], system):
                tables["pythons"].append({"version": f"3.{minor}", "os": system, "size": sum(sizes.values())})
        for release in (row["version"] for row in table(catalog, "releases")):
            if release.rsplit(".", 1)[0] in CONDA_CUDNN:
                tables["libraryPackages"] += conda_libraries(release, system)
            elif numbers(release) >= (11, 7):
                tables["libraryPackages"] += toolkit_wheels(archives, release, system)
        for major in ("11", "12", "13"):
            tables["libraryPackages"] += cudnn_wheels(major, system)
        builds = [build for build in table(catalog, "frameworks") if system in systems_of(build)]
        with ThreadPoolExecutor(4) as pool:
            tables["frameworkSizes"] += filter(None, pool.map(functools.partial(framework_size, system=system), builds))
    return tables
