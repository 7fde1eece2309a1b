"""A show's pictures, from its file to the store and back."""

import asyncio
import tomllib

import msgspec
import pytest

from hellowin.application.messages import Blob
from hellowin.application.ports import Quota
from hellowin.application.rooms.traits import FIRST_ROOM
from hellowin.application.shows import room_pictures
from hellowin.domain.engine.story.picture import blob_of, name_of
from hellowin.domain.engine.story.show import show_with
from hellowin.domain.wire.base import Refused
from hellowin.domain.wire.internal import ChosenShow, SetShow
from hellowin.mechanic import Picture, ShowField, picture_address
from hellowin.shows import files, picture_fields
from hellowin.shows.faults import ShowError
from hellowin.shows.picture_copies import check_originals
from hellowin.shows.picture_fields import pictures_of, with_pictures
from hellowin.shows.stored import id_of, stored_form
from tests.support.pictures import as_text, colour_of, noise, opened, plain
from tests.support.venue import Venue, in_virtual_time

RED, BLUE = plain("red"), plain("blue")


def toml_with(*pictures):
    question = '[[questions]]\ntext = "Who?"\noptions = ["Ann", "Bob"]\npicture = "{}"\n'
    given = (as_text(it) if isinstance(it, bytes) else it for it in pictures)
    return ('title = "Faces"\n' + "".join(map(question.format, given))).encode()


async def upload(venue, *pictures, over=None):
    show, originals = files.upload_of_toml(toml_with(*pictures))
    await venue.gateway.show.pictures.add(originals)
    await venue.gateway.show.save(show, over)
    return show


async def stored(venue):
    return {it for it in await venue.backend.blobs.sizes(FIRST_ROOM) if not it.startswith("show-")}


async def fetch(venue, address):
    return await venue.gateway.show.pictures.copy(*address.split("/")[2:])


def blobs(*pictures):
    return {blob_of(name_of(it)) for it in pictures}


@in_virtual_time
async def test_a_picture_is_held_while_a_show_names_it_and_no_longer():
    async with Venue() as venue:
        show = await upload(venue, RED, BLUE, RED)
        assert len(stored_form(show)) < 5000
        await venue.backend.blobs.drop_loose(2**53)
        assert await stored(venue) == blobs(RED, BLUE)
        assert blobs(RED, BLUE) < {it.id for it in (await venue.backend.store.load(with_blobs=True)).blobs}

        await venue.stop_ticker()
        venue.start_ticker()
        await upload(venue, name_of(BLUE))
        assert await stored(venue) == blobs(BLUE)
        with pytest.raises(ShowError, match="questions 1 picture: the server no longer has this picture"):
            await venue.gateway.show.save(show)
        await venue.gateway.show.save(None)
        assert await stored(venue) == set()


@in_virtual_time
async def test_the_pictures_of_a_refused_save_wait_for_the_next_try():
    async with Venue() as venue:
        with pytest.raises(Refused, match="show changed"):
            await upload(venue, RED, over=7)
        assert pictures_of(await upload(venue, name_of(RED))).keys() == {name_of(RED)}


@in_virtual_time
async def test_the_room_refuses_a_show_whose_picture_went_while_it_was_being_saved():
    async with Venue() as venue:
        data = stored_form(files.show_of_toml(toml_with(RED)))
        await venue.backend.blobs.add(FIRST_ROOM, [Blob(id_of(data), data)], Quota(10**6), 0)
        with pytest.raises(Refused, match="busy"):
            await venue.gateway.queries.ask(SetShow(id_of(data)), ChosenShow)
        await upload(venue, BLUE)


@in_virtual_time
async def test_each_address_gives_its_own_copy_and_one_reading_of_the_store_serves_a_crowd():
    async with Venue() as venue:
        name = name_of(picture := noise((200, 100)))
        await upload(venue, picture)
        await venue.stop_ticker()
        reads, get = [], venue.backend.blobs.get
        venue.backend.blobs.get = lambda *key: reads.append(key) or get(*key)
        addresses = [picture_address(name, it / 6) for it in range(7)]
        copies = await asyncio.gather(*(fetch(venue, it) for it in addresses * 100))

        assert len(reads) == 1
        assert len({it.small for it in copies}) == 7
        assert [it.large is not None for it in copies[:7]] == [False] * 6 + [True]
        assert {opened(it.small).size for it in copies} == {(200, 100)}
        assert not any(name.removeprefix("picture-") in it for it in addresses)
        show = (await venue.backend.blobs.sizes(FIRST_ROOM)).keys() - blobs(picture)
        for blob, key in (blob_of(name), name), (blob_of(name), "6"), (*show, "title"):
            assert await venue.gateway.show.pictures.copy(blob, key) is None


@in_virtual_time
async def test_a_download_has_the_pictures_and_loses_nothing_by_going_round_again():
    async def download(show):
        pictures = await venue.gateway.show.pictures.files_of(show)
        return b"".join(with_pictures(files.toml_of(show), pictures))

    async with Venue() as venue:
        first = await download(await upload(venue, RED, noise((90, 90))))
    async with Venue() as venue:
        show, originals = files.upload_of_toml(first)
        await venue.gateway.show.pictures.add(originals)
        assert await download(show) == first
    red = picture_fields.from_base64(tomllib.loads(first.decode())["questions"][0]["picture"], ())
    assert colour_of(red) == (255, 0, 0)


@in_virtual_time
async def test_the_servers_own_show_has_pictures_beside_its_file(tmp_path):
    (tmp_path / "ann.png").write_bytes(RED)
    (tmp_path / "show.toml").write_bytes(toml_with("ann.png"))
    worded, originals = files.read_with_pictures(str(tmp_path))
    async with Venue() as venue:
        own = venue.gateway.show
        own.pictures = room_pictures.RoomPictures(FIRST_ROOM, own.blobs, originals, own.clock, own.quota)
        assert colour_of((await fetch(venue, picture_address(name_of(RED)))).small) == (255, 0, 0)
        await own.blobs.drop_loose(2**53)
        await own.save(worded.show)
        assert await stored(venue) == blobs(RED)


@in_virtual_time
async def test_a_bad_picture_is_refused_with_its_place_and_a_room_has_only_so_much_space():
    async with Venue() as venue:
        with pytest.raises(ShowError, match="questions 2 picture: it is not a whole"):
            await upload(venue, RED, b"<svg/>")
        venue.gateway.show.pictures.quota = Quota(10_000)
        with pytest.raises(Refused, match="no space"):
            await upload(venue, noise((300, 300)))


def test_a_file_that_is_missing_or_no_picture_is_named_and_an_upload_can_name_none(tmp_path):
    (tmp_path / "show.toml").write_bytes(toml_with("ann.png"))
    with pytest.raises(ShowError, match=r"line 5, questions 1 picture: cannot read .*ann\.png"):
        files.read_with_pictures(str(tmp_path))
    (tmp_path / "ann.png").write_bytes(RED[:50])
    with pytest.raises(ShowError, match="questions 1 picture: it is not a whole"):
        check_originals(files.read_with_pictures(str(tmp_path))[1])
    with pytest.raises(ShowError, match="must be a picture as base64"):
        files.upload_of_toml(toml_with(str(tmp_path / "ann.png")))


class Portrait(msgspec.Struct):
    faces: dict[str, Picture]


def test_any_mechanic_can_declare_pictures_up_to_the_limit():
    kind = show_with((ShowField("gallery", tuple[Portrait, ...], (), "", ""),))

    def upload_of(faces):
        return files.upload_of_json(msgspec.json.encode({"title": "Ours", "gallery": [{"faces": faces}]}), kind)

    show, originals = upload_of({"ann": as_text(RED)})
    assert pictures_of(show) == {name_of(RED): ("gallery", 0, "faces", "ann")}
    assert originals[name_of(RED)].file == RED
    with pytest.raises(ShowError, match="at most 200 pictures"):
        upload_of({str(it): name_of(b"%d" % it) for it in range(201)})
