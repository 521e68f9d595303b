"""The README and the pages that it lists, as one web page that a screen reader can move through by headings."""

import base64
import html
import mimetypes
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Ludo Audio manual</title>
<style>
body {{ font: 1.15rem/1.5 sans-serif; max-width: 50rem; margin: auto; padding: 1rem; }}
table {{ border-collapse: collapse; }}
th, td {{ border: 1px solid; padding: 0.3rem 0.6rem; text-align: left; vertical-align: top; }}
pre {{ white-space: pre-wrap; }}
img {{ max-width: 100%; }}
</style>
</head>
<body>
<h1>Ludo Audio manual</h1>
<nav aria-labelledby="contents">
<h2 id="contents">Contents</h2>
<ol>
{contents}</ol>
</nav>
<main>
{chapters}</main>
</body>
</html>
"""


def manual(root: Path) -> str:
    readme = root / "README.md"
    listed = re.findall(r"^\| \[.+?\]\((.+?\.md)\)", readme.read_text("utf-8"), re.MULTILINE)
    chapters = [_chapter(page) for page in (readme, *(root / name for name in listed))]
    page = _PAGE.format(
        contents="".join(map(_entry, chapters)),
        chapters="".join(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}) for tokens in chapters),
    )
    if dead := set(re.findall(r' href="#(.*?)"', page)) - set(re.findall(r' id="(.*?)"', page)):
        raise SystemExit(f"The manual has links that lead nowhere: {', '.join(sorted(dead))}")
    return page


def _chapter(page: Path) -> list[Token]:
    tokens = _MARKDOWN.parse(page.read_text("utf-8"))
    if page.name == "README.md":
        tokens = _for_players(tokens)
    taken: list[str] = []
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            name = _anchor(page, "" if token.tag == "h1" else following.content)
            token.attrSet("id", f"{name}-{taken.count(name)}" if name in taken else name)
            taken.append(name)
    for token in _with_children(tokens):
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{int(token.tag[1]) + 1}"
        elif token.type == "th_open":
            token.attrSet("scope", "col")
        elif token.type == "link_open" and not (link := urlsplit(str(token.attrs["href"]))).scheme:
            token.attrSet("href", f"#{_anchor(Path(link.path or page), link.fragment)}")
        elif token.type == "image":
            picture = page.parent / str(token.attrs["src"])
            content = base64.b64encode(picture.read_bytes()).decode()
            token.attrSet("src", f"data:{mimetypes.guess_type(picture)[0]};base64,{content}")
    return tokens


def _for_players(readme: list[Token]) -> list[Token]:
    """Without the lines for a clone, which follow the first paragraph, and the last section, which lists the pages."""
    opening = next(at for at, token in enumerate(readme) if token.type == "paragraph_close")
    sections = [at for at, token in enumerate(readme) if token.type == "heading_open" and token.tag == "h2"]
    return readme[: opening + 1] + readme[sections[0] : sections[-1]]


def _with_children(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


def _anchor(page: Path, heading: str) -> str:
    """The page's name, and the heading as GitHub spells it in a link."""
    slug = re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
    return f"{page.stem.lower()}.{slug}".rstrip(".")


def _entry(chapter: list[Token]) -> str:
    """A chapter's line in the table of contents."""
    opening, title = chapter[:2]
    return f'<li><a href="#{opening.attrs["id"]}">{html.escape(title.content)}</a></li>\n'
