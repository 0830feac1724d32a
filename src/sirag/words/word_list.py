"""A word list, in a form that opens without being read.

It is a zip of sorted blocks, each named for its first word, so a look-up unpacks one block.
"""

import io
import json
import re
import zipfile
from bisect import bisect_right
from collections.abc import Sequence
from hashlib import sha256

_WORDS_IN_A_BLOCK = 2048


class WordList:
    def __init__(self, packed: bytes, name: str, strict: bool = True) -> None:
        self.packed = packed
        self.name = name
        self.strict = strict
        """A strict list refuses a word that it lacks; another only doubts it."""
        self._zip = zipfile.ZipFile(io.BytesIO(packed))
        self._firsts = self._zip.namelist()
        self._blocks: dict[str, bytes] = {}
        about = json.loads(self._zip.comment)
        self.digest: str = about["sha256"]
        self._count: int = about["words"]

    @classmethod
    def of(cls, words: Sequence[str], name: str, effort: int = 1) -> "WordList":
        """`words` are sorted and unique, each of 2 to 15 letters A–Z. `effort` is zlib's level."""
        packed, digest = io.BytesIO(), sha256()
        with zipfile.ZipFile(packed, "w") as archive:
            for at in range(0, len(words), _WORDS_IN_A_BLOCK):
                block = ("\n".join(words[at : at + _WORDS_IN_A_BLOCK]) + "\n").encode()
                digest.update(block)
                archive.writestr(zipfile.ZipInfo(words[at]), block, zipfile.ZIP_DEFLATED, effort)
            about = {"format": 1, "sha256": digest.hexdigest(), "words": len(words)}
            archive.comment = json.dumps(about).encode()
        return cls(packed.getvalue(), name)

    def __reduce__(self) -> tuple[type["WordList"], tuple[bytes, str, bool]]:
        return WordList, (self.packed, self.name, self.strict)

    @property
    def title(self) -> str:
        """The name as people write it."""
        return re.sub(r"^loc-(?=\d\.\d$)", "LOC ", self.name)

    def __contains__(self, word: object) -> bool:
        """`word` is in capitals, with no diacritics."""
        if not (isinstance(word, str) and word.isalpha()):
            return False
        first = self._firsts[max(0, bisect_right(self._firsts, word) - 1)]
        if first not in self._blocks:
            self._blocks[first] = b"\n" + self._zip.read(first)
        return f"\n{word}\n".encode() in self._blocks[first]

    def __len__(self) -> int:
        return self._count

    def text(self) -> bytes:
        """Every word followed by a line feed: what the digest is taken of."""
        return b"".join(map(self._zip.read, self._firsts))
