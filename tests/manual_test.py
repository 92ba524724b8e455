"""Every link in the manual, and every mention of one of its files in the source, leads somewhere."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ("client", "common", "docker", "proto", "server", "tests")


def prose(page: Path) -> str:
    return re.sub(r"^ *```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL | re.MULTILINE)


def anchors(page: Path) -> set[str]:
    """The page's headings, as GitHub spells them in a link."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page: Path) -> Iterator[tuple[Path, str]]:
    """The file and the anchor of each relative link."""
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / file).resolve() if file else page, anchor


def link_faults() -> Iterator[str]:
    manual = {*ROOT.glob("docs/**/*.md"), *ROOT.glob("docs/pictures/*")}
    linked: set[Path] = set()
    for page in sorted({*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("tests/**/*.md")}):
        for file, anchor in links(page):
            linked.add(file)
            if not file.exists():
                yield f"{page}: there is no {file}"
            elif anchor and anchor not in anchors(file):
                yield f"{page}: {file} has no heading #{anchor}"
    for file in sorted(manual - linked):
        yield f"{file}: no page links to it"


def mention_faults() -> Iterator[str]:
    sources = [file for folder in SOURCE_FOLDERS for file in (ROOT / folder).rglob("*") if file.is_file()]
    for source in [ROOT / "run", *sources]:
        for mention in re.findall(rb"docs/[\w/-]+\.(?:md|png|jpg|gif)", source.read_bytes()):
            if not (ROOT / mention.decode()).exists():
                yield f"{source}: there is no {mention.decode()}"


if __name__ == "__main__":
    sys.exit("\n".join([*link_faults(), *mention_faults()]) or None)
