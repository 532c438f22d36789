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

// Duel writes the record of a duel, as far as it has been fought. The log has
// no plot that is still secret. The players' copy leaves out the GM's notes,
// and the figures and working of anyone who is not a PC.
func Duel(d *duel.Duel, log []*combat.LogEntry, c Copy) (Document, error) {
	if d.Stage == duel.Planning {
		return Document{}, errNoRecord(d.Name)
	}
	terms := "Duel to " + explain.Lower(d.Setup.Terms.Label())
	doc := Document{Title: d.Name, Subtitle: subtitle(terms, d.Setup.Ground.Label(), d.Date, c.label())}
	doc.add(Paragraph{d.Verdict(), Lead}, sideBySide(duelistPanel(d, 0, c), duelistPanel(d, 1, c)))
	var passes []string
	for _, use := range d.State.Used {
		passes = append(passes, fmt.Sprintf("%s made %s with the %s.", d.Fighter(use.By).Name, use.Pass, use.Weapon))
	}
	doc.addList("Secret passes shown", passes)
	log = slices.DeleteFunc(slices.Clone(log), func(e *combat.LogEntry) bool { return e.Round == 0 })
	rounds := workedRounds(log, c)
	if betweenPCs := d.Fighter(0).Player && d.Fighter(1).Player; c.players && !betweenPCs {
		rounds = publicRounds(log)
	}
	doc.addTable("Round by round", rounds)
	return c.document(doc), nil
}

// publicRounds has a row for each round, with only what an onlooker saw: the plots once revealed, and what came of them.
func publicRounds(log []*combat.LogEntry) Table {
	table := newTable(figures("Round"), words("Plots", "What happened"))
	var plots, events []string
	for i, e := range log {
		if strings.HasSuffix(e.Text, "the plots are revealed.") {
			// The reveal opens with a line for each duelist.
			plots = e.Lines[:min(len(e.Lines), 2)]
		} else if e.Text != fmt.Sprintf("Round %d ends.", e.Round) {
			events = append(events, e.Text)
		}
		if i+1 == len(log) || log[i+1].Round != e.Round {
			table.addRow(fmt.Sprint(e.Round), strings.Join(plots, "\n"), strings.Join(events, "\n"))
			plots, events = nil, nil
		}
	}
	return table
}

func duelistPanel(d *duel.Duel, s duel.Side, c Copy) Panel {
	f := d.Fighter(s)
	main, _ := f.AttackLine(d.Rules, false)
	if c.players && !f.Player {
		// The line's first modifier ends the weapon's name.
		weapon, _, _ := strings.Cut(strings.NewReplacer(" +", "|", " -", "|").Replace(main), "|")
		return Panel{f.Name, []string{weapon + "."}}
	}
	items := []string{
		fmt.Sprintf("%s; THAC0 %d, AC %d.", f.Calling, f.THAC0.Total(), f.StyledAC(d.Rules, d20.Exposure{}).Total()),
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
