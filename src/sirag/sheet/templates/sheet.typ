// The sheet. One A4 page holds `most-rows` turns each; the rest follows it.

#import "style.typ": *
#import "board.typ": board, board-width, gutter, string-legend, tile-string, underlining

#let labels = data.labels
#let least-rows = 25
#let most-rows = 34
#let rows-height = 122.5mm
#let header-height = 4.5mm
#let inset = 1.1mm
#let number-column = 7mm
#let half = (9mm, 25mm, 8.5mm, 9.5mm, 21.5mm)
#let half-sides = (center, left, right, right, left)
#let half-width = half.sum()
#let widths = (..half, number-column, ..half)
#let sides = (..half-sides, center, ..half-sides)
#let edges = range(widths.len() + 1).map(column => widths.slice(0, column).sum(default: 0mm))
#let table-width = widths.sum()
#let colours = (red, blue)
#let tints = (rgb("#fcefed"), rgb("#edf3fc"))

#let caption(body) = text(size: 8pt, weight: "bold", tracking: 0.5pt, upper(body))

#let names-row(players) = grid(
  columns: (half-width, number-column, half-width),
  rows: 10.5mm,
  ..players
    .zip(colours, tints, ("A", "B"))
    .map(((player, colour, tint, seat)) => box(width: 100%, height: 100%, fill: tint, {
      place(dx: 2mm, dy: 1.4mm, text(size: 6.5pt, weight: "bold", tracking: 0.4pt, fill: colour, player.role))
      place(right, dx: -2mm, dy: 1.3mm, mono(size: 7.5pt, fill: colour, player.first_rack))
      place(left + horizon, dx: 2mm, dy: 1.4mm, fitted(half-width - 4mm, text(size: 13pt, weight: "bold", player.name)))
      place(dy: 9.7mm, box(underlining(seat, half-width)))
    }))
    .intersperse(none),
)

#let table-row(height, cells) = block(width: table-width, height: height, {
  for (body, edge, width, side) in cells.zip(edges, widths, sides) {
    if body != none { place(horizon, dx: edge + inset, block(width: width - 2 * inset, align(side, body))) }
  }
})

// Not a `grid`: Typst would lay out all its cells again for every sheet, even the empty ones.
#let empty-table(count, height) = block({
  let whole = header-height + count * height
  place(rect(width: table-width, height: header-height, fill: luma(242)))
  place(dx: half-width, rect(width: number-column, height: whole, fill: luma(242)))
  for edge in edges { place(dx: edge, line(end: (0mm, whole), stroke: hairline)) }
  for dy in (0mm, ..range(count + 1).map(row => header-height + row * height)) {
    place(dy: dy, line(length: table-width, stroke: hairline))
  }
  set text(size: 6.5pt, weight: "bold")
  table-row(header-height, (..labels.columns, labels.turn, ..labels.columns))
})

#let turn-cells(cells, size) = {
  if cells == none { return (none,) * half.len() }
  let (position, word, score, total, letters) = cells
  (
    mono(size: size, position),
    mono(size: calc.min(size, 108pt / word.len()), weight: "bold", word),
    mono(size: size, weight: "bold", score),
    mono(size: size, fill: quiet, total),
    mono(size: size, letters),
  )
}

#let score-table(rows, first, height) = block({
  let size = calc.min(8.5pt, height * 0.68)
  empty-table(rows.len(), height)
  for (number, (a, b)) in rows.enumerate(start: first) {
    table-row(height, (..turn-cells(a, size), text(size: size, str(number)), ..turn-cells(b, size)))
  }
})

#let closing(players) = grid(
  columns: (half-width, number-column, half-width),
  ..players
    .zip(tints)
    .map(((player, tint)) => grid(
      columns: (half.at(0) + half.at(1), half.at(2) + half.at(3), half.at(4)),
      rows: (4.8mm, 4.8mm, 6.4mm),
      inset: (x: inset),
      align: (left + horizon, right + horizon, left + horizon),
      stroke: hairline,
      fill: (_, y) => if y == 2 { tint },
      labels.total, mono(player.total), none,
      labels.adjustment, mono(player.adjustment), mono(size: 8.5pt, player.left),
      strong(labels.final), mono(size: 12pt, weight: "bold", player.final), none,
    ))
    .intersperse(none),
)

#let confirmations(players) = grid(
  columns: (1fr, 1fr),
  column-gutter: 5mm,
  ..players
    .zip(colours, ("A", "B"))
    .map(((player, colour, seat)) => stack(
      text(size: 7.5pt, fill: colour, seat + ": " + labels.confirms),
      box(width: 100%, height: 6mm, stroke: (bottom: hairline), inset: (bottom: 1mm), align(
        bottom,
        if player.confirmation != "" { mono("✓ ") + emph(player.confirmation) },
      )),
    )),
)

#let remarks(sheet, size) = {
  set text(size: size)
  stack(spacing: 0.6em, ..sheet.remarks.map(remark => par(remark)))
}

#let left-side(sheet) = stack(
  grid(
    columns: (auto, 1fr),
    rows: 13mm,
    column-gutter: 3mm,
    pad(top: 1.5mm, beads(3.6mm)),
    stack(
      spacing: 2.2mm,
      text(size: 20pt, weight: "bold", labels.title) + h(1fr) + text(size: 7.5pt, fill: quiet, labels.check_code + " ") + mono(weight: "bold", sheet.check_code),
      fitted(98mm, text(size: 10pt, fill: quiet, if sheet.contest == "" { labels.game } else { sheet.contest })),
    ),
  ),
  line(length: 100%, stroke: 0.8pt + gold),
  v(3mm),
  caption(labels.string) + h(1fr) + string-legend,
  v(2.5mm),
  tile-string(sheet.string),
  v(6mm),
  caption(labels.board) + h(1fr) + text(size: 7.5pt, fill: quiet, labels.directions),
  v(1mm),
  board(sheet.board, sheet.values),
  v(4mm),
  pad(left: gutter, text(size: 7.5pt, {
    strong(labels.values)
    for (value, tiles) in sheet.by_value { h(1fr) + mono(size: 6.5pt, tiles) + " = " + strong(value) }
  })),
)

#let one-sheet(sheet) = context {
  let blank = (none, none)
  let count = calc.clamp(sheet.rows.len(), least-rows, most-rows)
  let rows = (sheet.rows + (blank,) * count).slice(0, count)
  let later-rows = sheet.rows.slice(calc.min(count, sheet.rows.len()))
  let notes-width = table-width - 41mm
  let remarks-size = (8pt, 7pt, 6pt, 5pt).find(size => (
    measure(width: notes-width, remarks(sheet, size)).height <= 14mm
  ))
  let goes-on = later-rows.len() > 0 or remarks-size == none
  let notes = box(width: notes-width, height: 36mm, {
    stack(
      spacing: 2.5mm,
      confirmations(sheet.players),
      fitted(notes-width, strong(sheet.outcome) + if goes-on { " " + emph(labels.continued) }),
      if remarks-size != none { remarks(sheet, remarks-size) },
    )
    place(bottom, fitted(notes-width, text(size: 8pt, strong(labels.arbiter + ": ") + sheet.arbiter)))
    place(top + left, dx: table-width - 36.5mm, dy: 0.8mm, image(bytes(sheet.qr), format: "svg", width: 36.5mm))
  })

  block(height: 192mm, grid(
    columns: (board-width, 1fr, table-width),
    // An `auto` row is laid out twice.
    rows: 100%,
    left-side(sheet),
    none,
    stack(
      names-row(sheet.players),
      score-table(rows, 1, rows-height / count),
      closing(sheet.players),
      v(2.5mm),
      notes,
    ),
  ))
  for (part, rows) in later-rows.chunks(most-rows).enumerate(start: 1) {
    block(above: 6mm, breakable: false, {
      names-row(sheet.players)
      score-table(rows, part * most-rows + 1, rows-height / least-rows)
    })
  }
  if remarks-size == none { v(6mm, weak: true) + caption(labels.remarks) + v(3mm) + remarks(sheet, 9pt) }
}

// The keyword lets Sirag read its own PDF as it reads a picture.
// The rule has a scope of its own, because Typst reuses no layout under a style that has changed.
#{
  let keywords = if data.sheets.len() == 1 { "sirag:" + data.sheets.first().code } else { () }
  set document(title: labels.title, date: none, keywords: keywords)
}
// A picture has no next page, so it grows instead.
#set page(width: 297mm, height: if data.format == "pdf" { 210mm } else { auto }, margin: 9mm, fill: white)
#show: house-style

#data.sheets.map(sheet => (one-sheet(sheet),) * data.copies).flatten().join(pagebreak())
