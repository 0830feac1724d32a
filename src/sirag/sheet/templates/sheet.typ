// The sheet. One A4 page holds `most-rows` turns each; the rest follows it.

#import "style.typ": *
#import "board.typ" as left-half

#let labels = data.labels
#let least-rows = 25
#let most-rows = 34
#let rows-height = 122.5mm
#let number-column = 7mm
#let half = (9mm, 25mm, 8.5mm, 9.5mm, 21.5mm)
#let half-width = half.sum()
#let table-width = number-column + 2 * half-width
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
      place(dy: 9.7mm, box(left-half.underlining(seat, half-width)))
    }))
    .intersperse(none),
)

#let turn-cells(cells, size) = {
  let (position, word, score, total, letters) = cells
  let narrowed(body) = calc.min(size, 108pt / calc.max(1, body.len()))
  (
    mono(size: size, position),
    mono(size: narrowed(word), weight: "bold", word),
    mono(size: size, weight: "bold", score),
    mono(size: size, fill: quiet, total),
    mono(size: size, letters),
  )
}

#let score-table(rows, first, height) = {
  let aligned = (center, left, right, right, left)
  let size = calc.min(8.5pt, height * 0.68)
  grid(
    columns: (..half, number-column, ..half),
    rows: (4.5mm, height),
    inset: (x: 1.1mm),
    align: (..aligned, center, ..aligned).map(side => side + horizon),
    stroke: hairline,
    fill: (x, y) => if x == 5 or y == 0 { luma(242) },
    grid.header(..(..labels.columns, labels.turn, ..labels.columns).map(text.with(size: 6.5pt, weight: "bold"))),
    ..rows
      .enumerate(start: first)
      .map(((number, (a, b))) => (..turn-cells(a, size), text(size: size, str(number)), ..turn-cells(b, size)))
      .flatten(),
  )
}

#let closing(players) = grid(
  columns: (half-width, number-column, half-width),
  ..players
    .zip(tints)
    .map(((player, tint)) => grid(
      columns: (half.at(0) + half.at(1), half.at(2) + half.at(3), half.at(4)),
      rows: (4.8mm, 4.8mm, 6.4mm),
      inset: (x: 1.1mm),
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
  caption(labels.string) + h(1fr) + left-half.string-legend,
  v(2.5mm),
  left-half.tile-string(sheet.string),
  v(6mm),
  caption(labels.board) + h(1fr) + text(size: 7.5pt, fill: quiet, labels.directions),
  v(1mm),
  left-half.board(sheet.board, sheet.values),
  v(4mm),
  pad(left: left-half.gutter, text(size: 7.5pt, {
    strong(labels.values)
    for (value, tiles) in sheet.by_value { h(1fr) + mono(size: 6.5pt, tiles) + " = " + strong(value) }
  })),
)

#let one-sheet(sheet) = context {
  let blank = (("",) * 5,) * 2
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
    columns: (left-half.width, 1fr, table-width),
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
  if goes-on {
    v(6mm, weak: true)
    if later-rows.len() > 0 {
      names-row(sheet.players)
      score-table(later-rows, count + 1, rows-height / least-rows)
    }
    if remarks-size == none { v(5mm) + caption(labels.remarks) + v(3mm) + remarks(sheet, 9pt) }
  }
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
