// A position to read, not to write on: six of these fit on a page.

#import "style.typ": *

#let tile-fill = rgb("#fdf1cf")

#let cell(side, fill, body, stroke: none) = block(
  width: side,
  height: side,
  fill: fill,
  stroke: stroke,
  align(center + horizon, body),
)
#let at-square(index, side, body) = place(dx: calc.rem(index, 15) * side, dy: calc.quo(index, 15) * side, body)

// Functions, so that Typst remembers them from one board to the next.
#let empty-board(premiums, side, with-figures) = block(width: 15 * side, height: 15 * side, {
  for (index, (letter, word)) in premiums.enumerate() {
    if letter * word == 1 { continue }
    let fill = if word > 1 { ("#fde9e5", "#f8c9c3").at(word - 2) } else { ("#e8f2fb", "#c6def5").at(letter - 2) }
    let figure = text(size: 5.5pt, fill: if word > 1 { red } else { blue }, str(letter * word))
    at-square(index, side, cell(side, rgb(fill), if with-figures { figure }))
  }
  for at in range(16) {
    place(dy: at * side, line(length: 15 * side, stroke: 0.25pt + quiet))
    place(dx: at * side, line(length: 15 * side, angle: 90deg, stroke: 0.25pt + quiet))
  }
})

// A joker stays in lower case, as in a message.
#let tile(letter, side, is-lit) = cell(
  side,
  if is-lit { blue } else { tile-fill },
  mono(letter, size: side * 0.8, weight: "bold", fill: if is-lit { white } else { ink }),
  stroke: 0.4pt + ink,
)

#let names(side, gutter) = {
  set text(size: 5.5pt, fill: quiet)
  for at in range(15) {
    place(dx: gutter + at * side, block(width: side, align(center, str(at + 1))))
    place(dy: gutter + at * side, block(height: side, align(horizon, numbering("A", at + 1))))
  }
}

#let small-board(squares, side, lit: (), with-names: false) = {
  let gutter = if with-names { 2.4mm } else { 0mm }
  block(width: gutter + 15 * side, height: gutter + 15 * side, {
    if with-names { names(side, gutter) }
    place(dx: gutter, dy: gutter, block(width: 15 * side, height: 15 * side, {
      place(empty-board(data.premiums, side, with-names))
      for (index, letter) in squares.enumerate() {
        if letter != "." { at-square(index, side, tile(letter, side, index in lit)) }
      }
    }))
  })
}

#let rack(tiles) = stack(dir: ltr, spacing: 1mm, ..tiles.map(((letter, value)) => block(
  width: 6.8mm,
  height: 6.8mm,
  radius: 1mm,
  fill: tile-fill,
  stroke: 0.6pt + ink,
  {
    place(center + horizon, mono(letter, size: 11pt, weight: "bold"))
    place(right + bottom, dx: -0.5mm, dy: -0.5mm, text(size: 5.5pt, str(value)))
  },
)))
