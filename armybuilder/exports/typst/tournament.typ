// For the opponent and the organiser: all that was chosen, on one page where it can be.
#import "parts.typ": *

#let SIZES = (10pt, 9pt, 8.2pt, 7.5pt)

#let unit(entry, role) = {
  let row = entry.row
  let words = {
    par(title(entry))
    if row.lines.len() > 0 { par(row.lines.map(labelled).join("; ")) }
  }
  whole(entry, spacing: 0pt, grid(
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
  let height(size) = measure(block(width: room.width, set-in(size))).height + 2pt
  let largest = height(SIZES.first())
  // Smaller type saves at most its area, so the sizes that cannot fit need no trial.
  let hopeful(size) = largest * calc.pow(size / SIZES.first(), 2) < room.height
  let size = SIZES.filter(hopeful).find(size => height(size) < room.height)
  set-in(if size == none { 8.2pt } else { size })
})
