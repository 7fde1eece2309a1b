"""What stops the server from starting is said in one line."""

import json
import shlex
import socket

import pytest

from tests.support.processes import Server, eventually, free_port


def refusal_of(tmp_path, *arguments, **settings):
    server = Server(tmp_path, *arguments, **settings).start_failing()
    [line] = server.log.splitlines()
    return line


@pytest.mark.parametrize(
    ("arguments", "settings", "says"),
    [
        ([], {"walk_speed": "fast"}, "HELLOWIN_WALK_SPEED must be units a second"),
        ([], {"data_dir": "/dev/null/data"}, "HELLOWIN_DATA_DIR must be a folder"),
        (["--workers", "2"], {}, "needs Redis"),
        ([], {"role": "ticker"}, "needs HELLOWIN_REDIS_URL"),
    ],
)
def test_a_wrong_setting(tmp_path, arguments, settings, says):
    assert says in refusal_of(tmp_path, *arguments, **settings)


def test_an_unreachable_redis_whose_password_is_not_shown(tmp_path):
    line = refusal_of(tmp_path, redis_url=f"redis://:hunter2@127.0.0.1:{free_port()}")
    assert "HELLOWIN_REDIS_URL" in line
    assert "hunter2" not in line


@pytest.mark.parametrize("setting", ["redis_url", "garden_redis_urls"])
def test_a_redis_option_that_does_not_exist(tmp_path, setting):
    assert "rediss:// (TLS)" in refusal_of(tmp_path, **{setting: f"redis://127.0.0.1:{free_port()}?ssl=true"})


def test_a_redis_url_that_asks_for_text_is_used_all_the_same(start_server, start_redis, dial):
    server = start_server(redis_url=f"{start_redis().url}?decode_responses=True")
    assert dial(server).join("Ann").ok("garden.state")["garden"]


def test_a_busy_port_even_one_that_offers_to_share(tmp_path):
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal_of(tmp_path, "--port", str(port))


def test_a_variable_that_is_no_setting_is_only_warned_of(start_server):
    assert "are ignored: HELLOWIN_SECRET." in start_server(secret="guess").log


def test_a_data_folder_in_use(tmp_path, start_server):
    start_server()
    assert "Another Hellowin is using" in refusal_of(tmp_path)


@pytest.mark.quick_case("embedded")
def test_a_generated_secret_stays_out_of_the_log_and_is_shown_and_renewed_by_a_command(
    tmp_path, start_server, backend, dial
):
    server = start_server(**backend, moderator_secret=None, data_dir=tmp_path / "Fête des morts")
    eventually(lambda: "hellowin secret" in server.log)
    old = server.run("secret").stdout.strip()
    assert len(old) >= 22
    assert dial(server).ok("connect", moderatorSecret=old)["moderator"]

    renewal = server.run("secret", "--renew")
    new = renewal.stdout.strip()
    assert "Restart the server" in renewal.stderr
    server.restart()

    assert dial(server).ok("connect", moderatorSecret=new)["moderator"]
    assert server.get("/metrics", secret=old).status_code == 401
    assert old not in server.log
    assert new not in server.log


def test_a_demo_reads_the_env_file_says_all_in_json_and_keeps_nothing(tmp_path, cleanup):
    lines = ["LOG_FORMAT=json", "DATA_DIR=kept", f"REDIS_URL=redis://127.0.0.1:{free_port()}"]
    (tmp_path / ".env").write_text("".join(f"HELLOWIN_{line}\r\n" for line in lines), encoding="utf-16")
    server = Server(tmp_path, "--demo", data_dir=None, moderator_secret=None)
    del server.env["PYTHON_DOTENV_DISABLED"]
    cleanup.callback(server.kill)
    server.start().wait_until(lambda: "The demo begins" in server.log, "the demo")

    said = "\n".join(json.loads(line)["message"] for line in server.log.splitlines())
    assert said.startswith("Read HELLOWIN_LOG_FORMAT, HELLOWIN_DATA_DIR, HELLOWIN_REDIS_URL from")
    assert not (tmp_path / "kept").exists()
    [advice] = (line for line in said.splitlines() if "--data-dir" in line)
    secret = server.run(*shlex.split(advice.partition("-m hellowin ")[2])).stdout.strip()
    assert server.get("/metrics", secret=secret).status_code == 200


def test_asking_for_the_secret_before_the_first_start_says_to_start(tmp_path, backend):
    assert "hellowin serve`" in refusal_of(tmp_path, role="secret", moderator_secret=None, **backend)
