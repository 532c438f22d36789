package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/battle"
	"muster/domain/explain"
)

func (s summary) turns() Table {
	table := Table{Columns: []Column{{Title: "Turn"}}}
	for _, side := range s.sides() {
		table.Columns = append(table.Columns, Column{Title: side.Label() + "'s roll"}, Column{Title: "Rally"}, Column{"Lost", true}, Column{"AP", true})
	}
	table.Columns = append(table.Columns, Column{Title: "Won by"})
	dawn := [2]int{}
	for _, e := range s.log {
		switch e.Kind {
		case battle.Fought:
			table.Rows = append(table.Rows, s.turn(e))
		case battle.Dawned:
			row := Row{Cells: []string{fmt.Sprintf("Day %d", e.Day)}, Total: true}
			for _, side := range s.sides() {
				row.Cells = append(row.Cells, explain.Signed(e.AP[side]-dawn[side])+" overnight", "", "", explain.Number(e.AP[side]))
			}
			table.Rows = append(table.Rows, Row{append(row.Cells, ""), true})
		}
		dawn = e.AP
	}
	return table
}

func (s summary) turn(e *battle.Entry) Row {
	cells := []string{fmt.Sprint(e.Turn)}
	for _, side := range s.sides() {
		showing := e.Record.Sides[side]
		die := explain.Number(showing.Total[0].Value)
		roll := die + star(showing.Thrown) + strings.TrimPrefix(s.shown(showing.Total).String(), die)
		rally := "–"
		if r := showing.Rally; r.Held() {
			rally = fmt.Sprintf("%d%s held", r.Roll, star(r.Thrown))
		} else if r != nil {
			rally = fmt.Sprintf("%d%s failed", r.Roll, star(r.Thrown))
		}
		cells = append(cells, roll, rally, dashed(showing.Loss.Total()), explain.Number(e.AP[side]))
	}
	result := "Deadlock"
	for _, side := range battle.Sides() {
		if lead := e.Record.Lead(side); lead > 0 {
			if result = side.Label(); !s.copy.Players {
				result += fmt.Sprintf(", %d", lead)
			}
		}
	}
	return Row{Cells: append(cells, result)}
}

func star(thrown bool) string {
	if thrown {
		return "*"
	}
	return ""
}

func (s summary) characters() Table {
	table := Table{Columns: []Column{{Title: "Name"}, {Title: "Stances"}, {Title: "Foes"}, {Title: "Wounds"}, {Title: "Honours and fate"}, {Title: "XP earned"}, {"Total", true}}}
	for i := range s.State.Heroes {
		h := &s.State.Heroes[i]
		award := s.Award(h)
		if !slices.Contains(s.sides(), h.Side) || h.Aloof && award.Fate == "" && len(award.XP) == 0 {
			continue
		}
		wounds := fmt.Sprintf("%d/%d hp", award.HP, h.MaxHP)
		if h.Damage > 0 {
			wounds = fmt.Sprintf("%d damage\n%s", h.Damage, wounds)
		}
		var xp []string
		for _, term := range award.XP {
			xp = append(xp, explain.Number(term.Value)+" "+term.Label)
		}
		table.Rows = append(table.Rows, Row{Cells: []string{
			fmt.Sprintf("%s\n%s, %s", h.Name, h.Calling, h.Side), stances(h), s.foes(h, award), wounds, lines(award.Story()),
			lines(xp), dashed(award.XP.Total()),
		}})
	}
	return table
}

func stances(h *battle.Hero) string {
	var parts []string
	if h.Led {
		parts = append(parts, "in command")
	}
	for _, stance := range battle.Stances() {
		if turns := h.TurnsIn(stance); turns > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", turns, stance))
		}
	}
	if h.Role == battle.Support {
		parts = append(parts, "in support")
	}
	return lines([]string{explain.Capital(strings.Join(parts, ", "))})
}

func (s summary) foes(h *battle.Hero, a battle.Award) string {
	var parts []string
	if a.Foes > 0 {
		parts = append(parts, fmt.Sprintf("%d common", a.Foes))
	}
	for _, f := range s.State.Fights {
		if f.Hero == h.ID && f.Result != battle.Unfought {
			parts = append(parts, explain.Capital(f.Outcome()))
		}
	}
	return lines(parts)
}

// lines makes a cell of the texts that are not empty.
func lines(texts []string) string {
	texts = slices.DeleteFunc(slices.Clone(texts), func(t string) bool { return t == "" })
	if len(texts) == 0 {
		return "–"
	}
	return strings.Join(texts, "\n")
}
