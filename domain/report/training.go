package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/campaign"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/school"
)

// Training writes one character's training sheet. The players have a copy only of a visible PC's.
func Training(p *school.Pupil, c Copy) (Document, error) {
	if err := c.checkNotHidden(p.Sheet.ID, p.Sheet.Name); err != nil {
		return Document{}, err
	}
	if !c.mayKnowAffairsOf(p.Sheet) {
		return Document{}, entity.Refuse(ErrNothingToPrint, "%s is not a PC, so there is only the GM's copy", p.Sheet.Name)
	}
	return c.document(trainingSheet(p)), nil
}

// PartyTraining writes the players' training sheets, a page for each of the party who is not hidden.
func PartyTraining(from *campaign.Campaign, party []*school.Pupil) (Document, error) {
	c := PlayersCopy(from)
	pupils := slices.DeleteFunc(slices.Clone(party), func(p *school.Pupil) bool { return !c.mayKnowAffairsOf(p.Sheet) })
	if len(pupils) == 0 {
		return Document{}, entity.Refuse(ErrNothingToPrint, "there is no PC in play to print a training sheet for")
	}
	doc := trainingSheet(pupils[0])
	for _, p := range pupils[1:] {
		sheet := trainingSheet(p)
		doc.RunningTitle = "Training sheets"
		doc.add(PageBreak{sheet.Title, sheet.Subtitle})
		doc.add(sheet.Blocks...)
	}
	return c.document(doc), nil
}

func trainingSheet(p *school.Pupil) Document {
	doc := Document{Title: p.Sheet.Name}
	doc.Subtitle = subtitle("Training sheet", p.Sheet.ClassAndLevel(p.Rules.Characters), p.Calendar.Format(p.Today))
	facts := []string{fmt.Sprintf("Free proficiency slots: %s.", p.FreeSlots()), "Purse: " + chronicle.FormatGold(p.Sheet.Gold) + "."}
	if p.School != "" && p.Terms(p.School).Sign != "" {
		facts = append(facts, "The school's secret sign: "+explain.Sentence(p.Terms(p.School).Sign))
	}
	if p.DoesFencing() {
		doc.add(Paragraph{explain.Sentence(p.MembershipText()), Lead})
	}
	doc.add(List{facts})
	doc.add(courses(p)...)
	if items := p.AtNextLevel(); len(items) > 0 {
		title := "At your next level (" + strings.TrimPrefix(p.Sheet.NextLevelName(p.Rules.Characters), "level ") + ")"
		if need, possible := p.Sheet.NextLevelXP(p.Rules.Characters); possible {
			title += fmt.Sprintf(": %s XP of %s", explain.Number(p.Sheet.XP), explain.Number(need))
		}
		doc.add(Panel{title, items})
	}
	doc.addTable("Secret passes", passes(p))
	doc.addTable("Kung-fu", techniques(p))
	doc.addTable("Dueling styles", styles(p))
	doc.add(Heading{"What you can learn next"}, List{openStudies(p)})
	return doc
}

func courses(p *school.Pupil) []Block {
	blocks := []Block{Heading{"Present study"}}
	for i := range p.Studies {
		s := &p.Studies[i]
		if !s.IsCourse() {
			continue
		}
		subject := p.SubjectOf(s)
		done := s.DaysDone(p.Today)
		text := fmt.Sprintf("%s. %d of %d days are done.", p.ProgressText(s), done, s.Days)
		if s.Source == school.FromTeacher && s.Teacher != "" {
			text += " " + explain.Sentence("taught by "+s.Teacher)
		}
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
	slices.SortStableFunc(subjects, func(a, b school.Subject) int { return a.Tier - b.Tier })
	for _, subject := range subjects {
		if s := p.Study(subject.Name); s != nil && s.Kind == kind {
			table.addRow(cells(subject, s)...)
		}
	}
	return table
}

func passes(p *school.Pupil) Table {
	columns := words("Pass", "Standing", "Hit by", "Effect")
	return studyTable(p, school.Pass, columns, func(subject school.Subject, s *school.Study) []string {
		return []string{s.Name + "\n" + subject.About, p.ProgressText(s), p.MarginText(subject, s), subject.Effect}
	})
}

func techniques(p *school.Pupil) Table {
	columns := slices.Concat(words("Technique", "Standing"), figures("Minutes a day"), words("Effect"))
	practice := p.PracticeMinutes()
	table := studyTable(p, school.Technique, columns, func(subject school.Subject, s *school.Study) []string {
		minutes := 0
		if i := slices.IndexFunc(practice, func(t explain.Term) bool { return t.Label == s.Name }); i >= 0 {
			minutes = practice[i].Value
		}
		return []string{s.Name + "\n" + subject.About, p.ProgressText(s), numberOrDash(minutes), subject.Effect}
	})
	if practice.Total() > 0 {
		warning := "A technique not practised every day is lost."
		if practice.Total() > p.Rules.KungFu.TooManyMinutes {
			warning = "This is more than a working day."
		}
		table.addTotal("Daily practice", "", explain.Number(practice.Total()), warning)
	}
	return table
}

func styles(p *school.Pupil) Table {
	return studyTable(p, school.Style, words("Style", "Effect"), func(subject school.Subject, s *school.Study) []string {
		return []string{s.Name, subject.Effect}
	})
}

// openStudies lists what is open, a line for each tier or chamber, and what bars the next tier.
func openStudies(p *school.Pupil) []string {
	var items []string
	for _, s := range p.StudiesIn(school.Technique, school.Lapsed) {
		months := explain.Count(p.Months(p.SubjectOf(&s)), "month", "months")
		items = append(items, fmt.Sprintf("%s again. Retraining takes %s and no roll.", s.Name, months))
	}
	var kinds []school.Kind
	if p.DoesFencing() {
		kinds = append(kinds, school.Pass)
	}
	if p.DoesKungFu() {
		kinds = append(kinds, school.Technique)
	}
	for _, kind := range kinds {
		open := p.OpenSubjects(kind)
		for len(open) > 0 {
			first := open[0]
			var names []string
			for ; len(open) > 0 && open[0].About == first.About; open = open[1:] {
				names = append(names, open[0].Name)
			}
			items = append(items, fmt.Sprintf("%s: %s. It takes %s.", first.About, explain.List(names, "or"), p.CostText(first)))
		}
	}
	for _, s := range school.Subjects(p.Rules) {
		unstudied := s.Kind == school.Pass && s.School == p.School && p.Study(s.Name) == nil
		if bars := p.UnmetPrerequisites(s); unstudied && len(bars) > 0 {
			items = append(items, explain.Sentence(explain.WithArticle(s.About)+" must wait")+" "+explain.Sentence(bars.Error()))
			break
		}
	}
	if p.School == "" && p.DoesFencing() {
		var schools []string
		for _, s := range p.Rules.Fencing.Schools {
			if len(p.JoinRefusals(s)) == 0 {
				schools = append(schools, s.Name)
			}
		}
		willing := cmp.Or(explain.List(schools, "or"), "none")
		items = append(items, "Secret passes need a school. You would be admitted by "+willing+".")
	}
	if p.DoesFencing() && len(p.OpenSubjects(school.Style)) > 0 {
		choice := "any from a tutor who knows it."
		if p.CanStartWith(school.Style) {
			choice = "that of your homeland, or any from a tutor."
		}
		items = append(items, "A dueling style, for a slot: "+choice)
	}
	if items == nil {
		return []string{"Nothing for now."}
	}
	return items
}
