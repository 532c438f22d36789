package report

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/explain"
)

// Duel writes the record of a duel, as far as it has been fought. The log has no plot that is still secret.
// The players' copy tells what an onlooker saw, with the figures of PCs alone.
// It has the working only of a duel between two of them.
func Duel(d *duel.Duel, log []*combat.LogEntry, c Copy) (Document, error) {
	if d.Stage == duel.Planning {
		return Document{}, errNoRecord(d.Name)
	}
	terms := "Duel to " + explain.Lower(d.Setup.Terms.Label())
	doc := Document{Title: d.Name, Subtitle: subtitle(terms, d.Setup.Ground.Label(), d.Date, c.label())}
	log = slices.DeleteFunc(slices.Clone(log), func(e *combat.LogEntry) bool { return e.Round == 0 })
	if c.players {
		addPlayersDuel(&doc, d, log, c)
		return c.document(doc), nil
	}
	doc.add(Paragraph{d.Verdict(), Lead}, sideBySide(duelistPanel(d, 0), duelistPanel(d, 1)))
	var passes []string
	for _, use := range d.State.Used {
		passes = append(passes, describePassUse(d.NameOf(use.By), use))
	}
	doc.addList(passesHeading, passes)
	doc.addTable(roundsHeading, workedRounds(log, c))
	return doc, nil
}

const (
	passesHeading = "Secret passes shown"
	roundsHeading = "Round by round"
)

func describePassUse(name string, use d20.PassUse) string {
	return fmt.Sprintf("%s made %s with the %s.", name, use.Pass, use.Weapon)
}

func addPlayersDuel(doc *Document, d *duel.Duel, log []*combat.LogEntry, c Copy) {
	o := c.watchDuel(d)
	var panels [2][]Block
	for _, s := range duel.Sides() {
		switch f := d.Fighter(s); {
		case o.KnowsFigures(f.ID):
			panels[s] = []Block{duelistPanel(d, s)}
		case o.Sees(f.ID):
			panels[s] = []Block{Panel{f.Name, []string{explain.Sentence(f.AttackLines(d.Rules)[0].Weapon)}}}
		}
	}
	doc.addVerdictAndSides(o.tell(d.VerdictEvent().Public()), panels)
	var passes []string
	for _, use := range d.State.Used {
		if o.Sees(use.By) && o.knowsPass(use.Pass, use.By) {
			passes = append(passes, describePassUse(d.NameOf(use.By), use))
		}
	}
	doc.addList(passesHeading, passes)
	if o.KnowsFigures(d.Fighter(0).ID) && o.KnowsFigures(d.Fighter(1).ID) {
		// Every figure in the working of a public entry is the players' own.
		isSecret := func(e *combat.LogEntry) bool { return o.tell(e.Events...) == "" }
		doc.addTable(roundsHeading, workedRounds(slices.DeleteFunc(log, isSecret), c))
	} else {
		doc.addTable(roundsHeading, publicRounds(o, log))
	}
}

// addVerdictAndSides opens the record of a fight. The players have no verdict on one in which they see nobody.
func (d *Document) addVerdictAndSides(verdict string, sides [2][]Block) {
	if verdict != "" {
		d.add(Paragraph{verdict, Lead}, Pair{sides[0], sides[1]})
	}
}

// publicRounds has a row for each round, with only what an onlooker saw: the plots once revealed, and what came of them.
func publicRounds(o onlooker, log []*combat.LogEntry) Table {
	table := newTable(figures("Round"), words("Plots", "What happened"))
	var plots, happened []string
	for i, e := range log {
		revealed, rest := splitPlots(e.Events)
		for _, plot := range revealed {
			plots = append(plots, o.tell(plot...))
		}
		happened = append(happened, o.tell(slices.DeleteFunc(slices.Clone(rest), isReveal)...))
		if i+1 < len(log) && log[i+1].Round == e.Round {
			continue
		}
		if len(nonEmpty(slices.Concat(plots, happened))) > 0 {
			table.addRow(fmt.Sprint(e.Round), strings.Join(nonEmpty(plots), "\n"), strings.Join(nonEmpty(happened), "\n"))
		}
		plots, happened = nil, nil
	}
	return table
}

func duelistPanel(d *duel.Duel, s duel.Side) Panel {
	f := d.Fighter(s)
	main, _ := f.AttackLine(d.Rules, false)
	items := []string{
		fmt.Sprintf("%s; THAC0 %d, AC %d.", f.Calling, f.THAC0.Total(), f.FightingAC(d.Rules, d20.Exposure{}, 0).Total()),
		fmt.Sprintf("%s; %s a round.", main, f.AttackRateText()),
	}
	if f.Off.Weapon.Name != "" {
		off, _ := f.AttackLine(d.Rules, true)
		items = append(items, off+", in the off hand.")
	}
	if f.Style != "" {
		items = append(items, f.Style+".")
	}
	return Panel{f.Name, append(items, d.Losses(s)...)}
}
