#!/usr/bin/env python3
"""Usage: real-catalog-update.py GPUREADY MANIFESTS

Takes the newest CUDAs, cuDNNs and framework releases out of the catalog, and updates it from a loopback copy of NVIDIA's real
manifests and from the real package index. Fails if a recommendation then differs from the built-in catalog's, which also happens
once the index has a release that the built-in catalog lacks.
"""

import functools
import http.server
import itertools
import json
import os
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

CATALOG = Path(__file__).parents[2] / "resources/catalog"
PCS = [("RTX 5090", "620.10"), ("RTX 4090", "615.20"), ("RTX 3060", "560.94"), ("RTX 2060", "591.44"), ("GTX 1080", "580.88")]


def numbers(version):
    return [int(part) for part in version.split(".")]


def table(file, name=None):
    return json.loads((CATALOG / f"{file}.json").read_text())[name or file]


def trimmed_catalog():
    """Without the last two toolkits, the last two cuDNN minors, and each framework's last builds."""
    files, packages = table("redistributables"), table("packages", "libraryPackages")
    first_cuda = numbers(table("releases")[-2]["version"])[:2]
    first_cudnn = sorted({tuple(numbers(row["version"])[:2]) for row in files + packages if row["component"] == "cudnn"})[-2]

    def stays(row):
        return numbers(row["release"]) < (list(first_cudnn) if row["component"] == "cudnn" else first_cuda)

    def ending_before(ranges, first):
        last = f"{first[0]}.{first[1] - 1}"
        return [row | {"to": min(row["to"], last, key=numbers)} for row in ranges if numbers(row["from"]) < list(first)]

    builds = []
    for _, rows in itertools.groupby(table("frameworks"), lambda row: row["workload"]):
        rows = list(rows)
        newest = max((row["from"] for row in rows), key=numbers)
        builds += [row for row in rows if row["from"] != newest] or rows
    return {"format": 1, "date": "2026-01-01", "releases": table("releases")[:-2], "frameworks": builds,
            "cuda": ending_before(table("cuda"), first_cuda), "cudnn": ending_before(table("cudnn"), first_cudnn),
            "redistributables": list(filter(stays, files)), "libraryPackages": list(filter(stays, packages))}


def choice_in(recommendation):
    """Without what no metadata tells: its notes, and the size of the framework with all that it depends on."""
    def without_size(download):
        return download | {"size": None} if download["component"] == "framework" else download

    return {key: list(map(without_size, value)) if key.lower().endswith("downloads") else value
            for key, value in recommendation.items() if key not in ("reasons", "byHand")}


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def main():
    program, manifests = sys.argv[1:]
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=manifests))
    threading.Thread(target=server.serve_forever, daemon=True).start()

    with tempfile.TemporaryDirectory() as home:
        variables = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")} | {"HOME": home}

        def run(*arguments):
            return json.loads(subprocess.run([program, "--json", *arguments], env=variables, stdout=subprocess.PIPE).stdout)

        def recommendations(*more):
            goals = ["cuda", "cuda==" + table("releases")[-1]["version"]]
            goals += [row["name"] for row in table("frameworks", "descriptions")]
            cases = itertools.product(goals, PCS, ["linux", "windows"], [[], ["--venv"]])
            return {(goal, gpu, system, *route): run("recommend", "--for", goal, "--gpu", gpu, "--driver", driver, "--os", system,
                                                     *route, *more)
                    for goal, (gpu, driver), system, route in cases}

        trimmed = Path(home, "trimmed.json")
        trimmed.write_text(json.dumps(trimmed_catalog()))
        before = recommendations()
        without = recommendations("--catalog", trimmed)
        update = run("catalog", "--update", "--catalog", trimmed, "--mirror", f"http://127.0.0.1:{server.server_port}")
        print("added:", ", ".join(f"{each['name']} {each['version']}" for each in update["added"]), update.get("error") or "")
        after = recommendations("--catalog", trimmed)

    different = [case for case in before if choice_in(before[case]) != choice_in(after[case])]
    for case in different:
        print("DIFFERS", case, choice_in(before[case]), choice_in(after[case]), sep="\n  ")
    changed = sum(choice_in(before[case]) != choice_in(without[case]) for case in before)
    reworded = sum(before[case] != after[case] for case in before) - len(different)
    print(f"{len(before)} recommendations: {changed} differ without those releases, and {len(different)} after the update;",
          f"{reworded} more differ only in their notes or that size")
    return 1 if different or not changed else 0


sys.exit(main())
