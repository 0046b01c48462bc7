"""Compares one row of `frameworks` with what was read from its wheel."""

from dataclasses import dataclass, field

from library_versions import Mention, mentions_of
from package_index import Wheel
from tables import Numbers, Row, dotted, numbers
from wheel_contents import Contents


@dataclass
class Outcome:
    differences: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    wheel: str = ""  # empty if none was read
    has_failed: bool = False


def listed(versions: list[Numbers]) -> str:
    return " ".join(dotted(each) for each in versions)


def agree(one: Numbers, other: Numbers) -> bool:
    return one[:len(other)] == other[:len(one)]


def compare_pythons(row: Row, wheels: list[Wheel], is_engine: bool, outcome: Outcome) -> None:
    """pip is asked for a minor release, so each must have them all. The row of an engine's user may rule some out."""
    first, last = numbers(row["pythonFrom"]), numbers(row["pythonTo"])
    claimed: list[Numbers] = [(3, minor) for minor in range(first[1], last[1] + 1)]
    offered: dict[Numbers, set[Numbers]] = {}
    for wheel in wheels:
        offered.setdefault(numbers(wheel.release)[:2], set()).update([numbers(wheel.python)] if wheel.python else claimed)
    for release, pythons in offered.items():
        if missing := sorted(set(claimed) - pythons):
            outcome.differences.append(f"{dotted(release)} has no wheel for Python {listed(missing)}")
        if not is_engine and (more := sorted(pythons - set(claimed))):
            outcome.differences.append(f"{dotted(release)} also has wheels for Python {listed(more)}")


def fits_cuda(row: Row, mention: Mention) -> bool:
    first, last = numbers(row["cudaFrom"]), numbers(row["cudaTo"])
    if mention.kind == "built":
        return first[:len(mention.version)] <= mention.version and mention.version[:len(last)] <= last
    if mention.kind == "loads":
        return agree(first, mention.version) and last[:len(mention.version)] == mention.version
    return agree(first, mention.version) and last[0] == first[0]


def compare_cuda(row: Row, contents: Contents, outcome: Outcome) -> None:
    mentions = mentions_of("cuda", contents)
    if not mentions:
        outcome.unchecked.append("the wheel names no CUDA")
    for mention in mentions:
        if not fits_cuda(row, mention):
            outcome.differences.append(f"CUDA is {dotted(mention.version)} by {mention.source}, "
                                       f"not {row['cudaFrom']} to {row['cudaTo']}")


def compare_cudnn(row: Row, contents: Contents, outcome: Outcome) -> None:
    if "cudnn" not in row and row.get("bringsCuda"):
        return
    mentions = mentions_of("cudnn", contents)
    if "cudnn" in row and not mentions:
        outcome.unchecked.append("the wheel names no cuDNN")
    for mention in mentions:
        if "cudnn" not in row or not agree(numbers(row["cudnn"]), mention.version):
            outcome.differences.append(f"cuDNN is {dotted(mention.version)} by {mention.source}, not {row.get('cudnn', 'none')}")


def reaches(image: Row, gpu: Numbers) -> bool:
    """The rule of "GPU code" in docs/programs.md. Only PTX has an `isa`."""
    built_for = numbers(image["capability"])
    if image["reach"] == "exact":
        return built_for == gpu
    return built_for <= gpu and (built_for[0] == gpu[0] or (bool(image["isa"]) and image["reach"] == "usual"))


def cuda_of_isa(isa: Numbers) -> str:
    """PTX 6.3 came with CUDA 10.0, 7.0 with 11.0, and so on. CUDA 12.6 kept 8.5, so 12.8 has 8.7."""
    if (6, 3) <= isa < (7,):
        return dotted((10, isa[1] - 3))
    if isa < (7,):
        return dotted((isa[0] + 3, isa[1]))
    return dotted((isa[0] + 4, isa[1] + 1 if (8, 5) < isa < (9,) else isa[1]))


def compare_targets(row: Row, code: Row, gpus: list[Numbers], outcome: Outcome) -> None:
    """A target that the row leaves out is no fault where a listed one serves the same GPUs."""
    targets = [numbers(target) for target in row["targets"]]
    built = [numbers(image["capability"]) for image in code["cubins"]]
    images = [{"capability": target, "reach": "exact" if target in row.get("exactTargets", []) else "usual", "isa": ""}
              for target in row["targets"]]
    claimed = [gpu for gpu in gpus if any(reaches(image, gpu) for image in images)]
    served = [gpu for gpu in gpus if any(reaches(image, gpu) for image in code["cubins"])]
    if missing := sorted({target for target in targets if target not in built} | set(claimed) - set(served)):
        outcome.differences.append(f"there is no finished code for {listed(missing)}")
    if more := [gpu for gpu in served if gpu not in claimed]:
        outcome.differences.append(f"there is also finished code for {listed(more)}")


def compare_ptx(row: Row, code: Row, outcome: Outcome) -> None:
    images = [image for image in code["ptx"] if image["reach"] == "usual"]
    lowest = images[0]["capability"] if images else "none"
    if lowest != row.get("ptx", "none"):
        outcome.differences.append(f"the lowest PTX is {lowest}, not {row.get('ptx', 'none')}")
    elif images and (maker := cuda_of_isa(max(numbers(image["isa"]) for image in images))) != row.get("ptxCuda"):
        outcome.differences.append(f"the PTX is from CUDA {maker}, not {row.get('ptxCuda', 'none')}")


def compare_range(row: Row, code: Row, gpus: list[Numbers], outcome: Outcome) -> None:
    """PTX alone is no reason to widen a range, since the wheel's libraries may not know the GPU."""
    lowest, highest = numbers(row.get("lowest", "0")), numbers(row.get("highest", "999"))
    inside = [gpu for gpu in gpus if lowest <= gpu and gpu[0] <= highest[0]]
    unserved = [gpu for gpu in inside if not any(reaches(image, gpu) for image in code["cubins"] + code["ptx"])]
    if unserved and "targets" not in row:
        outcome.differences.append(f"there is no code for {listed(unserved)}")
    if more := [gpu for gpu in gpus if gpu not in inside and any(reaches(image, gpu) for image in code["cubins"])]:
        outcome.differences.append(f"there is finished code for {listed(more)}, outside the row's range")


def compare_gpu_code(row: Row, contents: Contents, gpus: list[Numbers], outcome: Outcome) -> None:
    """By the file that has the most of it. `gpus` are the capabilities that the row's toolkits know."""
    code = max((binary["code"] for binary in contents.binaries.values()), key=lambda each: int(each["bytes"]), default=None)
    if code and code["isDamaged"]:
        outcome.unchecked.append("gpuready could not read all of its GPU code")
    elif not code or not (code["cubins"] or code["ptx"]):
        outcome.unchecked.append("gpuready found no GPU code")
    else:
        compare_range(row, code, gpus, outcome)
        if "targets" in row:
            compare_targets(row, code, gpus, outcome)
            compare_ptx(row, code, outcome)
