"""Write docs/algorithms.md from the registered algorithms."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from application import start
from qgis.core import QgsProcessingAlgorithm, QgsProcessingParameterDefinition, QgsProcessingProvider

PAGE = Path(__file__).resolve().parents[1] / "docs" / "algorithms.md"
INTRODUCTION = """# Algorithms

Run one as `susceptibility:<id>`. Names in brackets are optional, and those marked ᵃ are under *Advanced parameters*.
`make generated` writes this page from the plugin's own help."""


def page(provider: QgsProcessingProvider) -> str:
    groups: dict[str, list[QgsProcessingAlgorithm]] = {}
    for algorithm in sorted(provider.algorithms(), key=lambda each: (each.group(), each.name())):
        groups.setdefault(algorithm.group().lstrip("0123456789 "), []).append(algorithm)
    index = [
        f"- {group}: " + ", ".join(f"[{each.name()}](#{each.name().lower()})" for each in algorithms)
        for group, algorithms in groups.items()
    ]
    parts = [INTRODUCTION, "\n".join(index)]
    for group, algorithms in groups.items():
        parts += [f"## {group}", *map(_section, algorithms)]
    return "\n\n".join(parts) + "\n"


def _section(algorithm: Any) -> str:
    paragraphs, definitions = [algorithm.shortDescription()], algorithm.parameterDefinitions()
    if hasattr(algorithm, "paragraphs"):
        paragraphs = algorithm.paragraphs()
    else:  # A model. Its outputs' names depend on the version of QGIS.
        paragraphs.append("[The modeler](scripting.md#the-modeler) has its outputs.")
        definitions = sorted((each for each in definitions if not each.isDestination()), key=lambda each: each.name())
    rows = [_row(each) for each in definitions if not each.flags() & each.Flag.FlagHidden]
    results = [
        f"`{each.name()}` ({each.description()})"
        for each in algorithm.outputDefinitions()
        if not algorithm.parameterDefinition(each.name())
    ]
    return "\n\n".join(
        [
            f"### {algorithm.name()}",
            f"**{algorithm.displayName()}.** " + "\n\n".join(paragraphs),
            "\n".join(["| Name | Type | Default | Meaning |", "|---|---|---|---|", *rows]),
            *([f"Further results: {', '.join(results)}."] if results else []),
        ]
    )


def _row(parameter: Any) -> str:
    flags, name, default = QgsProcessingParameterDefinition.Flag, f"`{parameter.name()}`", parameter.defaultValue()
    name = f"[{name}]" if parameter.flags() & flags.FlagOptional else name
    kind = {"source": "vector", "multilayer": "layers", "enum": "choice", "sink": "table"}.get(parameter.type())
    kind = kind or parameter.type().removesuffix("Destination")
    if parameter.type() == "enum":
        kind += ": " + ", ".join(parameter.options())
    shown = ", ".join(default) if isinstance(default, list) else f"{default:g}" if type(default) is float else default
    cells = [
        name + "ᵃ" * bool(parameter.flags() & flags.FlagAdvanced),
        f"output {kind}" if parameter.isDestination() else kind,
        str(shown) if isinstance(default, (list, str, int, float)) else "",
        f"{parameter.description()}. {parameter.help()}".strip(),
    ]
    return "| " + " | ".join(cell.replace("|", "\\|").replace("<", "&lt;") for cell in cells) + " |"


if __name__ == "__main__":
    PAGE.write_text(page(start()), encoding="utf-8")
