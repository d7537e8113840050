"""The seed cell area index of zonings."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.classes.zones import shown
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.table import Table, rows
from ...core.validation.scai import falls
from ..plots.zones import zone_shares
from ..report import Report


def scai_report(tables: Sequence[Table], progress: Progress) -> Report:
    report = Report(tr("Seed cell area index (SCAI)"), progress)
    add_scai(report, tables)
    return report


def top_zone(table: Table) -> str:
    top = rows(table)[-1]
    text = tr(
        "The highest zone covers {area_percent:.1f}% of the area and holds {occurrence_percent:.1f}% of the "
        "occurrences."
    )
    return text.format(**top)


def add_scai(report: Report, tables: Sequence[Table]) -> None:
    caption = tr("The index is the grey bar over the red one. It should fall from the lowest zone to the highest.")
    report.figure(lambda: zone_shares(tables), caption, "scai")
    headings = {
        "label": tr("Zone"),
        "area_km2": tr("Area (km²)"),
        "area_percent": "%",
        "occurrences": tr("Occurrences"),
    }
    for table in tables:
        report.heading(table["map"][0], 3)
        order = tr("The index falls at every step.") if falls(table) else tr("The index does not fall at every step.")
        report.paragraph(f"{top_zone(table)} {order}")
        labelled = {**table, "label": [shown(label) for label in table["label"]]}
        report.table(labelled, {**headings, "occurrence_percent": "%", "scai": "SCAI"})
