package duelboard

import (
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/gui/widgets"
)

// showRevealed marks the plots that both sides have seen.
func (b *board) showRevealed(d *duel.Duel) {
	prompt := "Both plots are set."
	var plots [2]*duel.Plot
	if d.Revealed() || !d.MidRound() {
		plots = [2]*duel.Plot{d.Fighter(0).Last, d.Fighter(1).Last}
		prompt = "The plots as last revealed. × marks where each struck."
	}
	switch {
	case d.Stage != duel.Plotting || plots[0] != nil:
	case b.awaited:
		prompt = "No plot has been revealed yet."
	default:
		prompt = "Muster plots for both duelists."
	}
	b.prompt.SetTinted(prompt, widgets.Muted)
	for side, p := range plots {
		var text string
		if p != nil {
			text = d.Fighter(duel.Side(side)).Name + ": " + p.Describe(d.Rules) + "."
		}
		b.revealed[side].Set(text)
	}
	for _, s := range d.Rules.Positions {
		var marks []string
		mood := widgets.Dim
		if who := whosePlot(d, plots, func(p *duel.Plot) bool { return p.Position == s.Name }); who != "" {
			marks = append(marks, who)
			mood = widgets.Good
		}
		if who := whosePlot(d, plots, func(p *duel.Plot) bool { return p.Guess == s.Name && p.Defence != d20.Parry }); who != "" {
			marks = append(marks, "×\u00a0"+who)
			mood = max(mood, widgets.Busy)
		}
		b.squares[s.Name].set(marks, mood, false)
	}
}

// whosePlot names the duelist whose plot passes a test. It is "Both" for both, and empty for neither.
func whosePlot(d *duel.Duel, plots [2]*duel.Plot, test func(*duel.Plot) bool) string {
	passes := func(side int) bool { return plots[side] != nil && test(plots[side]) }
	switch {
	case passes(0) && passes(1):
		return "Both"
	case passes(0):
		return shortName(d, 0)
	case passes(1):
		return shortName(d, 1)
	}
	return ""
}

// shortName is the last word of a duelist's name, or the first if the two share that.
func shortName(d *duel.Duel, s duel.Side) string {
	own, other := strings.Fields(d.Fighter(s).Name), strings.Fields(d.Fighter(s.Foe()).Name)
	if last := own[len(own)-1]; last != other[len(other)-1] {
		return widgets.Clip(last, 9)
	}
	return widgets.Clip(own[0], 9)
}
