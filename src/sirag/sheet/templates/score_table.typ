// The right half of the sheet: the names, the turns and the closing sums.

#import "style.typ": *
#import "board.typ": underlining

#let labels = data.labels
#let turns = data.layout.turns
#let closing = data.layout.closing
#let inset = 1.1mm
#let table-width = mm(turns.widths.sum())
#let half-width = mm(turns.widths.slice(0, 5).sum())
#let half-sides = (center, left, right, right, left)
#let sides = (..half-sides, center, ..half-sides)
#let colours = (red, blue)
#let tints = (rgb("#fcefed"), rgb("#edf3fc"))
#let names-height = 10.5mm

#let edges(lengths) = range(lengths.len() + 1).map(count => mm(lengths.slice(0, count).sum(default: 0)))

// Not a `grid`: Typst would lay out all its cells again for every sheet, even the empty ones.
#let ruled(table) = {
  let (xs, ys) = (edges(table.widths), edges(table.heights))
  for dx in xs { place(dx: dx, line(end: (0mm, ys.last()), stroke: ruling)) }
  for dy in ys { place(dy: dy, line(length: xs.last(), stroke: ruling)) }
}

#let table-row(table, row, sides, cells) = place(dy: mm(table.heights.slice(0, row).sum(default: 0)), block(
  width: mm(table.widths.sum()),
  height: mm(table.heights.at(row)),
  for (body, edge, width, side) in cells.zip(edges(table.widths), table.widths, sides) {
    if body != none { place(horizon, dx: edge + inset, block(width: mm(width) - 2 * inset, align(side, body))) }
  },
))

#let names(players) = at(turns.left, turns.top, dy: -names-height, grid(
  columns: (half-width, table-width - 2 * half-width, half-width),
  rows: names-height,
  ..players
    .zip(colours, tints, ("A", "B"))
    .map(((player, colour, tint, seat)) => box(width: 100%, height: 100%, fill: tint, {
      let room = half-width - if player.phone == "" { 4mm } else { 31mm }
      place(dx: 2mm, dy: 1.4mm, text(size: 6.5pt, weight: "bold", tracking: 0.4pt, fill: colour, player.role))
      place(right, dx: -2mm, dy: 1.3mm, mono(size: 7.5pt, fill: colour, player.first_rack))
      place(left + horizon, dx: 2mm, dy: 1.4mm, fitted(room, text(size: 13pt, weight: "bold", player.name.trim())))
      place(right + horizon, dx: -2mm, dy: 1.7mm, fitted(26mm, text(size: 9pt, player.phone)))
      place(dy: 9.7mm, box(underlining(seat, half-width)))
    }))
    .intersperse(none),
))

#let empty-turns(first) = block(width: table-width, height: mm(turns.heights.sum()), {
  place(rect(width: 100%, height: mm(turns.heights.first()), fill: luma(242)))
  place(dx: half-width, rect(width: table-width - 2 * half-width, height: 100%, fill: luma(242)))
  ruled(turns)
  for row in range(1, turns.heights.len()) {
    table-row(turns, row, sides, (..(none,) * 5, text(size: 8.5pt, box(width: 5mm, str(first + row - 1)))))
  }
  set text(size: 6.5pt, weight: "bold")
  table-row(turns, 0, sides, (..labels.columns, box(width: 5mm, labels.turn), ..labels.columns))
})

#let turn-cells(cells) = {
  if cells == none { return (none,) * 5 }
  let (position, word, score, total, letters) = cells
  let size = 9.5pt
  (
    mono(size: size, position),
    mono(size: calc.min(size, 102pt / word.len()), weight: "bold", word),
    mono(size: calc.min(size, 27pt / score.len()), weight: "bold", score),
    mono(size: calc.min(size, 31pt / total.len()), fill: quiet, total),
    mono(size: size, letters),
  )
}

#let score-table(rows, first) = at(turns.left, turns.top, block({
  place(empty-turns(first))
  for (row, (a, b)) in rows.enumerate(start: 1) {
    table-row(turns, row, sides, (..turn-cells(a), none, ..turn-cells(b)))
  }
}))

#let closing-sums(players) = at(closing.left, closing.top, block({
  let sides = (center, right, left, right, left)
  for (edge, height, fill) in edges(closing.heights).zip(closing.heights, (luma(242), ..tints)) {
    let width = if fill in tints { closing.widths.first() } else { closing.widths.sum() }
    place(dy: edge, rect(width: mm(width), height: mm(height), fill: fill))
  }
  ruled(closing)
  let headings = (labels.total, labels.adjustment, labels.final, labels.confirms)
  table-row(closing, 0, sides, (none, ..headings.map(text.with(size: 6.5pt, weight: "bold"))))
  for (row, (player, colour, seat)) in players.zip(colours, ("A", "B")).enumerate(start: 1) {
    table-row(closing, row, sides, (
      text(size: 11pt, weight: "bold", fill: colour, seat),
      mono(player.total),
      mono(player.adjustment) + h(1fr) + mono(size: 8pt, player.left),
      mono(size: 12pt, weight: "bold", player.final),
      if player.confirmation != "" { mono("✓ ") + emph(player.confirmation) },
    ))
  }
}))
