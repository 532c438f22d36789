package report

import (
	"fmt"
	"strings"

	"muster/domain/rules"
)

// BlankPlot draws the dueling plot, for a player to set dice on at the table.
func BlankPlot(r *rules.Duel) Document {
	// The three crosses step down from high on the left, so that no two of them share an edge.
	var plot Diagram
	heights := []string{"Low", "Middle", "High"}
	for _, s := range r.Positions {
		forms := strings.Trim(fmt.Sprint(s.Attacks), "[]")
		step := 2 - s.Height
		centreAcross, centreDown := 3*step+1, step+1
		plot.Cells = append(plot.Cells, Cell{
			Across: centreAcross + s.Across, Down: centreDown - s.Ahead, Title: s.Name, Text: heights[s.Height] + "\n" + forms,
		})
	}
	forms := func(caption, die string, list []rules.Form) Table {
		table := newTable(figures(die), words("Form", "Effect"))
		table.Caption = caption
		for i, f := range list {
			table.addRow(fmt.Sprint(i+1), f.Name, f.About)
		}
		return table
	}
	how := fmt.Sprintf("Set the d6 where you move, showing your defence. "+
		"Set the d12 where you guess your foe will be, showing an attack that your own square lists. "+
		"A right guess is %+d to hit, and each step off, up, down or across, is %+d.", r.Guess, r.GuessStep)
	return Document{Title: "Dueling plot", Subtitle: "Keep it out of your foe's sight", Blocks: []Block{
		Paragraph{Text: how}, plot, sideBySide(forms("Defences", "d6", r.Defences), forms("Attacks", "d12", r.Attacks)),
	}}
}
