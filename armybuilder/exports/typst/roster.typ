// To play from: stat lines as equipped, then each weapon and rule once.
#import "parts.typ": *

#let unit(entry, role) = {
  let row = entry.row
  whole(above: 0.75em, {
    if role != none {
      block(above: 0.5em, below: 0.7em, inset: (top: 0.4em), grid(
        columns: (auto, 1fr, auto),
        column-gutter: 0.7em,
        align: horizon,
        bold(tracking: 0.03em, role.name), line(length: 100%, stroke: 0.6pt), quiet(points(role.points)),
      ))
    }
    pad(left: calc.min(entry.depth, 4) * 1.2em, block(
      width: 100%,
      stroke: (left: if entry.depth == 0 { 1.6pt } else { 1.6pt + luma(180) }),
      inset: (left: 0.7em, y: 0.15em),
      {
        grid(
          columns: (1fr, auto),
          column-gutter: 1em,
          {
            unit-name(entry, size: 1.2em)
            h(0.7em, weak: true)
            quiet(entry.particulars)
            h(0.7em, weak: true)
            remarks(row)
          },
          bold(size: 1.2em, points(entry.points)),
        )
        row.stats.map(profiles).join()
        for line in row.lines { par(hanging-indent: 1em, labelled(line)) }
        named("Rules", row.rules)
        notes(row.notes)
      },
    ))
  })
}

#let roster(sheet, opening) = {
  opening
  block(above: 0.9em, notes(sheet.notes))
  set text(size: 8.6pt)
  for detachment in sheet.detachments {
    detachment-banner(detachment)
    named("Rules", detachment.rules)
    notes(detachment.notes)
    for role in detachment.roles {
      for (index, entry) in role.entries.enumerate() { unit(entry, if index == 0 { role }) }
    }
  }
  if sheet.reference.tables.len() > 0 {
    banner(heading(level: 2, text(size: 1.15em, "Weapons and profiles")))
    for found in sheet.reference.tables { block(below: 1em, profiles(found)) }
  }
  glossary(sheet.reference.terms)
}
