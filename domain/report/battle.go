package report

import (
	"fmt"
	"strings"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
)

// battleSummary is a battle being written up.
type battleSummary struct {
	*battle.Battle
	log  []*battle.Entry
	copy Copy
}

// sides lists the sides whose figures the copy may show.
func (s battleSummary) sides() []battle.Side {
	if s.copy.players {
		return []battle.Side{s.copy.Side}
	}
	return []battle.Side{battle.Attacker, battle.Defender}
}

// visibleWorking is a side's working as the copy may show it.
func (s battleSummary) visibleWorking(working explain.Sum) explain.Sum {
	if s.copy.players {
		return battle.HideEnemyHeadcount(working)
	}
	return working
}

// Battle writes the summary of a battle, as far as it has been fought.
func Battle(b *battle.Battle, log []*battle.Entry, c Copy) (Document, error) {
	if b.Phase == battle.Planning {
		return Document{}, entity.Refuse(ErrNothingToPrint, "%s has not begun, so it has no summary", b.Name)
	}
	s := battleSummary{b, battle.EntriesInForce(log), c}
	armies := b.ArmyName(battle.Attacker) + " against " + b.ArmyName(battle.Defender)
	doc := Document{Title: b.Name, Subtitle: subtitle(armies, b.Date, c.label())}
	if b.Phase == battle.InAftermath {
		doc.Subtitle = subtitle(doc.Subtitle, "aftermath not yet applied")
	}
	doc.add(Paragraph{s.lead(), Lead})
	if c.players {
		doc.add(s.casualties(c.Side)...)
	} else {
		doc.add(Pair{s.casualties(battle.Attacker), s.casualties(battle.Defender)})
	}
	if turns := s.turns(); len(turns.Rows) > 0 {
		var charts Block = APChart(b, log, s.sides()...)
		// The odds would give the enemy's strength away.
		if !c.players {
			charts = sideBySide(charts, OddsChart(b, log))
		}
		doc.add(charts, Heading{"Turn by turn"}, turns)
	}
	doc.addTable("Characters", s.characters())
	var looseEnds []string
	for _, side := range s.sides() {
		looseEnds = append(looseEnds, b.LooseEnds(side)...)
	}
	doc.addList("Loose ends", looseEnds)
	if strings.TrimSpace(b.Notes) != "" {
		doc.addNotes(b.Notes, c)
	}
	doc.add(Paragraph{s.footnote(), Footnote})
	return c.document(doc), nil
}

func (s battleSummary) lead() string {
	var losses []string
	for _, side := range s.sides() {
		men := s.Casualties(side).Men()
		losses = append(losses, s.ArmyName(side)+" lost "+explain.Number(men.Lost())+" of "+army.CountMen(men.Started))
	}
	return s.Verdict() + " " + strings.Join(losses, "; ") + "."
}

func (s battleSummary) footnote() string {
	var switches []string
	for _, sw := range s.Rules.Switches {
		switches = append(switches, sw.Title+": "+explain.Lower(sw.Label()))
	}
	text := fmt.Sprintf("Scalemail rules. * marks a die thrown at the table. %s.", strings.Join(switches, "; "))
	if !s.copy.players {
		text += fmt.Sprintf(" A turn lasts %d minutes. The odds assume normal orders and every rally tried.",
			s.Opening.Minutes.Total())
	}
	if s.Plan.Scale > 1 {
		text += fmt.Sprintf(" Fought at scale %d, which is Muster's addition.", s.Plan.Scale)
	}
	for _, e := range s.log {
		if e.Kind != battle.OverruleEntry {
			continue
		}
		parts := []string{fmt.Sprintf("Day %d, after turn %d:", e.Day, e.Turn), e.Text}
		if !s.copy.players {
			for _, line := range e.Lines {
				parts = append(parts, explain.Sentence(line))
			}
			parts = append(parts, explain.Sentence(e.Note))
		}
		text += "\n" + strings.TrimSpace(strings.Join(parts, " "))
	}
	return text
}
