### Showing a set, and giving it to pupils.

heading-show = Show
heading-give = Give to pupils
heading-keep = Keep
present = Present
print-worksheet = Print worksheet
print-key = Print answer key
share = Share
save-for-offline = Save for offline
export-for-lms = Export for LMS
pass-mark = LMS pass mark, %
save-set = Save set
open-set = Open set
new-set = New set
close = Close
set-is-empty = The set is empty. Add a position, a lesson or a quiz first.
nothing-to-print = Lessons cannot be printed. Add a position or a quiz to the set.

## A presentation.

presentation = Presentation
stop-of = { $number } of { $total }
draw-arrow = Arrow
wipe = Wipe
how-to-draw = Drag to draw an arrow. Tap to draw a circle.
reveal-heading = { $wing } { $san }
the-answer = Answer: { $answer }.
save-svg = Save SVG
save-png = Save PNG
no-diagram = There is no diagram to save.
no-png = This browser cannot make a PNG. Save the SVG instead.
picture-credit = Made with Castling Lab. Pieces by Colin M. L. Burnett, GPL-2.0-or-later.

## Paper.

worksheet = Castling worksheet
answer-key = Answer key
pupil-name = Name:
page-of = Page { $number } of { $total }
draw-the-move = Draw an arrow for each piece that moves.

## Sharing.

share-what = What
whole-set = The whole set
item-in-menu = { $number }. { $kind }: { $summary }
links-are-local = This page is running on your own computer, so its links open only here. Use it on a public site, or save the set for offline.
share-link = Link
    .copy = Copy link
    .copied = Copied the link.
share-frame = Frame, for school sites that remove scripts
    .copy = Copy frame
    .copied = Copied the frame.
share-script = Script, for your own site
    .copy = Copy script
    .copied = Copied the script.
copy-by-hand = It is selected. Copy it with Ctrl+C, or from the menu.
qr-code = QR code of the link
too-long-for-qr-code = This link is too long for a QR code. Share fewer items, or send the link.
preview = Preview
