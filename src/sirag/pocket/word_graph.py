"""A word list as a graph that a phone can search without unpacking it.

The file is little-endian 32-bit edges: the letter in bits 0–4, whether a word ends here in bit 5,
whether this is its node's last edge in bit 6, and above those the place of the next node's first
edge, or 0. The first edges lead to the roots, one for each list in the file.
`browser/words/graph.js` reads it.
"""

import struct
from hashlib import blake2b

from sirag.words import WordList

_ENDS_WORD, _IS_LAST, _PLACE_SHIFT = 32, 64, 7


def word_graph(words: WordList) -> bytes:
    return graph_of_lists(words.text())


def graph_of_lists(*texts: bytes) -> bytes:
    """Each text has sorted words, with a line feed after each. The lists share what they can."""
    edges = [0] * len(texts)
    places: dict[bytes, int] = {}

    def node(endings: bytes) -> int:
        """`endings` are sorted, each after a line feed. Words that end alike share their node."""
        key = blake2b(endings, digest_size=12).digest()
        if key not in places:
            own, start = [], 0
            while start < len(endings):
                head = endings[start : start + 2]
                end = endings.find(b"\n", endings.rfind(head) + 1)
                end = len(endings) if end < 0 else end
                rests = endings[start:end].replace(head, b"\n")
                ends_word = rests[:2] in (b"\n", b"\n\n")
                following = node(rests[ends_word:]) if rests != b"\n" else 0
                own.append(head[1] - ord("A") | _ENDS_WORD * ends_word | following << _PLACE_SHIFT)
                start = end
            own[-1] |= _IS_LAST
            places[key] = len(edges)
            edges.extend(own)
        return places[key]

    for at, text in enumerate(texts):
        edges[at] = node(b"\n" + text.rstrip(b"\n")) << _PLACE_SHIFT if text else 0
    return struct.pack(f"<{len(edges)}I", *edges)
