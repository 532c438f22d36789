package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/chronicle"
	"muster/domain/explain"
	"muster/domain/school"
)

// Training writes a training sheet for each pupil, a page apiece. It holds
// nothing that its player may not see.
func Training(pupils []*school.Pupil) (Document, error) {
	if len(pupils) == 0 {
		return Document{}, errors.New("there is no PC in play to print a training sheet for")
	}
	subtitle := func(p *school.Pupil) string {
		return fmt.Sprintf("Training sheet · %s · %s", p.Sheet.Calling(p.Rules.Characters), p.Calendar.Format(p.Today))
	}
	doc := Document{Title: pupils[0].Sheet.Name, Subtitle: subtitle(pupils[0]), Blocks: training(pupils[0])}
	if len(pupils) > 1 {
		doc.Running = "Training sheets"
	}
	for _, p := range pupils[1:] {
		doc.Blocks = append(append(doc.Blocks, PageBreak{p.Sheet.Name, subtitle(p)}), training(p)...)
	}
	return doc, nil
}

func training(p *school.Pupil) []Block {
	facts := []string{fmt.Sprintf("Free proficiency slots: %s.", p.FreeSlots()), "Purse: " + chronicle.Purse(p.Sheet.Gold) + "."}
	if p.School != "" && p.Terms(p.School).Sign != "" {
		facts = append(facts, "The school's secret sign: "+explain.Sentence(p.Terms(p.School).Sign))
	}
	blocks := []Block{Paragraph{explain.Sentence(p.Membership()), Lead}, List{facts}}
	blocks = append(blocks, courses(p)...)
	if items := p.AtNextLevel(); len(items) > 0 {
		title := fmt.Sprintf("At your next level (%d)", p.Sheet.Level+1)
		if need, possible := p.Sheet.NextLevelXP(p.Rules.Characters); possible {
			title += fmt.Sprintf(": %s XP of %s", explain.Number(p.Sheet.XP), explain.Number(need))
		}
		blocks = append(blocks, Panel{title, items})
	}
	for _, section := range []struct {
		title string
		table Table
	}{{"Secret passes", passes(p)}, {"Kung-fu", techniques(p)}, {"Dueling styles", styles(p)}} {
		if len(section.table.Rows) > 0 {
			blocks = append(blocks, Heading{section.title}, section.table)
		}
	}
	return append(blocks, Heading{"What you can learn next"}, List{prospects(p)})
}

func courses(p *school.Pupil) []Block {
	blocks := []Block{Heading{"Present study"}}
	for i := range p.Studies {
		s := &p.Studies[i]
		if !s.IsCourse() {
			continue
		}
		subject, done := p.Subject(s), s.DaysDone(p.Today)
		text := fmt.Sprintf("%s. %d of %d days are done.", p.Standing(s), done, s.Days)
		if s.Fee > 0 {
			text += fmt.Sprintf(" The fee of %s gp is paid.", explain.Number(s.Fee))
		}
		if s.State == school.Training {
			text += fmt.Sprintf(" At the end, roll %s.", p.Exam(subject))
		} else {
			text += " No roll is needed."
		}
		label := fmt.Sprintf("%s (%s), by months", s.Name, subject.About)
		blocks = append(blocks, Boxes{label, s.Months, s.Months * done / max(s.Days, 1)}, Paragraph{Text: text})
	}
	if len(blocks) == 1 {
		blocks = append(blocks, Paragraph{Text: "No course is under way."})
	}
	return blocks
}

// studyTable has a row for each study of a kind, lowest rank first.
func studyTable(p *school.Pupil, kind school.Kind, columns []Column, cells func(school.Subject, *school.Study) []string) Table {
	table := Table{Columns: columns}
	subjects := school.Subjects(p.Rules)
	slices.SortStableFunc(subjects, func(a, b school.Subject) int { return a.Rank - b.Rank })
	for _, subject := range subjects {
		if s := p.Study(subject.Name); s != nil && s.Kind == kind {
			table.Rows = append(table.Rows, Row{Cells: cells(subject, s)})
		}
	}
	return table
}

func passes(p *school.Pupil) Table {
	columns := []Column{{Title: "Pass"}, {Title: "Standing"}, {Title: "Hit by"}, {Title: "Effect"}}
	return studyTable(p, school.Pass, columns, func(subject school.Subject, s *school.Study) []string {
		return []string{s.Name + "\n" + subject.About, p.Standing(s), p.Margin(subject, s), subject.Effect}
	})
}

func techniques(p *school.Pupil) Table {
	columns := []Column{{Title: "Technique"}, {Title: "Standing"}, {"Minutes a day", true}, {Title: "Effect"}}
	practice := p.Practice()
	table := studyTable(p, school.Technique, columns, func(subject school.Subject, s *school.Study) []string {
		minutes := 0
		if i := slices.IndexFunc(practice, func(t explain.Term) bool { return t.Label == s.Name }); i >= 0 {
			minutes = practice[i].Value
		}
		return []string{s.Name + "\n" + subject.About, p.Standing(s), dashed(minutes), subject.Effect}
	})
	if practice.Total() > 0 {
		warning := "A technique not practised every day is lost."
		if practice.Total() > p.Rules.KungFu.TooManyMinutes {
			warning = "This is more than a working day."
		}
		table.Rows = append(table.Rows, Row{Cells: []string{"Daily practice", "", explain.Number(practice.Total()), warning}, Total: true})
	}
	return table
}

func styles(p *school.Pupil) Table {
	return studyTable(p, school.Style, []Column{{Title: "Style"}, {Title: "Effect"}}, func(subject school.Subject, s *school.Study) []string {
		return []string{s.Name, subject.Effect}
	})
}

// prospects lists what is open, a line for each tier or chamber, and what bars the next tier.
func prospects(p *school.Pupil) []string {
	var items []string
	for _, s := range p.Where(school.Technique, school.Lapsed) {
		items = append(items, fmt.Sprintf("%s again. Retraining takes %s and no roll.", s.Name, explain.Count(p.Months(p.Subject(&s)), "month", "months")))
	}
	for _, kind := range []school.Kind{school.Pass, school.Technique} {
		open := p.Open(kind)
		for len(open) > 0 {
			first := open[0]
			var names []string
			for ; len(open) > 0 && open[0].About == first.About; open = open[1:] {
				names = append(names, open[0].Name)
			}
			items = append(items, fmt.Sprintf("%s: %s. It takes %s.", first.About, explain.List(names, "or"), p.Cost(first)))
		}
	}
	for _, s := range school.Subjects(p.Rules) {
		if bars := p.Prerequisites(s); s.Kind == school.Pass && s.School == p.School && p.Study(s.Name) == nil && len(bars) > 0 {
			items = append(items, fmt.Sprintf("Not yet a %s: %s.", s.About, bars))
			break
		}
	}
	if p.School == "" {
		var schools []string
		for _, s := range p.Rules.Fencing.Schools {
			if len(p.JoinBars(s)) == 0 {
				schools = append(schools, s.Name)
			}
		}
		items = append(items, "Secret passes need a school. You would be admitted by "+cmp.Or(explain.List(schools, "or"), "none")+".")
	}
	if len(p.Open(school.Style)) > 0 {
		items = append(items, "A dueling style, for a slot: "+map[bool]string{true: "that of your homeland, or any from a tutor.", false: "any from a tutor who knows it."}[p.Owed(school.Style)])
	}
	if items == nil {
		return []string{"Nothing for now."}
	}
	return items
}
