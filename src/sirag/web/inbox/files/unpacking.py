"""A file that holds others (a zip, a mail, a scan), as the single files inside it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from sirag.door.archives import Archive, is_zip
from sirag.door.documents.trees import too_tangled
from sirag.door.kinds import is_picture
from sirag.door.mail import letters as mime
from sirag.door.zips import is_account_export, is_chat_export, wanted_groups
from sirag.language import Unusable, _, ngettext
from sirag.sizes import MEGABYTE, refuse_above
from sirag.web.inbox.files.scans import pictures_in

MOST_FILES = 1000
MOST_MEGABYTES = 40
"""Of one photo, chat or mail."""
_MOST_MEGABYTES_IN_A_ZIP, _MOST_MEGABYTES_IN_ALL = 100, 1000
_DEEPEST = 3
_HEAD = 200_000
_PDF = b"%PDF"
_MARKS_OF_A_DOCUMENT = ("[Content_Types].xml", "mimetype")


class Leaf(NamedTuple):
    name: str
    path: Path | None
    is_aside: bool = False
    """It came along with something else, so it is no fault if it holds no game."""
    problem: str = ""


def unpack(name: str, path: Path) -> list[Leaf]:
    """The leaves are written beside `path`."""
    return list(_Unpacking(path.parent).leaves(Leaf(name, path), depth=0))


class _Unpacking:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files = self._size = 0

    def leaves(self, file: Leaf, depth: int) -> Iterator[Leaf]:
        try:
            yield from self._opened(file, depth)
        except Unusable as problem:
            yield Leaf(file.name, None, problem=str(problem))

    def _opened(self, file: Leaf, depth: int) -> Iterator[Leaf]:
        assert file.path
        with file.path.open("rb") as opened:
            head = opened.read(_HEAD)
        if depth > _DEEPEST:
            raise too_tangled()
        if is_zip(head):
            yield from self._zip(file, file.path, depth)
        elif head.startswith(_PDF):
            yield from self._pdf(file, file.path)
        else:
            refuse_above(MOST_MEGABYTES, file.path.stat().st_size)
            is_mail = not is_picture(head) and mime.is_mail(head)
            yield from self._mail(file, file.path, depth) if is_mail else [file]

    def _zip(self, file: Leaf, path: Path, depth: int) -> Iterator[Leaf]:
        with path.open("rb") as opened:
            archive = Archive(opened, _MOST_MEGABYTES_IN_ALL)
            if any(mark in archive for mark in _MARKS_OF_A_DOCUMENT):
                refuse_above(MOST_MEGABYTES, path.stat().st_size)
                yield file
                return
            groups, others = _groups(archive.names)
            if len(groups) > MOST_FILES:
                raise _too_many()
            chats = {_folder_of(name) for name in archive.names if is_chat_export(name)}
            file = file._replace(is_aside=file.is_aside or is_account_export(archive.names))
            for first, *later in groups:
                name = f"{file.name} › {first}"
                is_aside = not is_chat_export(first) and any(map(first.startswith, chats))
                if sum(map(archive.size, (first, *later))) > _MOST_MEGABYTES_IN_A_ZIP * MEGABYTE:
                    yield Leaf(name, None, problem=_("This is too large to be read inside a zip."))
                elif later:
                    yield self._parts_of_a_chat(name, archive, [first, *later])._replace(
                        is_aside=file.is_aside
                    )
                else:
                    inner = self._written(name, archive.read(first), is_aside or file.is_aside)
                    yield from self.leaves(inner, depth + 1)
        strange = [name for name in others if not any(map(name.startswith, chats))]
        if not (groups or strange or file.is_aside):
            raise Unusable(_("There is no chat or game file in this archive."))
        if strange and not file.is_aside:
            yield Leaf(file.name, None, problem=_left_out(strange))

    def _parts_of_a_chat(self, name: str, archive: Archive, parts: list[str]) -> Leaf:
        leaf = self._written(name, b"", is_aside=False)
        assert leaf.path
        with ZipFile(leaf.path, "w") as packed:
            for part in parts:
                self._count(archive.size(part))
                packed.writestr(part, archive.read(part))
        return leaf

    def _mail(self, file: Leaf, path: Path, depth: int) -> Iterator[Leaf]:
        """The reader of mail opens attached texts itself, beside the letter that they came with."""
        attached = [
            self._written(f"{file.name} › {one.name}", one.data, is_aside=False)
            for letter in mime.letters_in(path.read_bytes())
            for one in letter.attachments
            if is_picture(one.data) or is_zip(one.data) or one.data.startswith(_PDF)
        ]
        yield file._replace(is_aside=file.is_aside or bool(attached))
        for inner in attached:
            yield from self.leaves(inner, depth + 1)

    def _pdf(self, file: Leaf, path: Path) -> Iterator[Leaf]:
        is_scan = False
        for page, picture in pictures_in(path):
            name, is_scan = _("%(name)s, page %(page)d", name=file.name, page=page), True
            if isinstance(picture, Unusable):
                yield Leaf(name, None, problem=str(picture))
            else:
                yield self._written(name, picture, file.is_aside)
        if not is_scan:
            refuse_above(MOST_MEGABYTES, path.stat().st_size)
            yield file

    def _written(self, name: str, data: bytes, is_aside: bool) -> Leaf:
        self._count(len(data))
        path = self._folder / str(self._files)
        path.write_bytes(data)
        return Leaf(name, path, is_aside)

    def _count(self, size: int) -> None:
        self._files, self._size = self._files + 1, self._size + size
        refuse_above(_MOST_MEGABYTES_IN_ALL, self._size)
        if self._files > MOST_FILES:
            raise _too_many()


def _groups(names: list[str]) -> tuple[list[list[str]], list[str]]:
    """The files that may hold a game, each with the other parts of its chat; and the rest."""
    groups: list[list[str]] = []
    while found := wanted_groups(names):
        groups += found
        taken = {name for group in found for name in group}
        names = [name for name in names if name not in taken]
    return groups, names


def _folder_of(name: str) -> str:
    return name[: name.rfind("/") + 1]


def _too_many() -> Unusable:
    return Unusable(_("An archive may hold at most %(most)d files.", most=MOST_FILES))


def _left_out(names: list[str]) -> str:
    return ngettext(
        "%(num)d file in it is neither a photo nor a chat: %(names)s.",
        "%(num)d files in it are neither photos nor chats: %(names)s.",
        len(names),
        names=", ".join(name[-40:] for name in names[:3]) + "…" * (len(names) > 3),
    )
