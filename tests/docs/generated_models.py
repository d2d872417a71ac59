"""Runs openapi-generator with its default settings, and reads the models that it writes for Kotlin, Swift and Dart.

Types come out in one notation, such as `map<list<integer>>?`, where `?` allows null. An enum is its values in braces.
"""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.docs.examples import run
from tests.servers import ROOT, program

LEFT_OUT = ...
PLAIN_TYPES = {
    **dict.fromkeys(["Int", "int"], "integer"),
    **dict.fromkeys(["BigDecimal", "Double", "num"], "number"),
    **dict.fromkeys(["Boolean", "Bool", "bool"], "boolean"),
    **dict.fromkeys(["Any", "JSONValue", "Object"], "any"),
    "String": "string",
    "ModelSource": "Source",  # Dart's generator takes `Source` for a reserved word.
}


@dataclass
class Field:
    declared: str
    decoded: str  # What the code that reads JSON gives. Only Dart's models have such code of their own.
    unset: object  # What is sent if the program gives no value.


def generate(language, folder, options=""):
    program("java")
    if not Path(sys.executable).with_name("openapi-generator-cli").exists():
        pytest.skip("openapi-generator is not installed: uv sync --group packaging")
    done = run("sh", f"openapi-generator-cli generate -g {language} {options} -i '{ROOT}/openapi.yaml'", folder)
    assert done.returncode == 0, done.stdout + done.stderr


def read_kotlin(source):
    enums = {
        name: re.findall(r'@Json\(name = "(.*?)"\)', body)
        for name, body in re.findall(r"enum class (\w+)\(.*?\{(.*?)\}", source, re.DOTALL)
    }
    fields = {}
    for key, written, default in re.findall(r'@Json\(name = "(\w+)"\)\n    val \S+: (.*?)(?: = (.*?))?,?\n', source):
        kind = _notation(re.sub(r"\w+\.", "", written), enums)
        fields[key] = Field(kind, kind, LEFT_OUT if default == "null" else default)  # Moshi writes no null.
    return fields


def read_swift(source):
    enums = {
        name: re.findall(r'case \S+ = "(.*?)"', body)
        for name, body in re.findall(r"public enum (\w+): String, Sendable.*?\{(.*?)\}", source, re.DOTALL)
    }
    keys = {name: key or name for name, key in re.findall(r'case (\w+)(?: = "(\w+)")?', source.split("CodingKeys:")[1])}
    fields = {}
    for name, written in re.findall(r"^    public var (\w+): (.*)", source, re.MULTILINE):
        kind = _notation(written.replace("[String: ", "Map<String, ").replace("[", "List<").replace("]", ">"), enums)
        fields[keys[name]] = Field(kind, kind, LEFT_OUT if f"encodeIfPresent({name}," in source else None)
    return fields


def read_dart(source):
    enums = {
        name: re.findall(r"\(r'(.*?)'\)", body)
        for name, body in re.findall(r"^enum (\w+) \{(.*?)^  ;", source, re.DOTALL | re.MULTILINE)
    }
    arguments = re.search(r"^      return \w+\((\n.*?)\n      \);", source, re.DOTALL | re.MULTILINE)[1]
    fields = {}
    for name, code in re.findall(r"\n {8}(\w+): (.*(?:\n {9,}.*)*),", arguments):
        key = re.search(r"r'(\w+)'", code)[1]
        written = re.search(rf"^  (\w.*) {name};$", source, re.MULTILINE)[1]
        assert f"json[r'{key}'] = this.{name}" in source
        default = re.search(rf"this\.{name}(?: = const (.*))?,", source)[1]
        decoded = _dart_decoded(" ".join(code.split()).replace(f"r'{key}'", "KEY"))
        fields[key] = Field(_notation(written, enums), _notation(decoded, enums), DART_DEFAULTS[default])
    return fields


DART_DEFAULTS = {None: None, "[]": [], "{}": {}}
DART_DECODERS = {
    r"mapValueOfType<(\w+)>\(json, KEY\)": r"\1?",
    r"mapCastOfType<(.*)>\(json, KEY\)": r"Map<\1>?",
    r"num\.parse\('\$\{json\[KEY\]\}'\)": "num",
    r"json\[KEY\] == null \? null : num\.parse\('\$\{json\[KEY\]\}'\)": "num?",
    r"(\w+)\.fromJson\(json\[KEY\]\)": r"\1?",
    r"(\w+)\.listFromJson\(json\[KEY\]\)": r"List<\1>?",
    r"(\w+)\.mapFromJson\(json\[KEY\]\)": r"Map<String, \1>?",
    r"json\[KEY\] is Iterable \? \(json\[KEY\] as Iterable\)\.cast<(\w+)>.* : const \[\]": r"List<\1>?",
    r"json\[KEY\] == null \? const \{\} : .* \(v as List\)\.map\(\(value\) => value as (\w+)\).*": (
        r"Map<String, List<\1>>?"
    ),
}


def _dart_decoded(code):
    """Give the type that an expression reads. One that reads null as an empty list or map counts as allowing null."""
    if code.endswith("!"):
        return _dart_decoded(code[:-1]).removesuffix("?")
    for pattern, kind in DART_DECODERS.items():
        if match := re.fullmatch(pattern, code.removesuffix(" ?? const {}")):
            return match.expand(kind)
    raise AssertionError(f"This reads JSON in a way that is not known here: {code}")


def _notation(written, enums):
    def rename(word):
        return enum(enums[word[0]]) if word[0] in enums else PLAIN_TYPES.get(word[0], word[0])

    return re.sub(r"\w+", rename, written.replace("Map<String, ", "map<").replace("List<", "list<"))


def enum(values):
    return "{" + "|".join(sorted(values)) + "}"


GENERATORS = {
    "kotlin": ("src/main/**/models/*.kt", r"^(?:data )?class (\w+)", read_kotlin),
    "swift6": ("Sources/*/Models/*.swift", r"^public (?:struct|final class) (\w+)", read_swift),
    "dart": ("lib/model/*.dart", r"^class (\w+)", read_dart),
}


def read_models(generator, folder):
    """Give the fields of each model, by their names in JSON."""
    files, heading, read = GENERATORS[generator]
    sources = (file.read_text("utf-8") for file in folder.glob(files))
    return {_notation(re.search(heading, source, re.MULTILINE)[1], {}): read(source) for source in sources}
