// Standings and cross-tables.

#import "style.typ": *

#set page(paper: "a4", margin: 15mm, numbering: "1 / 1")
#show: house-style

#beads(3.6mm) #h(3mm) #text(size: 20pt, weight: "bold", data.title)
#v(4mm)
#text(size: 11pt, fill: quiet, data.contest + " · " + data.day)
#v(3mm)
#line(length: 100%, stroke: 0.8pt + gold)
#block(above: 3mm, text(size: 10pt, fill: quiet, data.note))

#for (title, header, rows) in data.tables {
  block(above: 8mm, below: 3mm, sticky: true, text(size: 12pt, weight: "bold", title))
  set text(size: if header.len() > 14 { 7pt } else { 10pt })
  table(
    columns: (auto, 1fr, ..(auto,) * (header.len() - 2)),
    align: (x, _) => if x == 1 { left } else { center },
    inset: (x: 0.5em, y: 1.7mm),
    stroke: hairline,
    fill: (_, y) => if y == 0 { luma(242) },
    table.header(..header.map(strong)),
    ..rows.flatten(),
  )
}
