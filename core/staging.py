"""All of a run's files appear together when it succeeds, or none does."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

from .errors import UserError
from .i18n import tr

# What GDAL and QGIS keep beside a file. Left over from an earlier output, these would describe the new one wrongly.
_SIDECARS = ("{name}.aux.xml", "{name}.ovr", "{name}.msk", "{name}.vat.dbf", "{name}-wal", "{name}-shm", "{stem}.qix")


def unwritable(name: str) -> str:
    message = tr("{file} cannot be written. Check that the disk has room and that the folder is not read-only.")
    return message.format(file=name)


def require_whole(path: Path) -> None:
    """GDAL does not report the failure of a file's last write. A file that ran out of room cannot take another byte."""
    try:
        with path.open("ab", buffering=0) as file:
            size = file.tell()
            file.write(b"\0")
            file.truncate(size)
    except OSError as error:
        raise UserError(f"{unwritable(path.name)} ({error.strerror})") from error


class Staging:
    """Files are written to a hidden folder beside their targets, and renamed into place by `commit`."""

    def __init__(self) -> None:
        self._rooms: dict[Path, Path] = {}
        self._made: list[Path] = []

    def file(self, target: Path) -> Path:
        """Where to write `target`. Whatever else is written beside that path moves with it."""
        if target.is_dir():
            raise UserError(tr("{path} is a folder. Give the name of a file.").format(path=target))
        if not target.parent.is_dir():
            message = tr("The folder {folder} does not exist. Create it, or choose another place for {file}.")
            raise UserError(message.format(folder=target.parent, file=target.name))
        return self._room(target.parent) / target.name

    def folder(self, target: Path) -> Path:
        """Where to write what belongs in the folder `target`, which is made if need be."""
        self._made += [folder for folder in (target, *target.parents) if not folder.exists()]
        target.mkdir(parents=True, exist_ok=True)
        return self._room(target)

    def moves(self) -> list[tuple[Path, Path]]:
        """Each file written so far, and its target."""
        return [
            (path, folder / path.relative_to(room / "new"))
            for folder, room in self._rooms.items()
            for path in sorted((room / "new").rglob("*"))
            if path.is_file()
        ]

    def commit(self) -> None:
        moves = self.moves()
        for source, _ in moves:
            require_whole(source)
        stale = {
            target.with_name(pattern.format(name=target.name, stem=target.stem))
            for _, target in moves
            for pattern in ("{name}", *_SIDECARS)
        }
        shelved = []
        for number, path in enumerate(sorted(stale)):
            if path.is_file():
                room = next(self._rooms[folder] for folder in path.parents if folder in self._rooms)
                shelved.append((path, room / str(number)))
        done: list[tuple[Path, Path]] = []
        try:
            for source, target in shelved + moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                source.replace(target)
                done.append((source, target))
        except OSError as error:
            for original, moved in reversed(done):
                moved.replace(original)
            message = tr("{file} cannot be replaced ({reason}). Close it in QGIS and in other programs, and run again.")
            raise UserError(message.format(file=source.name, reason=error.strerror)) from error
        self._made = []

    def discard(self) -> None:
        """Remove what was not committed."""
        for room in self._rooms.values():
            shutil.rmtree(room, ignore_errors=True)
        for folder in self._made:
            if folder.is_dir() and not any(folder.iterdir()):
                folder.rmdir()

    def _room(self, folder: Path) -> Path:
        if folder not in self._rooms:
            try:
                self._rooms[folder] = Path(tempfile.mkdtemp(prefix=".unfinished-", dir=folder))
            except OSError as error:
                message = tr("Nothing can be written in {folder} ({reason}). Choose another folder.")
                raise UserError(message.format(folder=folder, reason=error.strerror)) from error
            (self._rooms[folder] / "new").mkdir()
        return self._rooms[folder] / "new"
