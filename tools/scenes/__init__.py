"""Every screen and notable state, each reached as a player would reach it. Each module here adds its own."""

from importlib import import_module
from pkgutil import iter_modules

from tools.scenes.registry import SCENES as SCENES

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
