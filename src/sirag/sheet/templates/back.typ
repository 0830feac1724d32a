// The back of a sheet: the rulebook's steps in pictures, and a grid to try words on.

#import "style.typ": *
#import "board.typ": board-width, centred, empty-board, string-tile

#let words = data.back
#let example = words.example
#let lessons-width = 148mm
#let picture-width = 84mm
#let pencil = mono.with(size: 10pt, weight: "bold")

// The start of the string. `owners` has a player, or a space, for each tile that is taken.
#let tiles(owners, placed) = stack(dir: ltr, spacing: -0.65mm, ..example.string.clusters().enumerate().map(((at, tile)) => {
  string-tile(tile, owners.at(at, default: none), at in placed)
}))

#let first-racks = ("A",) * 7 + ("B",) * 7

#let corner-of-the-grid = {
  let label(body) = text(size: 7pt, weight: "bold", str(body))
  let letters = ("",) + example.word.clusters() + ("",)
  grid(
    columns: (5mm,) + (7mm,) * 7,
    rows: (3.5mm, 7mm),
    align: center + horizon,
    stroke: (x, y) => if x > 0 and y > 0 { ruling },
    [], ..range(3, 10).map(label),
    label("H"), ..letters.map(letter => pencil(size: 12pt, letter)),
  )
}

#let row-of-the-table = grid(
  columns: (11mm, 24mm, 11mm, 11mm, 26mm),
  rows: (4mm, 7mm),
  align: center + horizon,
  stroke: ruling,
  ..data.labels.columns.map(label => fitted(25mm, text(size: 7pt, label))),
  ..(example.position, example.word, example.score, example.score, example.letters).map(cell => pencil(cell)),
)

#let bubble = box({
  let fill = rgb("#dff3e1")
  place(bottom + left, dx: 3mm, dy: 2mm, polygon(fill: fill, stroke: ruling, (0mm, 0mm), (4mm, 0mm), (-1mm, 2.5mm)))
  rect(fill: fill, stroke: ruling, radius: 2.5mm, inset: 3mm, pencil(example.message))
})

#let pictures = (
  tiles(first-racks, ()),
  corner-of-the-grid,
  tiles(first-racks + ("A",) * example.placed.len(), example.placed),
  row-of-the-table,
  bubble,
)

#let step(number, (title, detail), picture) = (
  circle(radius: 3.4mm, fill: gold, inset: 0pt, align(center + horizon, text(size: 12pt, weight: "bold", fill: white, str(number)))),
  stack(spacing: 2.2mm, par(text(size: 11.5pt, weight: "bold", title)), par(text(size: 10pt, detail))),
  picture,
)

#let rule((title, detail)) = rect(width: 100%, height: 27mm, radius: 2mm, stroke: 0.8pt + gold, inset: 2.6mm, {
  fitted(30mm, text(size: 14pt, weight: "bold", title))
  v(2.6mm)
  par(text(size: 10pt, detail))
})

#let lessons = block(width: lessons-width, {
  block(height: 13mm, box(beads(3.6mm)) + h(3mm) + text(size: 20pt, weight: "bold", words.title))
  line(length: 100%, stroke: 0.8pt + gold)
  grid(
    columns: (9mm, 1fr, picture-width),
    rows: 27mm,
    inset: (x, y) => if x == 1 { (right: 4mm) } else { 0pt },
    align: left + horizon,
    stroke: (x, y) => if y > 0 { (top: hairline) },
    ..words.steps.zip(pictures).enumerate(start: 1).map(((number, (said, picture))) => step(number, said, picture)).flatten(),
  )
  grid(columns: (1fr,) * words.rules.len(), column-gutter: 2mm, ..words.rules.map(rule))
  v(4mm)
  par(text(size: 10pt, words.mistakes))
})

#let scratch = block(width: board-width, {
  block(height: 9mm, inset: (left: 5mm, top: 2mm), text(size: 14pt, weight: "bold", words.scratch) + h(1fr) + text(fill: quiet, words.scratch_advice))
  empty-board(data.premiums)
  pad(left: 5mm, top: 5mm, {
    text(fill: quiet, words.sums)
    for _ in range(7) { v(7.5mm) + line(length: 100%, stroke: hairline) }
  })
})

#let back = block(width: 100%, height: 210mm - 2 * margin, place(lessons) + place(right, align(left, scratch)))
