// The bulletin as one picture, 1,080 pixels wide and as tall as it needs.

#import "bulletin_parts.typ": *

#set page(width: 7.2in, height: auto, margin: 9mm)
#show: house-style
#set text(size: 17pt)
#show: breaking

#let medals = ("1": rgb("#ffb43c"), "2": rgb("#d3d6dc"), "3": rgb("#e3b088"))
#let medal(place) = box(
  width: 1.45em,
  height: 1.45em,
  radius: 50%,
  fill: medals.at(place, default: none),
  align(center + horizon, strong(place)),
)

#masthead

#for group in data.groups.filter(group => group.rows.len() > 0) {
  v(0.9em)
  table(
    columns: (auto, 1fr, auto),
    align: (center + horizon, left + horizon, center + horizon),
    inset: (column, _) => (x: 0.3em, y: if column == 1 { 0.5em } else { 0.22em }),
    stroke: (bottom: rule, rest: none),
    table.cell(colspan: 2, align: left, inset: (y: 0.5em), text(size: 1.25em, strong(group.title))),
    text(size: 0.85em, fill: quiet, group.wins),
    ..group.rows.map(((place, name, wins)) => (
      medal(place),
      if place in medals { strong(name) } else { name },
      wins,
    )).flatten(),
  )
  if group.more != "" { block(above: 0.6em, inset: (left: 2.35em), text(fill: quiet, emph(group.more))) }
}

#if data.prizes.len() > 0 { block(above: 1.3em, text(size: 0.9em, prize-cards)) }
