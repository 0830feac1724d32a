// What every printed page shares.

#let data = json("data.json")

#let ink = rgb("#1f2430")
// A black-and-white copy loses whatever is lighter than half grey, and thin strokes that are near it.
#let quiet = rgb("#3a3f4c")
#let hairline = 0.6pt + quiet
// For the lines that the reader of photos finds the page by.
#let ruling = 0.6pt + ink
#let red = rgb("#c0212f")
#let blue = rgb("#1757b8")
#let gold = rgb("#b9892b")
#let bronze = rgb("#80601e")

#let mono = text.with(font: "DejaVu Sans Mono")

#let margin = 9mm
#let mm(number) = number * 1mm
// At a point of the page, given in millimetres from its corner.
#let at(x, y, dx: 0mm, dy: 0mm, body) = place(dx: mm(x) - margin + dx, dy: mm(y) - margin + dy, body)

#let house-style(body) = {
  set text(font: "Libertinus Serif", size: 9pt, fill: ink, lang: data.language)
  set text(top-edge: "cap-height", bottom-edge: "baseline")
  set block(spacing: 0pt)
  set par(spacing: 0pt, leading: 0.5em)
  body
}

// One line, made smaller if it is wider than `width`.
#let fitted(width, body) = context {
  let natural = measure(body).width
  if natural <= width { body } else {
    box(scale(width / natural * 100%, reflow: true, box(width: natural, body)))
  }
}

// The organiser's, where `data.has_logo`.
#let logo(width, height) = image(bytes(json("logo.json")), width: width, height: height, fit: "contain")

// The emblem: a string of beads.
#let beads(size) = box(width: size * 5.4, height: size * 1.5, {
  place(curve(
    stroke: size / 12 + gold,
    curve.move((0pt, size * 0.25)),
    curve.quad((size * 2.7, size * 1.75), (size * 5.4, size * 0.25)),
  ))
  for (at, colour) in (red, gold, blue, gold, red).enumerate() {
    let along = (at + 1) / 6
    let sag = 0.25 + 3 * along * (1 - along)
    place(dx: size * (5.4 * along - 0.4), dy: size * (sag - 0.4), circle(radius: size * 0.4, fill: colour))
  }
})
