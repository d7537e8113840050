"""Refresh the catalogues in i18n/ from every literal in `tr` and `noop`.

To translate: --export lists the untranslated English under short keys, file by file. Write a JSON file of
{"key": "translation"} for any number of them, and give it to --import. Qt Linguist can edit the .ts files too.
"""

from __future__ import annotations

import argparse
import ast
import hashlib
import json
import runpy
import sys
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from package import ROOT, shipped

CODES = [code for code in runpy.run_path(str(ROOT / "core" / "i18n.py"))["LANGUAGES"] if code != "en"]


def extract(root: Path = ROOT) -> tuple[dict[str, str], list[str]]:
    """Each English text with the first file that has it, and the calls whose text no catalogue could hold."""
    texts: dict[str, str] = {}
    problems = []
    for path in (path for path in shipped(root) if path.suffix == ".py"):
        calls = [
            node
            for node in ast.walk(ast.parse((root / path).read_bytes()))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("tr", "noop") and node.args
        ]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.args[0], ast.Constant):
                texts.setdefault(str(call.args[0].value), path.as_posix())
            elif _is_assembled(call.args[0]):
                problems.append(f"{path}:{call.lineno}: translate one whole literal, and then fill its fields")
    return texts, problems


def _is_assembled(node: ast.expr) -> bool:
    """Names, attributes and look-ups may hold a constant that `noop` has marked. These cannot."""
    if isinstance(node, ast.IfExp):
        return any(isinstance(side, ast.Constant) or _is_assembled(side) for side in (node.body, node.orelse))
    formatted = isinstance(node, ast.Call) and getattr(node.func, "attr", "") in ("format", "join")
    return formatted or isinstance(node, (ast.JoinedStr, ast.BinOp))


def key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def mismatches(code: str, translations: dict[str, str]) -> list[str]:
    def fields(text: str) -> set[tuple[str | None, ...]] | None:
        try:
            return {field[1:] for field in Formatter().parse(text) if field[1] is not None}
        except ValueError:
            return None

    return [
        f"{code} {key(text)}: the {{fields}} of “{translation}” differ from those of “{text}”"
        for text, translation in translations.items()
        if fields(text) != fields(translation)
    ]


def read(catalogue: Path) -> dict[str, str]:
    messages = ElementTree.parse(catalogue).iter("message") if catalogue.exists() else ()
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write(catalogue: Path, translations: dict[str, str]) -> None:
    """It is sorted and holds no line numbers, so it changes only when a text does."""
    root = ElementTree.Element("TS", version="2.1", language=catalogue.stem, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "SusceptibilityMapper"
    for text, translation in sorted(translations.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
    ElementTree.indent(root, "")
    content = ElementTree.tostring(root, "unicode")
    catalogue.parent.mkdir(exist_ok=True)
    catalogue.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{content}\n'.encode())


def export(file: Path, untranslated: dict[str, str]) -> None:
    by_file: dict[str, dict[str, str]] = {}
    for text, source in untranslated.items():
        by_file.setdefault(source, {})[key(text)] = text
    file.write_text(json.dumps(by_file, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


def imported(file: Path, texts: dict[str, str]) -> dict[str, str]:
    given, by_key = json.loads(file.read_text(encoding="utf-8")), {key(text): text for text in texts}
    if not isinstance(given, dict) or not all(isinstance(value, str) for value in given.values()):
        sys.exit(f'{file} must hold {{"key": "translation", ...}}')
    for unknown in sorted(given.keys() - by_key.keys()):
        print(f"Skipped {unknown}: no text has this key. Its English may have changed.")
    return {by_key[name]: translation for name, translation in given.items() if name in by_key and translation}


def process(code: str, texts: dict[str, str], options: argparse.Namespace) -> list[str]:
    """Check, export or rewrite one catalogue, and return its problems."""
    catalogue = options.root / "i18n" / f"{code}.ts"
    kept = read(catalogue)
    done = {text: kept[text] for text in texts if kept.get(text)}
    done.update(imported(options.merge, texts) if options.merge else {})
    untranslated = {text: source for text, source in texts.items() if text not in done}
    problems = mismatches(code, done)
    if options.check:
        if kept.keys() != texts.keys():
            problems.append(f"{catalogue.name} is out of date: run scripts/translations.py")
        if untranslated:
            problems.append(f"{catalogue.name} lacks {len(untranslated)} translations: list them with --export")
    elif options.export:
        export(options.export, untranslated)
    elif problems:
        return [*problems, f"{catalogue.name} was left as it was"]
    else:
        write(catalogue, {**dict.fromkeys(untranslated, ""), **done})
    print(f"{code}: {len(done)} of {len(texts)} texts are translated")
    return problems


def main() -> list[str]:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=CODES, help="work on this catalogue alone")
    parser.add_argument("--root", type=Path, default=ROOT, help="the plugin's folder (default: this checkout)")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="fail if a catalogue is stale, incomplete or wrong")
    mode.add_argument("--export", type=Path, metavar="JSON", help="list one language's untranslated texts")
    mode.add_argument("--import", type=Path, metavar="JSON", dest="merge", help="add or replace translations")
    options = parser.parse_args()
    if (options.export or options.merge) and not options.language:
        parser.error("--export and --import need --language")
    texts, problems = extract(options.root)
    for code in [options.language] if options.language else CODES:
        problems += process(code, texts, options)
    return problems


if __name__ == "__main__":
    sys.exit("\n".join(main()) or None)
