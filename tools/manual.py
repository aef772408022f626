"""MkDocs hooks that let one set of Markdown files read well both in the repository and as a site."""

import logging
import os
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
# Files outside docs/ that belong in the manual, by their place in it.
OUTSIDE = {
    "index.md": ROOT / "README.md",
    "index.ko.md": ROOT / "README.ko.md",
    "changelog.md": ROOT / "CHANGELOG.md",
    **{path.relative_to(ROOT).as_posix(): path for path in ROOT.glob("reports/**/*") if path.suffix in (".md", ".png")},
}
PLACES = {path: place for place, path in OUTSIDE.items()}
LINK = re.compile(r"\[([^\]]*)\]\((?![a-z]+:|#)([^)#\s]+)(#[^)\s]*)?\)")

log = logging.getLogger("mkdocs.hooks.manual")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    for place, path in OUTSIDE.items():
        files.append(File.generated(config, place, abs_src_path=str(path)))
    return files


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    """Point links at their pages in the site. A link to source code keeps only its words, once its target is found."""
    source = Path(page.file.abs_src_path or "")

    def relinked(link: re.Match[str]) -> str:
        words, target, anchor = link[1], (source.parent / link[2]).resolve(), link[3] or ""
        if not target.exists():
            log.warning("%s links to %s, which does not exist.", source.relative_to(ROOT), link[2])
        inside = target.is_relative_to(DOCS) and target.is_file()
        if not (place := target.relative_to(DOCS).as_posix() if inside else PLACES.get(target)):
            return words
        return f"[{words}]({os.path.relpath(place, Path(page.file.src_uri).parent)}{anchor})"

    return LINK.sub(relinked, markdown)
