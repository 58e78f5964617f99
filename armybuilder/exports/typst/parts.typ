// What the three layouts have in common. Black and greys only.
#import "markup.typ": marked

#let ink = luma(0)
#let soft = luma(70)
#let faint = luma(236)
#let hair = 0.4pt + luma(170)

#let bold = text.with(weight: "bold")
#let quiet = text.with(fill: soft)
#let overline(body) = text(size: 0.8em, weight: "bold", tracking: 0.03em, body)
#let dotted(items) = items.filter(each => each not in ("", none)).join(" · ")
#let points(number) = str(number) + " pts"
#let price(number, unit: " pts") = if number != 0 { str(number) + unit }

#let is-short(item) = item.height < int(sys.inputs.tall-row)

// Kept on one page, unless it is taller than a page. Measuring is slow, and seldom needed.
#let whole(item, body, ..style) = if is-short(item) {
  block(width: 100%, breakable: false, ..style, body)
} else {
  layout(room => {
    let tall = measure(block(width: room.width, ..style, body)).height > room.height * 0.97
    block(width: 100%, breakable: tall, ..style, body)
  })
}

#let footer(sheet) = context {
  set text(size: 7.5pt, fill: soft)
  grid(
    columns: (1fr, auto, auto),
    column-gutter: 2em,
    sheet.name,
    "Checksum " + sheet.checksum,
    "Page " + str(counter(page).get().first()) + " of " + str(counter(page).final().first()),
  )
}

#let fact(label, value) = box(stack(spacing: 0.45em, quiet(overline(label)), value))

#let verdict(sheet) = box(
  inset: (x: 0.55em, y: 0.4em),
  radius: 2pt,
  stroke: 0.8pt,
  fill: if not sheet.legal { ink },
  bold(fill: if sheet.legal { ink } else { white }, sheet.verdict),
)

#let masthead(sheet, qr) = {
  let facts = (
    // Left blank, it can be filled in by hand.
    (label: "Player", value: if sheet.player == "" { box(width: 11em, height: 0.66em, stroke: (bottom: hair)) } else { sheet.player }),
    ..if sheet.event != "" { ((label: "Event", value: sheet.event),) },
    ..sheet.facts,
  )
  let names = {
    block(heading(level: 1, text(size: if sheet.name.len() > 60 { 13pt } else { 21pt }, sheet.name)))
    block(above: 0.8em, text(size: 10pt, dotted((bold(sheet.army), quiet(sheet.system)))))
  }
  let total = align(right, {
    block(bold(size: 13pt, sheet.total))
    block(above: 0.8em, verdict(sheet))
  })
  let words = {
    grid(columns: (1fr, auto), column-gutter: 1.5em, align: bottom, names, total)
    block(above: 0.8em, below: 0.8em, line(length: 100%, stroke: 1.4pt))
    par(leading: 0.8em, facts.map(each => fact(each.label, each.value)).join(h(2.2em, weak: true)))
  }
  if qr == "" { words } else {
    let code = link(sheet.link, image(bytes(qr), format: "svg", width: 20mm, alt: sheet.link))
    grid(
      columns: (1fr, auto),
      column-gutter: 5mm,
      words,
      align(center, stack(spacing: 2mm, code, bold(size: 8pt, tracking: 0.05em, sheet.checksum))),
    )
  }
}

#let notice(items, stroke) = if items.len() > 0 {
  block(above: 0.9em, width: 100%, stroke: stroke, radius: 2pt, inset: 0.65em, grid(
    columns: (auto, 1fr),
    column-gutter: 0.8em,
    row-gutter: 0.55em,
    ..items.map(((label, words)) => (bold(label), words)).flatten(),
  ))
}

// House rules come first, so that no number of problems can push them off the page.
#let notices(sheet, unprintable) = {
  let labels = (error: "Problem", warning: "Warning", note: "Note")
  let declared = sheet.declarations.map(each => ("Declared", each))
  if unprintable != "" {
    declared.push(("Note", unprintable + " A browser can print them from the list's print page."))
  }
  notice(declared, 0.6pt)
  notice(
    sheet.problems.map(each => (labels.at(each.severity), each.message)),
    if sheet.legal { hair } else { 1.4pt },
  )
}

#let banner(title, aside: none) = block(
  above: 1.2em, below: 0.5em, sticky: true, width: 100%, fill: faint,
  stroke: (top: 0.8pt), inset: (x: 0.6em, y: 0.55em),
  grid(columns: (1fr, auto), column-gutter: 1em, title, aside),
)

#let detachment-banner(detachment) = banner(
  {
    box(heading(level: 2, text(size: 1.15em, detachment.name)))
    h(0.8em, weak: true)
    quiet(dotted((
      if detachment.within != "" { "part of " + detachment.within },
      detachment.book,
      "revision " + detachment.revision,
    )))
  },
  aside: bold(size: 1.15em, points(detachment.points)),
)

#let unit-name(entry, size: 1.05em) = {
  let (row, copies) = entry
  if row.faulty {
    box(fill: ink, radius: 1pt, outset: (y: 0.15em), inset: (x: 0.3em), bold(fill: white, "!"))
    h(0.4em)
  }
  bold(size: size, if copies > 1 { str(copies) + " x " } + row.name)
}

#let labelled(line) = {
  if line.label != "" { quiet(line.label + if line.text != "" { ": " }) }
  line.text
}

#let remarks(row) = if row.remarks.len() > 0 { bold(size: 0.92em, fill: soft, dotted(row.remarks)) }

#let title(entry, size: 1.05em) = {
  unit-name(entry, size: size)
  for words in (quiet(entry.particulars), remarks(entry.row)) { h(0.7em, weak: true) + words }
}

#let loadout(row) = for line in row.lines { par(hanging-indent: 1em, labelled(line)) }

#let named(label, names) = if names.len() > 0 { par(bold(label + ": ") + names.join(", ")) }

#let notes(words) = if words != "" { par(bold("Notes: ") + words) }

#let profiles(found) = {
  let width((index, wordy)) = {
    let longest = calc.max(..found.rows.map(row => row.cells.at(index).len()))
    if wordy { calc.clamp(longest, 18, 36) * 1fr } else { auto }
  }
  let row((cells, below)) = {
    (cells.first(), ..cells.slice(1).map(marked))
    if below != "" { (table.cell(colspan: cells.len(), quiet(size: 0.92em, marked(below))),) }
    (table.hline(stroke: hair),)
  }
  table(
    columns: found.wordy.enumerate().map(width),
    align: (x, _) => if found.wordy.at(x) { left } else { center },
    inset: (x, _) => (left: if x > 0 { 0.4em } else { 0pt }, right: 0.4em, y: 0.3em),
    stroke: none,
    table.header(..found.columns.map(name => quiet(overline(name))), table.hline(stroke: 0.6pt)),
    ..found.rows.map(row).join(),
  )
}

#let glossary(terms) = if terms.len() > 0 {
  banner(heading(level: 2, text(size: 1.15em, "Rules and wargear")))
  set text(size: 0.95em)
  table(
    columns: (12em, 1fr),
    inset: (left: 0pt, right: 0.6em, y: 0.32em),
    stroke: (_, y) => (top: if y > 0 { hair }),
    ..terms.map(term => (bold(term.name), marked(term.text))).flatten(),
  )
}
