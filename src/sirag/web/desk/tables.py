"""Standings and cross-tables as plain cells, for pages, PDFs and spreadsheets alike."""

import io
from collections import defaultdict
from typing import NamedTuple

from sirag.contest.standings import Meeting, Standing, standings
from sirag.language import _
from sirag.web.desk.models import Contest, Entry

_LARGEST_SQUARE_TABLE = 16
_WINS = {0.0: "0", 0.5: "½", 1.0: "1"}

Ranked = list[tuple[Entry, Standing]]


class Table(NamedTuple):
    title: str
    header: list[str]
    rows: list[list[str | float]]


def standings_by_group(contest: Contest) -> dict[int, Ranked]:
    """From accepted results only. One who withdrew without playing is left out."""
    outcomes = [pairing.outcome for pairing in contest.pairings if pairing.is_accepted]
    played = {player for outcome in outcomes for player in (outcome.a, outcome.b)}
    groups: dict[int, dict[int, Entry]] = defaultdict(dict)
    for entry in contest.entries.all():
        if entry.pk in played or not entry.has_withdrawn:
            groups[entry.group][entry.pk] = entry
    ranked: dict[int, Ranked] = defaultdict(list)
    for group, entries in sorted(groups.items()):
        rows = standings(list(entries), outcomes, contest.least_spread)
        ranked[group] = [(entries[row.player], row) for row in rows]
    return ranked


def tables(contest: Contest, for_public: bool = False) -> list[Table]:
    found = []
    for group, ranked in standings_by_group(contest).items():
        title = contest.group_names[group]
        found.append(_standings(title, ranked, for_public))
        if not for_public:
            found.append(_cross_table(_("%(group)s: cross-table", group=title), ranked))
    return found


def _standings(title: str, ranked: Ranked, for_public: bool) -> Table:
    who = [_("Player")] if for_public else [_("Player"), _("Club")]
    rows: list[list[str | float]] = []
    for entry, row in ranked:
        name = _("%(name)s (withdrawn)", name=entry) if entry.has_withdrawn else str(entry)
        names = [entry.public_name] if for_public else [name, entry.club]
        wins = int(row.wins) if row.wins % 1 == 0 else row.wins
        rows.append([row.place, *names, len(row.meetings), wins, row.spread, row.points])
    return Table(title, [_("Place"), *who, _("Games"), _("Wins"), _("Spread"), _("Points")], rows)


def _cross_table(title: str, ranked: Ranked) -> Table:
    """A column for each partner; in a large group, one for each round, naming the partner."""
    numbers = {entry.pk: number for number, (entry, _row) in enumerate(ranked, start=1)}
    is_square = len(ranked) <= _LARGEST_SQUARE_TABLE
    rounds = sorted({one.round for _entry, row in ranked for one in row.meetings})

    def cells(entry: Entry, meetings: list[Meeting]) -> list[str]:
        if is_square:
            return [
                " ".join(_WINS[one.wins] for one in meetings if one.partner == other)
                or "×" * (other == entry.pk)
                for other in numbers
            ]
        partners = {None: _("bye")} | numbers
        met = {
            one.round: f"{_WINS[one.wins]} ({partners.get(one.partner, '–')})" for one in meetings
        }
        return [met.get(number, "") for number in rounds]

    columns = map(str, numbers.values()) if is_square else (f"R{number}" for number in rounds)
    rows: list[list[str | float]] = [
        [numbers[entry.pk], str(entry), *cells(entry, row.meetings)] for entry, row in ranked
    ]
    return Table(title, ["#", _("Player"), *columns], rows)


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
