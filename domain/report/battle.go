package report

import (
	"fmt"
	"strings"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/explain"
)

// Copy says who a printout is for.
type Copy struct {
	// Players leaves out the GM's notes and, in a battle, the figures of the side opposed to Side.
	Players bool
	Side    battle.Side
}

// summary is a battle being written up.
type summary struct {
	*battle.Battle
	log  []*battle.Entry
	copy Copy
}

// sides lists the sides whose figures the copy may show.
func (s summary) sides() []battle.Side {
	if s.copy.Players {
		return []battle.Side{s.copy.Side}
	}
	return []battle.Side{battle.Attacker, battle.Defender}
}

// shown is a side's working as the copy may show it.
func (s summary) shown(working explain.Sum) explain.Sum {
	if s.copy.Players {
		return battle.Discreet(working)
	}
	return working
}

// Battle writes the summary of a battle, as far as it has been fought.
func Battle(b *battle.Battle, log []*battle.Entry, c Copy) (Document, error) {
	if b.Phase == battle.Planning {
		return Document{}, fmt.Errorf("%s has not begun, so it has no summary", b.Name)
	}
	s := summary{b, battle.InForce(log), c}
	doc := Document{Title: b.Name, Subtitle: s.subtitle(), Blocks: []Block{Paragraph{s.lead(), Lead}}}
	var tolls [][]Block
	for _, side := range s.sides() {
		tolls = append(tolls, s.toll(side))
	}
	if c.Players {
		doc.Blocks = append(doc.Blocks, tolls[0]...)
	} else {
		doc.Blocks = append(doc.Blocks, Pair{tolls[0], tolls[1]})
	}
	if turns := s.turns(); len(turns.Rows) > 0 {
		var charts Block = Course(b, log, s.sides()...)
		// The odds would give the enemy's strength away.
		if !c.Players {
			charts = Pair{[]Block{charts}, []Block{Swing(b, log)}}
		}
		doc.Blocks = append(doc.Blocks, charts, Heading{"Turn by turn"}, turns)
	}
	if characters := s.characters(); len(characters.Rows) > 0 {
		doc.Blocks = append(doc.Blocks, Heading{"Characters"}, characters)
	}
	var ends []string
	for _, side := range s.sides() {
		ends = append(ends, b.LooseEnds(side)...)
	}
	if len(ends) > 0 {
		doc.Blocks = append(doc.Blocks, Heading{"Loose ends"}, List{ends})
	}
	if !c.Players && strings.TrimSpace(b.Notes) != "" {
		doc.Blocks = append(doc.Blocks, Heading{"GM's notes"}, Paragraph{Text: b.Notes})
	}
	doc.Blocks = append(doc.Blocks, Paragraph{s.footnote(), Footnote})
	return doc, nil
}

func (s summary) subtitle() string {
	parts := []string{s.Army(battle.Attacker) + " against " + s.Army(battle.Defender), s.Date, "GM's copy"}
	if s.copy.Players {
		parts[2] = "Players' copy"
	}
	if s.Phase == battle.Reckoning {
		parts = append(parts, "aftermath not yet applied")
	}
	return strings.Join(parts, " · ")
}

func (s summary) lead() string {
	var losses []string
	for _, side := range s.sides() {
		men := s.Toll(side).Men()
		losses = append(losses, fmt.Sprintf("%s lost %s of %s", s.Army(side), explain.Number(men.Started-men.Fit()), army.Men(men.Started)))
	}
	return s.Verdict() + " " + strings.Join(losses, "; ") + "."
}

func (s summary) toll(side battle.Side) []Block {
	toll, host := s.Toll(side), s.Opening.Hosts[side]
	table := Table{Caption: side.Label() + ": " + host.Name, Columns: []Column{{Title: "Unit"}}}
	for _, title := range []string{"Started", "Dead", "Wounded", "Captured", "Fit", "AP"} {
		table.Columns = append(table.Columns, Column{title, true})
	}
	row := func(name string, t battle.Troop, ap string) Row {
		return Row{Cells: []string{name, explain.Number(t.Started), dashed(t.Dead), dashed(t.Wounded), dashed(t.Captured), explain.Number(t.Fit()), ap}}
	}
	for _, t := range toll.Troops {
		table.Rows = append(table.Rows, row(t.Name, t, explain.Number(t.FitAP())+"/"+explain.Number(t.StartAP)))
	}
	men, points := row("Men", toll.Men(), ""), row("Army Points", toll.AP, "")
	men.Total, points.Total = true, true
	table.Rows = append(table.Rows, men, points)
	working := fmt.Sprintf("Starting AP: %s.", s.shown(host.Start))
	if len(host.Start) == 1 {
		working = "No circumstance changed the starting AP."
	}
	if reinforced := s.State.Sides[side].Reinforced; reinforced > 0 {
		working += fmt.Sprintf(" Reinforced by %s.", explain.Number(reinforced))
	}
	var leaders []string
	for _, h := range s.State.Heroes {
		if h.Side == side && h.Led {
			leaders = append(leaders, h.Name)
		}
	}
	if len(leaders) > 0 {
		working = "Led by " + explain.List(leaders, "and") + ". " + working
	}
	return []Block{table, Paragraph{working, Footnote}}
}

func dashed(n int) string {
	if n == 0 {
		return "–"
	}
	return explain.Number(n)
}

// milestone labels an entry that has a point of its own on a chart, and no other.
func milestone(e *battle.Entry) string {
	return map[battle.EntryKind]string{battle.Opened: "Start", battle.Dawned: fmt.Sprintf("Day %d", e.Day), battle.Fought: fmt.Sprint(e.Turn)}[e.Kind]
}

// Course charts the AP of some sides through a battle.
func Course(b *battle.Battle, log []*battle.Entry, sides ...battle.Side) Chart {
	chart := Chart{Title: "Army Points by turn", Series: make([]Series, len(sides))}
	for _, e := range battle.InForce(log) {
		if milestone(e) == "" {
			// An overrule moves the last point.
			for i, side := range sides {
				if values := chart.Series[i].Values; len(values) > 0 {
					values[len(values)-1] = e.AP[side]
				}
			}
			continue
		}
		chart.Labels = append(chart.Labels, milestone(e))
		for i, side := range sides {
			chart.Series[i] = Series{b.Army(side), append(chart.Series[i].Values, e.AP[side])}
		}
	}
	return chart
}

func (s summary) footnote() string {
	var switches []string
	for _, sw := range s.Rules.Switches {
		switches = append(switches, sw.Title+": "+explain.Lower(sw.Label()))
	}
	lines := []string{fmt.Sprintf("Scalemail rules. * marks a die thrown at the table. %s.", strings.Join(switches, "; "))}
	if !s.copy.Players {
		lines[0] += fmt.Sprintf(" A turn lasts %d minutes. The odds assume normal orders and every rally tried.", s.Opening.Minutes.Total())
	}
	if s.Plan.Scale > 1 {
		lines[0] += fmt.Sprintf(" Fought at scale %d, which is Muster's addition.", s.Plan.Scale)
	}
	for _, e := range s.log {
		if e.Kind != battle.Overruled {
			continue
		}
		words := []string{fmt.Sprintf("Day %d, after turn %d:", e.Day, e.Turn), e.Text}
		if !s.copy.Players {
			for _, line := range e.Lines {
				words = append(words, explain.Sentence(line))
			}
			words = append(words, explain.Sentence(e.Note))
		}
		lines = append(lines, strings.TrimSpace(strings.Join(words, " ")))
	}
	return strings.Join(lines, "\n")
}
