"""Checks the types of a library function's arguments, so that the error can name the wrong one."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from types import NoneType, UnionType
from typing import ParamSpec, TypeVar, Union, get_args, get_origin

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")


def checks_types(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    """Make a function raise TypeError for any argument that does not match its annotation."""
    form = signature(function)
    allowed = {name: _classes_of(parameter.annotation) for name, parameter in form.parameters.items()}

    @wraps(function)
    def checked(*args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        for name, value in [*zip(allowed, args, strict=False), *kwargs.items()]:
            if not isinstance(value, allowed.get(name, object)):
                wanted = " or ".join(map(_name_of, allowed[name]))
                found = _name_of(type(value))
                raise TypeError(f"{function.__name__}() argument {name!r} must be {wanted}, not {found}")
        return function(*args, **kwargs)

    return checked


def _classes_of(annotation: type) -> tuple[type, ...]:
    options = get_args(annotation) if get_origin(annotation) in (UnionType, Union) else (annotation,)
    return tuple(get_origin(option) or option for option in options)


def _name_of(kind: type) -> str:
    return "None" if kind is NoneType else kind.__name__
