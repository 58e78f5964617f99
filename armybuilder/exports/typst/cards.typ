// To cut out. Cards stand two abreast and equally tall, so that every cut is straight,
// and in order of height, so that little paper is wasted.
#import "parts.typ": *

#let CUT = (paint: luma(120), thickness: 0.5pt, dash: "dashed")
#let MARGIN = 3.5mm
#let SHORTEST = 58mm

#let face(card) = {
  let row = card.entry.row
  block(below: 0.7em, quiet(overline(card.role) + h(1fr) + card.entry.particulars))
  grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    unit-name(card.entry, size: 1.5em), bold(size: 1.5em, price(card.entry.points)),
  )
  block(above: 0.7em, line(length: 100%, stroke: 1.2pt))
  par(remarks(row))
  row.stats.map(profiles).join()
  block(spacing: 0.8em, loadout(row))
  row.reference.tables.map(profiles).join()
  block(above: 0.8em, named("Rules", row.rules))
  for term in card.terms {
    block(above: 0.65em, text(size: 0.92em, bold(term.name + ": ") + term.text))
  }
  notes(row.notes)
}

#let cards(sheet, deck, opening) = {
  opening
  v(1.2em)
  set text(size: 7.8pt)
  layout(room => {
    let half = room.width / 2 - 2 * MARGIN
    let sized = deck.cards.map(face).map(body => (body, measure(block(width: half, body)).height))
    let fits((_, height)) = height < room.height * 0.9
    for pair in sized.filter(fits).sorted(key: each => each.last()).chunks(2) {
      let height = calc.max(SHORTEST, ..pair.map(each => each.last())) + 2 * MARGIN
      block(breakable: false, spacing: 0pt, grid(
        columns: (50%,) * pair.len(),
        rows: height,
        inset: MARGIN,
        stroke: CUT,
        ..pair.map(each => each.first()),
      ))
    }
    // A card taller than a page takes the page's width, and the next page if it must.
    for (body, _) in sized.filter(each => not fits(each)) {
      whole(spacing: 0pt, inset: MARGIN, stroke: CUT, body)
    }
  })
  set text(size: 8.6pt)
  glossary(deck.terms)
}
