// Three columns, on one page if the type stays easy to read, and otherwise on two.
#import "../../exports/typst/markup.typ": marked

#let (name, system, sections) = json(bytes(sys.inputs.content))
#let (width, height) = (a4: (210mm, 297mm), letter: (8.5in, 11in)).at(sys.inputs.paper)
#let (margin, gutter, head) = (10mm, 4mm, 9mm)
#let soft = luma(70)

#set document(title: name + ": quick reference", date: none)
#set text(font: "Source Sans 3", ligatures: false, hyphenate: false)
#set page(
  width: width,
  height: height,
  margin: (rest: margin, top: margin + head),
  columns: 3,
  header-ascent: 3mm,
  header: context grid(
    columns: (1fr, auto),
    column-gutter: 1em,
    align: bottom,
    text(size: if name.len() > 50 { 8pt } else { 15pt }, weight: "bold", name),
    text(size: 8pt, fill: soft, "Quick reference · " + system + " · " + counter(page).display("1 of 1", both: true)),
  ),
)
#set columns(gutter: gutter)
#set par(leading: 0.45em)
#show regex("[^\\s/\"-]{28,}"): it => it.text.clusters().map(box).join()

#let chart(rows) = {
  let wide = rows.first().len() > 2
  set text(size: 0.92em)
  table(
    columns: if rows.first().len() == 5 { (1.5fr, 1.1fr, 1.3fr, 1fr, 0.85fr) } else { (auto,) + (1fr,) * (rows.first().len() - 1) },
    align: (x, _) => if wide and x > 0 { center } else { left },
    inset: (x: if wide { 0.1em } else { 0.35em }, y: 0.3em),
    stroke: (_, _) => (bottom: 0.4pt + luma(190)),
    fill: (_, y) => if y == 0 { luma(232) },
    ..rows.enumerate().map(((y, row)) => row.enumerate().map(((x, cell)) => {
      if x == 0 or y == 0 { strong(cell) } else { cell }
    })).flatten(),
  )
}

// `longest` cuts a codex's own wording short. The page and the roster have it in full.
#let entry(it, longest) = block(breakable: it.rows == () and it.text.len() > 400, spacing: 0.75em, {
  strong(it.heading + if it.text != "" { ". " })
  marked(it.text, longest: if it.quoted { longest })
  if it.units != () { text(fill: soft, size: 0.92em, " [" + it.units.join(", ") + "]") }
  if it.rows != () { block(above: 0.45em, chart(it.rows)) }
})

#let body(size, longest) = {
  set text(size: size)
  if sys.inputs.unprintable != "" [#sys.inputs.unprintable A browser can print them from the web page.]
  for section in sections {
    let title = text(fill: white, weight: "bold", tracking: 0.04em, upper(section.name))
    block(width: 100%, fill: black, inset: 0.4em, above: 1em, below: 0.6em, sticky: true, title)
    for each in section.entries { entry(each, longest) }
  }
}

#context {
  let column = (width - 2 * margin - 2 * gutter) / 3
  let page = 3 * (height - 2 * margin - head) * 0.92 // a table that will not split leaves a gap
  let steps = (
    // Pages, type size, and the longest quotation.
    (1, 8pt, 900), (1, 7.4pt, 900),
    (2, 9pt, 900), (2, 8pt, 600), (2, 7.2pt, 400), (2, 6.5pt, 200), (2, 6pt, 80), (2, 5.5pt, 0),
  )
  let fits(step) = measure(block(width: column, body(..step.slice(1)))).height <= step.at(0) * page
  body(..steps.find(step => step == steps.last() or fits(step)).slice(1))
}
