"""Writes the shell's types from the commands' Python signatures, by way of JSON Schema."""

import dataclasses
import json
import pkgutil
import tempfile
import typing
from importlib import import_module
from pathlib import Path
from typing import Any

import typing_extensions
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from gridshift.bridge import COMMANDS, find_command
from gridshift.play.saves.settings import Settings
from tools.workspace import NODE_MODULES, ROOT, run

OUTPUT = ROOT / "web" / "src" / "contract.d.ts"


class Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        """Each title would become a type of its own."""
        return False

    def tuple_schema(self, schema: core_schema.TupleSchema) -> dict[str, Any]:
        """In the older form that the converter reads."""
        found = super().tuple_schema(schema)
        found["items"] = found.pop("prefixItems")
        return found


def contract_names() -> dict[str, Any]:
    """The commands import these for type checkers only, so their annotations are resolved from here."""
    # Before Python 3.12, pydantic reads only the backport's TypedDict.
    vars(typing)["TypedDict"] = typing_extensions.TypedDict
    package = import_module("gridshift.play.contract")
    modules = (
        import_module(f"{package.__name__}.{each.name}") for each in pkgutil.iter_modules(package.__path__)
    )
    settings = typing.get_type_hints(Settings)
    settings = {field.name: settings[field.name] for field in dataclasses.fields(Settings)}
    changes = {name: typing.NotRequired[kind] for name, kind in settings.items()}
    return {name: value for module in modules for name, value in vars(module).items()} | {
        "SettingsView": record("SettingsView", settings),
        "SettingChanges": record("SettingChanges", changes),
    }


def record(name: str, fields: dict[str, Any]) -> Any:
    return vars(typing_extensions)["TypedDict"](name, fields)


def describe(command: str, names: dict[str, Any]) -> Any:
    function = find_command(command)
    hints = typing.get_type_hints(function, localns=names)
    result = hints.pop("return")
    del hints["context"]
    defaults = len(function.__defaults__ or ())
    for name in list(hints)[len(hints) - defaults :]:
        hints[name] = typing.NotRequired[hints[name]]
    title = command.title().replace(".", "").replace("_", "")
    return record(f"{title}Command", {"arguments": record(f"{title}Arguments", hints), "result": result})


def main() -> None:
    names = contract_names()
    commands = record("Commands", {command: describe(command, names) for command in COMMANDS})
    envelope = {
        name: names[name]
        for name in ("CommandRequest", "CommandReply", "ProgressReply", "KeptReply", "DayView")
    }
    schema = TypeAdapter(record("Contract", {"commands": commands, **envelope})).json_schema(
        schema_generator=Schema
    )
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "contract.json")
        source.write_text(json.dumps(schema), encoding="utf-8")
        OUTPUT.write_bytes(
            run(NODE_MODULES / ".bin" / "json2ts", source, "--no-additionalProperties", "--no-format")
        )


if __name__ == "__main__":
    main()
