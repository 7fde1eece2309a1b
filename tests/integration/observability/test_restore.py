"""`hellowin backup` and `hellowin restore`."""

import asyncio
import re
from contextlib import closing
from itertools import count

import pytest
from click.testing import CliRunner
from redis import Redis

from hellowin.application.backups import restoring
from hellowin.application.errors import StartupError
from hellowin.entrypoints.commands.data.backup import backup as backup_command
from hellowin.entrypoints.commands.data.backup import take_backup
from hellowin.entrypoints.commands.data.restore import restore as restore_command
from hellowin.entrypoints.composition.gardens import open_gardens
from hellowin.entrypoints.server.preflight import check_stores, own_folder
from hellowin.settings.variables import load_settings
from tests.fixtures.evening import HERE, restore_sqlite
from tests.fixtures.school.stored import BACKUP
from tests.integration.observability.watching import plant
from tests.support.processes import eventually


def run(command, *arguments, stdin=None, **settings):
    environ = {f"HELLOWIN_{name.upper()}": str(value) for name, value in settings.items()}
    return CliRunner().invoke(command, list(map(str, arguments)), input=stdin, env=environ)


def settings_of(**settings):
    return load_settings({f"HELLOWIN_{name.upper()}": str(value) for name, value in settings.items()})


def contents(**settings):
    return asyncio.run(take_backup(settings_of(**settings)))


@pytest.fixture
def evening(tmp_path):
    """The settings of a stored evening, which has been backed up to `saved`."""
    restore_sqlite(HERE / "format-1", tmp_path / "evening")
    assert run(backup_command, tmp_path / "saved", data_dir=tmp_path / "evening").exit_code == 0
    return {"data_dir": tmp_path / "evening"}


@pytest.mark.quick_case("redis")
def test_an_evening_comes_back_from_a_wipe_and_from_a_live_backup(start_server, backend, dial, moderate, tmp_path):
    server = start_server(scene_stage_max="4", **backend)
    ann = dial(server).join("Ann")
    ann.ok("click", element="pumpkin-1")
    plant(ann)
    assert "1 player and 1 garden" in run(backup_command, tmp_path / "live", **server.settings).output
    assert "Stop it" in str(run(restore_command, tmp_path / "live", **server.settings).exception)
    ann.ok("click", element="pumpkin-1")
    moderate(server).ok("wipe", round=1)
    eventually(lambda: (garden := ann.call("garden.state").get("garden")) and not garden["plots"][0])

    for source, clicks in ((["--before-round", 2], 2), ([tmp_path / "live"], 1)):
        server.popen.terminate()
        server.popen.wait()
        assert "Nothing was changed" in str(run(restore_command, "--before-round", 9, **server.settings).exception)
        assert "Restored round 1" in run(restore_command, *source, **server.settings).output
        ann = dial(server.start()).connect(ann.secret)
        me = ann.ok("me")["player"]
        assert (me["name"], me["clicks"], ann.state()["round"]) == ("Ann", clicks, 1)
        assert ann.ok("garden.state")["garden"]["plots"][0]
        assert moderate(server).ok("health")["problems"] == []


def test_a_backup_goes_to_redis_with_garden_servers_and_back_unchanged(evening, tmp_path, start_redis):
    url = start_redis().url
    there = {"data_dir": tmp_path / "there", "redis_url": url, "garden_redis_urls": f"{url[:-1]}1,{url[:-1]}2"}
    assert run(restore_command, tmp_path / "saved", **there).exit_code == 0
    piped = run(backup_command, "-", **there).stdout_bytes
    assert run(restore_command, "-", stdin=piped, data_dir=tmp_path / "back").exit_code == 0

    original = contents(**evening)
    assert original.rooms[0].gardens
    assert contents(**there) == contents(data_dir=tmp_path / "back") == original
    with closing(open_gardens(settings_of(**there))) as moved, closing(open_gardens(settings_of(**evening))) as first:
        assert moved.counts() == first.counts()


def test_what_a_restore_replaces_can_be_restored(evening, tmp_path):
    original, empty = contents(**evening), {"data_dir": tmp_path / "empty"}
    asyncio.run(check_stores(settings_of(**empty)))
    run(backup_command, tmp_path / "nothing", **empty)
    run(restore_command, tmp_path / "nothing", **evening)
    assert contents(**evening) == contents(**empty)

    [replaced] = (evening["data_dir"] / "backups").glob("before-restore-*")
    run(restore_command, replaced, **evening)
    assert contents(**evening) == original


def test_a_damaged_store_is_set_aside_and_restored(evening, tmp_path, backend):
    target = {"data_dir": tmp_path / "target", **backend}
    run(restore_command, tmp_path / "saved", **target)
    if backend:
        Redis.from_url(backend["redis_url"]).set("hellowin:records", "boo")
    else:
        (tmp_path / "target/room.sqlite").write_bytes(b"boo")

    assert "could not be read" in run(restore_command, tmp_path / "saved", **target).output
    assert contents(**target) == contents(**evening)
    if backend:
        redis = Redis.from_url(backend["redis_url"])
        assert redis.mget(redis.keys("hellowin:before-restore-*:records")) == [b"boo"]
    else:
        assert [it.read_bytes() for it in tmp_path.glob("target/backups/*/room.sqlite")] == [b"boo"]


def test_no_server_starts_on_half_a_restore_which_can_be_finished_or_undone(tmp_path, backend, monkeypatch):
    target, replace_gardens = {"data_dir": tmp_path / "target", **backend}, restoring._replace_gardens
    asyncio.run(check_stores(settings_of(**target)))

    def interrupt_at_the_third_room(*arguments):
        if next(rooms) == 2:
            raise KeyboardInterrupt
        replace_gardens(*arguments)

    def interrupted():
        with monkeypatch.context() as patch:
            patch.setattr(restoring, "_replace_gardens", interrupt_at_the_third_room)
            run(restore_command, BACKUP, **target)
        with pytest.raises(StartupError, match="A restore did not finish") as refused:
            asyncio.run(check_stores(settings_of(**target)))
        return str(refused.value)

    rooms = count()
    interrupted()
    assert run(restore_command, BACKUP, **target).exit_code == 0
    asyncio.run(check_stores(settings_of(**target)))
    whole, rooms = contents(**target), count()
    assert len(whole.rooms) == 12
    assert run(restore_command, re.search("hellowin restore (.+)`", interrupted())[1], **target).exit_code == 0
    asyncio.run(check_stores(settings_of(**target)))
    assert contents(**target) == whole


def test_the_drafts_that_a_kill_left_are_cleared_but_no_other_programs(evening, tmp_path):
    data = evening["data_dir"]
    left = [data / ".draft-1/room.sqlite", data / "backups/.draft-2/x.hellowin", tmp_path / ".draft-3/mine"]
    for draft in (*left, others := tmp_path / ".draft-4/letter"):
        draft.parent.mkdir()
        draft.touch()
    run(backup_command, tmp_path / "mine", **evening)
    with own_folder(settings_of(**evening)):
        assert list(tmp_path.rglob(".draft-*")) == [others.parent]


@pytest.mark.parametrize(
    ("spoil", "said"),
    [
        (lambda _: b"", "is not a file from"),
        (lambda data: b"SQLite format 3\0" + data, "is not a file from"),
        (lambda data: data[: data.index(b"\n") + 1], "cut short"),
        (lambda data: data[:-1], "cut short"),
        (lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:], "damaged"),
        (lambda data: data.replace(b"room format ", b"room format 9", 1), "Upgrade"),
    ],
)
def test_a_bad_file_is_named_and_changes_nothing(evening, tmp_path, spoil, said):
    before, bad = contents(**evening), tmp_path / "bad"
    bad.write_bytes(spoil((tmp_path / "saved").read_bytes()))
    line = str(run(restore_command, bad, **evening).exception)
    assert line.startswith(str(bad))
    assert said in line
    assert contents(**evening) == before


def test_a_backup_is_private_and_replaces_a_file_only_when_told_to(evening, tmp_path):
    notes = tmp_path / "notes"
    notes.write_text("mine")
    assert "--force" in str(run(backup_command, notes, **evening).exception)
    assert "no room" in str(run(backup_command, notes, "--force", data_dir=tmp_path / "nowhere").exception)
    assert notes.read_text() == "mine"
    assert run(backup_command, notes, "--force", **evening).exit_code == 0
    assert notes.stat().st_mode & 0o777 == 0o600
