// To play from: stat lines as equipped, then each weapon and rule once.
#import "parts.typ": *
#import "datasheet.typ": wide-datasheet

#let STATS = 104mm

#let role-heading(role) = block(below: 0.8em, inset: (top: 0.4em), grid(
  columns: (auto, 1fr, auto),
  column-gutter: 0.7em,
  align: horizon,
  bold(tracking: 0.03em, role.name), line(length: 100%, stroke: 0.6pt), quiet(price(role.points)),
))

#let unit(entry) = {
  let row = entry.row
  let stats = row.stats.map(profiles).join() + named("Rules", row.rules)
  pad(left: calc.min(entry.depth, 4) * 1.2em, block(
    width: 100%,
    stroke: (left: 1.6pt + if entry.depth == 0 { ink } else { luma(180) }),
    inset: (left: 0.7em, y: 0.15em),
    {
      grid(
        columns: (1fr, auto),
        column-gutter: 1em,
        title(entry, size: 1.2em), bold(size: 1.2em, price(entry.points)),
      )
      v(0.15em)
      set text(size: 0.96em)
      if row.datasheet != none {
        wide-datasheet(row.datasheet, loadout(row))
      } else if row.stats.len() == 0 or not is-short(entry) {
        // Side by side, they could not run on to the next page.
        loadout(row) + stats
      } else {
        stack(
          dir: ltr,
          block(width: 100% - STATS, inset: (top: 0.2em, right: 1.4em), loadout(row)),
          block(width: STATS, stats),
        )
      }
      notes(row.notes)
    },
  ))
}

#let roster(sheet, opening) = {
  opening
  block(above: 0.9em, notes(sheet.notes))
  set text(size: 8.3pt)
  for detachment in sheet.detachments {
    detachment-banner(detachment)
    let preamble = named("Rules", detachment.rules) + notes(detachment.notes)
    if preamble != none { block(sticky: true, preamble) }
    for role in detachment.roles {
      for (index, entry) in role.entries.enumerate() {
        let body = whole(entry, above: 1.05em, if index == 0 { role-heading(role) } + unit(entry))
        let leads = role.is_one_unit and index + 1 < role.entries.len()
        if leads { block(above: 1.05em, sticky: true, body) } else { body }
      }
    }
  }
  if sheet.reference.tables.len() > 0 {
    banner(heading(level: 2, text(size: 1.15em, "Weapons and profiles")))
    for found in sheet.reference.tables { block(below: 1em, profiles(found)) }
  }
  glossary(sheet.reference.terms)
}
