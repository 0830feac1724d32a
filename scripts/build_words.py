"""Builds the word lists that ship with Sirag. Nothing here looks at the official list.

apt install hunspell-ro
uv run --with wordfreq scripts/build_words.py /usr/share/hunspell/ro_RO
"""

import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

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
""".split()  # noqa: SIM905
# The dictionary's flags.
VERBS, FEMININES, BORROWED = "NKBEHGI", "AFfRrsu", "n"

FREQUENCY = defaultdict(float, get_frequency_dict("ro"))
IN_ENGLISH = defaultdict(float, get_frequency_dict("en"))
# Short strings are frequent as abbreviations and foreign words too, so they must show more.
FREQUENT = defaultdict(lambda: 1.5e-6, {2: 1e-4, 3: 8e-6, 4: 3e-6})

# Short for something, a numeral, or a word that lost its î to the one before (*se-ntâmplă*).
NO_WORD = re.compile(
    r"[^aăâeiîouy]+|x[ivx]+|iii|[mn][bcdfgjpstțvz].*"
    # Model-labelled.
    r"|cca|dna|dlui|dnei|etc|usb|iso|tva|pag|jud|obs|fig|prof|univ|ing|org|max"
    r"|ian|feb|apr|iun|iul|aug|sept|oct|nov|dec"
)
# Frequent, but foreign, shortened, or the part before a hyphen; model-labelled.
FOREIGN = re.compile(r".*[kqwy].*|(?:di|pri|î|i)ntr|aprox|pre|inc|doc|non|pro|mar")

GENITIVE = re.compile("(?:lui|lor|ei)$")


class Entry(NamedTuple):
    stem: str
    flags: str
    forms: frozenset[str]


def suffix_rules(affixes):
    rules = defaultdict(list)
    for kind, flag, *rule in filter(lambda parts: len(parts) > 4, map(str.split, affixes)):
        if kind == "SFX":
            strip, add = ("" if part == "0" else part for part in rule[:2])
            rules[flag].append((strip, add, re.compile(f"{rule[2]}$")))
    return rules


def expanded(line, rules):
    stem, _, flags = line.strip().partition("/")
    forms = {stem}
    for flag in flags:
        for strip, add, condition in rules[flag]:
            if stem.endswith(strip) and condition.search(stem):
                form = stem.removesuffix(strip) + add
                if is_playable(form, stem, flag):
                    forms.add(form)
    return Entry(stem, flags, frozenset(forms))


def is_playable(form, stem, flag):
    """Not a vocative (*fato*, *omule*), nor a form that needs a hyphen or an l (*ursu*)."""
    if flag in VERBS:
        return not form.endswith("ndu")
    if form.endswith("ule"):
        return flag in FEMININES or stem.endswith("ul")
    if form == stem or not form.endswith(("o", "u")):
        return True
    # *Metrou* and *roșu* are words in their own right. After other letters, -u makes a surname.
    rival = f"{form}l" if form.endswith(("ou", "șu")) else stem if form.endswith("o") else ""
    return is_frequent(form) and FREQUENCY[form] > FREQUENCY[rival] > 0


def is_stray(entry, spelt):
    """The dictionary lists the same kinds of form again one by one, along with computer jargon."""
    word = entry.stem
    if len(entry.forms) > 1 and entry.flags != BORROWED:
        return False
    if re.search(r"[âi]ndu$", word) or (word.endswith("ule") and word[:-1] in spelt):
        return word != "destule"
    is_vocative = word.endswith("o") and any(word[:-1] + end in spelt for end in ("", "ă", "e"))
    is_jargon = entry.flags == BORROWED or re.search("[kqwy]", word)
    return (is_vocative or is_jargon) and not is_frequent(word)


def is_frequent(word):
    return FREQUENCY[word] >= FREQUENT[len(word)]


def entries_of(dictionary):
    affixes, lines = (
        Path(f"{dictionary}.{ending}").read_text("utf-8").splitlines() for ending in ("aff", "dic")
    )
    rules = suffix_rules(affixes)
    entries = [expanded(line, rules) for line in lines if line.partition("/")[0].islower()]
    spelt = {form for entry in entries for form in entry.forms}
    return [one for one in entries if not (is_stray(one, spelt) or NO_WORD.fullmatch(one.stem))]


def is_seen(word):
    """In Romanian texts, and not as a borrowing from English ones."""
    return FREQUENCY[word] > min(2 * IN_ENGLISH[word], 5e-5)


def vouched_forms(entry):
    """The dictionary's rules make forms that nobody uses, most of all for verbs.

    So a form counts if texts have it along with others of the same word: alone it may be a name.
    A noun or an adjective that is well attested is regular enough to count whole.
    """
    seen = set(filter(is_seen, entry.forms))
    if len(seen) < 2:
        return {word for word in seen if FREQUENCY[word] >= least_alone(word)}
    if len(seen) >= 3 and not set(entry.flags) & set(VERBS):
        seen |= entry.forms if len(entry.stem) >= 6 else set(filter(is_frequent, entry.forms))
    return {word for word in seen if len(word) > 3 or is_frequent(word)}


def least_alone(word):
    """One in -o may be the first half of a compound: *greco-*."""
    return max(FREQUENT[len(word)], 2e-5 * word.endswith("o"))


def everyday_forms(entries, vouched):
    """Each listed word, and the frequent plural and articled forms of its nouns and adjectives."""
    text = Path(__file__).with_name("everyday_words.txt").read_text("utf-8")
    stems, others = (set(re.sub("#.*", "", part).split()) for part in text.split("\n\n"))
    declined = (one for one in entries if one.stem in stems and not set(one.flags) & set(VERBS))
    forms = {form for entry in declined for form in entry.forms & vouched if len(form) > 3}
    usual = {form for form in forms if is_frequent(form) and not GENITIVE.search(form)}
    return stems | others | usual


def as_list(spelt):
    return {word for word in words_in("\n".join(spelt)) if len(word) > 2 or word in TWO_LETTERS}


def withheld_words():
    """Texts are counted in lower case, so a name's frequency vouches for the form spelt like it."""
    text = Path(__file__).with_name("withheld_words.txt").read_text("utf-8")
    return as_list(re.sub("#.*", "", text).split())


def save(name, words):
    (DATA / f"{name}.words").write_bytes(WordList.of(sorted(words), name, effort=6).packed)
    print(name, len(words))


def main(dictionary):
    entries = entries_of(dictionary)
    spelt = {form for entry in entries for form in entry.forms}
    vouched = {form for entry in entries for form in vouched_forms(entry)}
    vouched = {word for word in vouched if not FOREIGN.fullmatch(word)}
    short = {word for word in spelt if len(word) == 2}
    save("built-in", as_list(spelt) | set(TWO_LETTERS))
    withheld = withheld_words()
    everyday = as_list(everyday_forms(entries, vouched) & spelt) - withheld
    save("vouched", (as_list(vouched) - withheld) | set(TWO_LETTERS) | everyday)
    save("common", (as_list(filter(is_frequent, vouched | short)) - withheld) | everyday)
    save("everyday", everyday)


if __name__ == "__main__":
    main(sys.argv[1])
