"""Runs pip as if on the system that the first argument names. Its --platform leaves out what only that system needs."""

import runpy
import sys

from pip._vendor.packaging import markers

SYSTEMS = {
    "windows": {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"},
    "linux": {"os_name": "posix", "sys_platform": "linux", "platform_system": "Linux", "platform_machine": "x86_64"},
}

there = dict(markers.default_environment(), **SYSTEMS[sys.argv.pop(1)])
setattr(markers, "default_environment", there.copy)
runpy.run_module("pip", run_name="__main__", alter_sys=True)
