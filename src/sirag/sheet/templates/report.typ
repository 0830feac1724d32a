// A child's report: always one upright page.

#import "style.typ": *
#import "small_board.typ": rack, small-board

#let labels = data.labels
#let (width, gutter) = (186mm, 6mm)
#let code-side = 43mm
#let beside-the-code = width - code-side - 5mm
#let column = (width - 2 * gutter) / 3

#let heading-line(title, aside: none) = block(above: 5.5mm, below: 2.8mm, {
  text(size: 13pt, weight: "bold", fill: bronze, title)
  h(1fr)
  text(size: 8pt, fill: quiet, aside)
})

#let masthead(report) = grid(
  columns: (1fr, 30mm),
  rows: 22mm,
  align: (left + top, right + top),
  stack(
    spacing: 3mm,
    fitted(152mm, text(size: 10.5pt, fill: quiet, labels.title + " · " + report.contest)),
    fitted(152mm, text(size: 25pt, weight: "bold", fill: blue, report.name)),
    v(4mm),
    fitted(152mm, text(size: 11pt, report.greeting)),
  ),
  if data.has_logo { logo(28mm, 19mm) } else { beads(5mm) },
)

#let figures(all) = grid(
  columns: (1fr,) * all.len(),
  column-gutter: 3mm,
  ..all.map(((figure, label)) => block(
    width: 100%,
    height: 13mm,
    radius: 2.5mm,
    fill: rgb("#fdf1cf"),
    align(center + horizon, stack(
      spacing: 2mm,
      text(size: 17pt, weight: "bold", figure),
      fitted(width / all.len() - 6mm, text(size: 9pt, label)),
    )),
  )),
)

#let results(all) = grid(
  columns: (1fr, 1fr),
  column-gutter: gutter,
  row-gutter: 2.1mm,
  ..all.map(((round, partner, scores, outcome)) => layout(room => fitted(room.width, text(size: 9.5pt, {
    text(fill: quiet, round + ": ")
    (partner, strong(scores), outcome).filter(part => part not in ("", strong(""))).join(" · ")
  })))),
)

#let three-across(cells) = grid(columns: (column,) * 3, column-gutter: gutter, ..cells)

#let highlight(one) = stack(
  spacing: 1.8mm,
  small-board(one.board, 3.5mm, lit: one.lit),
  fitted(column, text(size: 11pt, weight: "bold", one.title)),
  fitted(column, text(size: 8.5pt, fill: quiet, one.where + if one.praise != "" { " · " + one.praise })),
)

#let exercise((index, one)) = stack(
  spacing: 1.8mm,
  text(size: 9pt, strong(str(index + 1) + ". ") + text(fill: quiet, one.where)),
  small-board(one.board, (column - 3mm) / 15, with-names: true),
  pad(left: 3mm, rack(one.rack)),
  pad(left: 3mm, fitted(column - 3mm, text(size: 9.5pt, one.task))),
)

#let answers(exercises) = rotate(180deg, reflow: true, block(width: 100%, stroke: (bottom: hairline), inset: (bottom: 2mm), {
  let each = exercises.enumerate().map(((index, one)) => str(index + 1) + ". " + one.answer)
  stack(
    spacing: 1.8mm,
    fitted(beside-the-code, strong(labels.answers + ": ") + each.join("  ·  ")),
    text(size: 8pt, fill: quiet, labels.directions + ". " + labels.other_answers),
  )
}))

#let foot(report) = grid(
  columns: if report.qr == "" { (1fr,) } else { (1fr, code-side) },
  column-gutter: 5mm,
  align: bottom,
  stack(
    spacing: 4mm,
    if report.qr != "" { align(right, text(size: 10.5pt, weight: "bold", labels.scan + " →")) },
    if report.exercises != () { answers(report.exercises) },
    stack(
      spacing: 1.8mm,
      fitted(beside-the-code, text(weight: "bold", report.organiser)),
      fitted(beside-the-code, text(fill: quiet, report.signature)),
    ),
  ),
  ..if report.qr != "" { (link(report.link, image(bytes(report.qr), format: "svg", width: code-side)),) },
)

#let one-report(report) = block(width: 100%, height: 100%, breakable: false, {
  masthead(report)
  figures(report.figures)
  heading-line(report.results_title)
  results(report.results)
  if report.highlights != () {
    heading-line(labels.highlights)
    three-across(report.highlights.map(highlight))
  }
  if report.exercises != () {
    heading-line(labels.exercises, aside: labels.legend)
    three-across(report.exercises.enumerate().map(exercise))
  }
  if report.note != "" { block(above: 4mm, width: beside-the-code, emph(report.note)) }
  place(bottom, foot(report))
})

#set document(title: labels.title, date: none)
#set page(paper: "a4", margin: (x: 12mm, y: 10mm), fill: white)
#show: house-style

#data.reports.map(one-report).join(pagebreak())
