"""Answers gpuready's questions about releases, with pip's own settings, session and finder.

Standard input has the IndexQuery list. Standard output gets "wheels", or a "fault" in a reply, or pip's "failure" to get one.
It gets nothing where this Python has no pip with the insides of 21 to 26, which are used since pip's commands would
download each wheel.
"""

import email
import hashlib
import json
import re
import sys
import tempfile
import zipfile
from typing import IO, Any, Dict, List, Tuple

from pip._internal.commands import create_command
from pip._internal.exceptions import NetworkConnectionError, PipError
from pip._internal.index.package_finder import LinkEvaluator
from pip._internal.network.lazy_wheel import HTTPRangeRequestUnsupported, LazyZipOverHTTP
from pip._vendor.packaging.specifiers import SpecifierSet

Link = Any
Release = Tuple[int, ...]

WHEEL = re.compile(r"[^-]+-(\d+(?:\.\d+)+)(?:-\d[^-]*)?-([^-]+)-([^-]+)-([^-]+)\.whl")
PLATFORMS = {"linux": re.compile(r"(many)?linux\w*_x86_64|^any$"), "windows": re.compile(r"win_amd64|^any$")}
AS_STORED = {"Accept-Encoding": "identity"}


class Stop(BaseException):
    """Carries the answer past pip, which takes a failed index for one that has nothing."""


def fault(kind: str, address: str, detail: str = "") -> Stop:
    return Stop({"fault": f"reply-{kind}", "address": address, "detail": detail})


def judge_page(reply: Any) -> None:
    """Raises unless it is a whole list of a project's files."""
    kind, text = reply.headers.get("Content-Type", ""), reply.text.strip()
    if "Content-Encoding" not in reply.headers and len(reply.content) < int(reply.headers.get("Content-Length", 0)):
        raise fault("cut", reply.url)
    if "next" in reply.links or re.search(r"""\brel=["']?next|"next\w*": ?"\w""", text):
        raise fault("paged", reply.url)
    if "json" in kind and text:
        try:
            files = [file["url"] for file in json.loads(text)["files"]]
        except (ValueError, KeyError, TypeError) as error:
            raise fault("cut" if text.count("{") > text.count("}") else "reshaped", reply.url, repr(error)) from None
    elif "html" in kind or not text:
        if "<html" in text.lower() and "</html>" not in text.lower():
            raise fault("cut", reply.url)
        files = re.findall(r"\.(?:whl|tar\.gz|zip)\b", text)
    else:
        raise fault("reshaped", reply.url, kind)
    if not files:
        raise fault("empty", reply.url)


class Index:
    def __init__(self) -> None:
        command: Any = create_command("download")
        options, _ = command.parse_args(["--no-input", "--no-cache-dir"])
        self.session = command._build_session(options)
        self.finder = command._build_package_finder(options, self.session)
        self.address = options.index_url
        self.links: Dict[str, List[Link]] = {}

    def links_of(self, package: str) -> List[Link]:
        """For every Python and system: the finder itself keeps only this Python's."""
        if package in self.links:
            return self.links[package]
        links = self.links[package] = []
        evaluate, get = LinkEvaluator.evaluate_link, self.session.get

        def note(evaluator: LinkEvaluator, link: Link) -> Any:
            if link.is_wheel and re.sub(r"[_.]", "-", link.filename.split("-")[0].lower()) == package:
                links.append(link)
            return evaluate(evaluator, link)

        def get_page(url: str, **arguments: Any) -> Any:
            try:
                reply = get(url, **arguments)
                if reply.status_code != 404:
                    reply.raise_for_status()
            except OSError as error:
                raise Stop({"failure": repr(error)}) from None
            if reply.ok:
                judge_page(reply)
            return reply

        setattr(LinkEvaluator, "evaluate_link", note)
        self.session.get = get_page
        self.finder.find_all_candidates(package)
        setattr(LinkEvaluator, "evaluate_link", evaluate)
        self.session.get = get
        return links

    def size_of(self, link: Link) -> int:
        reply = self.session.head(link.url_without_fragment, headers=AS_STORED, allow_redirects=True)
        return int(reply.headers.get("Content-Length", 0)) if reply.ok else 0

    def metadata_of(self, link: Link) -> bytes:
        """In the cheapest way that the index allows: its own file, a part of the wheel, or all of it."""
        url = link.url_without_fragment
        if link.is_file:
            return metadata_in(open(link.file_path, "rb"))
        own_file = link.metadata_link() if hasattr(link, "metadata_link") else None
        if own_file:
            reply = self.session.get(own_file.url_without_fragment, headers=AS_STORED)
            reply.raise_for_status()
            is_short = len(reply.content) < int(reply.headers.get("Content-Length", 0))
            if is_short or (own_file.hash_name == "sha256" and own_file.hash != hashlib.sha256(reply.content).hexdigest()):
                raise fault("cut", reply.url)
            return bytes(reply.content)
        try:
            lazy: Any = LazyZipOverHTTP(url, self.session)
            return metadata_in(lazy)
        except (HTTPRangeRequestUnsupported, NetworkConnectionError):
            whole = tempfile.TemporaryFile()
            reply = self.session.get(url, headers=AS_STORED, stream=True)
            reply.raise_for_status()
            for chunk in reply.iter_content(1 << 20):
                whole.write(chunk)
            return metadata_in(whole)

    def requirements_of(self, link: Link) -> List[str]:
        try:
            metadata = email.message_from_bytes(self.metadata_of(link))
        except (zipfile.BadZipFile, StopIteration) as error:
            raise fault("reshaped", link.url_without_fragment, repr(error)) from None
        if "Version" not in metadata:
            raise fault("reshaped", link.url_without_fragment, "METADATA")
        return [str(line) for line in metadata.get_all("Requires-Dist", [])]


def metadata_in(file: IO[bytes]) -> bytes:
    with file, zipfile.ZipFile(file) as wheel:
        return wheel.read(next(name for name in wheel.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name)))


def newest_of_each_minor(links: List[Link], versions: SpecifierSet, system: str) -> Dict[Release, List[Link]]:
    releases: Dict[Release, List[Link]] = {}
    for link in links:
        name = WHEEL.fullmatch(link.filename)
        # An ABI that ends in "t" is of a free-threaded Python.
        if not name or name[3].endswith("t") or link.is_yanked:
            continue
        if name[1] in versions and PLATFORMS[system].search(name[4]):
            releases.setdefault(tuple(map(int, name[1].split("."))), []).append(link)
    newest = {release[:2]: release for release in sorted(releases)}
    return {release: releases[release] for release in newest.values()}


def pythons_of(links: List[Link]) -> List[str]:
    minors = {int(minor) for link in links for minor in re.findall(r"-cp3\d+-cp3(\d+)m?-", link.filename)}
    return [f"3.{minor}" for minor in sorted(minors)]


def answer(index: Index, query: Dict[str, Any]) -> List[Dict[str, Any]]:
    wheels = []
    # A release's requirements are the same in each of its wheels, with markers for the systems.
    requirements: Dict[Release, List[str]] = {}
    for system in PLATFORMS:
        releases = newest_of_each_minor(index.links_of(query["package"]), SpecifierSet(query["versions"]), system)
        for release, links in releases.items():
            if query["readsRequirements"] and release not in requirements:
                requirements[release] = index.requirements_of(links[0])
            wheels.append({"package": query["package"], "version": links[0].filename.split("-")[1], "os": system,
                           "size": index.size_of(links[0]), "pythons": pythons_of(links),
                           "requiresPython": links[0].requires_python or "", "requirements": requirements.get(release, [])})
    return wheels


def main() -> Dict[str, Any]:
    queries = json.load(sys.stdin)
    index = Index()
    try:
        wheels = [wheel for query in queries for wheel in answer(index, query)]
        if queries and not any(index.links.values()):
            raise fault("empty", index.address)
        return {"wheels": wheels}
    except Stop as stop:
        return dict(stop.args[0])
    except (OSError, PipError) as error:
        return {"failure": repr(error)}


print(json.dumps(main()))
