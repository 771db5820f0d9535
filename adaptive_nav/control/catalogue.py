"""The controllers, by name."""

from adaptive_nav.control.controller import Controller
from adaptive_nav.control.ultrastable.controller import Ultrastable
from adaptive_nav.model.errors import unknown_name

CONTROLLERS: dict[str, type[Controller]] = {Ultrastable.name: Ultrastable}


def find_controller(name: str) -> type[Controller]:
    try:
        return CONTROLLERS[name.strip().lower()]
    except KeyError:
        raise unknown_name("controller", name, CONTROLLERS) from None
