"""Builds the word lists that ship with Sirag.

apt install hunspell-ro
uv run --with wordfreq scripts/build_words.py /usr/share/hunspell/ro_RO
"""

import re
import sys
from collections import defaultdict
from pathlib import Path

from wordfreq import get_frequency_dict

from sirag.words.reading import words_in
from sirag.words.shelf import DATA
from sirag.words.word_list import WordList

# Hunspell is worst on the two-letter words, which matter most.
TWO_LETTERS = """
    AA AB AC AD AH AI AL AM AN AR AS AT AU AX AZ BA BI BU CA CE CI CO CU DA DE DI DO DU EA EC EE EH
    EI EL EN ET EU EV EX FA FI FU GA GO HA HE HI HM HO HU IA IC IE II IL IM IN IO IR IS IT IU IZ LA
    LE LI MA MI MU NA NE NI NO NU OA OF OH OI OL OM ON OP OR OS OT OU PA PE PI PU RA RE RO SA SE SI
    SO SS ST SU TA TE TI TT TU UD UF UI UN US UT UU UZ VA VI VU XU ZA ZI
"""
# Short strings are frequent as abbreviations and foreign words too, so they must show more.
LEAST_FREQUENCY = defaultdict(lambda: 1.5e-6, {2: 1e-4, 3: 8e-6, 4: 3e-6})


# Abbreviations, numerals and English that the dictionary lets through; model-labelled.
NO_WORD = re.compile(
    r"[^aăâeiîou]+|x[ivx]+|iii|.*[kqwy].*|cca|dna|etc|usb|iso|oct|pag|pre|die|dog|big|man|inc"
    r"|jud|dec|doc|non|pro|tag|get|ian|mar|max|sept|nov|prof|univ|ing|dlui|dnei"
)


def suffix_rules(affixes):
    rules = defaultdict(list)
    for kind, flag, *rule in filter(lambda parts: len(parts) > 4, map(str.split, affixes)):
        if kind == "SFX":
            strip, add = ("" if part == "0" else part for part in rule[:2])
            rules[flag].append((strip, add, re.compile(f"{rule[2]}$")))
    return rules


def forms(entries, rules):
    for entry in entries:
        stem, _, flags = entry.strip().partition("/")
        if stem.islower():
            yield stem
            for strip, add, condition in (rule for flag in flags for rule in rules[flag]):
                if stem.endswith(strip) and condition.search(stem):
                    yield stem.removesuffix(strip) + add


def save(name, words):
    (DATA / f"{name}.words").write_bytes(WordList.of(words, name, effort=6).packed)
    print(name, len(words))


def main(dictionary):
    affixes, entries = (
        Path(f"{dictionary}.{ending}").read_text("utf-8").splitlines() for ending in ("aff", "dic")
    )
    spelt = set(forms(entries, suffix_rules(affixes)))
    longer = [word for word in words_in("\n".join(spelt)) if len(word) > 2]
    known = {*longer, *TWO_LETTERS.split()}
    save("built-in", sorted(known))
    frequent = [
        word
        for word, frequency in get_frequency_dict("ro").items()
        if word in spelt and not NO_WORD.fullmatch(word) and frequency >= LEAST_FREQUENCY[len(word)]
    ]
    save("common", [word for word in words_in("\n".join(frequent)) if word in known])


if __name__ == "__main__":
    main(sys.argv[1])
