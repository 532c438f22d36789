package report

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
)

// war is an army's record as one reader may know it.
type war struct {
	*campaign.Campaign
	force  army.Force
	reader Copy
	// open is set if the reader may know the army's strength and affairs. Otherwise they know only its battles.
	open  bool
	lines []warLine
}

// War writes an army's war record: a timeline of its battles, recruits and pay, and each unit's honours.
// The players have figures for an army that a PC leads or pays, and otherwise only for battles that it fought on their side.
func War(c *campaign.Campaign, id entity.ID, reader Copy) (Document, error) {
	w := war{Campaign: c, force: c.Force(id), reader: reader}
	if w.force.Army == nil {
		return Document{}, army.ErrGone
	}
	w.open = !reader.players || c.IsPartysArmy(w.force.Army)
	w.lines = slices.Concat(w.earlierBattles(), w.recordedLines())
	doc := Document{Title: w.force.Army.Name, Subtitle: subtitle("War record", reader.label(), c.Date())}
	doc.add(Paragraph{w.lead(), Lead})
	if w.open {
		doc.add(w.scores())
	}
	if chart := w.strengthChart(); len(chart.Labels) > 1 {
		doc.add(chart)
	}
	doc.addTable("Timeline", w.timeline())
	doc.addTable("Honours", w.honours())
	if !w.open {
		doc.add(Paragraph{"No PC leads or pays this army, so figures are given only for battles that it fought beside the party.", Footnote})
	}
	return reader.document(doc), nil
}

func (w war) living() int {
	wounded, _ := w.force.Absent()
	return w.force.Troops() + wounded
}

// warTotals adds up what the reader may know of a timeline.
type warTotals struct {
	results                     map[army.Result]int
	battles, lost, recruits, gp int
}

func (w war) totals() warTotals {
	t := warTotals{results: map[army.Result]int{}}
	for _, line := range w.lines {
		t.gp += line.paid()
		switch line.Kind {
		case army.Recruited:
			t.recruits += line.Men
		case army.Fought:
			t.battles++
			t.results[line.Battle.Result]++
			if line.counted {
				t.lost -= line.Men
			}
		}
	}
	return t
}

// paid is the gold that changed hands.
func (l warLine) paid() int {
	if l.Kind == army.Paid || l.Kind == army.PaidArrears {
		return l.Gold
	}
	return 0
}

func (w war) lead() string {
	a := w.force.Army
	totals := w.totals()
	text := "The army has yet to fight a battle."
	if totals.battles > 0 {
		battles := explain.SpelledCount(totals.battles, "battle", "battles")
		text = fmt.Sprintf("The army has fought %s, and has %s.", battles, totals.describeResults())
	}
	if !w.open {
		return text
	}
	text += " It has " + army.CountMen(w.living())
	if leader := w.force.Leader; leader != nil && !w.reader.isHidden(leader.ID) {
		text += " under " + leader.Name
	}
	if post := a.Post.Describe(w.Settings.Calendar, w.Settings.Today); post != "" {
		text += ", and is " + post
	}
	text = explain.Sentence(text)
	if a.Pay.Owed > 0 && w.reader.mayKnowAffairsOf(w.Characters.Get(a.Pay.Paymaster)) {
		text += " It is owed " + chronicle.FormatGold(a.Pay.Owed) + "."
	}
	return text
}

func (t warTotals) describeResults() string {
	var parts []string
	for _, result := range []army.Result{army.Won, army.Lost, army.Drawn} {
		switch n := t.results[result]; {
		case n == 0:
		case n < t.battles:
			parts = append(parts, fmt.Sprintf("%s %s", result, explain.Spelled(n)))
		case n == 1:
			return fmt.Sprintf("%s it", result)
		case n == 2:
			return fmt.Sprintf("%s both", result)
		default:
			return fmt.Sprintf("%s them all", result)
		}
	}
	return explain.List(parts, "and")
}

func (w war) scores() Scores {
	totals := w.totals()
	wounded, _ := w.force.Absent()
	woundedNote := "with none wounded"
	if wounded > 0 {
		woundedNote = "and " + explain.Number(wounded) + " wounded"
	}
	return Scores{
		{"Victories", explain.Number(totals.results[army.Won]), "in " + explain.Count(totals.battles, "battle", "battles")},
		{"Fit today", explain.Number(w.force.Troops()), woundedNote},
		{"Men lost", explain.Number(totals.lost), "dead or captured"},
		{"Recruits", explain.Number(totals.recruits), "since it was raised"},
		{"Wages", explain.Number(totals.gp), "gold pieces paid"},
	}
}

// mostWarPoints is how many of the latest changes of strength a chart has room for.
const mostWarPoints = 12

// strengthChart charts the men at each change in their number, and today.
func (w war) strengthChart() Chart {
	var points []army.Entry
	for _, line := range w.lines {
		if line.mustered && line.date != "" && (line.Men != 0 || line.Kind == army.Fought) {
			points = append(points, line.Entry)
		}
	}
	wounded, _ := w.force.Absent()
	if len(points) > 0 && points[len(points)-1].Day < w.Settings.Today {
		points = append(points, army.Entry{Day: w.Settings.Today, Fit: w.force.Troops(), Wounded: wounded})
	}
	chart := Chart{Title: "Men, after each change", Series: []Series{{Name: "Fit and wounded"}, {Name: "Fit"}}}
	for _, point := range points[max(len(points)-mostWarPoints, 0):] {
		chart.Labels = append(chart.Labels, w.Settings.Calendar.FormatFrom(w.Settings.Today, point.Day))
		chart.Series[0].Values = append(chart.Series[0].Values, point.Living())
		chart.Series[1].Values = append(chart.Series[1].Values, point.Fit)
	}
	return chart
}

func (w war) timeline() Table {
	table := newTable(words("Date", "What happened"))
	if w.open {
		table = newTable(table.Columns, figures("Men", "Strength", "Wages, gp"))
	}
	for _, line := range w.lines {
		men, strength := dash, dash
		if line.counted && line.Men != 0 {
			men = explain.Signed(line.Men)
		}
		if line.mustered {
			strength = explain.Number(line.Living())
		}
		cells := []string{cmp.Or(line.date, dash), line.describe(), men, strength, numberOrDash(line.paid())}
		table.addRow(cells[:len(table.Columns)]...)
		table.boldLastRowIf(line.Kind == army.Fought)
	}
	return table
}

// honours lists each unit's battles. A reader who may not know the army's strength learns only of the units that fought beside them.
func (w war) honours() Table {
	table := newTable(words("Unit", "Battles"))
	if w.open {
		table = newTable(table.Columns, words("Standing"), figures("Men"))
	}
	for _, u := range w.force.Units {
		var battles []string
		for _, honour := range u.Service.Honours {
			isKnown := func(line warLine) bool { return line.counted && line.Battle.ID == honour.Battle }
			if w.open || slices.ContainsFunc(w.lines, isKnown) {
				battles = append(battles, w.describeHonour(honour))
			}
		}
		if w.open || battles != nil {
			standing := explain.Capital(u.Standing(w.Settings.Today))
			cells := []string{explain.Capital(u.Name), linesOrDash(battles...), standing, explain.Number(u.Living())}
			table.addRow(cells[:len(table.Columns)]...)
		}
	}
	return table
}

func (w war) describeHonour(h army.Honour) string {
	if b := w.Battles.Get(h.Battle); b != nil {
		h.Name = b.Name
	}
	return fmt.Sprintf("%s (%s): %s", h.Name, w.Settings.Calendar.Format(h.Day), h.Result)
}
