// Slips to cut apart, six to a page.

#import "style.typ": *

#set page(paper: "a4", margin: 10mm)
#show: house-style

#let slip(one) = block(width: 100%, inset: 4mm, breakable: false, grid(
  columns: (1fr, auto),
  column-gutter: 5mm,
  stack(
    spacing: 2.6mm,
    beads(2.2mm) + h(2mm) + fitted(120mm, text(fill: quiet, one.contest)),
    fitted(135mm, text(size: 16pt, weight: "bold", one.name)),
    ..one.lines.map(line => text(size: 10pt, line)),
    ..if one.link != "" { (emph(data.advice), fitted(135mm, mono(size: 8pt, one.link))) },
  ),
  box(width: 36mm, height: 36mm, if one.link != "" { image(bytes(one.qr), format: "svg", width: 36mm) }),
))

#grid(stroke: (thickness: 0.4pt, paint: quiet, dash: "dashed"), ..data.slips.map(slip))
