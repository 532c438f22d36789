package report

import (
	"fmt"
	"strings"

	"muster/domain/battle"
	"muster/domain/explain"
)

func (s battleSummary) turns() Table {
	table := newTable(words("Turn"))
	for _, side := range battle.Sides() {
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
			for _, side := range battle.Sides() {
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
	for _, side := range battle.Sides() {
		rolled := e.Record.Sides[side]
		die := explain.Number(rolled.Total[0].Value)
		roll := die + star(rolled.Thrown) + strings.TrimPrefix(rolled.Total.String(), die)
		cells = append(cells, roll, rallyCell(rolled.Rally), numberOrDash(rolled.Loss.Total()), explain.Number(e.AP[side]))
	}
	winner, won := e.Record.Winner()
	if !won {
		return append(cells, "Deadlock")
	}
	return append(cells, fmt.Sprintf("%s, %d", winner.Label(), e.Record.Lead(winner)))
}

func rallyCell(r *battle.Rally) string {
	if r == nil {
		return dash
	}
	return fmt.Sprintf("%d%s %s", r.Roll, star(r.Thrown), heldOrFailed(r))
}

func heldOrFailed(r *battle.Rally) string {
	if r.Succeeded() {
		return "held"
	}
	return "failed"
}

func star(thrown bool) string {
	if thrown {
		return "*"
	}
	return ""
}

// characters has a row for each, but for those who only commanded and had nothing come of it.
func (s battleSummary) characters() Table {
	table := newTable(words("Name", "Stances", "Foes", "Wounds", "Honours and fate", "XP earned"), figures("Total"))
	for _, h := range s.heroes() {
		award := s.Award(h)
		if h.CommandsOnly && award.Fate == "" && len(award.XP) == 0 {
			continue
		}
		wounds := fmt.Sprintf("%d/%d hp", award.HP, h.MaxHP)
		if h.Damage > 0 {
			wounds = fmt.Sprintf("%d damage\n%s", h.Damage, wounds)
		}
		table.addRow(fmt.Sprintf("%s\n%s, %s", h.Name, h.Calling, h.Side), stances(h), foesOf(s.Battle, h), wounds,
			linesOrDash(award.Story()...), linesOrDash(xpLines(award.XP)...), numberOrDash(award.XP.Total()))
	}
	return table
}

func (s battleSummary) heroes() (all []*battle.Hero) {
	for i := range s.State.Heroes {
		all = append(all, &s.State.Heroes[i])
	}
	return all
}

func xpLines(xp explain.Sum) (lines []string) {
	for _, term := range xp {
		lines = append(lines, explain.Number(term.Value)+" "+term.Label)
	}
	return lines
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

func foesOf(b *battle.Battle, h *battle.Hero) string {
	var parts []string
	if common := b.Award(h).Foes; common > 0 {
		parts = append(parts, fmt.Sprintf("%d common", common))
	}
	for _, f := range b.State.Fights {
		if f.Hero == h.ID && f.Result != battle.Unfought {
			parts = append(parts, explain.Capital(f.Outcome()))
		}
	}
	return linesOrDash(parts...)
}

func casualtyTable(b *battle.Battle, side battle.Side) Table {
	casualties := b.Casualties(side)
	table := newTable(words("Unit"), figures("Started", "Dead", "Wounded", "Captured", "Fit", "AP"))
	table.Caption = side.Label() + ": " + b.ArmyName(side)
	cells := func(name string, t battle.Troop, ap string) []string {
		return []string{
			name, explain.Number(t.Started), numberOrDash(t.Dead), numberOrDash(t.Wounded), numberOrDash(t.Captured),
			explain.Number(t.Fit()), ap,
		}
	}
	for _, t := range casualties.Troops {
		table.addRow(cells(explain.Capital(t.Name), t, explain.Number(t.FitAP())+"/"+explain.Number(t.StartAP))...)
	}
	table.addTotal(cells("Men", casualties.Men(), "")...)
	table.addTotal(cells("Army Points", casualties.AP, "")...)
	return table
}

func (s battleSummary) casualties(side battle.Side) []Block {
	start := s.Opening.Sides[side].StartAP
	working := fmt.Sprintf("Starting AP: %s.", start)
	if len(start) == 1 {
		working = "No circumstance changed the starting AP."
	}
	sentences := nonEmpty([]string{ledBy(s.heroes(), side), working, reinforcedBy(s.Battle, side)})
	return []Block{casualtyTable(s.Battle, side), Paragraph{strings.Join(sentences, " "), Footnote}}
}

// ledBy is a sentence that names those among some characters who have led a side. It is empty if none has.
func ledBy(heroes []*battle.Hero, side battle.Side) string {
	var leaders []string
	for _, h := range heroes {
		if h.Side == side && h.HasLed {
			leaders = append(leaders, h.Name)
		}
	}
	if leaders == nil {
		return ""
	}
	return "Led by " + explain.List(leaders, "and") + "."
}

// reinforcedBy is a sentence that gives a side's reinforcements. It is empty if there were none.
func reinforcedBy(b *battle.Battle, side battle.Side) string {
	if ap := b.State.Sides[side].Reinforced; ap > 0 {
		return fmt.Sprintf("Reinforced by %s.", explain.Number(ap))
	}
	return ""
}
