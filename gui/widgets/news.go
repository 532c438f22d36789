package widgets

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/chronicle"
)

// AnnounceChronicle tells the GM what has just gone into the chronicle, each day's
// entries under their date if dated is set.
func (e *Env) AnnounceChronicle(title string, news []*chronicle.Entry, dated bool) {
	story := VBox()
	for i, entry := range news {
		item := TightVBox()
		if dated && (i == 0 || news[i-1].Day != entry.Day) {
			item.Add(Caption(e.Campaign().Settings.Calendar.Format(entry.Day)))
		}
		item.Add(Paragraph(entry.Text).Bold())
		if len(entry.Lines) > 0 {
			item.Add(Paragraph(strings.Join(entry.Lines, "\n")))
		}
		story.Add(item)
	}
	e.Ask(Form{Title: title, Width: 560, Verb: "Close", Body: []fyne.CanvasObject{story}})
}
