"""The model file."""

from __future__ import annotations

import zipfile
import zlib
from pathlib import Path
from typing import IO

from .. import limits
from ..errors import UserError
from ..i18n import tr
from ..state import Damaged, State, expect
from . import archive
from .bivariate import BivariateModel
from .ensemble import EnsembleModel
from .learned import LearnerModel
from .model import Model

FORMAT, VERSION = "susceptibility-model", 1

# How the ZIP and JSON readers, and the checks, refuse what is not a model.
_BROKEN = (ValueError, LookupError, TypeError, ArithmeticError, RuntimeError, EOFError, OSError)


def write(model: Model, file: IO[bytes]) -> None:
    try:
        archive.write({"format": FORMAT, "version": VERSION, **model.pack()}, file)
    except Damaged as error:
        message = tr("The model would be larger than {limit} MB. Use fewer trees, members or samples.")
        raise UserError(message.format(limit=limits.MODEL_BYTES >> 20)) from error


def read(file: IO[bytes], name: str) -> Model:
    try:
        content, intact = archive.read(file)
        state = State(content)
        state.text("format", [FORMAT])
        if state.integer("version", 1) > VERSION:
            raise UserError(
                tr("{file} was made by a newer Susceptibility Mapper. Update the plugin.").format(file=name)
            )
        expect(intact, "checksum")
        return Model.unpack(state, [BivariateModel, LearnerModel, EnsembleModel])
    except (*_BROKEN, zipfile.BadZipFile, zlib.error) as error:
        message = tr(
            "{file} is not a model, or it was cut short or edited ({reason}). Choose a .smodel file as this plugin "
            "wrote it, or train the model again."
        )
        raise UserError(message.format(file=name, reason=str(error)[:80])) from error


def save(model: Model, path: Path) -> None:
    with path.open("wb") as file:
        write(model, file)


def load(path: Path) -> Model:
    if not path.is_file():
        raise UserError(tr("The model file {path} does not exist. Check its path.").format(path=path))
    with path.open("rb") as file:
        return read(file, f"“{path.name}”")
