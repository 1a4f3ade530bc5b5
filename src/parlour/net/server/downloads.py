"""Sending a site's files, within limits that leave the processor, the line and the sockets to the matches."""

import asyncio
import re
import socket
import sys
from http import HTTPStatus
from typing import NamedTuple

from aiohttp import web

from parlour.net.server.site import FRONT_PAGE, Site, SiteFile

BYTES_PER_SECOND = 12 * 1024 * 1024  # for all downloads together
PIECE = 32 * 1024  # the bytes on their way to one address, which its downloads share
LEAST_PIECE = 4 * 1024  # Even an empty answer uses up the time of this many bytes.
LARGE_FILE = 32 * 1024  # Only a file larger than this counts toward the limits below.
MOST_DOWNLOADS = 40 if sys.platform == "win32" else 100  # The lobby's visitors need the other sockets.
MOST_DOWNLOADS_TO_ONE_ADDRESS = 30  # That is more than the site has large files.
LONGEST_DOWNLOAD_SECONDS = 600

HEADERS = {"Server": "Parlour", "X-Content-Type-Options": "nosniff"}
KEEP_FOR_GOOD = "max-age=31536000, immutable"
ASK_EACH_TIME = "no-cache"  # The browser keeps the file, but asks whether it has changed.
NO_SITE = "This Parlour server has no site. Paste the link into Parlour, under Play a friend."
# An encoding in `Accept-Encoding`, unless `q=0` refuses it.
_TAKEN = re.compile(r"\b(br|gzip)\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))")


def refusal(status: HTTPStatus, words: str) -> web.Response:
    """An answer that says why not, and ends the connection."""
    response = web.Response(status=status, text=f"{words}\n", headers=HEADERS)
    response.force_close()
    return response


class _Answer(NamedTuple):
    address: str
    large: bool


class Downloads:
    """The part of a server that answers every request that is not for a WebSocket."""

    def __init__(self, site: Site | None) -> None:
        self.site = site
        self._under_way: list[_Answer] = []
        self._free_at = 0.0  # when all that has been sent so far will have had its time

    async def answer(self, request: web.BaseRequest, address: str) -> web.StreamResponse:
        """Send the file that is asked for, or say why not."""
        await self._wait_turn(LEAST_PIECE)
        if not self.site:
            return refusal(HTTPStatus.NOT_FOUND, NO_SITE)
        if request.method not in ("GET", "HEAD"):
            return refusal(HTTPStatus.NOT_IMPLEMENTED, "Files can only be fetched.")
        if not (file := await self.site.file(request.path.removeprefix("/") or FRONT_PAGE)):
            return refusal(HTTPStatus.NOT_FOUND, "There is no such file.")
        response, body = _response(request, file)
        answer = _Answer(address, large=len(body) > LARGE_FILE)
        if answer.large and self._is_busy_for(address):
            return refusal(HTTPStatus.SERVICE_UNAVAILABLE, "Too many downloads. Try again in a minute.")
        self._under_way.append(answer)
        try:
            async with asyncio.timeout(LONGEST_DOWNLOAD_SECONDS):
                await self._send(request, response, body, address)
        except (TimeoutError, ConnectionError):
            if request.transport:
                request.transport.abort()
        finally:
            self._under_way.remove(answer)
        return response

    def _is_busy_for(self, address: str) -> bool:
        receivers = [each.address for each in self._under_way if each.large]
        return len(receivers) >= MOST_DOWNLOADS or receivers.count(address) >= MOST_DOWNLOADS_TO_ONE_ADDRESS

    async def _send(
        self, request: web.BaseRequest, response: web.StreamResponse, body: bytes, address: str
    ) -> None:
        await response.prepare(request)
        unsent = memoryview(body)
        while unsent:
            share = max(PIECE // sum(each.address == address for each in self._under_way), LEAST_PIECE)
            piece, unsent = unsent[:share], unsent[share:]
            _limit_buffers(request, share)
            await response.write(piece)
            await request.writer.drain()
            await self._wait_turn(len(piece))
        await response.write_eof()
        await request.writer.drain()

    async def _wait_turn(self, size: int) -> None:
        """Keep to the rate. Since this always waits, the matches' messages pass between any two pieces."""
        now = asyncio.get_running_loop().time()
        self._free_at = max(self._free_at, now) + size / BYTES_PER_SECOND
        await asyncio.sleep(self._free_at - now)


def _limit_buffers(request: web.BaseRequest, size: int) -> None:
    """Keep little on its way at a time. The system would send megabytes, to queue in front of every move."""
    if (transport := request.transport) and not transport.is_closing():
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, size)
        transport.set_write_buffer_limits(0)  # With this, `drain` waits until nothing is left unsent.


def _response(request: web.BaseRequest, file: SiteFile) -> tuple[web.StreamResponse, bytes]:
    """The headers for a file, and the body that is to follow them."""
    headers = HEADERS | {
        "Cache-Control": KEEP_FOR_GOOD if file.lasting else ASK_EACH_TIME,
        "ETag": f'W/"{file.fingerprint}"',
        "Vary": "Accept-Encoding",
    }
    if any(tag.value == file.fingerprint for tag in request.if_none_match or ()):
        return web.StreamResponse(status=HTTPStatus.NOT_MODIFIED, headers=headers), b""
    body = file.plain
    taken = _TAKEN.findall(request.headers.get("Accept-Encoding", "").lower())
    if encoding := next((each for each in file.packed if each in taken), None):
        body, headers["Content-Encoding"] = file.packed[encoding], encoding
    headers |= {"Content-Type": file.content_type, "Content-Length": str(len(body))}
    return web.StreamResponse(headers=headers), b"" if request.method == "HEAD" else body
