"""The catalog's tables, and the versions in them."""

import datetime
import json
import re
from pathlib import Path
from typing import Any

Row = dict[str, Any]
Numbers = tuple[int, ...]

BUILT_IN = Path(__file__).resolve().parents[2] / "resources/catalog"
SYSTEMS = ["linux", "windows"]


def table(folder: Path, file: str, name: str = "") -> list[Row]:
    return list(json.loads((folder / f"{file}.json").read_text(encoding="utf-8"))[name or file])


def write(folder: Path, file: str, sources: list[str], tables: dict[str, list[Row]]) -> None:
    """A row to a line. A file that would change only in its date is left alone."""
    path = folder / f"{file}.json"
    old = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    if old == {"format": 1, "date": old.get("date"), "sources": sources, **tables}:
        print(f"{path.name}: unchanged")
        return
    parts = ['"format": 1', f'"date": "{datetime.date.today()}"', f'"sources": {json.dumps(sources)}']
    for name, rows in tables.items():
        parts.append(f'"{name}": [\n' + ",\n".join("  " + json.dumps(row, separators=(",", ":")) for row in rows) + "\n ]")
        print(f"{path.name}: {len(rows)} rows of {name}, where there were {len(old.get(name, []))}")
    path.write_text("{\n " + ",\n ".join(parts) + "\n}\n", encoding="utf-8")


def numbers(version: str) -> Numbers:
    return tuple(int(part) for part in re.findall(r"\d+", version))


def dotted(version: Numbers) -> str:
    return ".".join(str(part) for part in version)


def is_within(version: str, first: str, last: str) -> bool:
    """A last of "11" takes in every 11.x, and an empty one has no end."""
    end = numbers(last)
    return numbers(version) >= numbers(first) and numbers(version)[:len(end)] <= end


def covers(row: Row, release: str) -> bool:
    return is_within(release, row["from"], row.get("to", ""))


def systems_of(row: Row) -> list[str]:
    return [row["os"]] if "os" in row else SYSTEMS
