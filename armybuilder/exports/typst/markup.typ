// A game's text with its formatting, which `rules/markup.py` has read. Not for what a user typed.
#let formatted = json(bytes(sys.inputs.at("markup", default: "{}")))

#let STYLES = (
  bold: text.with(weight: "bold"),
  italic: emph,
  capitals: smallcaps,
  underlined: underline,
  struck: strike,
  raised: super,
  lowered: sub,
)

#let styled(spans) = for span in spans {
  span.styles.fold(span.text, (body, style) => STYLES.at(style)(body))
}

#let passage(it) = if it.rows != () {
  block(spacing: 0.5em, table(
    columns: it.rows.first().len(),
    align: left,
    inset: (x: 0.4em, y: 0.3em),
    stroke: (_, _) => (bottom: 0.4pt + luma(170)),
    ..it.rows.first().map(cell => strong([#styled(cell)])),
    ..it.rows.slice(1).join(default: ()).map(cell => [#styled(cell)]),
  ))
} else if it.marker != "" {
  block(spacing: 0.5em, inset: (left: if it.nested { 1.3em } else { 0.3em }), grid(
    columns: (auto, 1fr),
    column-gutter: 0.45em,
    align: left,
    it.marker, [#styled(it.spans)],
  ))
} else { styled(it.spans) }

// Past `longest` characters it is cut short, and what is left has no formatting.
#let marked(words, longest: none) = {
  let found = formatted.at(words, default: none)
  let plain = if found == none { words } else { found.plain }
  if longest != none and plain.clusters().len() > longest {
    plain.clusters().slice(0, longest).join(default: "") + "…"
  } else if found == none { words } else { found.passages.map(passage).join() }
}
