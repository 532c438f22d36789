package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/battle"
	"muster/domain/explain"
)

func (s battleSummary) turns() Table {
	table := newTable(words("Turn"))
	for _, side := range s.sides() {
		table = newTable(table.Columns, words(side.Label()+"'s roll", "Rally"), figures("Lost", "AP"))
	}
	table = newTable(table.Columns, words("Won by"))
	var apBefore [2]int
	for _, e := range s.log {
		switch e.Kind {
		case battle.TurnEntry:
			table.addRow(s.turnCells(e)...)
		case battle.DawnEntry:
			cells := []string{fmt.Sprintf("Day %d", e.Day)}
			for _, side := range s.sides() {
				cells = append(cells, explain.Signed(e.AP[side]-apBefore[side])+" overnight", "", "", explain.Number(e.AP[side]))
			}
			table.addTotal(append(cells, "")...)
		}
		apBefore = e.AP
	}
	return table
}

func (s battleSummary) turnCells(e *battle.Entry) []string {
	cells := []string{fmt.Sprint(e.Turn)}
	for _, side := range s.sides() {
		rolled := e.Record.Sides[side]
		die := explain.Number(rolled.Total[0].Value)
		roll := die + star(rolled.Thrown) + strings.TrimPrefix(s.visibleWorking(rolled.Total).String(), die)
		cells = append(cells, roll, rallyCell(rolled.Rally), numberOrDash(rolled.Loss.Total()), explain.Number(e.AP[side]))
	}
	winner, won := e.Record.Winner()
	switch {
	case !won:
		return append(cells, "Deadlock")
	case s.copy.players:
		return append(cells, winner.Label())
	}
	return append(cells, fmt.Sprintf("%s, %d", winner.Label(), e.Record.Lead(winner)))
}

func rallyCell(r *battle.Rally) string {
	switch {
	case r == nil:
		return dash
	case r.Succeeded():
		return fmt.Sprintf("%d%s held", r.Roll, star(r.Thrown))
	}
	return fmt.Sprintf("%d%s failed", r.Roll, star(r.Thrown))
}
func star(thrown bool) string {
	if thrown {
		return "*"
	}
	return ""
}

func (s battleSummary) characters() Table {
	table := newTable(words("Name", "Stances", "Foes", "Wounds", "Honours and fate", "XP earned"), figures("Total"))
	for i := range s.State.Heroes {
		h := &s.State.Heroes[i]
		award := s.Award(h)
		onlyCommanded := h.CommandsOnly && award.Fate == "" && len(award.XP) == 0
		if onlyCommanded || !slices.Contains(s.sides(), h.Side) {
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
		table.addRow(fmt.Sprintf("%s\n%s, %s", h.Name, h.Calling, h.Side), stances(h), s.foes(h, award), wounds,
			linesOrDash(award.Story()...), linesOrDash(xp...), numberOrDash(award.XP.Total()))
	}
	return table
}

func stances(h *battle.Hero) string {
	var parts []string
	if h.HasLed {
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
	return linesOrDash(explain.Capital(strings.Join(parts, ", ")))
}

func (s battleSummary) foes(h *battle.Hero, a battle.Award) string {
	var parts []string
	if a.Foes > 0 {
		parts = append(parts, fmt.Sprintf("%d common", a.Foes))
	}
	for _, f := range s.State.Fights {
		if f.Hero == h.ID && f.Result != battle.Unfought {
			parts = append(parts, explain.Capital(f.Outcome()))
		}
	}
	return linesOrDash(parts...)
}

func (s battleSummary) casualties(side battle.Side) []Block {
	casualties := s.Casualties(side)
	table := newTable(words("Unit"), figures("Started", "Dead", "Wounded", "Captured", "Fit", "AP"))
	table.Caption = side.Label() + ": " + s.ArmyName(side)
	cells := func(name string, t battle.Troop, ap string) []string {
		return []string{
			name, explain.Number(t.Started), numberOrDash(t.Dead), numberOrDash(t.Wounded), numberOrDash(t.Captured),
			explain.Number(t.Fit()), ap,
		}
	}
	for _, t := range casualties.Troops {
		table.addRow(cells(t.Name, t, explain.Number(t.FitAP())+"/"+explain.Number(t.StartAP))...)
	}
	table.addTotal(cells("Men", casualties.Men(), "")...)
	table.addTotal(cells("Army Points", casualties.AP, "")...)
	start := s.Opening.Sides[side].StartAP
	working := fmt.Sprintf("Starting AP: %s.", s.visibleWorking(start))
	if len(start) == 1 {
		working = "No circumstance changed the starting AP."
	}
	if reinforced := s.State.Sides[side].Reinforced; reinforced > 0 {
		working += fmt.Sprintf(" Reinforced by %s.", explain.Number(reinforced))
	}
	var leaders []string
	for _, h := range s.State.Heroes {
		if h.Side == side && h.HasLed {
			leaders = append(leaders, h.Name)
		}
	}
	if len(leaders) > 0 {
		working = "Led by " + explain.List(leaders, "and") + ". " + working
	}
	return []Block{table, Paragraph{working, Footnote}}
}
