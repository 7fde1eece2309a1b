"""`HELLOWIN_*` variables, read as people type them."""

import difflib
import operator
import os
import re
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import asdict

from ..application.errors import StartupError
from ..domain.engine.hooks.declarations import declared
from ..domain.engine.settings import Interval, Millis, Positive
from ..domain.engine.settings import Settings as MechanicSettings
from ..domain.game import Game
from ..domain.tuning import Tuning
from . import parsing
from .content import Content, load_catalog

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
Parsed = TypeVar("Parsed", bound=Struct)
_GROUPS = ("tuning", "of_plugins")  # fields of `Settings` that hold other settings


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
    guest_storage_mb: Positive = 2000
    log_format: Annotated[Literal["text", "json"], Meta(description="text or json")] = "text"
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], Meta(description="debug, info, warning or error")
    ] = "info"
    tuning: Tuning = field(default_factory=Tuning)
    of_plugins: dict[str, Any] = {}

    @property
    def folder(self) -> Path:
        return Path(os.path.expandvars(self.data_dir)).expanduser()

    def with_secret(self, generated: str) -> "Settings":
        """The store's generated moderator secret holds unless the operator has chosen one."""
        return msgspec.structs.replace(self, moderator_secret=self.moderator_secret or generated)


def game_of(content: Content, settings: Settings) -> Game:
    return Game(content.show.show, settings.tuning, catalog=content.catalog, plugin_settings=settings.of_plugins)


def variables() -> list[str]:
    kinds: list[type[Struct]] = [Settings, Tuning, *_plugins_settings()]
    return [PREFIX + name.upper() for kind in kinds for name in kind.__struct_fields__ if name not in _GROUPS]


def load_settings(environ: Mapping[str, str]) -> Settings:
    """Raises `StartupError` with one line that names the variable and what it accepts. An empty one is not set."""
    known = variables()
    for name in environ:
        if name.startswith(PREFIX) and name not in known:
            # Only near misses: platforms add variables of their own under a service's name.
            for meant in difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.9):
                raise StartupError(f"{name} is not a setting. Did you mean {meant}?")
    settings, tuning = _load(Settings, environ), _load(Tuning, environ)
    of_plugins = {name: it for kind in _plugins_settings() for name, it in asdict(_load(kind, environ)).items()}
    _check(tuning, of_plugins)
    _check_ports(settings)
    _check_folder(settings)
    # As a browser would write it in `Origin`.
    public_url = settings.public_url and re.sub(
        r"^(http:.*):80(?=/|$)|^(https:.*):443(?=/|$)", r"\1\2", settings.public_url.rstrip("/")
    )
    return msgspec.structs.replace(settings, tuning=tuning, of_plugins=of_plugins, public_url=public_url)


def doubts_about(settings: Settings, environ: Mapping[str, str]) -> list[str]:
    """What is allowed, and probably not meant."""
    doubts = []
    unknown = {name for name in environ if name.upper().startswith(PREFIX)} - {*variables()}
    if ignored := sorted(name for name in unknown if not _KUBERNETES.fullmatch(f"{name}={environ[name]}")):
        doubts.append(f"These are not settings, and are ignored: {', '.join(ignored)}. See `--help` for the options.")
    return doubts + [doubt for own in _each_mechanics(settings.tuning, settings.of_plugins) for doubt in own.doubts()]


def _load(kind: type[Parsed], environ: Mapping[str, str]) -> Parsed:
    values = {}
    for setting in msgspec.structs.fields(kind):
        text = parsing.unquoted(environ.get(PREFIX + setting.name.upper(), ""))
        if text and setting.name not in _GROUPS:
            try:
                text.encode()
                values[setting.name] = msgspec.convert(_shaped(text, setting), setting.type)
            except parsing.Ambiguous as meanings:
                raise _wrong(kind, setting.name, f"{text} can be read in two ways. Write {meanings}") from None
            except ValueError:
                raise _wrong(kind, setting.name) from None
    return kind(**values)


def _shaped(text: str, setting: msgspec.structs.FieldInfo) -> object:
    if setting.type == Interval:
        return parsing.interval(text)
    if isinstance(setting.default, tuple) and any(isinstance(it, str) for it in setting.default):
        return parsing.items(text, r"[,;/|\n]")
    if isinstance(setting.default, tuple):
        parts = parsing.items(text, r"[,;\s]")
        return parts if setting.name == "garden_redis_urls" else list(map(parsing.whole, parts))
    if isinstance(setting.default, bool):
        return True if text.lower() in _YES else False if text.lower() in _NO else None
    plain = next(iter(get_args(setting.type)), setting.type)
    if plain is int:
        return parsing.whole(text, parsing.MILLISECONDS if setting.type == Millis else parsing.NO_UNITS)
    if plain is float:
        return parsing.number(text)
    if setting.name == "public_url":
        url = text if "://" in text else f"http://{text}"
        return re.sub(r"^.*?://[^/]*", lambda origin: origin[0].lower(), url)  # a path keeps its case
    return re.sub("^warn$", "warning", text.lower()) if setting.name.startswith("log_") else text


def _check(tuning: Tuning, of_plugins: dict[str, Any]) -> None:
    for setting in msgspec.structs.fields(Tuning):
        if setting.type == Interval and operator.gt(*getattr(tuning, setting.name)):
            raise _wrong(Tuning, setting.name)
    for own in _each_mechanics(tuning, of_plugins):
        for name in own.wrong():
            raise _wrong(type(own), name)


def _plugins_settings() -> list[type[Struct]]:
    return [declared(kind, "settings") for kind in load_catalog().plugins]


def _each_mechanics(tuning: Tuning, of_plugins: dict[str, Any]) -> list[MechanicSettings]:
    values = asdict(tuning) | of_plugins
    return [msgspec.convert(values, declared(kind, "settings")) for kind in load_catalog().mechanics.values()]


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
    if get_origin(annotation) is Annotated:
        return str(get_args(annotation)[1].description)
    return _description(parts[0]) if (parts := get_args(annotation)) else f"of the type {annotation.__name__}"
