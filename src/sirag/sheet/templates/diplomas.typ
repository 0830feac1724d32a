#import "style.typ": *

#set page(paper: "a4", flipped: true, margin: 12mm)
#show: house-style

#let diploma(one) = rect(width: 100%, height: 100%, stroke: 2.5pt + gold, inset: 2.5mm, rect(
  width: 100%,
  height: 100%,
  stroke: 0.6pt + gold,
  inset: 16mm,
  {
    align(center, stack(
      beads(9mm),
      v(9mm),
      text(size: 52pt, tracking: 5pt, upper(data.title)),
      v(10mm),
      text(size: 26pt, weight: "bold", fill: red, one.merit),
      v(12mm),
      text(size: 14pt, fill: quiet, emph(data.to)),
      v(8mm),
      fitted(225mm, text(size: 38pt, weight: "bold", fill: blue, one.name)),
      v(13mm),
      fitted(225mm, text(size: 18pt, one.contest)),
      v(5mm),
      text(size: 13pt, fill: quiet, one.detail),
    ))
    set text(size: 12pt)
    place(bottom + left, one.day)
    place(bottom + right, stack(spacing: 2.5mm, line(length: 70mm, stroke: hairline), data.arbiter + ": " + one.arbiter))
  },
))

#data.diplomas.map(diploma).join(pagebreak())
