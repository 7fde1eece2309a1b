"""The routes of a room's show: its public words and logo, and all that the host edits it with.

A host's files are read in another process, which starts on first use. A thread would take the interpreter from the
loop at every row that a commit writes, and a large picture would swell the server.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from typing import Annotated, Any
from weakref import WeakKeyDictionary

import msgspec
from anyio import move_on_after, to_process
from litestar import Response, delete, get, put
from litestar.exceptions import NotFoundException
from litestar.handlers import HTTPRouteHandler
from litestar.params import FromPath, QueryParameter
from litestar.response import Stream
from msgspec.structs import replace

from ....application.shows.show_cache import ReadShow
from ....domain.engine.story.problem import Problem
from ....domain.engine.story.show import Show
from ....domain.mechanics.question.show import QUESTIONS, Questions
from ....domain.wire.base import Message, Refused
from ....domain.wire.internal import ChosenShow
from ....languages.shipped import ENGLISH
from ....settings.content import load_catalog, read_upload
from ....shows import files
from ....shows.faults import ShowError, ShowFault, fault_of
from ....shows.picture_fields import MOST_UPLOAD_BYTES, Originals, with_pictures
from ....shows.tables import Reading
from ....shows.wifi import wifi_svg
from ....shows.words import WordedShow
from ..failures import AnyRequest
from ..headers import request_headers
from ..pages.static import Asset, asset_of
from ..scope import gateway_of

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
HOSTS_WORDS = ("cue.", "ahead.", "panel.", "start.", "workbook.")
MOST_READING_S = 15  # less than the editor waits

Preview = Annotated[bool, QueryParameter(description="Check and answer, but leave the show as it is")]
Spoken = Annotated[str, QueryParameter(description="A language's code. One that does not ship gets English")]
Phone = Annotated[bool, QueryParameter(description="Without the phrases that only a host sees")]
Small = Annotated[bool, QueryParameter(description="As a WebP of at most 4 KB, for a phone")]
Correct = Annotated[Reading | None, QueryParameter(description="How the column `correct` names the right answers")]
Revision = Annotated[int | None, QueryParameter(ge=0, lt=2**53, description="Refuse unless this is the latest")]


class EditedShow(Message):
    revision: int
    acts_wait: bool
    show: dict[str, Any]


class ReadQuestions(Message):
    revision: int
    questions: Questions
    notes: list[ShowFault]


def public_show_routes() -> list[HTTPRouteHandler]:
    made: WeakKeyDictionary[ReadShow, dict[str, Asset]] = WeakKeyDictionary()

    async def current(request: AnyRequest) -> tuple[WordedShow, dict[str, Asset]]:
        show = await gateway_of(request).show.for_guests()
        return show.worded, made.setdefault(show, {})

    @get("/api/words/{language:str}", summary="The show's phrases by their keys", media_type="application/json")
    async def words(language: FromPath[str], request: AnyRequest, phone: Phone = False) -> Response[bytes]:
        show, assets = await current(request)
        spoken = language if language in show.words else ENGLISH
        name, left_out = (f"{spoken} for a phone", HOSTS_WORDS) if phone else (spoken, ())
        if name not in assets:
            said = {key: text for key, text in show.words_in(spoken).items() if not key.startswith(left_out)}
            assets[name] = asset_of(msgspec.json.encode(said), b"application/json")
        return _answer(assets[name], request)

    @get("/api/logo", summary="The show's logo", media_type="image/png")
    async def logo(request: AnyRequest, small: Small = False) -> Response[bytes]:
        show, assets = await current(request)
        if not show.show.logo:
            raise NotFoundException("This show has no logo.")
        if "logo" not in assets:
            from ....shows.logo import served_logos

            png, webp = await asyncio.to_thread(served_logos, show.show.logo)
            assets["logo"], assets["small logo"] = asset_of(png, b"image/png"), asset_of(webp, b"image/webp")
        return _answer(assets["small logo" if small else "logo"], request)

    return [words, logo]


def moderator_show_routes() -> list[HTTPRouteHandler]:
    """For a router at `/api` that lets in only the moderator."""
    large = MOST_UPLOAD_BYTES

    @get("/show", summary="The room's show, as TOML", media_type="application/toml")
    async def download(request: AnyRequest) -> Stream:
        show = (await _latest(request))[1]
        pictures = await gateway_of(request).show.pictures.files_of(show)
        text = await to_process.run_sync(files.toml_of, show)

        async def pieces() -> AsyncIterator[bytes]:
            for piece in with_pictures(text, pictures):
                yield piece
                await asyncio.sleep(0)

        return Stream(pieces(), media_type="application/toml", headers=_saved_as("show.toml"))

    @put("/show", summary="Replace the show with a TOML file", request_max_body_size=large)
    async def upload(request: AnyRequest, revision: Revision = None, preview: Preview = False) -> EditedShow:
        return await _save(request, files.upload_of_toml, revision, preview)

    @get("/show.json", summary="The room's show, for an editor")
    async def edit(request: AnyRequest) -> EditedShow:
        return _edited(*await _latest(request))

    @put("/show.json", summary="Replace the show with the same as JSON", request_max_body_size=large)
    async def save(request: AnyRequest, revision: Revision = None, preview: Preview = False) -> EditedShow:
        return await _save(request, files.upload_of_json, revision, preview)

    @delete("/show", summary="Go back to the server's show", status_code=200)
    async def drop(request: AnyRequest) -> EditedShow:
        own = gateway_of(request).show
        return _edited(await own.save(None), own.servers.worded.show)

    @get("/shows", summary="The shows that ship, with their words")
    async def shipped() -> dict[str, Any]:
        shows = {name: files.read_show(name) for name in files.shipped_shows()}
        return {name: {"show": files.document_of(it.show), "words": it.words} for name, it in shows.items()}

    @put("/questions", summary="Replace the questions with a .csv or .xlsx table", request_max_body_size=large)
    async def import_questions(request: AnyRequest, preview: Preview = False, correct: Correct = None) -> ReadQuestions:
        questions, notes, originals = await _read_table(await request.body(), correct)
        await gateway_of(request).show.pictures.add(originals)
        chosen, show = await _latest(request)
        show = await to_process.run_sync(files.storable, replace(show, **{QUESTIONS.name: questions}))
        return ReadQuestions((await _keep(request, show, chosen.revision, preview)).revision, questions, notes)

    @get("/questions/template.xlsx", summary="A workbook of questions to fill in", media_type=XLSX)
    async def workbook_template(language: Spoken = ENGLISH) -> Response[bytes]:
        from ....shows.tables.template import template_xlsx

        return _file(template_xlsx(language), "questions.xlsx", XLSX)

    @get("/questions/template.csv", summary="The same, as CSV", media_type="text/csv")
    async def csv_template(language: Spoken = ENGLISH) -> Response[bytes]:
        from ....shows.tables.template import template_csv

        return _file(template_csv(language), "questions.csv", "text/csv")

    @get("/results.xlsx", summary="Standings, teams and answers, as a workbook", media_type=XLSX)
    async def results(request: AnyRequest, language: Spoken = ENGLISH) -> Response[bytes]:
        from .workbook import results_workbook

        words = files.classic().words_in(language) | (await _latest(request))[1].words.get(language, {})
        return _file(await results_workbook(gateway_of(request).queries, words), "hellowin-results.xlsx", XLSX)

    @get("/wifi.svg", summary="The show's Wi-Fi, as a QR code", media_type="image/svg+xml")
    async def wifi_code(request: AnyRequest) -> bytes:
        wifi = (await _latest(request))[1].wifi
        if wifi is None:
            raise NotFoundException("This show names no Wi-Fi.")
        return wifi_svg(wifi)

    templates = [workbook_template, csv_template]
    return [download, upload, edit, save, drop, shipped, import_questions, *templates, results, wifi_code]


async def show_for_new_room(text: str, title: str | None = None) -> files.Upload:
    """`text` is the name of a show that ships, or TOML, and never a path. Raises `Refused`."""
    try:
        if text in files.shipped_shows():
            show, originals = files.Upload(files.read_show(text, load_catalog().show).show, {})
        elif "=" not in text:  # so it was meant as a name
            raise Refused("bad request", detail=f"The shows that ship are: {', '.join(files.shipped_shows())}")
        else:
            show, originals = await to_process.run_sync(read_upload, files.upload_of_toml, text.encode())
        if title:
            titled = await asyncio.to_thread(files.show_of, files.document_of(show) | {"title": title}, type(show))
            show = titled if text in files.shipped_shows() else await to_process.run_sync(files.storable, titled)
    except (ShowError, UnicodeError) as error:
        raise Refused("bad request", detail=str(error)) from None
    return files.Upload(show, originals)


async def _read_table(data: bytes, correct: Reading | None) -> tuple[Questions, list[ShowFault], Originals]:
    with move_on_after(MOST_READING_S):  # the limits on a workbook's size do not bound the work that it can ask for
        return await to_process.run_sync(files.questions_of_table, data, correct, cancellable=True)
    raise ShowError(fault_of(Problem("slow-table", "it takes too long to read. Copy the questions into a new file")))


async def _latest(request: AnyRequest) -> tuple[ChosenShow, Show]:
    chosen, show = await gateway_of(request).show.latest()
    return chosen, show.worded.show


async def _save(
    request: AnyRequest, read: Callable[..., files.Upload], revision: int | None, preview: bool
) -> EditedShow:
    show, originals = await to_process.run_sync(read_upload, read, await request.body())
    await gateway_of(request).show.pictures.add(originals)
    return await saved(request, show, revision, preview)


async def saved(request: AnyRequest, show: Show, revision: int | None, preview: bool) -> EditedShow:
    return _edited(await _keep(request, show, revision, preview), show)


async def _keep(request: AnyRequest, show: Show, revision: int | None, preview: bool) -> ChosenShow:
    own = gateway_of(request).show
    if not preview:
        return await own.save(show, revision)
    own.check(show)
    return (await own.latest())[0]


def _edited(chosen: ChosenShow, show: Show) -> EditedShow:
    return EditedShow(chosen.revision, chosen.acts_wait, files.document_of(show))


def _answer(asset: Asset, request: AnyRequest) -> Response[bytes]:
    status, headers, body = asset.respond(request_headers(dict(request.scope)))
    return Response(body, status_code=status, headers={name.decode(): value.decode() for name, value in headers})


def _file(body: bytes, name: str, media_type: str) -> Response[bytes]:
    return Response(body, media_type=media_type, headers=_saved_as(name))


def _saved_as(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{name}"'}
