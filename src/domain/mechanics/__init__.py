"""One folder for each thing that the crowd does. A folder's `mechanic.py` is found by itself."""

from importlib import import_module
from pkgutil import iter_modules

from hellowin.mechanic import Mechanic


def shipped() -> list[type[Mechanic]]:
    modules = [import_module(f".{folder.name}.mechanic", __name__) for folder in iter_modules(__path__)]
    return [
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Mechanic) and kind.__module__ == module.__name__
    ]
