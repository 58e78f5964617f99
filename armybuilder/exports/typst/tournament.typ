// For the opponent and the organiser: all that was chosen, on one page where it can be.
#import "parts.typ": *

#let SIZES = (10pt, 9pt, 8.2pt, 7.5pt)

#let unit(entry, role) = {
  let row = entry.row
  let words = {
    par(title(entry))
    if row.lines.len() > 0 { par(row.lines.map(labelled).join("; ")) }
  }
  whole(spacing: 0pt, grid(
    columns: (7.6em, 1fr, 3.2em),
    inset: (y: 0.42em),
    stroke: (x, _) => (top: if role != none and x == 0 or x > 0 { hair }),
    if role != none { pad(x: 0.6em, quiet(overline(role))) },
    pad(left: calc.min(entry.depth, 4) * 1.2em, words),
    align(right, pad(right: 0.6em, bold(size: 1.05em, price(entry.points, unit: "")))),
  ))
}

#let army(sheet) = for detachment in sheet.detachments {
  detachment-banner(detachment)
  v(-0.5em)
  for role in detachment.roles {
    for (index, entry) in role.entries.enumerate() {
      unit(entry, if index == 0 { role.name })
    }
  }
}

#let tournament(sheet, opening) = layout(room => {
  let set-in(size) = {
    opening
    set text(size: size)
    army(sheet)
  }
  let fits(size) = measure(block(width: room.width, set-in(size))).height < room.height - 2pt
  let size = SIZES.find(fits)
  set-in(if size == none { 8.2pt } else { size })
})
