#import "style.typ": *

#set page(paper: "a4", flipped: true, margin: 12mm)
#show: house-style

#let signature(who) = block(width: 75mm, align(center, stack(
  spacing: 2.5mm,
  line(length: 100%, stroke: hairline),
  fitted(75mm, who),
)))

#let diploma(one) = rect(width: 100%, height: 100%, stroke: 2.5pt + gold, inset: 2.5mm, rect(
  width: 100%,
  height: 100%,
  stroke: 0.6pt + gold,
  inset: (x: 16mm, y: 11mm),
  {
    align(center, stack(
      block(height: 25mm, align(horizon, if data.has_logo { logo(60mm, 25mm) } else { beads(9mm) })),
      v(4mm),
      block(height: 4mm, fitted(225mm, text(size: 16pt, fill: bronze, one.organiser))),
      v(13mm),
      text(size: 52pt, tracking: 5pt, upper(data.title)),
      v(8mm),
      text(size: 26pt, weight: "bold", fill: red, one.merit),
      v(10mm),
      text(size: 14pt, fill: quiet, emph(data.to)),
      v(7mm),
      fitted(225mm, text(size: 38pt, weight: "bold", fill: blue, one.name)),
      v(11mm),
      fitted(225mm, text(size: 18pt, one.contest)),
      v(5mm),
      text(size: 13pt, fill: quiet, one.detail),
    ))
    set text(size: 12pt)
    if one.organiser != "" { place(bottom + left, signature(data.organiser)) }
    place(bottom + if one.organiser == "" { left } else { center }, one.day)
    place(bottom + right, signature(data.arbiter + ": " + one.arbiter))
  },
))

#data.diplomas.map(diploma).join(pagebreak())
