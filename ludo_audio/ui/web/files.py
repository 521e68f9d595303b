"""The page's own files and the sounds. A request picks one from a fixed table, and never names a path."""

import asyncio
import gzip
import hashlib
import html
import io
from functools import cache, lru_cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from aiohttp import web

from ludo_audio.files.places import shipped
from ludo_audio.text.words import say
from ludo_audio.ui.web.words import PageMessages

STATIC = Path(__file__).with_name("static")
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding, Accept-Language",
}


class _File(NamedTuple):
    type: str
    data: bytes
    packed: bytes | None
    tag: str


def _file(kind: str, data: bytes) -> _File:
    packed = None if kind.startswith("audio") else gzip.compress(data)
    return _File(kind, data, packed, f'W/"{hashlib.sha256(data).hexdigest()[:16]}"')


@cache
def _own_files() -> dict[str, _File]:
    return {f.name: _file(_TYPES[f.suffix], f.read_bytes()) for f in STATIC.iterdir() if f.suffix in _TYPES}


@cache
def _sounds() -> dict[str, Path]:
    root = shipped("sounds")
    return {file.relative_to(root).as_posix(): file for file in root.rglob("*.ogg")}


@cache
def _sound(file: Path, as_mp3: bool) -> _File:
    if not as_mp3:
        return _file("audio/ogg", file.read_bytes())
    import soundfile

    samples, rate = soundfile.read(file, dtype="float32")
    soundfile.write(made := io.BytesIO(), samples, rate, format="MP3")
    return _file("audio/mpeg", made.getvalue())


@lru_cache(maxsize=100)
def _index(accepted: str) -> _File:
    messages = PageMessages(accepted)
    names = {"title": "game-title", "offline": "page-offline", "needs_script": "page-needs-script"}
    words = {place: html.escape(messages.text(say(name))) for place, name in names.items()}
    template = Template((STATIC / "index.html").read_text("utf-8"))
    text = template.substitute(words, language=messages.language, direction=messages.direction)
    return _file("text/html", text.encode())


async def index(request: web.Request) -> web.Response:
    return _answer(request, _index(request.headers.get("Accept-Language", "")))


async def own_file(request: web.Request) -> web.Response:
    if (file := _own_files().get(request.match_info["name"])) is None:
        raise web.HTTPNotFound
    return _answer(request, file)


async def sound(request: web.Request) -> web.Response:
    """With .mp3 after its name, for the phones that cannot decode Ogg Vorbis."""
    name = request.match_info["name"]
    if (file := _sounds().get(name.removesuffix(".mp3"))) is None:
        raise web.HTTPNotFound
    return _answer(request, await asyncio.to_thread(_sound, file, name.endswith(".mp3")))


def _answer(request: web.Request, file: _File) -> web.Response:
    headers = _HEADERS | {"ETag": file.tag}
    if request.headers.get("If-None-Match") == file.tag:
        return web.Response(status=304, headers=headers)
    body, charset = file.data, None if file.packed is None else "utf-8"
    if file.packed and "gzip" in request.headers.get("Accept-Encoding", ""):
        body, headers["Content-Encoding"] = file.packed, "gzip"
    return web.Response(body=body, content_type=file.type, charset=charset, headers=headers)
