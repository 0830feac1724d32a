// The back of a sheet: the rulebook's steps in pictures, and a grid to try words on.

#import "style.typ": *
#import "board.typ": board-width, empty-board, premium-square, side, string-tile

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

// Row H, from column 3 to column 9.
#let corner-of-the-grid(squares) = {
  let label(body) = text(size: 7pt, weight: "bold", str(body))
  grid(
    columns: (5mm,) + (side,) * 7,
    rows: (3.5mm, side),
    align: center + horizon,
    stroke: (x, y) => if x > 0 and y > 0 { ruling },
    [], ..range(3, 10).map(label),
    label("H"), none, ..squares, none,
  )
}

#let letters = example.word.clusters().map(letter => pencil(size: 12pt, letter))

#let adding-up = {
  let premiums = data.premiums.slice(7 * 15 + 3, count: letters.len())
  let square(letter, value, (on-letter, on-word)) = block(width: side, height: side, {
    if on-letter * on-word > 1 { place(premium-square(on-letter, on-word)) }
    place(rect(width: side, height: side, stroke: ruling))
    place(center + horizon, letter)
    place(right + top, dx: -0.5mm, dy: 0.5mm, text(size: 7pt, weight: "bold", str(value)))
  })
  let squares = letters.zip(example.values, premiums).map(parts => square(..parts))
  stack(spacing: 2mm, corner-of-the-grid(squares), pad(left: 5mm, pencil(example.sum)))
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
  corner-of-the-grid(letters),
  adding-up,
  tiles(first-racks + ("A",) * example.placed.len(), example.placed),
  row-of-the-table,
  bubble,
)

#let step(number, (title, detail), picture) = (
  circle(radius: 3.4mm, fill: bronze, inset: 0pt, align(center + horizon, text(size: 12pt, weight: "bold", fill: white, str(number)))),
  stack(spacing: 1.8mm, par(text(size: 11pt, weight: "bold", title)), par(text(size: 10pt, detail))),
  picture,
)

#let rule((title, detail)) = block(below: 3.6mm, breakable: false, par(text(size: 10pt, strong(title) + " " + detail)))

#let pace((title, detail)) = rect(width: 100%, height: 22mm, radius: 2mm, stroke: 0.8pt + bronze, inset: 1.8mm, {
  fitted(24mm, text(size: 12pt, weight: "bold", title))
  v(2mm)
  par(text(size: 9pt, detail))
})

#let lessons = block(width: lessons-width, {
  block(height: 9mm, box(beads(3.6mm)) + h(3mm) + text(size: 20pt, weight: "bold", words.title))
  line(length: 100%, stroke: 0.8pt + bronze)
  grid(
    columns: (9mm, 1fr, picture-width),
    inset: (x, y) => (y: 3mm, right: if x == 1 { 3mm } else { 0pt }),
    align: left + horizon,
    stroke: (x, y) => if y > 0 { (top: hairline) },
    ..words.steps.zip(pictures).enumerate(start: 1).map(((number, (said, picture))) => step(number, said, picture)).flatten(),
  )
  line(length: 100%, stroke: 0.8pt + bronze)
  v(3.5mm)
  grid(columns: (1fr, 1fr), column-gutter: 5mm, ..words.rules.chunks(5).map(rules => rules.map(rule).join()))
})

#let scratch = block(width: board-width, height: 100%, {
  block(height: 9mm, inset: (left: 5mm, top: 2mm), text(size: 14pt, weight: "bold", words.scratch) + h(1fr) + text(fill: quiet, words.scratch_advice))
  empty-board(data.premiums)
  pad(left: 5mm, top: 5mm, {
    text(fill: quiet, words.sums)
    for _ in range(4) { v(7mm) + line(length: 100%, stroke: hairline) }
  })
  place(bottom, pad(left: 5mm, grid(columns: (1fr,) * words.pace.len(), column-gutter: 1.5mm, align: top, ..words.pace.map(pace))))
})

#let back = block(width: 100%, height: 210mm - 2 * margin, place(lessons) + place(right, align(left, scratch)))
