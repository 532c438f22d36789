// Package schooltab is the Schools tab: the passage of time, what is due for
// the party, and one character's passes, techniques, styles, chronicle and ledger.
package schooltab

import (
	"errors"

	"fyne.io/fyne/v2"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/sagaview"
	"muster/gui/widgets"
)

// shelf is which part of a character's learning is in view.
type shelf string

const (
	passes     shelf = "Secret passes"
	techniques shelf = "Kung-fu"
	styles     shelf = "Styles"
	annals     shelf = "Chronicle"
	ledger     shelf = "Ledger"
	groups     shelf = "Saga groups"
)

func (s shelf) Label() string { return string(s) }

var shelfOf = map[school.Kind]shelf{school.Pass: passes, school.Technique: techniques, school.Style: styles}

// view is what is in view, which every part of the tab reads.
type view struct {
	*widgets.Env
	id    entity.ID
	shelf shelf
	// school is the one whose ladder is shown, and subject the one whose details are.
	school, subject string
	// told is the chronicle's last entry from before any request that is under way.
	told entity.ID
}

func (v *view) pupil() *school.Pupil { return v.Pupil(v.id) }

// show turns to a character and, if one is named, a subject; otherwise to what they are busy with.
func (v *view) show(id entity.ID, subject string) {
	p := v.Pupil(id)
	if v.id != id {
		v.id, v.school, v.subject = id, p.School, ""
		if course := p.Course(); subject == "" && course != nil {
			subject = course.Name
		} else if subject == "" && p.School == "" && v.shelf != groups && v.Campaign().SagaSheets.Get(id) != nil {
			v.shelf = annals
		} else if subject == "" && v.shelf != annals && v.shelf != ledger && v.shelf != groups {
			v.shelf = map[bool]shelf{true: techniques, false: passes}[p.Sheet.Class == p.Rules.KungFu.Monk]
		}
	}
	if s, err := school.FindSubject(v.Rules(), subject); subject != "" && err == nil {
		v.shelf, v.subject = shelfOf[s.Kind], s.Name
		if s.Kind == school.Pass {
			v.school = s.School
		}
	}
}

// request carries out a request for the character in view. If rules bar it,
// the GM is told which, and offered to overrule them.
func (v *view) request(r school.Request) error {
	r.Character = v.id
	return v.overruling(r, func(r school.Request) error {
		return v.carryOut(r, func() error { return v.Learn(r) })
	})
}

func (v *view) overruling(r school.Request, do func(school.Request) error) error {
	err := do(r)
	bars, barred := errors.AsType[school.Refusals](err)
	if !barred {
		return err
	}
	form := widgets.Form{Title: "The rules do not allow this"}
	for _, bar := range bars {
		form.Body = append(form.Body, widgets.Paragraph(explain.Sentence(bar.Why)))
	}
	return widgets.Instead(func() {
		v.Overrule(form, func(why string) error {
			r.Overrule = &why
			return do(r)
		})
	})
}

type tab struct {
	*view
	pages, middle              widgets.Pages
	page, empty, full, studies fyne.CanvasObject
	time                       *timeCard
	head                       *pupilCard
	shelves                    *widgets.Segments[shelf]
	board                      *board
	detail                     *detailCard
	records                    *records
	training                   *sagaview.Training
}

// New builds the tab.
func New(env *widgets.Env) widgets.Tab {
	v := &view{Env: env, shelf: passes}
	t := &tab{view: v, pages: widgets.NewPages(), middle: widgets.NewPages(), time: newTimeCard(v), head: newPupilCard(v), board: newBoard(v), detail: newDetailCard(v), records: newRecords(v), training: sagaview.NewTraining(env)}
	t.shelves = widgets.NewSegments(widgets.Options([]shelf{passes, techniques, styles, annals, ledger, groups}), func(s shelf) {
		v.shelf = s
		env.Redraw()
	})
	t.studies = widgets.Columns{widgets.Rest, 262}.Panes(widgets.Card(t.board.box), t.detail.box)
	t.empty = widgets.Empty("Nobody to teach yet", "Add the party on the Roster tab. Here they then join schools, learn secret passes and kung-fu, and Muster keeps the days and the rolls between game nights.")
	t.full = widgets.Under(widgets.Down(t.head.box, widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit}.Row(t.shelves.Box, widgets.Blank(), widgets.MenuButton("Someone else", v.characterMenu))), t.middle.Box)
	t.page = widgets.Columns{318, widgets.Rest}.Panes(t.time.box, t.pages.Box)
	return t
}

func (t *tab) Content() fyne.CanvasObject { return t.page }

func (t *tab) Refresh() {
	t.time.refresh()
	characters := t.Campaign().Characters
	if len(characters.All()) == 0 {
		t.pages.Turn(t.empty)
		return
	}
	if characters.Get(t.id) == nil {
		t.show(t.partyFirst()[0].ID, "")
	}
	p := t.pupil()
	t.head.set(p)
	drilling, shelves := len(t.Campaign().Groups.All()) > 0, t.shelves.Box.Objects
	if widgets.ShowIf(drilling, shelves[len(shelves)-1]); t.shelf == groups && !drilling {
		t.shelf = passes
	}
	t.shelves.Bind(t.shelf)
	switch t.shelf {
	case groups:
		t.training.Refresh()
		t.middle.Turn(t.training.Box)
	case annals, ledger:
		t.records.set(p)
		t.middle.Turn(t.records.box)
	default:
		t.board.set(p)
		t.detail.set(p)
		t.middle.Turn(t.studies)
	}
	t.pages.Turn(t.full)
}

// Visit implements kit.Host.
func (t *tab) Visit(visit widgets.Visit) {
	t.show(visit.ID, visit.Subject)
	t.Redraw()
	if visit.Errand == widgets.LevelUp {
		t.askLevelUp()
	}
}

// Step implements kit.Stepper.
func (t *tab) Step() {
	if t.Learning() != "" {
		t.time.questions.Submit()
	} else {
		t.Try(t.advance(t.AdvanceToNext))
	}
}

// Keep implements kit.Stepper.
func (t *tab) Keep() { t.time.questions.Keep() }
