// To cut out. Cards stand two abreast and equally tall, so that every cut is straight.
#import "parts.typ": *
#import "datasheet.typ": narrow-datasheet

#let CUT = 0.4pt + luma(130)
#let MARGIN = 3.5mm
#let SHORTEST = 62mm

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
  if row.datasheet == none { block(spacing: 0.8em, loadout(row)) } else {
    narrow-datasheet(row.datasheet, loadout(row))
  }
  row.reference.tables.map(profiles).join()
  block(above: 0.8em, named("Rules", row.rules))
  for term in card.terms {
    block(above: 0.65em, text(size: 0.92em, bold(term.name + ": ") + marked(term.text)))
  }
  notes(row.notes)
}

// A stack, since a grid lays each cell out twice. The taller card draws the line between them.
#let abreast(pair) = {
  let side(card, stroke) = block(width: 100% / pair.len(), inset: MARGIN, stroke: stroke, face(card))
  block(width: 50% * pair.len(), breakable: false, spacing: 0pt, stroke: CUT, stack(
    dir: ltr,
    side(pair.first(), (right: CUT)),
    block(width: 0pt, height: SHORTEST, stroke: (left: CUT)),
    ..pair.slice(1).map(card => side(card, (left: CUT))),
  ))
}

#let cards(sheet, deck, opening) = {
  opening
  v(1.2em)
  set text(size: 7.8pt)
  deck.cards.filter(card => not card.wide).chunks(2).map(abreast).join()
  for card in deck.cards.filter(card => card.wide) {
    whole(card, spacing: 0pt, inset: MARGIN, stroke: CUT, face(card))
  }
  set text(size: 8.6pt)
  glossary(deck.terms)
}
