"""Writes games down as people do: every form of a move, and the layouts of chats."""

import re

CHATTER = [
    "ok",
    "Da",
    "Turul 3 vine mâine",
    "clasa 5B are 28 de elevi",
    "pas cu pas te ajung",
    "Suntem pe A2 spre mare, răspund diseară",
    "plec în tabără 12-19 iulie",
    "ne vedem la ora 5 la bloc C4",
    "am luat 10 la mate!",
    "ce cuvânt tare 😮",
    "mai am 3 zile de stat la bunici",
    "<Media omitted>",
]
FORMS = [
    "Tur {n}. {at} {word} {score}. {letters}",
    "Tur {n} {at} {word} {score} {spaced_plus}",
    "T{n}, {at}, {word}, {score}p, {letters}",
    "{n}. {at}: {word} = {score} p",
    "Turul {n}.  {at}: {word} = {score} / total {total} p",
    "{n}.\t{at}\t{word}\t{score}\t{letters}",
    "Am pus {word} la {small_at}, {score} de puncte. {i_have}",
    "{at} {word}",
    "Tur {n}\n{at} {word} {score}\n{letters}",
    "Tur {n}. {at} *{word}* {score}. {letters}",
    "Salut! Scuze că am întârziat 🙈 Tur {n}. {at} {word} {score}. {letters} Spor!",
]
PASSES = ["Tur {n}. PAS", "tur {n} pas 0", "Tur {n}. Zic pas", "pas", "Tur {n}. PAS 0. {letters}"]
LAYOUTS = [
    "04.07.2026, 07:12 - {name}: {text}",
    "7/4/26, 7:12\u202fAM - {name}: {text}",
    "\u200e[04.07.2026, 07:12:09] {name}: {text}",
    "[07:12, 04.07.2026] {name}: {text}",
    "{text}\n",
    "{text}",
]


def typed(turn, rng):
    if not turn.placement:
        return rng.choice(PASSES).format(n=turn.number, letters=turn.letters)
    word, named = _word(turn, rng)
    at, letters = _position(turn, rng), _letters(turn, rng)
    text = rng.choice(FORMS).format(
        n=turn.number,
        at=at,
        small_at=at.lower(),
        word=word,
        score=turn.score,
        total=turn.total,
        letters=letters,
        spaced_plus=letters.replace("+", " + "),
        i_have=letters and f"Am {letters}",
    )
    if word.isupper():
        text = rng.choice([str, str, str, str.lower, str.upper])(text)
    return text + named


def _position(turn, rng):
    first, second = re.findall(r"\d+|\D", str(turn.position))
    at = first + rng.choice(["", "", "", " ", "-"]) + second
    # `10` could be row O, column 1, but nobody would know.
    return at.replace("O", "0") if rng.random() < 0.3 and at != "1O" else at


def _word(turn, rng):
    placement = turn.placement
    squares = placement.position.squares(len(placement.word))
    new = list(placement.new.values())
    jokers = [letter.upper() for letter in new if letter.islower()]
    marks = ["({})", "{}0"] + ["small"] * (sum(map(str.isupper, placement.word[1:])) > 0)
    if not set(jokers) & {*new, *turn.kept}:
        marks += ["{}", "named"]
    mark = rng.choice(marks)
    old = rng.choice(["{}", "{}", "({})"])
    accents = str.maketrans("AIST", "ĂÎȘŢ") if rng.random() < 0.2 else {}
    word = ""
    for square, letter in zip(squares, placement.word, strict=True):
        if square not in placement.new:
            word += old.format(letter.upper())
        elif letter.islower() and mark != "small":
            word += ("{}" if mark == "named" else mark).format(letter.upper())
        else:
            word += letter.translate(accents)
    return word, f" (joker={','.join(jokers)})" if jokers and mark == "named" else ""


def _letters(turn, rng):
    letters = rng.choice([turn.letters, turn.letters, "".join(sorted(turn.kept + turn.drawn))])
    return rng.choice(["", "", " "]).join(letters).replace("?", rng.choice("?*☺"))


def conversation(game, texts, rng, layout=None):
    """`texts` holds the messages of each turn."""
    layout = layout or rng.choice(LAYOUTS)
    said = [("Arbitru", f"Șirul vostru: {game.string.grouped()}")]
    for turn, messages in zip(game.turns, texts, strict=False):
        while rng.random() < 0.3:
            said.append((rng.choice(["Ana", "Bogdan"]), rng.choice(CHATTER)))
        said += [("Ana" if turn.player == "A" else "Bogdan", text) for text in messages]
    return "\n".join(layout.format(name=name, text=text) for name, text in said)
