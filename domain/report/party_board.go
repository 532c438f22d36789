package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/school"
)

// The party shares out room for so many names of things known, and so many loose ends, so that the board stays on one page.
const boardNames, boardLooseEnds = 60, 20

// PartyBoard writes the party's learning on one page. The players' copy leaves out anyone hidden.
func PartyBoard(party []*school.Pupil, c Copy) (Document, error) {
	party = slices.DeleteFunc(slices.Clone(party), func(p *school.Pupil) bool { return !c.mayKnowAffairsOf(p.Sheet) })
	if len(party) == 0 {
		return Document{}, entity.Refuse(ErrNothingToPrint, "there is no PC in play to print a party board for")
	}
	names := boardNames / len(party)
	looseEnds := max(boardLooseEnds/len(party), 1)
	table := newTable(words("Character", "Knows", "Studying", "Waiting"), figures("Free slots"))
	for _, p := range party {
		who := linesOrDash(p.Sheet.Name, classAndSchool(p))
		table.addRow(who, knownCell(p, names), studyingCell(p), waitingCell(p, looseEnds), explain.Number(p.FreeSlots().Total()))
	}
	doc := Document{Title: "Party board", Subtitle: subtitle(party[0].Calendar.Format(party[0].Today), c.label())}
	doc.add(table)
	if slices.ContainsFunc(table.Rows, func(row Row) bool { return strings.Contains(strings.Join(row.Cells, ""), "%") }) {
		doc.add(Paragraph{"A percentage is the chance of making the check at the end of a course, or for a stolen pass.", Footnote})
	}
	return c.document(doc), nil
}

func classAndSchool(p *school.Pupil) string {
	class := p.Sheet.ClassAndLevel(p.Rules.Characters)
	switch {
	case !p.DoesFencing():
		return class
	case p.School == "":
		return class + ", no school"
	}
	return class + ", " + p.SchoolText()
}

// knownCell names the pupil's passes and techniques or, if there are more than there is room for, counts them.
func knownCell(p *school.Pupil, room int) string {
	passes, techniques := p.KnownPasses(), p.KnownTechniques()
	if len(passes)+len(techniques) <= room {
		return linesOrDash(strings.Join(passes, ", "), strings.Join(techniques, ", "))
	}
	var counts []string
	for i, rung := range p.Ladder() {
		if tier := p.Rules.Fencing.Tier(i + 1); rung.Known > 0 {
			counts = append(counts, explain.Count(rung.Known, tier.Name, tier.Plural))
		}
	}
	if len(techniques) > 0 {
		counts = append(counts, explain.Count(len(techniques), "technique", "techniques"))
	}
	return strings.Join(counts, ", ")
}

func studyingCell(p *school.Pupil) string {
	course := p.PresentCourse()
	if course == nil {
		return explain.Capital(cmp.Or(p.Absence(), "idle"))
	}
	return linesOrDash(fmt.Sprintf("%s, %d of %d days", course.Name, course.DaysDone(p.Today), course.Days), p.CourseText(course))
}

func waitingCell(p *school.Pupil, room int) string {
	lines := p.LooseEnds()
	if len(lines) > room {
		lines = append(lines[:room], fmt.Sprintf("and %d more", len(lines)-room))
	}
	return linesOrDash(lines...)
}
