package report

import (
	"cmp"
	"fmt"
	"strings"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// battleSummary is a battle being written up for the GM.
type battleSummary struct {
	*battle.Battle
	log []*battle.Entry
}

// Battle writes the summary of a battle, as far as it has been fought: the GM's in tables, and the players' as a story.
func Battle(b *battle.Battle, log []*battle.Entry, c Copy) (Document, error) {
	if b.Phase == battle.Planning {
		return Document{}, entity.Refuse(ErrNothingToPrint, "%s has not begun, so it has no summary", b.Name)
	}
	armies := b.ArmyName(battle.Attacker) + " against " + b.ArmyName(battle.Defender)
	doc := Document{Title: b.Name, Subtitle: subtitle(armies, b.Date, c.label())}
	if c.players {
		p := newPlayersBattle(c.redactor, b, log)
		p.ours = cmp.Or(c.Side, p.ours)
		story := newBattleStory(p)
		doc.add(story.passages()...)
		doc.add(story.cost()...)
		return c.document(doc), nil
	}
	if b.Phase == battle.InAftermath {
		doc.Subtitle = subtitle(doc.Subtitle, "aftermath not yet applied")
	}
	s := battleSummary{b, battle.EntriesInForce(log)}
	lead := fmt.Sprintf("%s %s; %s.", b.Verdict(), menLost(b, battle.Attacker), menLost(b, battle.Defender))
	doc.add(Paragraph{lead, Lead}, Pair{s.casualties(battle.Attacker), s.casualties(battle.Defender)})
	if turns := s.turns(); len(turns.Rows) > 0 {
		charts := sideBySide(APChart(b, log, battle.Attacker, battle.Defender), OddsChart(b, log))
		doc.add(charts, Heading{"Turn by turn"}, turns)
	}
	doc.addTable("Characters", s.characters())
	doc.addList("Loose ends", append(b.LooseEnds(battle.Attacker), b.LooseEnds(battle.Defender)...))
	if strings.TrimSpace(b.Notes) != "" {
		doc.addNotes(b.Notes, c)
	}
	doc.addList("Written for the players", s.passages())
	doc.add(Paragraph{s.footnote(), Footnote})
	return doc, nil
}

func (s battleSummary) passages() (lines []string) {
	for _, place := range battle.Places() {
		if text := *s.Passages.At(place); text != "" {
			lines = append(lines, place.Label()+": "+text)
		}
	}
	return lines
}

func menLost(b *battle.Battle, side battle.Side) string {
	men := b.Casualties(side).Men()
	if men.Lost() == men.Started && men.Started > 1 {
		return b.ArmyName(side) + " lost all " + army.CountMen(men.Started)
	}
	return b.ArmyName(side) + " lost " + explain.Number(men.Lost()) + " of " + army.CountMen(men.Started)
}

// battleSwitches is a sentence that says how each rule switch stood.
func battleSwitches(b *battle.Battle) string {
	var switches []string
	for _, sw := range b.Rules.Switches {
		// The scale's switch only proposes a figure, which is told apart.
		if sw.Name != rules.AdvisedScale.Name() {
			switches = append(switches, sw.Title+": "+explain.Lower(sw.Label()))
		}
	}
	return strings.Join(switches, "; ") + "."
}

func (s battleSummary) footnote() string {
	text := "Scalemail rules. * marks a die thrown at the table. " + battleSwitches(s.Battle)
	text += fmt.Sprintf(" A turn lasts %d minutes.", s.Opening.Minutes.Total())
	text += " The odds assume normal orders and every rally tried."
	if note := s.ScaleNote(s.log); note != "" {
		text += " " + note
	}
	for _, e := range s.log {
		if e.Kind != battle.OverruleEntry {
			continue
		}
		parts := []string{fmt.Sprintf("Day %d, after turn %d:", e.Day, e.Turn), e.Text}
		for _, line := range e.Lines {
			parts = append(parts, explain.Sentence(line))
		}
		parts = append(parts, explain.Sentence(e.Note))
		text += "\n" + strings.TrimSpace(strings.Join(parts, " "))
	}
	return text
}
