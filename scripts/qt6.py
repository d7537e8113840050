"""Finding spellings that work under Qt5 and fail under Qt6, from the syntax alone."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

_METHODS = {
    "exec_": "exec",
    "print_": "print",
    "toTime_t": "toSecsSinceEpoch",
    "setMargin": "setContentsMargins",
    "setTabStopWidth": "setTabStopDistance",
}
_CLASSES = {
    "QRegExp": "QRegularExpression",
    "QDesktopWidget": "QScreen",
    "QTextCodec": "bytes.decode",
    "qApp": "QApplication.instance()",
}
_QT_CLASS = re.compile(r"Qt|Q[A-Z]\w+|Qgis|Qgs\w+")
_MEMBER = re.compile(r"[A-Z]\w*[a-z]\w*|Ok|No")  # capitals alone make a constant, such as QGIS_VERSION_INT


def qt5_only(tree: ast.AST) -> list[tuple[int, str]]:
    """Each finding's line and advice."""
    # An enum, unlike a member, is itself followed by a dot, or is given a name that is.
    dotted = {ast.unparse(node.value) for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    enums: set[ast.AST] = set()
    classes: dict[str, str] = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            enums.add(node.value)
        elif isinstance(node, ast.Call):
            enums.add(node.func)
        elif isinstance(node, ast.Assign):
            pairs = zip(*(getattr(side, "elts", [side]) for side in (node.targets[0], node.value)))
            enums.update(value for name, value in pairs if ast.unparse(name) in dotted)
        elif isinstance(node, (ast.arg, ast.AnnAssign, ast.FunctionDef)):
            annotation = node.returns if isinstance(node, ast.FunctionDef) else node.annotation
            enums.update(ast.walk(annotation) if annotation else ())
        elif isinstance(node, ast.alias) and _QT_CLASS.fullmatch(node.name):
            classes[node.asname or node.name] = node.name
    return sorted(
        (getattr(node, "lineno", 0), text) for node in ast.walk(tree) for text in _advice(node, classes, enums)
    )


def _advice(node: ast.AST, classes: dict[str, str], enums: set[ast.AST]) -> Iterator[str]:
    if isinstance(node, (ast.Import, ast.ImportFrom)):
        names = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
        if any(name.partition(".")[0] in ("PyQt5", "sip") for name in names[: 1 if names[0] else None]):
            yield "import Qt through qgis.PyQt"
        yield from (f"use {_CLASSES[name]} for {name}" for name in names if name in _CLASSES)
    elif isinstance(node, ast.Attribute):
        owner = classes.get(getattr(node.value, "id", ""))
        if node.attr in _METHODS:
            yield f"use {_METHODS[node.attr]} for {node.attr}"
        elif owner == "QVariant":  # QGIS gives these back under Qt6, but not their scoped forms
            if node.attr == "Type":
                yield "write QVariant.Double for QVariant.Type.Double, and likewise the others"
        elif owner and _MEMBER.fullmatch(node.attr) and node not in enums:
            yield f"name the enum of {owner}.{node.attr}"
