"""Turning `HELLOWIN_POLICY` or `--policy` into a policy, or into one line that says why not."""

import importlib.util
import inspect
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import cast

from ..application.errors import StartupError
from ..domain.policy.interface import RitualPolicy

DEFAULT_POLICY = "lockstep"
GROUP = "hellowin.policies"
_METHODS = {name: method for name, method in vars(RitualPolicy).items() if not name.startswith("_")}


class _Unusable(Exception):
    """A fault that is already put into words."""


def load_policy(spec: str = DEFAULT_POLICY) -> RitualPolicy:
    """Build `module:Class`, `file.py:Class` or an installed entry point's class, with no arguments."""
    try:
        policy = _find(spec)()
        _check_methods(policy)
    except (Exception, SystemExit) as error:
        reason = str(error) if isinstance(error, _Unusable) else f"{type(error).__name__}: {error}"
        raise StartupError(" ".join(f"Cannot use the policy '{spec}': {reason}".split())) from error
    return cast(RitualPolicy, policy)


def is_shipped(spec: str) -> bool:
    return spec in ("lockstep", "relay", "race")


def _find(spec: str) -> Callable[[], object]:
    source, _, name = spec.rpartition(":")  # the last colon, since a Windows path has one of its own
    if not source or not name.isidentifier():
        return _installed(spec)
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))  # last, so that a stray file cannot stand in for a library
    module = _import_file(Path(source).expanduser()) if source.endswith(".py") else importlib.import_module(source)
    if not callable(getattr(module, name, None)):
        raise _Unusable(f"{getattr(module, '__file__', None) or source} has no class {name}")
    return cast(Callable[[], object], getattr(module, name))


def _import_file(path: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location("hellowin_policy_file", path)
    if spec is None or spec.loader is None or not path.is_file():
        raise _Unusable(f"there is no file {path.absolute()}")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _installed(name: str) -> Callable[[], object]:
    from importlib.metadata import entry_points  # slow to import, and needed only here

    installed = entry_points(group=GROUP)
    if name not in installed.names:
        raise _Unusable(f"give module:Class, file.py:Class or one of {', '.join(sorted(installed.names))}")
    return cast(Callable[[], object], installed[name].load())


def _check_methods(policy: object) -> None:
    for name, declared in _METHODS.items():
        _self, *arguments = inspect.signature(declared).parameters
        wanted = f"{name}(self, {', '.join(arguments)})"
        method = getattr(policy, name, None)
        # A subclass of the interface inherits its empty methods.
        if not callable(method) or getattr(method, "__func__", None) is declared:
            raise _Unusable(f"it lacks the method {wanted}")
        if inspect.iscoroutinefunction(method):
            raise _Unusable(f"{wanted} must not be async")
        try:
            inspect.signature(method).bind(*arguments)
        except TypeError:
            raise _Unusable(f"its method {name} must be {wanted}") from None
