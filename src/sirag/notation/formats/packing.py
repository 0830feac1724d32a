"""Claims, headings and sources as JSON values, for a page that must hold them for a while."""

from base64 import b64decode, b64encode
from dataclasses import asdict
from typing import Any

from sirag.notation.claim import Certainty, Claim, Letters, Tone
from sirag.notation.headings import Headings, Resignation, Ruled
from sirag.notation.message import Mark, Message
from sirag.notation.source import Container, Source
from sirag.rules import Player, TileString
from sirag.rules.ruling import Ruling, RulingKind

Packed = dict[str, Any]


def pack_claim(claim: Claim) -> Packed:
    packed = claim._asdict() | {
        "marked": sorted(claim.marked),
        "others": [other and pack_claim(other) for other in claim.others],
        "cut_out": b64encode(claim.cut_out).decode(),
    }
    usual = Claim._field_defaults
    return {
        name: value
        for name, value in packed.items()
        if name not in usual or getattr(claim, name) != usual[name]
    }


def unpack_claim(packed: Packed) -> Claim:
    claim = Claim(**packed)
    letters = Letters(*claim.letters)
    return claim._replace(
        certainty=Certainty(claim.certainty),
        tone=Tone(claim.tone),
        marked=frozenset(claim.marked),
        letters=letters._replace(
            readings=tuple(letters.readings), certainty=Certainty(letters.certainty)
        ),
        resigner=claim.resigner and Player(claim.resigner),
        others=tuple(other and unpack_claim(other) for other in packed.get("others", ())),
        cut_out=b64decode(packed.get("cut_out", "")),
    )


def pack_headings(headings: Headings) -> Packed:
    return {
        "names": headings.names,
        "word_list": headings.word_list,
        "admitted": headings.admitted,
        "confirmed": headings.confirmed,
        "resignation": headings.resignation,
        "rulings": [(line, asdict(ruling)) for line, ruling in headings.rulings],
        "as_played_until": headings.as_played_until,
    }


def unpack_headings(packed: Packed) -> Headings:
    resignation = packed["resignation"]
    return Headings(
        names={Player(seat): name for seat, name in packed["names"].items()},
        word_list=packed["word_list"],
        admitted=list(packed["admitted"]),
        confirmed={Player(seat): reported for seat, reported in packed["confirmed"].items()},
        resignation=resignation and Resignation(resignation[0], Player(resignation[1])),
        rulings=[Ruled(line, _ruling(facts)) for line, facts in packed["rulings"]],
        as_played_until=packed["as_played_until"],
    )


def _ruling(facts: Packed) -> Ruling:
    player, scores = facts["player"], facts["scores"]
    typed: Packed = {
        "kind": RulingKind(facts["kind"]),
        "player": player and Player(player),
        "scores": scores and tuple(scores),
    }
    return Ruling(**facts | typed)


def pack_source(source: Source) -> Packed:
    """Without the times of its messages, which have put them in order already."""
    return {
        "container": source.container,
        "messages": [
            (one.line, one.sender, one.text, one.quote, one.mark) for one in source.messages
        ],
        "headings": pack_headings(source.headings),
        "string": source.string and source.string.tiles,
        "claims": list(map(pack_claim, source.claims)),
        "remarks": list(source.remarks),
        "has_lines": source.has_lines,
        "earlier": list(map(pack_source, source.earlier)),
    }


def unpack_source(packed: Packed) -> Source:
    return Source(
        Container(packed["container"]),
        [
            Message(line, sender, text, None, quote, mark and Mark(mark))
            for line, sender, text, quote, mark in packed["messages"]
        ],
        unpack_headings(packed["headings"]),
        packed["string"] and TileString(packed["string"]),
        list(map(unpack_claim, packed["claims"])),
        packed["remarks"],
        packed["has_lines"],
        earlier=list(map(unpack_source, packed["earlier"])),
    )
