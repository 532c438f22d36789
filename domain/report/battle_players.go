package report

import (
	"fmt"
	"strings"

	"muster/domain/battle"
	"muster/domain/event"
	"muster/domain/explain"
)

// playersBattle is a battle as the players know it. Both their window and their summary are built from it.
type playersBattle struct {
	*battle.Battle
	redactor
	log []*battle.Entry
	// ours is nil if the players have no side, and then no army's figures are shown.
	ours *battle.Side
}

func newPlayersBattle(r redactor, b *battle.Battle, log []*battle.Entry) playersBattle {
	return playersBattle{Battle: b, redactor: r, log: battle.EntriesInForce(log), ours: r.battleSide(b)}
}

func (p playersBattle) isOurs(side battle.Side) bool { return p.ours != nil && *p.ours == side }

// heroes lists the characters whom the players know of.
func (p playersBattle) heroes() (known []*battle.Hero) {
	for i := range p.State.Heroes {
		if h := &p.State.Heroes[i]; !p.isHidden(h.ID) {
			known = append(known, h)
		}
	}
	return known
}

// happenings lists the public events, oldest first, in runs that have one entry and one Actor.
// Those of hidden characters are left out.
func (p playersBattle) happenings() (runs [][]event.Event) {
	for _, entry := range p.log {
		first := len(runs)
		for _, e := range entry.PublicEvents() {
			e.Text = p.text(e.Text)
			switch last := len(runs) - 1; {
			case p.isHidden(e.Actor):
			case last >= first && runs[last][0].Actor == e.Actor:
				runs[last] = append(runs[last], e)
			default:
				runs = append(runs, []event.Event{e})
			}
		}
	}
	return runs
}

// summary is the body of the players' copy.
func (p playersBattle) summary() []Block {
	var doc Document
	if p.ours == nil {
		doc.add(Paragraph{p.Verdict(), Lead})
		doc.addTable("Turn by turn", p.winners())
	} else {
		doc.add(Paragraph{p.Verdict() + " " + menLost(p.Battle, *p.ours) + ".", Lead})
		doc.add(casualtyTable(p.Battle, *p.ours), Paragraph{p.howWeBegan(), Footnote})
		if turns := p.turns(); len(turns.Rows) > 0 {
			doc.add(APChart(p.Battle, p.log, *p.ours), Heading{"Turn by turn"}, turns)
		}
	}
	characters := newCharacterTable()
	var looseEnds []string
	for _, h := range p.heroes() {
		if p.isOurs(h.Side) || p.ours == nil && h.Player {
			p.addCharacter(&characters, h)
			looseEnds = append(looseEnds, p.LooseEndsOf(h, p.name)...)
		}
	}
	doc.addTable("Characters", characters)
	doc.addList("Loose ends", looseEnds)
	doc.add(Paragraph{"Scalemail rules. " + battleSwitches(p.Battle), Footnote})
	return doc.Blocks
}

// howWeBegan names the side's leaders and circumstances. The working of its AP holds the odds and the scale, so it stays out.
func (p playersBattle) howWeBegan() string {
	start := p.Opening.Sides[*p.ours].StartAP.Total()
	sentences := []string{ledBy(p.heroes(), *p.ours), "Starting AP: " + explain.Number(start) + "."}
	var circumstances []string
	for _, id := range p.Plan.Sides[*p.ours].Circumstances {
		if c, err := p.Rules.Circumstance(id); err == nil {
			circumstances = append(circumstances, explain.Lower(c.Name))
		}
	}
	if circumstances != nil {
		sentences = append(sentences, "Circumstances: "+explain.List(circumstances, "and")+".")
	}
	sentences = append(sentences, reinforcedBy(p.Battle, *p.ours))
	return strings.Join(nonEmpty(sentences), " ")
}

// winners is the table of turns for players who have no side.
func (p playersBattle) winners() Table {
	table := newTable(words("Turn", "Won by"))
	for _, e := range p.log {
		switch e.Kind {
		case battle.TurnEntry:
			table.addRow(fmt.Sprint(e.Turn), p.wonBy(e.Record))
		case battle.DawnEntry:
			table.addTotal(fmt.Sprintf("Day %d", e.Day), "")
		}
	}
	return table
}

func (p playersBattle) wonBy(turn *battle.Turn) string {
	if winner, won := turn.Winner(); won {
		return p.ArmyName(winner)
	}
	return "Deadlock"
}

// turns is the table of the side's own turns. Its AP is the chart's, in which an overrule is part of the turn before.
// A roll is the bare die, since its modifiers may hold the odds or the scale, and a changed die is marked like a thrown one.
func (p playersBattle) turns() Table {
	table := newTable(words("Turn", "Order"), figures("Roll", "Lost", "AP"), words("Rally", "Won by"))
	ap := apByPoint(p.log, *p.ours)
	point := -1
	for _, e := range p.log {
		if chartLabel(e) == "" {
			continue
		}
		point++
		left := explain.Number(ap[point])
		switch e.Kind {
		case battle.TurnEntry:
			ours := e.Record.Sides[*p.ours]
			lost := numberOrDash(max(ap[point-1]-ap[point], 0))
			die := explain.Number(ours.Total[0].Value)
			table.addRow(fmt.Sprint(e.Turn), ours.Order.Label(), die, lost, left, p.rally(ours.Rally), p.wonBy(e.Record))
		case battle.DawnEntry:
			table.addTotal(fmt.Sprintf("Day %d", e.Day), explain.Signed(ap[point]-ap[point-1])+" overnight", "", "", left, "", "")
		}
	}
	return table
}

// rally tells how a rally went. Nothing is told if a hidden character has led the side, as it is rolled against their Charisma.
func (p playersBattle) rally(r *battle.Rally) string {
	for _, h := range p.State.Heroes {
		if h.HasLed && p.isOurs(h.Side) && p.isHidden(h.ID) {
			return dash
		}
	}
	if r == nil {
		return dash
	}
	return fmt.Sprintf("%d %s", r.Roll, heldOrFailed(r))
}

func (p playersBattle) addCharacter(table *Table, h *battle.Hero) {
	xp, untold := p.PublicXP(h, p.isHidden)
	earned := xpLines(xp)
	total := numberOrDash(xp.Total())
	if untold != nil {
		earned = append(earned, "XP for "+explain.List(untold, "and")+", from the GM")
		total = "Ask the GM"
	}
	addCharacterRow(table, p.Battle, h, p.name, earned, total)
}
