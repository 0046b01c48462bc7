"""The body of catalog-check.sh."""

import http.server
import io
import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import threading
import unittest
import zipfile
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
GPUREADY = sys.argv.pop()
DESCRIPTION = {"name": "toy", "packages": ["toy"], "codeFiles": ["toy/*.so"]}
RIGHT = {"workload": "toy", "from": "1.0", "to": "1.1", "os": "linux", "package": "toy", "pythonFrom": "3.10", "pythonTo": "3.11",
         "cudaFrom": "12.8", "cudaTo": "12", "cudnn": "9.3", "targets": ["7.0", "8.0", "9.0"], "ptx": "9.0", "ptxCuda": "12.8"}
# The kind (1 is PTX), the architecture, and the flags.
IMAGES = [(2, 70, 0), (2, 80, 0), (2, 86, 0), (2, 90, 0), (1, 90, 0)]
EXACT_10 = (2, 100, 0x100000)  # sm_100a


def library(images: list[tuple[int, int, int]]) -> bytes:
    entries = b"".join(struct.pack("<HHIQ8xHHI8xQ", kind, 0, 48, 0, 7, 8, number, flags) for kind, number, flags in images)
    fatbin = struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(entries)) + entries
    source = (f'__attribute__((used, section(".nv_fatbin"))) static unsigned char code[] = {{{str(list(fatbin))[1:-1]}}};'
              'const char *name() { return "libcublas.so.12"; }')
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["c++", "-shared", "-fPIC", "-xc++", "-", "-o", f"{folder}/made"], input=source.encode(), check=True)
        return Path(folder, "made").read_bytes()


def wheel(binary: bytes) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("toy/code.so", binary)
        archive.writestr("torch/version.py", "__version__ = '1.1.0+cu128'\ncuda: Optional[str] = '12.8'\n")
        archive.writestr("toy.dist-info/METADATA", 'Requires-Dist: nvidia-cudnn-cu12<10.0,>=9.3.0.75; extra == "cuda"\n')
    return data.getvalue()


USUAL = wheel(library(IMAGES))
WHEELS = {
    "toy-1.0.0-cp310-cp310-manylinux_2_28_x86_64.whl": b"never read",
    "toy-1.0.1-cp311-cp311-manylinux_2_28_x86_64.whl": b"never read",
    "toy-1.1.0-cp310-cp310-manylinux_2_28_x86_64.whl": b"never read",
    "toy-1.1.0-cp311-cp311-manylinux_2_28_x86_64.whl": USUAL,
    "toy-1.1.0-cp312-cp312-macosx_11_0_x86_64.whl": b"for another system",
    "toy-1.1.0-cp313-cp313t-manylinux_2_28_x86_64.whl": b"free-threaded",
    "toy-1.1.1rc1-cp314-cp314-manylinux_2_28_x86_64.whl": b"not final",
    "toy-2.0.0-cp311-cp311-manylinux_2_28_x86_64.whl": wheel(library(IMAGES + [EXACT_10])),
    "toy-3.0.0-cp311-cp311-manylinux_2_28_x86_64.whl": b"this is no archive, and cannot be read",
}


class Index(http.server.BaseHTTPRequestHandler):
    fetches = 0

    def do_GET(self) -> None:
        if self.path == "/toy/":
            files = [{"filename": name, "url": f"../{name}", "size": len(data)} for name, data in WHEELS.items()]
            status, body = 200, json.dumps({"files": files}).encode()
        else:
            Index.fetches += 1
            status, body = 206, WHEELS[self.path[1:]][int(self.headers["Range"].removeprefix("bytes=").split("-")[0]):]
        self.send_response(status)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


class CatalogCheck(unittest.TestCase):
    folder: Path
    address: str

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        for name in ("cuda.json", "chips.json"):
            shutil.copy(SOURCE / "resources/catalog" / name, cls.folder)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Index)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        cls.address = f"http://127.0.0.1:{server.server_port}"

    def expect(self, changes: dict[str, Any], code: int, *texts: str) -> None:
        """A change to None takes the key away."""
        row = {key: value for key, value in (RIGHT | changes).items() if value is not None}
        (self.folder / "frameworks.json").write_text(json.dumps({"descriptions": [DESCRIPTION], "frameworks": [row]}))
        result = subprocess.run(
            [sys.executable, "-B", str(SOURCE / "scripts/catalog/regenerate.py"), "--only", "frameworks", "--gpuready", GPUREADY,
             "--catalog", str(self.folder)],
            env=os.environ | {"PIP_INDEX_URL": self.address, "XDG_CACHE_HOME": str(self.folder), "no_proxy": "*"},
            capture_output=True, text=True)
        self.assertEqual(result.returncode, code, result.stdout + result.stderr)
        for text in texts:
            self.assertIn(text, result.stdout)

    def test_a_right_row_passes_and_its_wheel_is_fetched_once(self) -> None:
        self.expect({}, 0, "1 were checked in full", "no row: toy linux: 2.0.0 3.0.0\n")
        fetches = Index.fetches
        self.expect({"targets": None, "ptx": None, "lowest": "7.0"}, 0, "1 were checked in full")
        self.assertEqual(Index.fetches, fetches)

    def test_pythons(self) -> None:
        self.expect({"pythonFrom": "3.11", "pythonTo": "3.14"}, 1, "1.1 has no wheel for Python 3.12 3.13 3.14",
                    "1.0 also has wheels for Python 3.10")
        self.expect({"to": "2.0"}, 1, "2.0 has no wheel for Python 3.10")

    def test_libraries(self) -> None:
        self.expect({"cudaFrom": "12.9", "cudnn": "9.1"}, 1, "CUDA is 12.8 by version.py", "cuDNN is 9.3 by nvidia-cudnn-cu12")
        self.expect({"cudaTo": "13", "cudnn": None}, 1, "CUDA is 12 by libcublas.so.12", "not none")

    def test_gpu_code(self) -> None:
        self.expect({"targets": ["6.1", "8.0", "9.0"], "ptx": "8.0"}, 1, "no finished code for 6.1",
                    "also finished code for 7.0 7.5", "lowest PTX is 9.0, not 8.0")
        self.expect({"ptxCuda": "12.7", "highest": "8.0"}, 1, "PTX is from CUDA 12.8", "9.0, outside the row's range")
        self.expect({"targets": None, "lowest": "6.0"}, 1, "no code for 6.0 6.1")

    def test_code_for_one_gpu_serves_no_later_one(self) -> None:
        row = {"from": "2.0", "to": "2.0", "pythonFrom": "3.11", "targets": ["7.0", "8.0", "9.0", "10.0"]}
        self.expect(row, 1, "no finished code for 10.3")
        self.expect(row | {"exactTargets": ["10.0"]}, 0)

    def test_what_cannot_be_checked_is_said(self) -> None:
        self.expect({"index": "elsewhere", "variant": "cu126"}, 0, "maker's index; this one has cu128", "1 not at all")
        self.expect({"index": "elsewhere", "variant": "cu128", "os": None}, 0, "not checked: toy 1.0 cu128 windows", "1 in part")
        self.expect({"os": None}, 1, "DISAGREES: toy 1.0 windows: the index has no wheel")
        self.expect({"from": "3.0", "to": None}, 2, "reading failed", "1 not at all")


if __name__ == "__main__":
    unittest.main()
