"""`HELLOWIN_*` variables, read as people type them."""

import difflib
import os
import re
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct, field

from ..application.errors import StartupError
from ..domain.mechanics import built_in
from ..domain.tuning import Interval, Millis, Positive, Stages, Tuning, Words
from . import spelling

PREFIX = "HELLOWIN_"
_REDIS_URL = r"^(rediss?://([^/\s]*@)?(\[[0-9a-fA-F:]+\]|[\w.-]+)(:\d{1,5})?(/\d*)?|unix://\S+?)(\?\S*)?$"
_PUBLIC_URL = r"^https?://(\[[0-9a-fA-F:]+\]|[\w.-]+)(:\d{1,5})?(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*/?$"
_KUBERNETES = re.compile(r"\w*(_SERVICE_(HOST|PORT)\w*|_PORT_\d+_\w+)=.*|\w*_PORT=tcp://.*")  # added for each service
_YES, _NO = ("true", "1", "yes", "y", "on", "да"), ("false", "0", "no", "n", "off", "нет")

RedisUrl = Annotated[
    str, Meta(pattern=_REDIS_URL, description="a URL such as redis://localhost:6379/0, with any password URL-encoded")
]
Secret = Annotated[str, Meta(pattern=r"^[ -~]{1,200}$", description="up to 200 ASCII letters, digits and signs")]
PublicUrl = Annotated[
    str, Meta(pattern=_PUBLIC_URL, description="an address such as https://party.example or https://example.org/party")
]
Parsed = TypeVar("Parsed", Tuning, "Settings")


class Settings(Struct, frozen=True, kw_only=True):
    data_dir: Annotated[str, Meta(pattern=r"^[^\x00-\x1f]+$", description="a folder")] = "hellowin-data"
    redis_url: RedisUrl | None = None
    garden_redis_urls: Annotated[tuple[RedisUrl, ...], Meta(description="redis:// URLs, separated by commas")] = ()
    moderator_secret: Secret | None = None
    metrics_token: Secret | None = None
    public_url: PublicUrl | None = None
    policy: Annotated[str, Meta(description="module:Class, file.py:Class or an installed name")] = "lockstep"
    show: Annotated[str, Meta(description="the name of a show that ships, or the path of a show's file")] = "classic"
    max_sockets: Positive = 20_000
    open_rooms: Annotated[bool, Meta(description="true or false")] = False
    max_rooms: Annotated[int, Meta(ge=0, le=1_000_000, description="a whole number from 0 to 1,000,000")] = 20_000
    log_format: Annotated[Literal["text", "json"], Meta(description="text or json")] = "text"
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], Meta(description="debug, info, warning or error")
    ] = "info"
    tuning: Tuning = field(default_factory=Tuning)

    @property
    def folder(self) -> Path:
        return Path(os.path.expandvars(self.data_dir)).expanduser()

    def with_secret(self, generated: str) -> "Settings":
        """The store's generated moderator secret holds unless the operator has chosen one."""
        return msgspec.structs.replace(self, moderator_secret=self.moderator_secret or generated)


def variables() -> list[str]:
    names = (*Settings.__struct_fields__, *Tuning.__struct_fields__)
    return [PREFIX + name.upper() for name in names if name != "tuning"]


def load_settings(environ: Mapping[str, str]) -> Settings:
    """Raises `StartupError` with one line that names the variable and what it accepts. An empty one is not set."""
    known = variables()
    for name in environ:
        if name.startswith(PREFIX) and name not in known:
            # Only near misses: platforms add variables of their own under a service's name.
            for meant in difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.9):
                raise StartupError(f"{name} is not a setting. Did you mean {meant}?")
    settings, tuning = _load(Settings, environ), _load(Tuning, environ)
    _check(tuning)
    _check_ports(settings)
    _check_folder(settings)
    # As a browser would write it in `Origin`.
    public_url = settings.public_url and re.sub(
        r"^(http:.*):80(?=/|$)|^(https:.*):443(?=/|$)", r"\1\2", settings.public_url.rstrip("/")
    )
    return msgspec.structs.replace(settings, tuning=tuning, public_url=public_url)


def doubts_about(settings: Settings, environ: Mapping[str, str]) -> list[str]:
    """What is allowed, and probably not meant."""
    doubts = []
    unknown = {name for name in environ if name.upper().startswith(PREFIX)} - {*variables()}
    if ignored := sorted(name for name in unknown if not _KUBERNETES.fullmatch(f"{name}={environ[name]}")):
        doubts.append(f"These are not settings, and are ignored: {', '.join(ignored)}. See `--help` for the options.")
    return doubts + [doubt for kind in built_in() for doubt in kind.doubts(settings.tuning)]


def _load(kind: type[Parsed], environ: Mapping[str, str]) -> Parsed:
    values = {}
    for setting in msgspec.structs.fields(kind):
        text = spelling.unquoted(environ.get(PREFIX + setting.name.upper(), ""))
        if text and setting.name != "tuning":
            try:
                text.encode()
                values[setting.name] = msgspec.convert(_shaped(text, setting), setting.type)
            except spelling.Ambiguous as meanings:
                raise _wrong(kind, setting.name, f"{text} can be read in two ways. Write {meanings}") from None
            except ValueError:
                raise _wrong(kind, setting.name) from None
    return kind(**values)


def _shaped(text: str, setting: msgspec.structs.FieldInfo) -> object:
    if setting.type == Interval:
        return spelling.interval(text)
    if setting.type == Words:
        return spelling.items(text, r"[,;/|\n]")
    if isinstance(setting.default, tuple):
        parts = spelling.items(text, r"[,;\s]")
        return parts if setting.name == "garden_redis_urls" else list(map(spelling.whole, parts))
    if isinstance(setting.default, bool):
        return True if text.lower() in _YES else False if text.lower() in _NO else None
    if get_args(setting.type)[0] is int:
        return spelling.whole(text, spelling.MILLISECONDS if setting.type == Millis else spelling.NO_UNITS)
    if get_args(setting.type)[0] is float:
        return spelling.number(text)
    if setting.name == "public_url":
        url = text if "://" in text else f"http://{text}"
        return re.sub(r"^.*?://[^/]*", lambda origin: origin[0].lower(), url)  # a path keeps its case
    return re.sub("^warn$", "warning", text.lower()) if setting.name.startswith("log_") else text


def _check(tuning: Tuning) -> None:
    rising = {
        it.name: getattr(tuning, it.name) for it in msgspec.structs.fields(Tuning) if it.type in (Stages, Interval)
    }
    wrong = [name for name, values in rising.items() if list(values) != sorted(values)]
    wrong += [name for kind in built_in() for name in kind.bad_settings(tuning)]
    if wrong:
        raise _wrong(Tuning, wrong[0])


def _check_ports(settings: Settings) -> None:
    urls = {
        "redis_url": [settings.redis_url],
        "garden_redis_urls": settings.garden_redis_urls,
        "public_url": [settings.public_url],
    }
    for name, values in urls.items():
        try:
            [urlsplit(url).port for url in values if url]
        except ValueError:
            raise _wrong(Settings, name) from None


def _check_folder(settings: Settings) -> None:
    try:
        if not stat.S_ISDIR(settings.folder.stat().st_mode):
            raise _wrong(Settings, "data_dir", f"{settings.folder} is a file")
    except FileNotFoundError:
        pass  # `serve` makes it
    except OSError as error:
        raise _wrong(Settings, "data_dir", f"{error.filename}: {error.strerror}") from None
    except RuntimeError:
        raise _wrong(Settings, "data_dir", "What follows its ~ is no user's name; for your home, write ~/") from None


def _wrong(kind: type[Struct], name: str, cause: str = "") -> StartupError:
    """The value is left out, since it may be a secret."""
    [setting] = (setting for setting in msgspec.structs.fields(kind) if setting.name == name)
    return StartupError(f"{PREFIX}{name.upper()} must be {_description(setting.type)}." + f" {cause}." * bool(cause))


def _description(annotation: Any) -> str:
    if get_origin(annotation) is not Annotated:
        annotation = get_args(annotation)[0]  # the part before `| None`
    return str(get_args(annotation)[1].description)
