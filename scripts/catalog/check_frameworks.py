"""Finds the wheel of each row of `frameworks`, has them compared, and prints the result."""

import http.client
import json
import re
import zipfile
from pathlib import Path

import compare_row
import wheel_contents
from compare_row import Outcome
from library_versions import variant_of
from package_index import Wheel, wheels_of
from tables import Numbers, Row, covers, is_within, numbers, systems_of, table

ACCEPTED = Path(__file__).with_name("accepted.json")
# The GPUs of these capabilities come only with an Arm processor, and the wheels are for x86-64.
ONLY_WITH_ARM = {(11, 0), (12, 1)}


def title_of(row: Row) -> str:
    return " ".join(filter(None, [row["workload"], row["from"], row.get("variant")]))


def package_of(row: Row, description: Row) -> str:
    """The one that holds the GPU code: jax-cuda12-plugin for jax[cuda12]."""
    if "variantPackage" in description:
        return str(description["variantPackage"].replace("cuda*", row["variant"]))
    return str(row["package"])


def meets(release: str, requirement: str) -> bool:
    version = numbers(release)
    for comparison, text in re.findall(r"(==|>=|<) *([\d.]+)", requirement):
        bound = numbers(text)
        if not {"==": version[:len(bound)] == bound, ">=": version >= bound, "<": version < bound}[comparison]:
            return False
    return True


class Checker:
    def __init__(self, catalog: Path, gpuready: Path) -> None:
        self.gpuready = gpuready
        self.rows = table(catalog, "frameworks")
        self.descriptions = {each["name"]: each for each in table(catalog, "frameworks", "descriptions")}
        self.toolkits = table(catalog, "cuda")
        self.gpus = sorted({numbers(chip["capability"]) for chip in table(catalog, "chips")} - ONLY_WITH_ARM)

    def gpus_for(self, row: Row) -> list[Numbers]:
        toolkits = [each for each in self.toolkits
                    if covers(each, row["cudaFrom"]) or is_within(each["from"], row["cudaFrom"], row["cudaTo"])]
        return [gpu for gpu in self.gpus if any(numbers(each["lowest"]) <= gpu <= numbers(each["highest"]) for each in toolkits)]

    def wheels_for(self, row: Row, system: str) -> list[Wheel]:
        """Where another framework computes for this one, they are those of that framework which the row pins."""
        description = self.descriptions[row["workload"]]
        wheels = [wheel for wheel in wheels_of(package_of(row, description), system) if covers(row, wheel.release)]
        if not wheels or "engine" not in description:
            return wheels
        engine = self.descriptions[description["engine"]]["packages"][0]
        pin = next((pin for pin in row.get("pins", []) if re.split(r"[=<>]", pin)[0] == engine), "")
        return [wheel for wheel in wheels_of(engine, system) if meets(wheel.release, pin)]

    def requirements_of_extra(self, package: str, release: str, system: str) -> list[str]:
        """What jax[cuda12] asks for beside its plugin."""
        name, _, extra = package.removesuffix("]").partition("[")
        wheel = next((each for each in wheels_of(name, system) if each.release == release), None)
        if not extra or not wheel:
            return []
        lines = wheel_contents.read(wheel, [], self.gpuready).requirements
        return [line for line in lines if re.search(rf"""extra == ["']{extra}["']""", line)]

    def compare(self, row: Row, system: str) -> Outcome:
        if "package" not in row:
            return Outcome(unchecked=["the index has no wheel of it"])
        wheels = self.wheels_for(row, system)
        if not wheels and "index" in row:
            return Outcome(unchecked=["it is only on its maker's index"])
        if not wheels:
            return Outcome(differences=["the index has no wheel of it"])
        description = self.descriptions[row["workload"]]
        engine = self.descriptions[description.get("engine", row["workload"])]
        contents = wheel_contents.read(wheels[-1], wheel_contents.binary_patterns(engine, system), self.gpuready)
        if "index" in row and variant_of(contents) != row["variant"]:
            return Outcome(unchecked=[f"it is only on its maker's index; this one has {variant_of(contents) or 'another build'}"])

        contents.requirements += self.requirements_of_extra(row["package"], wheels[-1].release, system)
        outcome = Outcome(wheel=wheels[-1].name)
        compare_row.compare_pythons(row, wheels, "engine" in description, outcome)
        compare_row.compare_cuda(row, contents, outcome)
        compare_row.compare_cudnn(row, contents, outcome)
        compare_row.compare_gpu_code(row, contents, self.gpus_for(row), outcome)
        return outcome

    def outcome_of(self, row: Row, system: str) -> Outcome:
        try:
            return self.compare(row, system)
        except (OSError, http.client.HTTPException, zipfile.BadZipFile) as error:
            return Outcome(unchecked=[f"reading failed: {error}"], has_failed=True)

    def uncovered(self, workload: str, system: str) -> dict[str, list[str]]:
        """Releases, by package. Where a package is one variant among others, it needs rows of its own."""
        description = self.descriptions[workload]
        rows = [row for row in self.rows if row["workload"] == workload]
        found = {}
        for package in sorted({package_of(row, description) for row in rows if "package" in row}):
            own = [row for row in rows if system in systems_of(row)
                   and ("variant" not in row or package_of(row, description) == package)]
            releases = {wheel.release for wheel in wheels_of(package, system)}
            if system == "windows" and "leftWindowsAt" in description:
                releases = {each for each in releases if numbers(each) < numbers(description["leftWindowsAt"])}
            if left := [each for each in releases if not any(covers(row, each) for row in own)]:
                found[package] = sorted(left, key=numbers)
        return found


def print_outcome(title: str, outcome: Outcome, accepted: dict[tuple[str, str], str]) -> int:
    """Returns the count of differences that are not accepted."""
    for reason in outcome.unchecked:
        print(f"{'in part' if outcome.wheel else 'not checked'}: {title}: {reason}", flush=True)
    count = 0
    for difference in outcome.differences:
        if (title, difference) in accepted:
            print(f"accepted: {title}: {difference}. {accepted[title, difference]}", flush=True)
        else:
            print(f"DISAGREES: {title}: {difference} ({outcome.wheel or 'no wheel'})", flush=True)
            count += 1
    for accepted_title, difference in accepted:
        if accepted_title == title and difference not in outcome.differences and outcome.wheel and not outcome.unchecked:
            print(f"DISAGREES: {title}: {ACCEPTED.name} expects that {difference}, which is no longer so", flush=True)
            count += 1
    return count


def check(catalog: Path, gpuready: Path, only: str | None) -> int:
    """Returns the exit code."""
    checker = Checker(catalog, gpuready)
    accepted = {(title, each["difference"]): each["why"] for each in json.loads(ACCEPTED.read_text()) for title in each["rows"]}
    rows = [row for row in checker.rows if only in (None, row["workload"])]
    in_full = in_part = disagreements = 0
    has_failed = False
    for row in reversed(rows):
        outcomes = {system: checker.outcome_of(row, system) for system in systems_of(row)}
        for system, outcome in outcomes.items():
            disagreements += print_outcome(f"{title_of(row)} {system}", outcome, accepted)
            has_failed |= outcome.has_failed
        if all(outcome.wheel and not outcome.unchecked for outcome in outcomes.values()):
            in_full += 1
        elif any(outcome.wheel for outcome in outcomes.values()):
            in_part += 1
    for workload, system in sorted({(row["workload"], system) for row in rows for system in systems_of(row)}):
        for package, releases in checker.uncovered(workload, system).items():
            print(f"no row: {package} {system}: {' '.join(releases)}")
    not_at_all = len(rows) - in_full - in_part
    print(f"Of {len(rows)} rows, {in_full} were checked in full, {in_part} in part and {not_at_all} not at all. "
          f"Disagreements: {disagreements}.")
    if disagreements:
        return 1
    return 2 if has_failed else 0
