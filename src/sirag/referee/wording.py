"""The rules' errors and results, in words that a ten-year-old can act on."""

from collections import Counter

from sirag import rules
from sirag.language import _, ngettext, points
from sirag.notation import Record
from sirag.rules import JOKER, Ending, Score
from sirag.rules.ending import PASSES_TO_END
from sirag.rules.ruling import Ruling, RulingKind


def explain(error: rules.RuleError, name: str = "") -> str:
    """With a `name`, the player is not the reader."""
    match error:
        case rules.BadString():
            return _bad_string(error)
        case rules.MissingTiles(missing, rack):
            return _lacked_by(name, missing, rack) if name else _missing_tiles(missing, rack)
    sentences: dict[type, str] = {
        rules.GameOver: _("The game is over."),
        rules.NothingPlaced: _("Put down at least one new tile."),
        rules.NotInLine: _("Put all your tiles in one row or in one column."),
    }
    return sentences.get(type(error)) or _with_facts(error)


def _with_facts(error: rules.RuleError) -> str:
    facts = dict.fromkeys(("text", "word", "position", "square", "letter", "holds", "drawn"), "")
    facts |= {name: str(fact).upper() for name, fact in vars(error).items()}
    return {
        rules.BadPosition: _(
            "There is no square %(text)s. Rows are A to O and columns are 1 to 15.", **facts
        ),
        rules.BadWord: _(
            "Write %(word)s with letters only, and a joker as a small letter: VArEZ.", **facts
        ),
        rules.TooShort: _("A word needs at least two letters."),
        rules.OffBoard: _("%(word)s doesn't fit at %(position)s: it runs off the board.", **facts),
        rules.Clash: _(
            "Square %(square)s already has %(holds)s, and your word needs %(letter)s there.",
            **facts,
        ),
        rules.WordContinues: _(
            "Write the whole word, with the tiles that touch it: %(position)s %(word)s.", **facts
        ),
        rules.Gap: _("Square %(square)s is still empty. A word has no gaps.", **facts),
        rules.MissesCentre: _("The first word must cover the star in the middle, H8."),
        rules.NotConnected: _(
            "At %(position)s, %(word)s touches no other tile. Join it to a word on the board.",
            **facts,
        ),
        rules.NotInString: _("The letters %(drawn)s can't be taken from the string.", **facts),
    }[type(error)]


def _missing_tiles(missing: str, rack: str) -> str:
    if JOKER in missing:
        lack = _("You don't have a joker for that.")
    elif all(tile in rack for tile in missing):
        lack = _("You need more %(tiles)s than you have.", tiles=", ".join(dict.fromkeys(missing)))
    else:
        lack = ngettext(
            "You don't have the letter %(tiles)s.",
            "You don't have the letters %(tiles)s.",
            len(missing),
            tiles=", ".join(missing),
        )
    return lack + " " + _("Your letters are %(rack)s.", rack=rack)


def _lacked_by(name: str, missing: str, rack: str) -> str:
    tiles = ", ".join(dict.fromkeys(missing))
    if all(tile in rack for tile in missing):
        lack = _("The word needs more %(tiles)s than %(name)s has.", tiles=tiles, name=name)
    else:
        lack = _("%(name)s doesn't have %(tiles)s.", name=name, tiles=tiles)
    return lack + " " + _("The letters in hand are %(rack)s.", rack=rack)


def _bad_string(error: rules.BadString) -> str:
    def listed(tiles: str) -> str:
        counts = list(Counter(tiles).items())[:30]
        return ", ".join(tile if count == 1 else f"{count}×{tile}" for tile, count in counts)

    faults = []
    if error.missing:
        faults.append(_("missing: %(tiles)s", tiles=listed(error.missing)))
    if error.extra:
        faults.append(_("extra: %(tiles)s", tiles=listed(error.extra)))
    return _(
        "The string must be exactly the game's 100 tiles, with ? for a joker; "
        "this one has %(count)d (%(faults)s).",
        count=error.count,
        faults="; ".join(faults),
    )


def worked_sum(score: Score) -> str:
    """`VENIT (16+1+1+1+1)×2 = 40`, for each word, and the bonus."""
    parts = []
    for word in score.words:
        letters = "+".join(map(str, word.values))
        doubled = f"({letters})×{word.multiplier}" if word.multiplier > 1 else letters
        parts.append(f"{word.word} {doubled} = {word.points}")
    if score.bonus:
        parts.append(_("%(bonus)d for all seven tiles", bonus=score.bonus))
    return "; ".join(parts)


def pass_warning(game: rules.Game) -> str:
    if game.passes_in_a_row == PASSES_TO_END - 1:
        return _("This is the sixth pass in a row: it ends the game.")
    return _("A pass scores nothing, and you keep the same letters. Six in a row end the game.")


def outcome(record: Record) -> str:
    """Who won, and why the game ended."""
    result = record.game.result
    if not result:
        return ""
    if result.winner is None:
        won = _("It is a draw.")
    else:
        won = _("%(name)s has won.", name=record.name(result.winner))
    if result.ending is Ending.OUT:
        finisher = record.name(record.game.turns[-1].player)
        why = _("%(name)s put down the last tile.", name=finisher)
    elif result.ending is Ending.PASSES:
        why = _("There were six passes in a row.")
    elif result.ending is Ending.RESIGNED and result.winner:
        why = _("%(name)s resigned.", name=record.name(result.winner.partner))
    else:
        why = _("The arbiter ended the game.")
    return f"{won} {why}"


def describe_ruling(ruling: Ruling, record: Record) -> str:
    number = ruling.number or 0
    facts = {"name": record.name(ruling.player) if ruling.player else "", "number": number}
    decided = {
        RulingKind.KEEP: _("The move stands."),
        RulingKind.REPLAY: _("%(name)s plays turn %(number)d again.", **facts),
        RulingKind.ZERO: _("%(name)s gets zero for turn %(number)d.", **facts),
        RulingKind.ADJUST: f"{facts['name']}: {'+' if number > 0 else ''}{points(number)}.",
        RulingKind.ADMIT: _("%(word)s is admitted in this game.", word=ruling.word),
        RulingKind.AS_PLAYED: _("The game is accepted as played."),
        RulingKind.AWARD: _("The game is awarded to %(name)s.", **facts),
        RulingKind.EXTEND: ngettext(
            "The game gets %(num)d more day.", "The game gets %(num)d more days.", number
        ),
        RulingKind.CLOSE: _("The game is closed unfinished."),
        RulingKind.FROM_SHEET: _("The result is taken from the sheet.")
        + " "
        + " – ".join(map(str, ruling.scores or ())),
        RulingKind.RESUME: _("%(name)s's resignation is set aside, and the game goes on.", **facts),
        RulingKind.UNDO: _("Ruling %(number)d is undone.", **facts),
    }[ruling.kind]
    return f"{decided} {ruling.reason}".strip()
