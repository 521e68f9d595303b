"""The players' pages, in the README's order, as one web page that a screen reader can move through by headings."""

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
    listed = re.findall(r"^\| \[.+?\]\((docs/[^/]+?\.md)\)", (root / "README.md").read_text("utf-8"), re.MULTILINE)
    chapters = [_chapter(root / name) for name in listed]
    page = _PAGE.format(
        contents="".join(map(_entry, chapters)),
        chapters="".join(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}) for tokens in chapters),
    )
    if dead := set(re.findall(r' href="#(.*?)"', page)) - set(re.findall(r' id="(.*?)"', page)):
        raise SystemExit(f"The manual has links that lead nowhere: {', '.join(sorted(dead))}")
    return page


def _chapter(page: Path) -> list[Token]:
    tokens = _MARKDOWN.parse(page.read_text("utf-8"))
    for token in tokens:
        if token.children:
            token.children = list(_without_links_to_developing(page, token.children))
    taken: list[str] = []
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            name = _anchor(page.name, "" if token.tag == "h1" else following.content)
            token.attrSet("id", f"{name}-{taken.count(name)}" if name in taken else name)
            taken.append(name)
    for token in _with_children(tokens):
        if token.type in ("heading_open", "heading_close"):
            token.tag = f"h{int(token.tag[1]) + 1}"
        elif token.type == "th_open":
            token.attrSet("scope", "col")
        elif token.type == "link_open" and not (link := urlsplit(str(token.attrs["href"]))).scheme:
            token.attrSet("href", f"#{_anchor(link.path or page.name, link.fragment)}")
        elif token.type == "image":
            picture = page.parent / str(token.attrs["src"])
            content = base64.b64encode(picture.read_bytes()).decode()
            token.attrSet("src", f"data:{mimetypes.guess_type(picture)[0]};base64,{content}")
    return tokens


def _without_links_to_developing(page: Path, inline: list[Token]) -> Iterator[Token]:
    """The download lacks the developers' pages, so a link to one becomes its path in words."""
    left_out = ""
    for token in inline:
        target = urlsplit(str(token.attrs["href"])).path if token.type == "link_open" else ""
        if target.startswith("developing/") and (page.parent / target).exists():
            left_out = target
        elif token.type == "link_close" and left_out:
            yield Token("text", "", 0, content=f" (docs/{left_out} in the project's source)")
            left_out = ""
        else:
            yield token


def _with_children(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


def _anchor(page: str, heading: str) -> str:
    """The page's name, and the heading as GitHub spells it in a link."""
    slug = re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
    return f"{page.removesuffix('.md')}.{slug}".rstrip(".")


def _entry(chapter: list[Token]) -> str:
    """A chapter's line in the table of contents."""
    opening, title = chapter[:2]
    return f'<li><a href="#{opening.attrs["id"]}">{html.escape(title.content, quote=False)}</a></li>\n'
