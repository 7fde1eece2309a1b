import click
import pytest
from click.testing import CliRunner

from hellowin.entrypoints.commands.data.room_option import room_option


@click.command()
@room_option
def echo(code):
    click.echo(code)


@pytest.mark.parametrize("typed", [" k7p-d29", "/r/K7PD29", "https://example.org/party/r/k7pd29/panel#a/b"])
def test_a_room_is_named_by_its_code_or_its_address(typed):
    assert CliRunner().invoke(echo, ["--room", typed]).output == "K7PD29\n"


@pytest.mark.parametrize("typed", ["", "http://localhost:8080/", "/r/"])
def test_text_with_no_code_in_it_is_refused(typed):
    assert CliRunner().invoke(echo, ["--room", typed]).exit_code == 2
