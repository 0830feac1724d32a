"""Words that the coach never plays or suggests. The lists are model-labelled, and cautious."""

import re

from sirag.rules import Turn

_STEMS = r"""
    PUL(?:A|E|I|II|EI|ELE|ELOR|ILOR|ICA\w*|ICI\w*|ARA\w*|OI\w*|AN\w*|IFRIC\w*|IT[AE]\w*)
    PIZD\w* (?:RAS|DES|RE)?FUT(?!IL|UR)\w* MUI(?:E|A|EI|ST\w*|LE|LOR) COI(?:UL|ULUI|ULE)? COAIE\w*
    CUR(?:U|UL|ULE|ULUI|URI|URILE|URILOR|IST\w*)? CURV\w*
    CACA(?:T\w*|CIO\w*|NAR\w*|M|U|I|ND\w*|RE\w*)?
    CAC(?:I|E)? PIS(?:AT|ATUL|ATULUI|ATURI\w*|ACIO\w*|OAR\w*)? BESI\w* BASIN\w* LINDIC\w* LABAGI\w*
    POPONAR\w* BULANGI\w* FOFOLO\w* FLOC(?:I|II|ILOR|OS\w*|OAS\w*) TARF\w* CURLANGI\w* PUTA PUTE
    PUTULIC\w* SLOBOZ TATE TATELE TATOAS\w* BUCI BUCILE BUCILOR GAOZ\w* GAOAZ\w* BORDEL\w* PORNO\w*
    SEX(?:Y|I|UL|ULUI|E|ELE|UAL\w*)? PENIS\w* VAGIN\w* VULV\w* CLITORI\w* ORGASM\w* SPERM\w* COIT\w*
    ANUS\w* ANAL[AEI]? FELATI\w* MASTURB\w* ONANI\w* EJACUL\w* ERECTI\w* TESTICUL\w* PEDOFIL\w*
    PEDERAS\w* SODOM\w* PROSTITU\w* VIOL(?:UL|ULUI|URI\w*|AT\w*|EZ\w*|EAZA)? INCEST\w* JIDAN\w*
    JIDOV\w* CIOROI\w* BOZGOR\w* TIGAN\w* RETARDAT\w* IDIO(?:T|AT)(?:A|E|I|II|UL\w*)? CRETIN\w*
"""
OBSCENE = re.compile(rf"^(?:{'|'.join(_STEMS.split())})\n".encode(), re.MULTILINE)
# Frequent in adults' texts, and nothing to teach a child.
_GRIM_STEMS = r"""
    OMOR\w* UCI[DGS]\w* SINUCI\w* ASASIN\w* MASACR\w* GENOCID\w* CADAVR\w* TORTUR(?:A\w*|II)
    SPANZUR\w* INJUNGHI\w* CRIM(?:A|E|EI|ELE|ELOR|INAL\w*) TERORIS\w* NAZIS\w* ABUZ\w* AVORT\w*
    COCAIN\w* HEROIN\w* MARIJUAN\w* EROTI\w* AMANT\w* HOMOSEX\w* LESBI\w* PERVERS\w* OBSCEN\w*
    VIRGIN\w* GENITAL\w* PREZERVATIV\w* SUG(?:E|I)? LABA BUDA RAHAT\w* PROST(?:UL|ULE|I|II)?
    PROAST[AE] TAMPIT\w* IMBECIL\w* DRAC(?:U|UL|ULUI|I)? NAIB\w* SATAN\w* DROG\w*
"""
GRIM = re.compile("|".join(_GRIM_STEMS.split()))


def is_obscene(word: str) -> bool:
    return bool(OBSCENE.match(f"{word.upper()}\n".encode()))


def suits_a_child(word: str) -> bool:
    return not (is_obscene(word) or GRIM.fullmatch(word.upper()))


def is_decent(turn: Turn) -> bool:
    return not any(is_obscene(scored.word) for scored in turn.breakdown.words)
