// The sheet: a front page, then continuation pages. `layout.py` says where its parts stand.

#import "style.typ": *
#import "back.typ": back
#import "board.typ": board, board-width, gutter, string-legend, tile-string
#import "score_table.typ": closing-sums, names, score-table

#let labels = data.labels
#let layout = data.layout
#let rows-on-a-page = layout.turns.heights.len() - 1
#let notes-top = layout.closing.top + layout.closing.heights.sum() + 2.5
#let notes-width = mm(layout.closing.widths.sum())
#let footer-top = 199
#let code-label-width = 38mm

#let caption(body) = text(size: 8pt, weight: "bold", tracking: 0.5pt, upper(body))

#let remarks(sheet, size) = {
  set text(size: size)
  stack(spacing: 0.6em, ..sheet.remarks.map(((remark, holds)) => par(if holds { remark } else { strike(remark) })))
}

#let check-code(sheet) = box(height: 4.5mm, align(right + bottom, stack(
  spacing: 1.6mm,
  text(size: 7.5pt, fill: quiet, labels.check_code + " ") + mono(weight: "bold", sheet.check_code),
  text(size: 7pt, fill: quiet, labels.check_code_means),
)))

// On two lines if need be, because a phone number in tiny type doesn't survive a copy.
#let arbiter(sheet) = context {
  let width = notes-width - code-label-width - 2mm
  let contact = text(size: 8pt, strong(labels.arbiter + ": ") + sheet.arbiter)
  let wrapped = block(width: width, par(leading: 1.1mm, contact))
  if measure(wrapped).height <= 5.5mm { wrapped } else { fitted(width, contact) }
}

#let masthead(sheet) = stack(
  grid(
    columns: (auto, 1fr),
    rows: 13mm,
    column-gutter: 3mm,
    // The logo has the room of the beads, so that nothing else moves.
    if data.has_logo { logo(5.4 * 3.6mm, 11.8mm) } else { pad(top: 1.5mm, beads(3.6mm)) },
    stack(
      text(size: 20pt, weight: "bold", labels.title) + h(1fr) + check-code(sheet),
      v(if sheet.organiser == "" { 2.2mm } else { 1.8mm }),
      fitted(98mm, text(size: 10pt, fill: quiet, sheet.subtitle)),
      v(1.4mm),
      fitted(98mm, text(size: 8pt, fill: quiet, sheet.organiser)),
    ),
  ),
  line(length: 100%, stroke: 0.8pt + gold),
)

// What every page has, so that a photo of any one of them says whose it is.
#let sheet-page(sheet, number, body) = block(width: 100%, height: 210mm - 2 * margin, {
  let first = (number - 1) * rows-on-a-page
  let count = sheet.rows.len()
  place(block(width: board-width, masthead(sheet)))
  names(sheet.players)
  score-table(sheet.rows.slice(calc.min(first, count), calc.min(first + rows-on-a-page, count)), first + 1)
  at(layout.code.left, layout.code.top, image(bytes(sheet.qr), format: "svg", width: mm(layout.code.width)))
  at(layout.closing.left, footer-top, block(width: notes-width, align(right, {
    fitted(code-label-width, text(size: 8pt, weight: "bold", sheet.code_label + " →"))
  })))
  let marks = layout.page_marks
  let side = marks.heights.first()
  for mark in range(number - 1) {
    at(marks.left + 2 * mark * side, marks.top, square(size: mm(side), fill: black))
  }
  body
})

#let front(sheet, remarks-size) = sheet-page(sheet, 1, {
  place(dy: 16mm, block(width: board-width, stack(
    caption(labels.string) + h(1fr) + string-legend,
    v(2.5mm),
    tile-string(sheet.string),
  )))
  at(layout.board.left, layout.board.top, dx: -gutter, dy: -gutter - 3mm, block(width: board-width, {
    caption(labels.board) + h(1fr) + text(size: 7.5pt, fill: quiet, labels.directions)
  }))
  at(layout.board.left, layout.board.top, dx: -gutter, dy: -gutter, stack(
    board(sheet.board, sheet.values),
    v(4mm),
    block(width: board-width, inset: (left: gutter), text(size: 7.5pt, {
      strong(labels.values)
      for (value, tiles) in sheet.by_value { h(1fr) + mono(size: 6.5pt, tiles) + " = " + strong(value) }
    })),
  ))
  closing-sums(sheet.players)
  let goes-on = sheet.rows.len() > rows-on-a-page or remarks-size == none
  at(layout.closing.left, notes-top, block(width: notes-width, stack(
    spacing: 2mm,
    fitted(notes-width, strong(sheet.headline) + if goes-on { " " + emph(labels.continued) }),
    if remarks-size != none { remarks(sheet, remarks-size) },
  )))
  at(layout.closing.left, footer-top, arbiter(sheet))
})

#let continuation(sheet, number) = sheet-page(sheet, number, place(dy: 19mm, block(width: board-width, {
  text(size: 14pt, weight: "bold", labels.continuation + " · " + str(number))
  if sheet.is_open {
    set text(size: 11pt)
    for advice in labels.continuation_advice { v(5mm) + par(advice) }
  }
})))

#let supplements(codes) = {
  block(sticky: true, above: 6mm, below: 5mm, text(size: 8pt, fill: quiet, labels.supplements))
  let side = mm(layout.code.width)
  grid(columns: (side,) * 6, gutter: 8mm, ..codes.map(code => image(bytes(code), format: "svg", width: side)))
}

#let new-page = if data.format == "pdf" { pagebreak() } else { v(2 * margin) }

#let one-sheet(sheet) = context {
  let remarks-size = (8pt, 7pt, 6pt, 5pt).find(size => (
    sheet.supplements == () and measure(width: notes-width, remarks(sheet, size)).height <= 10.5mm
  ))
  front(sheet, remarks-size)
  if sheet.is_open and data.format == "pdf" { new-page + back }
  for number in range(2, sheet.pages + 1) { new-page + continuation(sheet, number) }
  if remarks-size == none {
    new-page
    if sheet.remarks != () { caption(labels.remarks) + v(3mm) + remarks(sheet, 9pt) }
    if sheet.supplements != () { supplements(sheet.supplements) }
  }
}

// The keyword lets Sirag read its own PDF as it reads a picture.
// The rule has a scope of its own, because Typst reuses no layout under a style that has changed.
#{
  let keywords = if data.sheets.len() == 1 { "sirag:" + data.sheets.first().code } else { () }
  set document(title: labels.title, date: none, keywords: keywords)
}
// A picture has no next page, so it grows instead.
#set page(width: 297mm, height: if data.format == "pdf" { 210mm } else { auto }, margin: margin, fill: white)
#show: house-style

#data.sheets.map(sheet => (one-sheet(sheet),) * data.copies).flatten().join(
  pagebreak(to: if data.whole_leaves { "odd" }),
)
#if data.whole_leaves {
  place[#box()<end>]
  context if calc.odd(locate(<end>).page()) { pagebreak() }
}
