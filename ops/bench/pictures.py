"""Pictures on a real server: a show full of them, a crowd that fetches one, and many guests' photos at once.

Each cell has the time that it took, and in brackets the longest that a neighbour waited meanwhile, in ms.
"""

import asyncio
import io
import secrets
from contextlib import closing
from random import Random

import click
import httpx
import uvloop
from PIL import Image, ImageFilter

from ops.bench.support.rig import header, rig, row
from ops.bench.wide import PHONES_AT_ONCE, read_ok, timed
from tests.support.caller import Caller
from tests.support.processes import SECRET, Server, eventually

HOST = {"Authorization": f"Bearer {SECRET}"}
FROM_A_CAMERA, FROM_THE_PAGE = (4000, 3000), (900, 900)


def photo(seed: int, size: tuple[int, int]) -> bytes:
    """Soft shapes under grain, which compress about as a photo does."""
    random = Random(seed)
    shapes = Image.frombytes("RGB", (24, 18), random.randbytes(24 * 18 * 3)).resize(size, Image.Resampling.BICUBIC)
    grain = Image.frombytes("L", (900, 900), random.randbytes(900 * 900)).filter(ImageFilter.SMOOTH)
    Image.blend(shapes, grain.resize(size).convert("RGB"), 0.15).save(file := io.BytesIO(), "JPEG", quality=85)
    return file.getvalue()


async def request(server: Server, head: str, body: bytes = b"") -> None:
    """On a connection of its own, as each phone has."""
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(f"{head}\r\nHost: 127.0.0.1\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
    await read_ok(reader)
    writer.close()


async def fetch(server: Server, path: str, phones: int) -> None:
    numbers = iter(range(phones))

    async def usher() -> None:
        for _ in numbers:
            await request(server, f"GET /{path} HTTP/1.1")

    await asyncio.gather(*(usher() for _ in range(PHONES_AT_ONCE)))


async def enter(server: Server, photos: dict[str, bytes]) -> None:
    head = "PUT /api/parade/entry?caption=Boo HTTP/1.1\r\nX-Player-Secret: "
    await asyncio.gather(*(request(server, head + secret, it) for secret, it in photos.items()))


def measure(server: Server, http: httpx.Client, host: Caller, pictures: int, phones: int, guests: int) -> list[str]:
    def put(path: str, **body: object) -> httpx.Response:
        return http.put(path, headers=HOST, timeout=600, **body).raise_for_status()

    def download() -> None:
        files.append(http.get("/api/show", headers=HOST).raise_for_status().content)

    originals, names, files = [photo(it, FROM_A_CAMERA) for it in range(pictures)], list[str](), list[bytes]()
    cells = [
        timed(lambda: names.extend(put("/api/pictures", content=it).json()["picture"] for it in originals), server)
    ]
    questions = [{"text": "Who?", "options": ["A", "B"], "seconds": 300, "picture": it} for it in names]
    cells.append(timed(lambda: put("/api/show.json", json={"title": "Ours", "questions": questions}), server))
    cells.append(timed(download, server))
    cells.append(timed(lambda: put("/api/show", content=files[0]), server))

    host.ok("challenge.start", kind="question", key="first")
    path = eventually(lambda: host.state()["challenge"].get("picture"))
    cells.append(timed(lambda: uvloop.run(fetch(server, path, phones)), server))

    host.ok("parade.entries", on=True)
    photos = {secrets.token_hex(16): photo(it, FROM_THE_PAGE) for it in range(guests)}
    for number, secret in enumerate(photos):
        Caller(server.ws_url).join(f"Guest {number}", secret).close()
    return [*cells, timed(lambda: uvloop.run(enter(server, photos)), server)]


@click.command(help=__doc__)
def main() -> None:
    steps = "Adding the pictures", "Saving the show", "Downloading it", "Uploading it", "Fetching one", "The photos"
    header("Pictures", "Phones", "Photos", *steps)
    for sizes in ((3, 10, 10), (100, 10_000, 200)):
        with rig() as bench, (server := bench.serve()).http() as http, closing(Caller(server.ws_url)) as host:
            row(*sizes, *measure(server, http, host.join("Host", moderatorSecret=SECRET), *sizes))


if __name__ == "__main__":
    main()
