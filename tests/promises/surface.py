"""What a program can lean on, as JSON. Any release can run this, to record its own."""

import inspect
import json
from dataclasses import is_dataclass

from anywidget import AnyWidget

import jeux_calcul
from jeux_calcul.cli import main

_BY_CHANCE_OR_PRIVATE = {("SumoBoard", "position"), "view"}


def is_widget(thing):
    return isinstance(thing, type) and issubclass(thing, AnyWidget)


def parameters(function):
    """Each as its name, whether a position may give it, and its default."""
    return [
        [p.name, p.kind.name, "required" if p.default is p.empty else repr(p.default)]
        for p in inspect.signature(function).parameters.values()
        if p.name != "self" and p.kind is not p.VAR_KEYWORD
    ]


def members(kind):
    ours = (base for base in kind.__mro__ if base.__module__.startswith("jeux_calcul"))
    names = {name for base in ours for name in vars(base)}
    names |= set(kind.__dataclass_fields__ if is_dataclass(kind) else ())
    return sorted(name for name in names if not name.startswith("_"))


def functions():
    """Functions, constructors and methods."""
    found = {}
    for name in jeux_calcul.__all__:
        if callable(thing := getattr(jeux_calcul, name)):
            found[name] = parameters(thing)
        if isinstance(thing, type) and not is_widget(thing):
            methods = (m for m in members(thing) if inspect.isroutine(getattr(thing, m, None)))
            found |= {f"{name}.{m}": parameters(getattr(thing, m)) for m in methods}
    return found


def traits(widget):
    """Each with its value."""
    names = sorted(widget.traits().keys() - AnyWidget.class_traits().keys())
    return {
        name: repr(getattr(widget, name))
        for name in names
        if not name.startswith("_")
        and _BY_CHANCE_OR_PRIVATE.isdisjoint({name, (type(widget).__name__, name)})
    }


def commands():
    """For each, what each flag and argument takes."""
    return {
        name: {
            flag if flag.startswith("-") else f"argument {place}": _takes(parameter)
            for place, parameter in enumerate(command.params)
            for flag in parameter.opts
        }
        for name, command in main.commands.items()
    }


def _takes(parameter):
    info = parameter.to_info_dict()
    told = {key: info.get(key) for key in ("required", "nargs", "multiple", "is_flag", "envvar")}
    told["default"] = info["default"] if isinstance(info["default"], str | int) else None
    told["choices"] = info["type"].get("choices")
    return json.loads(json.dumps({key: value for key, value in told.items() if value}))
