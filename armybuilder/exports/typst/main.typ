// All that a user wrote arrives as JSON strings, which Typst sets as they are.
#import "parts.typ": *
#import "tournament.typ": tournament
#import "roster.typ": roster
#import "cards.typ": cards

#let job = sys.inputs
#let (sheet, deck) = json(bytes(job.content))

#set document(title: sheet.name, author: sheet.player, date: none)
#set text(font: "Source Sans 3", size: 9pt, fill: ink, ligatures: false, hyphenate: false)
#set par(leading: 0.5em, spacing: 0.5em)
#set block(spacing: 0.5em)
#set page(
  paper: (a4: "a4", letter: "us-letter").at(job.paper),
  margin: (x: 13mm, top: 12mm, bottom: 16mm),
  footer-descent: 3mm,
  footer: footer(sheet),
)
#show heading: it => it.body
#show heading: set text(size: 1em)

// A word too long for its column may break anywhere. Looking for one in every text is slow.
#let LONG-WORD = regex("[^\\s/\"-]{24,}")
#show: body => if not job.content.contains(LONG-WORD) { body } else {
  show LONG-WORD: it => it.text.clusters().map(box).join()
  body
}

#let opening = {
  masthead(sheet, job.qr)
  notices(sheet, job.unprintable)
}

#if job.layout == "tournament" {
  tournament(sheet, opening)
} else if job.layout == "roster" {
  roster(sheet, opening)
} else {
  cards(sheet, deck, opening)
}
