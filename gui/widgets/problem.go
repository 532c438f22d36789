package widgets

import (
	"fyne.io/fyne/v2/theme"

	"muster/domain/explain"
)

// Problem is where a group of fields says what is wrong. It is hidden while nothing is.
type Problem struct {
	*Text
	field *Field // the one that the message concerns, if any
}

// NewProblem makes a Problem with nothing to report.
func NewProblem() *Problem {
	p := &Problem{Text: Paragraph("").Tinted(theme.ColorNameError)}
	p.Hide()
	return p
}

// Report shows an error, or clears the last for nil, and reports whether it was nil.
func (p *Problem) Report(err error) bool {
	p.field = nil
	if err == nil {
		p.SetOrHide("")
	} else {
		p.SetOrHide(explain.Sentence(err.Error()))
	}
	return err == nil
}
