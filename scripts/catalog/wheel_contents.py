"""Reads a wheel's requirements, build records and binaries. Nothing in it is run."""

import dataclasses
import email
import fnmatch
import hashlib
import json
import os
import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path
from typing import BinaryIO, cast

from package_index import RemoteWheel, Wheel
from tables import Row

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gpuready-build/wheels"
RECORDS = ["*/python/platform/build_info.py", "torch/version.py", "onnxruntime/capi/build_and_package_info.py",
           "onnxruntime/capi/version_info.py", "onnxruntime/capi/_ld_preload.py", "cupy/.data/_wheel.json",
           "paddle/version/__init__.py"]
# Where a framework's description names no files, or not those of its older releases.
MORE_BINARIES = {
    "tensorflow": ["tensorflow*/python/_pywrap_tensorflow_internal.[sp][oy]*", "tensorflow/python/_pywrap_tensorflow.[sp][oy]*",
                   "tensorflow*/libtensorflow_framework.so*"],
    "jax": ["jax_cuda*_plugin/*.so"],
    "cupy": ["cupy/cuda/thrust.*", "cupy/cuda/cub.*"],
}


@dataclasses.dataclass
class Contents:
    requirements: list[str]
    records: dict[str, str]  # the text of each file in which the build describes itself
    binaries: dict[str, Row]  # each one's `code` and `needs`, as a report has them


def binary_patterns(description: Row, system: str) -> list[str]:
    return [*description.get("codeFiles", []), *description.get("binaries", {}).get(system, []),
            *MORE_BINARIES.get(description["name"], [])]


def members(archive: zipfile.ZipFile, patterns: list[str]) -> dict[str, zipfile.ZipInfo]:
    """By their paths once installed. A wheel holds copies in place of links, and one of each is enough."""
    found = {}
    for member in archive.infolist():
        path = re.sub(r"^[^/]+\.data/(pure|plat)lib/", "", member.filename)
        if any(fnmatch.fnmatchcase(path, pattern) for pattern in patterns):
            found[member.CRC, member.file_size] = (path, member)
    return dict(found.values())


def inspect(binary: Path, gpuready: Path) -> Row:
    """A report has what `check --json` leaves out: the version of PTX, and which code is for one GPU alone."""
    report = binary.with_name("report.json")
    result = subprocess.run([gpuready, "report", "--app", binary, "--quick", "--output", report], capture_output=True, text=True,
                            env={"HOME": str(binary.parent / "home"), "LANG": "C.UTF-8"})
    if not report.exists():
        raise OSError(f"gpuready did not read {binary.name}: {result.stderr.strip()}")
    target = json.loads(report.read_text())["snapshot"]["target"]
    for file in target["files"]:
        if file["isTruncated"]:
            raise OSError(f"{binary.name} is cut short")
        if file["path"] == target["program"]:
            return {"code": file["code"], "needs": [need["name"] for need in file["needs"] if need["isCertain"]],
                    "mayNeed": [need["name"] for need in file["needs"] if not need["isCertain"]]}
    return {}


def fetch(wheel: Wheel, patterns: list[str], gpuready: Path) -> Contents:
    with RemoteWheel(wheel) as remote, zipfile.ZipFile(cast(BinaryIO, remote)) as archive:
        metadata = next(name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
        requirements: list[str] = email.message_from_string(archive.read(metadata).decode()).get_all("Requires-Dist", [])
        records = {path: archive.read(member).decode() for path, member in members(archive, RECORDS).items()}
        binaries = {}
        for path, member in members(archive, patterns).items():
            if not re.search(r"\.(so(\.\d+)*|dll|pyd)$", path):
                continue
            with tempfile.TemporaryDirectory() as folder:
                binary = Path(folder) / Path(path).name
                with archive.open(member) as source, binary.open("wb") as copy:
                    shutil.copyfileobj(source, copy, 1 << 20)
                if seen := inspect(binary, gpuready):
                    binaries[path] = seen
    return Contents(requirements, records, binaries)


def read(wheel: Wheel, patterns: list[str], gpuready: Path) -> Contents:
    """A published wheel never changes, so each is fetched once for the same choice of files."""
    choice = hashlib.sha256(repr((wheel.size, RECORDS, patterns)).encode()).hexdigest()[:12]
    cached = CACHE / f"{wheel.name}.{choice}.json"
    if cached.exists():
        return Contents(**json.loads(cached.read_text()))
    contents = fetch(wheel, patterns, gpuready)
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=CACHE, delete=False) as file:
        json.dump(dataclasses.asdict(contents), file)
    os.replace(file.name, cached)
    return contents
