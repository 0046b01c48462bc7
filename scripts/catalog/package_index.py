"""The package index that pip is set to use: its lists of wheels, and parts of those."""

import functools
import io
import json
import os
import re
import subprocess
import sys
import urllib.error
import urllib.parse
import urllib.request
from dataclasses import dataclass
from typing import Any

from tables import numbers

PLATFORMS = {"linux": r"(many)?linux\w*_x86_64|any", "windows": r"win_amd64|any"}
PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Wheel:
    name: str
    url: str
    size: int
    release: str
    python: str  # empty if it is for any


@functools.cache
def address() -> str:
    settings = subprocess.run([sys.executable, "-m", "pip", "config", "list"], capture_output=True, text=True).stdout
    in_files = re.findall(r"^(?:global|install)\.index-url='(.*)'$", settings, re.MULTILINE)
    return str(os.environ.get("PIP_INDEX_URL") or (in_files[-1] if in_files else "https://pypi.org/simple")).rstrip("/")


@functools.cache
def files_of(package: str) -> list[dict[str, Any]]:
    request = urllib.request.Request(f"{address()}/{package}/", headers={"Accept": "application/vnd.pypi.simple.v1+json"})
    try:
        with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS) as reply:
            return [file | {"url": urllib.parse.urljoin(reply.url, file["url"])} for file in json.load(reply)["files"]]
    except urllib.error.HTTPError as error:
        if error.code == 404:
            return []
        raise


def wheels_of(package: str, system: str) -> list[Wheel]:
    """For x86-64 and the usual build of Python 3, of its final releases, the oldest first."""
    wheels = []
    for file in files_of(package):
        match = re.fullmatch(r"\w+-([\d.]+)-(?:\d\w*-)?(?:cp3(\d+)|[\w.]*py3)-(\w+)-([\w.]+)\.whl", file["filename"])
        if not match or file.get("yanked"):
            continue
        release, minor, abi, platforms = match.groups()
        if not abi.endswith("t") and any(re.fullmatch(PLATFORMS[system], each) for each in platforms.split(".")):
            wheels.append(Wheel(file["filename"], file["url"], file["size"], release, f"3.{minor}" if minor else ""))
    return sorted(wheels, key=lambda wheel: (numbers(wheel.release), numbers(wheel.python)))


class RemoteWheel(io.RawIOBase):
    """A file for zipfile to read, of which only the parts that are read are fetched."""

    def __init__(self, wheel: Wheel) -> None:
        self.wheel = wheel
        self.position = 0
        self.reply: Any = None

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self.position

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = offset + {io.SEEK_SET: 0, io.SEEK_CUR: self.position, io.SEEK_END: self.wheel.size}[whence]
        if position != self.position:
            self.hang_up()
        self.position = position
        return position

    def read(self, size: int = -1) -> bytes:
        left = self.wheel.size - self.position
        size = left if size < 0 else min(size, left)
        if size == 0:
            return b""
        if self.reply is None:
            request = urllib.request.Request(self.wheel.url, headers={"Range": f"bytes={self.position}-{self.wheel.size - 1}"})
            self.reply = urllib.request.urlopen(request, timeout=PATIENCE_SECONDS)
            if self.reply.status != 206 and self.position > 0:
                raise ConnectionError("the index does not serve parts of files")
        data = bytes(self.reply.read(size))
        if len(data) < size:
            raise ConnectionError("the download was cut short")
        self.position += size
        return data

    def hang_up(self) -> None:
        if self.reply is not None:
            self.reply.close()
        self.reply = None

    def close(self) -> None:
        self.hang_up()
        super().close()
