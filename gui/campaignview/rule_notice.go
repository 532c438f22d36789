package campaignview

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/desk"
	"muster/domain/explain"
	"muster/gui/widgets"
)

// ruleNotice is the strip that tells of rules that are out of bounds: first the house rules, then those of each running fight.
type ruleNotice struct {
	box              *fyne.Container
	headline, detail *widgets.Text
	mend             *widgets.Button
	shown            desk.RuleFaults
	// hidden has the headlines that the GM has put away, until the campaign is next opened.
	hidden []string
}

func (v *View) newRuleNotice() *ruleNotice {
	n := &ruleNotice{headline: widgets.Line("").Bold(), detail: widgets.Paragraph("")}
	n.mend = widgets.NewButton("Mend in the rules…", func() { v.OpenRules("") }).Primary()
	hide := widgets.NewButton("Hide", func() {
		n.hidden = append(n.hidden, n.shown.Headline())
		v.refreshRuleNotice()
	})
	n.box = widgets.Notice(widgets.LeadRow(widgets.TightVBox(n.headline, n.detail), n.mend, hide))
	n.box.Hide()
	return n
}

func (v *View) refreshRuleNotice() {
	n := v.ruleNotice
	isHidden := func(found desk.RuleFaults) bool { return slices.Contains(n.hidden, found.Headline()) }
	all := slices.DeleteFunc(v.File.RuleFaults(), isHidden)
	if len(all) == 0 && !n.box.Visible() {
		return
	}
	widgets.ShowIf(len(all) > 0, n.box)
	if len(all) > 0 {
		n.show(all[0])
	}
	widgets.Reflow(v.Content)
}

func (n *ruleNotice) show(found desk.RuleFaults) {
	const mostTold = 3
	n.shown = found
	n.headline.Set(found.Headline())
	var lines []string
	for _, fault := range found.Faults[:min(len(found.Faults), mostTold)] {
		lines = append(lines, fault.Describe())
	}
	if more := len(found.Faults) - mostTold; more > 0 {
		lines[mostTold-1] += " And " + explain.Number(more) + " more."
	}
	n.detail.Set(strings.Join(lines, "\n"))
	widgets.ShowIf(found.Fight == nil, n.mend)
}
