"""Loads the NVIDIA libraries that gpuready has bound to this environment, just before their framework is imported.

gpuready-binding.json, in site-packages, lists them. "gpuready undo" takes it all back. This must run on Python 3.5,
and it is imported at every start, so it imports nothing until a framework is.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FRAMEWORKS = "@MODULES@".split()
held = []  # type: list[object]


def is_being_imported(module: str) -> bool:
    """Programs also ask whether a framework exists, and then import another, whose libraries ours would hide."""
    frame = sys._getframe()
    while frame.f_back:
        frame = frame.f_back
        if frame.f_code.co_name == "_find_and_load_unlocked" and frame.f_locals.get("name") == module:
            return True
    return False


def load(pattern: str, folders: "list[str]") -> None:
    import ctypes
    import fnmatch

    for folder in folders:
        names = sorted(fnmatch.filter(os.listdir(folder), pattern))
        for name in names:
            try:
                held.append(ctypes.CDLL(os.path.join(folder, name)))
            except OSError:
                pass  # The framework may not need it, and otherwise says so itself.
        if names:
            return


def binding_of(module: str) -> "dict[str, Any]":
    """A folder may serve several Pythons, and this copy of the file may be another one's."""
    import json

    for path in (os.path.join(folder, "gpuready-binding.json") for folder in sys.path if str(folder).endswith("-packages")):
        if os.path.isfile(path):
            with open(path, encoding="utf-8") as file:
                data = json.load(file)
            if not data["prefix"] or (os.path.isdir(data["prefix"]) and os.path.samefile(data["prefix"], sys.prefix)):
                return dict(data["modules"].get(module, {}))
    return {}


def bind(module: str) -> None:
    binding = binding_of(module)
    if not binding:
        return
    for name, value in binding["variables"].items():
        os.environ[name] = (os.environ.get(name, "") + " " + value).strip() if name == "XLA_FLAGS" else value
    folders = [os.path.normpath(folder) for folder in binding["folders"] if os.path.isdir(folder)]
    if sys.platform == "win32":
        # Each framework looks in its own way: by these folders, by PATH, or among what is loaded.
        os.environ["PATH"] = ";".join(folders + [os.environ.get("PATH", "")])
        if hasattr(os, "add_dll_directory"):
            held.extend(os.add_dll_directory(folder) for folder in folders)
    for pattern in binding["names"]:
        load(pattern, folders)


class Hook:
    def __init__(self) -> None:
        self.waiting = set(FRAMEWORKS)

    def find_spec(self, module: str, path: object = None, target: object = None) -> None:
        if module in self.waiting and is_being_imported(module):
            self.waiting.remove(module)
            try:
                bind(module)
            except (OSError, ValueError, KeyError, ImportError) as error:
                print("gpuready: the libraries of {} are not bound: {}".format(module, error), file=sys.stderr)


HOOK = Hook()


def install() -> None:
    # A venv reads its .pth files twice.
    if HOOK not in sys.meta_path:
        sys.meta_path.insert(0, HOOK)
