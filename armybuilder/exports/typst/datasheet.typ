// A unit's datasheet, for the roster and the cards.
#import "parts.typ": *

#let caption(words) = quiet(overline(upper(words)))

#let figures(sheet) = if sheet.lines.len() > 0 {
  let is-named = sheet.lines.len() > 1
  let figure(value) = grid.cell(fill: faint, inset: (x: 0.3em, y: 0.4em), bold(size: 1.15em, value))
  let width(index) = if sheet.lines.any(it => it.values.at(index).len() > 4) { auto } else { 2.5em }
  let line(it) = it.values.map(figure) + if is-named { (grid.cell(align: left + horizon, inset: (left: 0.3em), it.name),) }
  grid(
    columns: range(sheet.columns.len()).map(width) + if is-named { (auto,) },
    gutter: 0.25em,
    align: center + horizon,
    ..sheet.columns.map(name => quiet(overline(name))) + if is-named { (none,) },
    ..sheet.lines.map(line).join(),
  )
  for words in sheet.footnotes { par(quiet(size: 0.92em, words)) }
}

#let tags(keywords) = keywords.map(it => box(upper("[" + it + "]"))).join(" ")

#let weapon-name(line) = {
  if line.number > 0 { quiet(str(line.number) + "× ") }
  if line.is_mode { "▸ " }
  line.name
  if line.keywords.len() > 0 { " " + bold(size: 0.8em, fill: soft, tags(line.keywords)) }
}

#let weapons(sheet) = for found in sheet.weapons {
  let width(index) = if index in (0, 1, found.columns.len() - 1) { 3em } else { 2em }
  block(spacing: 0.6em, table(
    columns: (1fr, ..range(found.columns.len()).map(width)),
    align: (x, _) => if x == 0 { left } else { center },
    inset: (x: 0pt, y: 0.3em),
    stroke: (_, y) => (top: if y == 1 { 0.6pt } else if y > 1 { hair }),
    table.header(caption(found.title), ..found.columns.map(name => quiet(overline(name)))),
    ..found.lines.map(line => (weapon-name(line), ..line.values)).join(),
  ))
}

#let told(ability) = block(spacing: 0.65em, bold(ability.name + ": ") + marked(ability.text))

#let abilities(sheet) = {
  set text(size: 0.94em)
  set par(leading: 0.42em, spacing: 0.65em)
  for line in sheet.rules { par(caption(line.label) + " " + bold(line.names.join(", "))) }
  for group in sheet.abilities {
    if group.title != "" { block(above: 0.8em, sticky: true, caption(group.title)) }
    for ability in group.found { told(ability) }
  }
}

#let foot(sheet) = block(above: 0.7em, width: 100%, stroke: (top: hair), inset: (top: 0.45em), {
  set text(size: 0.9em)
  set par(leading: 0.42em)
  for ability in sheet.small_print { quiet(told(ability)) }
  let lines = sheet.keywords.map(line => box(caption(line.label) + " " + line.names.join(", ")))
  block(above: 0.65em, lines.join(h(1.4em, weak: true)))
})

// Across a page.
#let wide-datasheet(sheet, wargear) = {
  grid(
    columns: (1fr, 1fr),
    column-gutter: 1.4em,
    figures(sheet) + weapons(sheet) + block(above: 0.7em, text(size: 0.94em, wargear)),
    block(inset: (top: 0.2em), abilities(sheet)),
  )
  foot(sheet)
}

// Down a card.
#let narrow-datasheet(sheet, wargear) = {
  block(spacing: 0.8em, figures(sheet))
  block(spacing: 0.8em, wargear)
  weapons(sheet)
  block(above: 0.8em, abilities(sheet))
  foot(sheet)
}
