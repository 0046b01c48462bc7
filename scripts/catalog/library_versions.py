"""Which CUDA and cuDNN a wheel says that it needs."""

import re
from dataclasses import dataclass
from pathlib import Path

from tables import Numbers, numbers
from wheel_contents import Contents

REQUIREMENTS = {"cuda": r"nvidia-cuda-runtime(-cu\d+)?|cuda-toolkit", "cudnn": r"nvidia-cudnn(-cu\d+)?"}
LIBRARIES = {"cuda": "cudart|cublas", "cudnn": "cudnn"}
# As in `cuda_version = '11.8'`, `cuda: Optional[str] = '12.8'`, `('cuda_version', '64_112')` and `"cuda": "12.x"`.
RECORD = r"""\b{}(?:_version(?:_number)?["']? *[=:,]|(?:: [\w\[\] |]+)? =|":) *["'](?:64_)?(\d[\d.]*)"""


@dataclass(frozen=True)
class Mention:
    version: Numbers  # with only the parts that the source gives
    kind: str  # "requires" at least this, was "built" with it, or "loads" a name that only this has
    source: str


def version_in_name(text: str, library: str) -> Numbers:
    """Windows' names leave out the dot: 90 is CUDA 9.0, 101 is 10.1 and 12 is 12."""
    if library == "cuda" and re.fullmatch(r"[5-9]\d|1\d\d", text):
        return int(text[:-1]), int(text[-1])
    return numbers(text)


def required(contents: Contents, library: str) -> list[Mention]:
    mentions = []
    for line in contents.requirements:
        requirement = line.split(";")[0].strip()
        lowest = re.search(r"[=>~]= *([\d.]+)", requirement)
        if lowest and re.fullmatch(REQUIREMENTS[library], re.split(r"[^\w-]", requirement)[0]):
            mentions.append(Mention(numbers(lowest[1])[:2], "requires", requirement))
    return mentions


def recorded(contents: Contents, library: str) -> list[Mention]:
    return [Mention(version_in_name(match[1], library)[:2], "built", Path(path).name)
            for path, text in contents.records.items() if (match := re.search(RECORD.format(library), text))]


def loaded(contents: Contents, library: str) -> list[Mention]:
    names = {name for binary in contents.binaries.values() for name in binary["needs"]}
    names.update(name for path, text in contents.records.items() if path.endswith("_ld_preload.py")
                 for name in re.findall(r"lib[\w.]+", text))
    mentions = []
    for name in sorted(names):
        if match := re.fullmatch(rf"(?:lib)?(?:{LIBRARIES[library]})(?:-\w+)?(?:\.so\.|64_)([\d.]*\d)(?:\.dll)?", name):
            version = version_in_name(match[1], library)
            # From CUDA 11, and in every cuDNN, one name serves a whole major.
            mentions.append(Mention(version[:1] if library == "cudnn" or version >= (11,) else version, "loads", name))
    return mentions


def mentions_of(library: str, contents: Contents) -> list[Mention]:
    return required(contents, library) + recorded(contents, library) + loaded(contents, library)


def variant_of(contents: Contents) -> str:
    """The cu126 of a version such as 2.8.0+cu126."""
    match = re.search(r"""__version__ = ['"][\d.]+\+(\w+)""", "\n".join(contents.records.values()))
    return match[1] if match else ""
