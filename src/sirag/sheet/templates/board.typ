// The left half of the sheet: the string and the control grid.

#import "style.typ": *

#let labels = data.labels
#let side = mm(data.layout.board.widths.first())
#let gutter = 5mm
#let board-width = gutter + 15 * side
#let (tile-width, tile-height) = (4.6mm, 5.4mm)

#let centred(width, height, body) = block(width: width, height: height, align(center + horizon, body))

// Red is one line and blue is two, so that a black-and-white print tells them apart.
#let underlining(player, length) = if player == "A" {
  place(dy: 0.2mm, line(length: length, stroke: 1.3pt + red))
} else if player == "B" {
  for dy in (0mm, 0.6mm) { place(dy: dy, line(length: length, stroke: 0.6pt + blue)) }
}

#let string-tile(tile, player, placed) = block(width: tile-width, height: tile-height, {
  let colour = if player == "A" { red } else if player == "B" { blue } else { ink }
  place(center, dy: 0.7mm, mono(tile, size: 11pt, weight: "bold", fill: colour))
  place(dx: 0.35mm, dy: 4.6mm, underlining(player, 3.9mm))
  if placed { place(line(start: (0.3mm, 4.1mm), end: (4.3mm, 0.1mm), stroke: 0.55pt + ink)) }
})

#let tile-string(marks) = {
  let gap = 4mm
  let step = (board-width - gutter - gap - tile-width) / 19
  let row(number, tiles) = block(width: board-width, height: tile-height, {
    place(horizon, text(size: 7pt, fill: quiet, str(20 * number + 1)))
    for (at, mark) in tiles.enumerate() {
      place(dx: gutter + at * step + calc.quo(at, 10) * gap, string-tile(..mark))
    }
  })
  stack(spacing: 2.1mm, ..marks.chunks(20).enumerate().map(numbered => row(..numbered)))
}

#let string-legend = text(size: 7.5pt, fill: quiet, {
  for (player, label) in (("A", labels.taken_a), ("B", labels.taken_b)) {
    box(width: 5mm, height: 1mm, underlining(player, 4mm)) + label + h(3mm)
  }
  box(width: 3mm, height: 2mm, line(start: (0mm, 2mm), end: (2mm, 0mm), stroke: 0.55pt + ink))
  labels.placed
})

// The label keeps to the edges, so that a letter in pencil has the middle to itself.
#let premium-square(letter, word) = {
  let (fill, colour, times, what) = if word > 1 {
    (rgb(("#fde9e5", "#f8c9c3").at(word - 2)), red, word, labels.word)
  } else {
    (rgb(("#e8f2fb", "#c6def5").at(letter - 2)), blue, letter, labels.letter)
  }
  block(width: side, height: side, fill: fill, {
    set text(fill: colour.darken(35%), weight: "bold")
    place(top + left, dx: 0.45mm, dy: 0.5mm, text(size: 7pt, "×" + str(times)))
    place(bottom + center, dy: -0.5mm, text(size: 6pt, what))
  })
}

#let at-square(index, body) = place(
  dx: gutter + calc.rem(index, 15) * side,
  dy: gutter + calc.quo(index, 15) * side,
  body,
)

// A function, so that Typst remembers it from one sheet to the next.
#let empty-board(premiums) = block(width: board-width, height: board-width, {
  set text(size: 8pt, weight: "bold")
  for at in range(15) {
    place(dx: gutter + at * side, centred(side, gutter, str(at + 1)))
    place(dy: gutter + at * side, centred(gutter, side, numbering("A", at + 1)))
  }
  set text(weight: "regular")
  for (index, (letter, word)) in premiums.enumerate() {
    if letter * word > 1 { at-square(index, premium-square(letter, word)) }
  }
  for at in range(1, 15) {
    place(dx: gutter, dy: gutter + at * side, line(length: 15 * side, stroke: ruling))
    place(dx: gutter + at * side, dy: gutter, line(length: 15 * side, angle: 90deg, stroke: ruling))
  }
  at-square(112, rect(width: side, height: side, stroke: 1.1pt + ink))
  at-square(0, rect(width: 15 * side, height: 15 * side, stroke: 0.9pt + ink))
})

#let board-tile(letter, value) = block(
  width: side,
  height: side,
  fill: rgb("#fdf1cf"),
  stroke: 0.6pt + ink,
  {
    place(center + horizon, mono(upper(letter), size: 12pt, weight: "bold"))
    if value == none {
      place(center + horizon, circle(radius: 3.1mm, stroke: 0.6pt + ink))
    } else {
      place(right + bottom, dx: -0.35mm, dy: -0.45mm, text(size: 5pt, str(value)))
    }
  },
)

#let board(squares, values) = block(width: board-width, height: board-width, {
  place(empty-board(data.premiums))
  for (index, letter) in squares.enumerate() {
    if letter != "." { at-square(index, board-tile(letter, values.at(letter, default: none))) }
  }
})
