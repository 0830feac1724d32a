"""Standings and cross-tables as plain cells, for pages, PDFs and spreadsheets alike."""

import io
from collections import defaultdict
from typing import NamedTuple

from sirag.contest.standings import Meeting, Standing, standings, with_places_for
from sirag.language import _
from sirag.web.desk.models import Contest, Entry
from sirag.web.desk.publishing import published_names

_LARGEST_SQUARE_TABLE = 16
_WINS_COLUMN = -3
_WINS = {0.0: "0", 0.5: "½", 1.0: "1"}

Ranked = list[tuple[Entry, Standing]]
_Grid = tuple[list[str], list[list[str]]]


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str | float]]

    @property
    def written_rows(self) -> list[list[str]]:
        return [list(map(written, row)) for row in self.rows]

    @property
    def places(self) -> "Table":
        """Of a group's standings: the place, the name and the wins."""
        header = [*self.header[:2], self.header[_WINS_COLUMN]]
        return Table(self.title, header, [[*row[:2], row[_WINS_COLUMN]] for row in self.rows])


def written(cell: str | float) -> str:
    """Only a draw makes a fraction, and ½ reads the same in both languages."""
    if isinstance(cell, str):
        return cell
    return f"{int(cell) or ''}½" if cell % 1 else str(int(cell))


def how_places_are_given(contest: Contest) -> str:
    order = _("Places go by wins, then by the difference in points, then by the points.")
    if contest.is_from_sheets and _has_unequal_games(contest):
        order += " " + _(
            "Not all have the same number of games counted, and a missing game brings no win."
        )
    if not contest.least_spread:
        return order
    unplayed = _(
        "A bye adds %(least)d to the difference. A resignation, a withdrawal or an awarded game "
        "adds at least %(least)d for the winner, and takes as much from the loser.",
        least=contest.least_spread,
    )
    return f"{order} {unplayed}"


def _has_unequal_games(contest: Contest) -> bool:
    groups = standings_by_group(contest).values()
    return any(len({len(row.meetings) for _entry, row in one if row.place}) > 1 for one in groups)


def standings_by_group(contest: Contest) -> dict[int, Ranked]:
    """From accepted results only. One who withdrew without playing is left out."""
    outcomes = [pairing.outcome for pairing in contest.pairings if pairing.is_accepted]
    played = {player for outcome in outcomes for player in (outcome.a, outcome.b)}
    groups: dict[int, dict[int, Entry]] = defaultdict(dict)
    for entry in contest.roster:
        if entry.pk in played or not entry.has_withdrawn:
            groups[entry.group][entry.pk] = entry
    ranked: dict[int, Ranked] = defaultdict(list)
    for group, entries in sorted(groups.items()):
        rows = standings(list(entries), outcomes, contest.least_spread)
        last_round = max((one.round for row in rows for one in row.meetings), default=0)
        remaining = {number for number, one in entries.items() if _has_a_place(one, last_round)}
        ranked[group] = [(entries[row.player], row) for row in with_places_for(rows, remaining)]
    return ranked


def _has_a_place(entry: Entry, last_round: int) -> bool:
    return not entry.has_withdrawn or last_round <= (entry.placed_until or -1)


def tables(contest: Contest, for_public: bool = False) -> list[Table]:
    """Each group's standings and then, for the arbiter, its cross-table."""
    found, published = [], published_names(contest) if for_public else None
    for group, ranked in standings_by_group(contest).items():
        title = contest.group_names[group]
        found.append(_standings(title, ranked, published))
        if not for_public:
            crossed = _("%(group)s: cross-table", group=title)
            found.append(_cross_table(crossed, ranked, has_rounds=not contest.is_from_sheets))
    return found


def _standings(title: str, ranked: Ranked, published: dict[int, str] | None) -> Table:
    who = [_("Player")] if published else [_("Player"), _("Club")]
    has_unplayed = any(row.games_played < len(row.meetings) for _entry, row in ranked)
    rows: list[list[str | float]] = []
    for entry, row in ranked:
        name = published[entry.pk] if published else str(entry)
        if entry.has_withdrawn and not entry.is_erased:
            name = _("%(name)s (withdrawn)", name=name)
        names = [name] if published else [name, entry.club]
        games = [row.games_played, *[len(row.meetings) - row.games_played] * has_unplayed]
        rows.append([row.place or "–", *names, *games, _wins(row), row.spread, row.points])
    counts = [_("Games"), *[_("Not played")] * has_unplayed]
    return Table(title, [_("Place"), *who, *counts, _("Wins"), _("Spread"), _("Points")], rows)


def _wins(row: Standing) -> float:
    return int(row.wins) if row.wins % 1 == 0 else row.wins


def _cross_table(title: str, ranked: Ranked, has_rounds: bool) -> Table:
    """Every result has a cell, so that each row adds up to its wins."""
    numbers = {entry.pk: number for number, (entry, _row) in enumerate(ranked, start=1)}
    narrow = _by_round if has_rounds else _by_game
    lay_out = _by_partner if len(ranked) <= _LARGEST_SQUARE_TABLE else narrow
    columns, cells = lay_out([row for _entry, row in ranked], numbers)
    rows: list[list[str | float]] = [
        [numbers[entry.pk], str(entry), *own, _wins(row)]
        for (entry, row), own in zip(ranked, cells, strict=True)
    ]
    return Table(title, ["#", _("Player"), *columns, _("Wins")], rows)


def _by_partner(rows: list[Standing], numbers: dict[int, int]) -> _Grid:
    partners = [_partner(one, numbers) for row in rows for one in row.meetings]
    columns = list(dict.fromkeys([*map(str, numbers.values()), *partners]))

    def cell(row: Standing, column: str) -> str:
        met = (_WINS[one.wins] for one in row.meetings if _partner(one, numbers) == column)
        return " ".join(met) or "×" * (column == str(numbers[row.player]))

    return columns, [[cell(row, column) for column in columns] for row in rows]


def _by_round(rows: list[Standing], numbers: dict[int, int]) -> _Grid:
    rounds = sorted({one.round for row in rows for one in row.meetings})

    def cells(row: Standing) -> list[str]:
        met = {one.round: _result(one, numbers) for one in row.meetings}
        return [met.get(number, "") for number in rounds]

    return [f"R{number}" for number in rounds], [cells(row) for row in rows]


def _by_game(rows: list[Standing], numbers: dict[int, int]) -> _Grid:
    most = max(len(row.meetings) for row in rows)
    results = ([_result(one, numbers) for one in row.meetings] for row in rows)
    columns = [_("Game %(number)d", number=number) for number in range(1, most + 1)]
    return columns, [own + [""] * (most - len(own)) for own in results]


def _result(meeting: Meeting, numbers: dict[int, int]) -> str:
    return f"{_WINS[meeting.wins]} ({_partner(meeting, numbers)})"


def _partner(meeting: Meeting, numbers: dict[int, int]) -> str:
    if meeting.partner is None:
        return _("bye")
    return str(numbers.get(meeting.partner) or _("another group"))


def as_xlsx(found: list[Table]) -> bytes:
    import xlsxwriter

    packed = io.BytesIO()
    as_text = {"strings_to_formulas": False, "strings_to_urls": False, "in_memory": True}
    with xlsxwriter.Workbook(packed, as_text) as book:
        bold = book.add_format({"bold": True})
        for number, table in enumerate(found, start=1):
            sheet = book.add_worksheet(f"{number}. {table.title.replace(':', ',')}"[:31])
            sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))
            sheet.write_row(0, 0, table.header, bold)
            for at, row in enumerate(table.rows, start=1):
                sheet.write_row(at, 0, row)
            sheet.autofit()
    return packed.getvalue()
