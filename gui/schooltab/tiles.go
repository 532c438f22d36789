package schooltab

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/widgets"
)

// roomForEffects is the least room in which a ladder tells what each pass does.
var roomForEffects = fyne.NewSize(1200, 660)

// subjectTiles lays out subjects as tiles: a school's ladder, the chambers, or the styles.
type subjectTiles struct {
	*view
	box      fyne.CanvasObject
	pages    widgets.Pages
	ladder   *ladder
	chambers *chambers
	styles   *widgets.Rows[*widgets.Tile]
}

func newSubjectTiles(v *view) *subjectTiles {
	b := &subjectTiles{
		view: v, pages: widgets.NewPages(), ladder: newLadder(v), chambers: newChambers(v),
		styles: widgets.NewRows(container.NewGridWithColumns(2), func() *widgets.Tile { return widgets.NewTile(70) }),
	}
	b.box = widgets.WhenBelow(roomForEffects, func(cramped bool) {
		v.roomy = !cramped
		if p := v.pupil(); p != nil && v.section == passesSection {
			b.set(p)
		}
	}, widgets.Scrolled(b.pages.Box))
	return b
}

func (b *subjectTiles) set(p *school.Pupil) {
	if b.school == "" {
		b.school = p.Rules.Fencing.Schools[0].Name
	}
	subjects := slices.DeleteFunc(school.Subjects(p.Rules), func(s school.Subject) bool {
		return sectionOf[s.Kind] != b.section || s.Kind == school.Pass && s.School != b.school
	})
	// A GM's own school may have no passes yet.
	if len(subjects) > 0 && !slices.ContainsFunc(subjects, func(s school.Subject) bool { return s.Name == b.subject }) {
		isRunning := func(s school.Subject) bool { return p.Course() != nil && p.Course().Name == s.Name }
		running := slices.IndexFunc(subjects, isRunning)
		b.subject = subjects[max(running, 0)].Name
	}
	switch b.section {
	case techniquesSection:
		b.chambers.set(p, subjects)
		b.pages.ShowPage(b.chambers.boxes.Box)
	case stylesSection:
		b.setTiles(p, b.styles, subjects)
		b.pages.ShowPage(b.styles.Box)
	default:
		b.ladder.set(p, subjects)
		b.pages.ShowPage(b.ladder.box)
	}
}

// ofRank picks out the passes of a tier, or the techniques of a chamber.
func ofRank(subjects []school.Subject, rank int) []school.Subject {
	return slices.DeleteFunc(slices.Clone(subjects), func(s school.Subject) bool { return s.Tier != rank })
}

var moodOf = map[school.State]widgets.TileLook{
	school.Training: widgets.Busy, school.Retraining: widgets.Busy,
	school.Practising: widgets.Busy, school.AwaitingSlot: widgets.Busy,
	school.Mastered: widgets.Good, school.Locked: widgets.Bad, school.Lapsed: widgets.Bad,
}

func newTile() *widgets.Tile { return widgets.NewTile(0).Compact() }

func (v *view) setTiles(p *school.Pupil, tiles *widgets.Rows[*widgets.Tile], subjects []school.Subject) {
	tiles.Show(len(subjects), func(i int, tile *widgets.Tile) {
		s := subjects[i]
		study := p.Study(s.Name)
		state, mood := "Open", widgets.Plain
		if study != nil && study.IsCourse() && !study.Paused() {
			// A date in the GM's own months may be too long for a tile.
			state, mood = explain.Count(int(study.Due-p.Today), "day", "days")+" to go", widgets.Busy
		} else if study != nil {
			state, mood = p.ProgressText(study), moodOf[study.State]
		} else if refusals := p.UnmetPrerequisites(s); len(refusals) > 0 {
			state, mood = refusals[0].Short, widgets.Dim
		}
		switch s.Kind {
		case school.Pass:
			state += "\nHit by " + p.MarginText(s, study)
			if v.roomy {
				state += "\n\n" + s.Effect
			}
		case school.Style:
			state += "\n" + s.Effect
		}
		tile.Set(strings.TrimPrefix(s.Name, "The "), state, mood, s.Name == v.subject)
		tile.OnTapped = func() {
			v.subject = s.Name
			v.Redraw()
		}
	})
}
