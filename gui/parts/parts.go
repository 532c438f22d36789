// Package parts holds the pieces that several tabs assemble from the widgets in the same way.
package parts

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// Row is embedded to make a widgets.Row of whatever stands in Box.
type Row struct{ Box *fyne.Container }

// Content implements widgets.Row.
func (r *Row) Content() fyne.CanvasObject { return r.Box }

// Advice is a muted paragraph.
func Advice(text string) *widgets.Text { return widgets.Paragraph(text).Tinted(widgets.Muted) }

// Footnote is a small muted paragraph.
func Footnote(text string) *widgets.Text { return Advice(text).Small() }

// SmallLabel is a small muted word or two, to stand beside a field.
func SmallLabel(text string) *widgets.Text { return widgets.Words(text).Small().Tinted(widgets.Muted) }

// AddButton is a button with a plus sign.
func AddButton(label string, tap func()) *widgets.Button {
	return widgets.NewButton(label, tap).WithIcon(theme.ContentAddIcon())
}

// CheckItem is a menu item that may have a tick beside it.
func CheckItem(label string, enabled, checked bool, action func()) *fyne.MenuItem {
	item := widgets.MenuItem(label, enabled, action)
	item.Checked = checked
	return item
}

// NameOptions lists names that are their own labels.
func NameOptions(names []string) []widgets.Option[string] {
	return widgets.OptionsOf(names, func(name string) (string, string) { return name, name })
}

// WeaponOption offers a weapon by its name.
func WeaponOption(name string) widgets.Option[string] {
	return widgets.Option[string]{Value: name, Label: explain.Capital(name)}
}

// MountOptions lists what a fighter can ride, after "On foot".
func MountOptions(r *rules.OSRIC) []widgets.Option[string] {
	return widgets.WithNone("On foot", widgets.OptionsOf(r.Mounts, func(h rules.Horse) (string, string) { return h.ID, h.Name }))
}

// BoolOptions labels the two values of a yes-or-no choice.
func BoolOptions(no, yes string) []widgets.Option[bool] {
	return []widgets.Option[bool]{{Value: false, Label: no}, {Value: true, Label: yes}}
}

// Reason words a refusal as a sentence, and is empty for nil.
func Reason(refusal error) string {
	if refusal == nil {
		return ""
	}
	return explain.Sentence(refusal.Error())
}

// StandingCell says in a list how a battle or a fight stands. It is highlighted until the results are applied.
func StandingCell(s *combat.Summary) widgets.Cell {
	if s.Phase == combat.Applied {
		return widgets.Cell{Text: s.Standing}
	}
	return widgets.Cell{Text: s.Standing, Tint: theme.ColorNameWarning}
}

// SideCell names one side of a battle or a fight in a list.
func SideCell(s *combat.Summary, side int) widgets.Cell {
	return widgets.Cell{Text: s.Sides[side], Tint: widgets.SideColor(side)}
}

// WithNote adds the GM's note, if there is one, to the lines of a log entry.
func WithNote(lines []string, note string) []string {
	if note == "" {
		return lines
	}
	return append(slices.Clip(lines), "Note: "+note)
}

// Copies is the two editions of a printout: the GM's, then the players'.
func Copies(env *widgets.Env, compose func(report.Copy) (report.Document, error)) []widgets.Edition {
	forGM := func() (report.Document, error) { return compose(report.Copy{}) }
	forPlayers := func() (report.Document, error) { return compose(report.PlayersCopy(env.Campaign())) }
	return []widgets.Edition{
		{Label: "GM's copy", Compose: forGM},
		{Label: "Players' copy", Suffix: "(players)", Compose: forPlayers},
	}
}
