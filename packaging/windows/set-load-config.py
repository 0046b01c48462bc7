"""Points a 64-bit program's load-configuration directory at its _load_config_used, as newer linkers do themselves.

Usage: set-load-config.py NM PROGRAM
"""

import struct
import subprocess
import sys
from pathlib import Path

LOAD_CONFIG_DIRECTORY = 10
LOAD_CONFIG_SIZE = 112  # as in core/system/platform/mingw/LoadConfig.cpp


def address_of(symbol: str, nm: str, program: Path) -> int:
    listing = subprocess.run([nm, program], check=True, capture_output=True, text=True).stdout
    return next(int(line.split()[0], 16) for line in listing.splitlines() if line.endswith(" " + symbol))


def main(nm: str, program: Path) -> None:
    image = bytearray(program.read_bytes())
    optional_header = struct.unpack_from("<I", image, 0x3C)[0] + 24
    image_base = struct.unpack_from("<Q", image, optional_header + 24)[0]
    entry = optional_header + 112 + 8 * LOAD_CONFIG_DIRECTORY
    struct.pack_into("<II", image, entry, address_of("_load_config_used", nm, program) - image_base, LOAD_CONFIG_SIZE)
    program.write_bytes(image)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
