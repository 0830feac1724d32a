// What the bulletin's PDF and its picture share. Sizes follow the text's.

#import "style.typ": *

#let tile-fill = rgb("#ffd978")
#let tint = rgb("#fdf7ea")
#let rule = 0.5pt + rgb("#d9cdb0")

// A name with no space in it may break anywhere, rather than run over its neighbour.
#let breaking(body) = {
  show regex("[^\s-]{22,}"): word => word.text.clusters().join(sym.zws)
  body
}

#let masthead = {
  grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    align: horizon,
    {
      if data.organiser != "" { block(below: 0.9em, text(fill: bronze, weight: "bold", data.organiser)) }
      block(below: 1em, text(size: if data.contest.len() > 40 { 1.6em } else { 2.3em }, weight: "bold", data.contest))
      text(size: 1.1em, fill: quiet, data.status)
    },
    if data.has_logo { logo(6em, 6em) } else { beads(1.2em) },
  )
  block(above: 1em, line(length: 100%, stroke: 1.2pt + gold))
}

#let title(body) = block(above: 1.6em, below: 0.6em, sticky: true, text(size: 1.3em, weight: "bold", body))

// A joker's letter is in lower case, and gets a round tile.
#let tiles(word) = layout(room => fitted(room.width, box(stack(dir: ltr, spacing: 0.12em, ..word.clusters().map(letter => box(
  width: 1.5em,
  height: 1.5em,
  radius: if letter == upper(letter) { 0.22em } else { 50% },
  fill: tile-fill,
  stroke: 0.5pt + gold,
  align(center + horizon, strong(upper(letter))),
))))))

#let prize-cards = grid(
  columns: (1fr, 1fr),
  gutter: 0.7em,
  inset: 0.9em,
  fill: (x, y) => if 2 * y + x < data.prizes.len() { tint },
  ..data.prizes.map(prize => {
    text(fill: bronze, weight: "bold", prize.title)
    for (index, winner) in prize.winners.enumerate() {
      let is-repeated = index > 0 and prize.winners.at(index - 1).word == winner.word
      if winner.word != "" and not is-repeated { block(above: 0.8em, sticky: true, tiles(winner.word)) }
      block(above: 0.8em, breakable: false)[#strong(winner.name) \ #winner.feat]
    }
    if prize.at("more", default: "") != "" { block(above: 0.8em, emph(prize.more)) }
  }),
)
