"""What children say around their moves, in Romanian and English.

Talk that these lists miss is asked about (see `conversation/small_talk.py`), so they need not grow.
All are matched on `spoken` text: small letters, no diacritics, and a space for each hyphen.
"""

import re
from functools import cache

_STRETCHED = re.compile(r"([a-z])\1{2,}")
_JOINS = re.compile(r"[-'\"*_()]+")
_CLAUSE_END = re.compile(r"[^a-z0-9 +:=]+|\b(?:ci|dar|insa|deci|asa ca|but|so)\b")
_SHORTHAND = {
    "k": "ca",
    "ka": "ca",
    "dak": "daca",
    "dc": "daca",
    "scz": "scuze",
    "sry": "sorry",
    "srry": "sorry",
    "sori": "sorry",
    "sory": "sorry",
    "defapt": "de fapt",
    "cuv": "cuvantul",
    "cuvantu": "cuvantul",
    "turu": "turul",
    "greshit": "gresit",
    "nuu": "nu",
    "staii": "stai",
    "nam": "n am",
    "mam": "m am",
    "razgindit": "razgandit",
    "vroiam": "voiam",
    "pls": "please",
    "plz": "please",
    "didnt": "didn t",
    "thats": "that s",
    "dont": "don t",
    "cant": "can t",
    "nvm": "never mind",
    "nevermind": "never mind",
}


def spoken(text: str) -> str:
    """Of `normalised` text."""
    text = _JOINS.sub(" ", _STRETCHED.sub(r"\1", text.lower()))
    return re.sub(r"[a-z]+", lambda word: _SHORTHAND.get(word[0], word[0]), " ".join(text.split()))


def clauses(said: str) -> list[str]:
    return [clause.strip(" :=") for clause in _CLAUSE_END.split(said)]


@cache
def phrase(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SMALL_WORDS = _words(
    """
    a acolo acum adica ah ai aia aici ala am ar as asa asta asteapta atunci aoleu au ba bine ca cam
    ce ceva ci complet corect corectez corectie corectura cu cuvant cuvantul da dar data de deci din
    doar e ea ei el era erau este eu fac face facut fapt fi fie gasit gata gresala greseala gresit
    ha hai haha hei hmm hopa i ia iar iau il imi in inca insa iti joc jucat l la le litere literele
    incepand incepe pornind starting
    loc locul luat m ma mai mea mele meu mersi mi ms multumesc mutare mutarea n na nu o of oh ok
    okay oki opa p pa pai pardon pct pe pentru pic pozitia pozitie prima pt punct punctaj punctajul
    puncte pun pune pus putin ramas raman rog s sa salut sau scor scorul scrie scriu scris scuza
    scuze se si spor spun spus stai sunt ta te telefonul tot totusi trebuia tu tur tura turul uitat
    uite un una ups vai vazut voiam vreau vrut zic zis autocorect autocorectul autocorrect typo
    actually an and at bad be correction for is instead it its letters mean meant me mistake move my
    no not of on oops play played please points position pts put say score should sorry t that the
    this to wait was whoops word write wrong yes
    """
)
"""Those that may stand beside the parts of a move without making talk of them."""

CALLS = _words(
    "OK PA DA NU SPOR BAFTA SUCCES SCUZE MERSI MS GATA BRAVO HAI HAHA SALUT CIAO BYE TU AM"
)
"""Written in capitals, and still neither a word to play nor tiles."""

OF_THE_GAME = (
    r"mutar\w*|depuner\w*|cuvant\w*|cuvinte|liter\w*|vocal\w*|consoan\w*|tur|tura|turul|randul"
    r"|tabla|pui|muti|puncte|nimic|move|words?|letters?|tiles?|vowels|consonants|turn|nothing"
)

# Before a move.
BETWEEN = (
    r"(?: (?:sa|s|o|il|eu|mai|si|fi|pun\w{0,3}|pus|joc|juca\w?|fac\w{0,3}|scriu|schimb|cu|cuvantul"
    r"|de|la|pe|ca|zic|to|i|have|put|play\w{0,3}|the|word))*"
)
SUPPOSES = (
    r"daca|putea[mi]?|a[sir] fi(?: putut| vrut)?|era sa|voiam|am vrut|aveam|mergea|tu|poti|pui"
    r"|ai (?:pus|jucat|scris|zis|putea|vrut)|data (?:trecuta|viitoare)|(?:de )?exemplu|de ex"
    r"|nu (?:mai |o |il )*(?:pun|joc|pot|merge|vreau|incape|intra)|n(?:u)? am (?:pus|putut|jucat)"
    r"|ar (?:pune|juca)|visa[mt]|ce ai zice"
    r"|in loc de|if|(?:c|w|sh)ould(?: ha| )ve|wanted|almost|nearly|you(?: could| can| should)?"
    r"|(?:can|won|don|didn|couldn) t|not (?:playing|putting)|instead of"
)
ASKS_LEAVE = (
    r"pot|am voie|se poate|merge|e (?:bun|buna|bine|ok|voie|valid|valabil|corect)|oare|exista"
    r"|ce (?:ar fi|zici|parere ai|crezi)|cat\w{0,2}(?: puncte)?(?: ar)?(?: face| ies\w?| iau)?"
    r"|ar (?:merge|fi)|ma lasi|accepti|(?:can|may|could|should) i|is|does|would|(?:what|how) about"
)
HESITATES = (
    r"cred|poate|probabil|posibil|o sa|am sa|vreau|ma gandesc|ma gandeam|as(?: putea| vrea)?|maine"
    r"|diseara|nu|sau|ori|(?<!hai )(?<!decis )(?<!hotarat )(?<!reusit )(?<!ales )sa"
    r"|maybe|perhaps|think\w{0,3}|might|may|going to|tomorrow|not|or"
)
WHY_PASS = r"ca|pentru ca|fiindca|deoarece|de data|tura|turul|acum|because|this (?:time|turn)"
PUTS = r"pun|am pus|joc|am jucat|depun|i (?:put|play|played)"
ANNOUNCES = (
    r"pun|pus|joc|jucat|depus|ales|aleg|gasit|facut|fac|uite|iata|eu|mea|meu|mutarea|cuvantul|e|este"
    r"|acum|azi|gata|ok|bine|hai|na|salut|buna|hei|scuze|atunci|fapt|put|play|played|is|here|hi"
)

# After a move.
WOULD_HAVE = (
    r"(?:ar fi|ar face|ar merge|era(?!(?: \w+){1,5} pas\b)|mergea|facea|iesea|dadea"
    r"|nu (?:merge|se poate|incape|intra|pun"
    r"|e bun|e voie)|would|doesn t|won t)"
)
WOULD_BE = r"ar fi|ar face|ar merge|mergea|would"
IS_IT_GOOD = (
    r"(?:oare |ce zici |crezi ca )?(?:e |este |ar fi |is (?:it |that )?)?(?:bun|buna|bine|ok|okay"
    r"|valid|valabil|corect|voie|merge|se poate|exista|oare|ce zici|sau nu|da|nu|cuvant|allowed"
    r"|right|a word)"
)
IN_JEST = (
    r"glum\w+|poate|cred|nu (?:o |il )?(?:mai )?pun|nu stiu|ba nu|anulat"
    r"|(?:inca )?ma (?:mai )?gandesc|kidding|joking|jk|maybe"
)
IS_UNSURE = r"nu (?:sunt|s) (?:prea )?sigur\w?|not sure"

# About a move already sent.
CORRECTS = (
    r"gresi\w*|gres[ae]+la|scuz\w*|corect\w*|autocorr?ect\w*|rectific\w*|de fapt|adica|pardon|ups"
    r"|h?opa|(?:am vrut|voiam|trebuia)(?: sa)?(?! (?:sa )?pun)|mai bine|schimb\w*|in loc|inloc\w*"
    r"|razgandit|sorry|w?h?oops|meant|i mean|actually|typo|correction|instead|should be|my bad"
)
THE_MOVE = (
    r"mutar(?:ea|e|ii)|depuner(?:ea|ii)|cuvantul(?:ui)?|turul|tura|ce am (?:pus|jucat)"
    r"|(?:my |the |that |this )?(?:last )?(?:move|word|turn)"
)
_IT = rf"(?:{THE_MOVE}|aia|asta|ala|aceea|acolo|ultim\w+|mesajul|ce am \w+|it|that|this)"
TAKES_BACK = (
    r"nu (?:[ol] |il )?(?:mai )?(?:o |il )?pun|(?<!ma )(?:retrag|anulez)|iau (?:\w+ ){0,2}inapoi"
    rf"|(?:anuleaza|ignora|sterge) (?:[ol]|{_IT})|take (?:{_IT} )?back|(?:ignore|cancel) {_IT}"
)
AGREES = (
    r"da+|ok\w{0,3}|bine|sigur|desigur|normal|fie|merge|poti|accept|se poate|e (?:bun|buna|voie)"
    r"|de acord|ai dreptate|asa e|nicio problema|exact|yes|yeah|yep|sure|fine|right|go ahead"
)
RESIGNS = (
    r"ma dau batut\w?|ma predau|abandon(?:ez)?|cedez|ma retrag|nu mai (?:vreau sa )?joc"
    r"|renunt(?! la (?!joc|partid))|i (?:resign|give up|quit|concede)"
)
