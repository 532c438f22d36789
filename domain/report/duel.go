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
		return Document{}, fmt.Errorf("%s has not begun, so it has no record", d.Name)
	}
	subtitle := []string{"Duel to " + explain.Lower(d.Setup.Terms.Label()), d.Setup.Ground.Label(), d.Date, map[bool]string{true: "Players' copy", false: "GM's copy"}[c.Players]}
	log = slices.DeleteFunc(slices.Clone(log), func(e *combat.LogEntry) bool { return e.Round == 0 })
	rounds := workedRounds(log, c)
	if c.Players && (!d.Fighter(0).Player || !d.Fighter(1).Player) {
		rounds = toldRounds(log)
	}
	doc := Document{Title: d.Name, Subtitle: strings.Join(subtitle, " · "), Blocks: []Block{
		Paragraph{d.Verdict(), Lead}, Pair{[]Block{duelist(d, 0, c)}, []Block{duelist(d, 1, c)}},
	}}
	var passes []string
	for _, use := range d.State.Used {
		passes = append(passes, fmt.Sprintf("%s made %s with the %s.", d.Fighter(use.By).Name, use.Pass, use.Weapon))
	}
	if passes != nil {
		doc.Blocks = append(doc.Blocks, Heading{"Secret passes shown"}, List{passes})
	}
	if len(rounds.Rows) > 0 {
		doc.Blocks = append(doc.Blocks, Heading{"Round by round"}, rounds)
	}
	return doc, nil
}

// workedRounds has a row for each entry, with its working.
func workedRounds(log []*combat.LogEntry, c Copy) Table {
	table := Table{Columns: []Column{{"Round", true}, {Title: "What happened"}, {Title: "Working"}}}
	for i, e := range log {
		round, working := "", slices.Clone(e.Lines)
		if i == 0 || e.Round != log[i-1].Round {
			round = fmt.Sprint(e.Round)
		}
		if e.Note != "" && !c.Players {
			working = append(working, "Note: "+e.Note)
		}
		table.Rows = append(table.Rows, Row{Cells: []string{round, e.Text, strings.Join(append(working, thrown(e)...), "\n")}})
	}
	return table
}

// toldRounds has a row for each round, with only what an onlooker saw: the plots once revealed, and what came of them.
func toldRounds(log []*combat.LogEntry) Table {
	table := Table{Columns: []Column{{"Round", true}, {Title: "Plots"}, {Title: "What happened"}}}
	var plots, events []string
	for i, e := range log {
		if strings.HasSuffix(e.Text, "the plots are revealed.") {
			// The reveal opens with a line for each duelist.
			plots = e.Lines[:min(len(e.Lines), 2)]
		} else if e.Text != fmt.Sprintf("Round %d ends.", e.Round) {
			events = append(events, e.Text)
		}
		if i+1 == len(log) || log[i+1].Round != e.Round {
			table.Rows = append(table.Rows, Row{Cells: []string{fmt.Sprint(e.Round), strings.Join(plots, "\n"), strings.Join(events, "\n")}})
			plots, events = nil, nil
		}
	}
	return table
}

func thrown(e *combat.LogEntry) []string {
	var faces []string
	for _, roll := range e.Rolls {
		if roll.Thrown {
			faces = append(faces, fmt.Sprint(roll.Pips))
		}
	}
	if faces == nil {
		return nil
	}
	return []string{"Thrown at the table: " + strings.Join(faces, ", ") + "."}
}

func duelist(d *duel.Duel, s duel.Side, c Copy) Panel {
	f := d.Fighter(s)
	main, _ := f.Line(d.Rules, false)
	if c.Players && !f.Player {
		weapon, _, _ := strings.Cut(strings.NewReplacer(" +", "|", " -", "|").Replace(main), "|")
		return Panel{f.Name, []string{weapon + "."}}
	}
	items := []string{
		fmt.Sprintf("%s; THAC0 %d, AC %d.", f.Calling, f.THAC0.Total(), f.Guard(d.Rules, d20.Exposure{}).Total()),
		fmt.Sprintf("%s; %s a round.", main, f.PerRound()),
	}
	if f.Off.Weapon.Name != "" {
		off, _ := f.Line(d.Rules, true)
		items = append(items, off+", in the off hand.")
	}
	if f.Style != "" {
		items = append(items, f.Style+".")
	}
	return Panel{f.Name, append(items, d.Toll(s)...)}
}
