"""How far the lists that ship agree with the LOC: `uv run benchmarks/words.py LOC`."""

import sys

from sirag.words import find_list, shelf

SHORT = 8


def short_words(words):
    return {word for word in words.text().decode().split() if len(word) <= SHORT}


def main(listed):
    official = find_list(listed)
    wanted = short_words(official)
    shipped = (shelf.built_in, shelf.vouched_words, shelf.common_words, shelf.everyday_words)
    for words in (one() for one in shipped):
        own = short_words(words)
        print(
            f"{words.name}: {len(words)} words; of those up to {SHORT} letters, "
            f"{len(own & wanted) / len(own):.1%} are in the LOC, "
            f"and cover {len(own & wanted) / len(wanted):.1%} of it"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
