// The bulletin on A4: standings, prizes, clubs, and each round's results.

#import "bulletin_parts.typ": *

#set document(title: data.contest + " · " + data.title)
#set page(paper: "a4", margin: 17mm, numbering: "1 / 1")
#show: house-style
#set text(size: 11pt)
#show: breaking
#set table(inset: (x: 0.55em, y: 0.55em), stroke: (_, y) => (bottom: rule))

#let ranking((name, header, rows)) = {
  title(name)
  table(
    columns: (auto, 1fr, ..(auto,) * (header.len() - 2)),
    align: (x, _) => horizon + if x == 1 { left } else { center },
    table.header(..header.map(one => text(size: 0.85em, fill: quiet, strong(one)))),
    ..rows.map(row => if row.first() in ("1", "2", "3") {
      row.map(cell => table.cell(fill: tint, strong(cell)))
    } else { row }).flatten(),
  )
}

#let player(name, has-won) = if has-won { strong(name) + text(fill: gold)[~★] } else { name }

#masthead
#for group in data.standings { ranking(group) }
#block(above: 0.9em, text(size: 0.85em, fill: quiet, data.note))

#if data.prizes.len() > 0 {
  title(data.prizes_title)
  block(breakable: data.prizes.any(prize => prize.winners.len() > 6), prize-cards)
}

#if data.clubs.last().len() > 0 { ranking(data.clubs) }

#for round in data.rounds {
  title(round.title)
  for (group, results) in round.groups {
    if group != "" { block(above: 1em, below: 0.4em, sticky: true, text(fill: bronze, strong(group))) }
    table(
      columns: (1fr, 9em, 1fr),
      align: (right + horizon, center + horizon, left + horizon),
      ..results.map(one => (player(one.a, one.winner == "A"), one.outcome, player(one.b, one.winner == "B"))).flatten(),
    )
  }
}
