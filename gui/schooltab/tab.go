// Package schooltab is the Schools tab: the party board, and one character's passes, techniques and styles.
package schooltab

import (
	"slices"

	"fyne.io/fyne/v2"

	"muster/domain/calendar"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/school"
	"muster/gui/errand"
	"muster/gui/gamesform"
	"muster/gui/sagaview"
	"muster/gui/widgets"
)

// section is which part of a character's learning is in view.
type section string

const (
	passesSection     section = "Secret passes"
	techniquesSection section = "Kung-fu"
	stylesSection     section = "Styles"
	groupsSection     section = "Saga groups"
)

// allSections are in the order of their buttons.
var allSections = []section{passesSection, techniquesSection, stylesSection, groupsSection}

func (s section) Label() string { return string(s) }

var sectionOf = map[school.Kind]section{
	school.Pass: passesSection, school.Technique: techniquesSection, school.Style: stylesSection,
}

// view is the tab's selection, which every part of the tab reads.
type view struct {
	*widgets.Env
	// id is the character in view, or 0 for the party board.
	id      entity.ID
	section section
	// school is the one whose ladder is shown, and subject the one whose details are.
	school, subject string
	// triesKungFu shows kung-fu for a character in view who has not yet had to do with it.
	triesKungFu bool
	// roomy is set while the tiles are large enough to tell what each pass does.
	roomy bool
	rolls *errand.Rolls
}

func (v *view) pupil() *school.Pupil { return v.Pupil(v.id) }

// show turns to a character and, if one is named, a subject; otherwise to what they are busy with.
func (v *view) show(id entity.ID, subject string) {
	p := v.Pupil(id)
	if v.id != id {
		v.id = id
		v.school = p.School
		v.subject = ""
		v.triesKungFu = false
		if course := p.Course(); subject == "" && course != nil {
			subject = course.Name
		} else if subject == "" {
			v.section = v.likelySection(p)
		}
	}
	if s, err := school.FindSubject(v.Rules(), subject); subject != "" && err == nil {
		v.section = sectionOf[s.Kind]
		v.subject = s.Name
		v.triesKungFu = v.triesKungFu || s.Kind == school.Technique
		if s.Kind == school.Pass {
			v.school = s.School
		}
	}
}

// likelySection is the section to show for a character who has no course running.
func (v *view) likelySection(p *school.Pupil) section {
	switch {
	case v.section == groupsSection || p.School == "" && v.Campaign().GroupOf(p.Character) != nil:
		return groupsSection
	case p.Sheet.HasClass(p.Rules.KungFu.Monk):
		return techniquesSection
	}
	return passesSection
}

// turnTo is show, followed by a redraw.
func (v *view) turnTo(id entity.ID, subject string) {
	v.show(id, subject)
	v.Redraw()
}

// showBoard turns to the party board.
func (v *view) showBoard() {
	v.id = 0
	v.Redraw()
}

type tab struct {
	*view
	pages                widgets.Pages
	page, empty, studies fyne.CanvasObject
	dice                 *fyne.Container
	head                 *pupilHead
	sections             *widgets.Segments[section]
	party                *partyBoard
	tiles                *subjectTiles
	detail               *detailCard
	training             *sagaview.Training
}

// New builds the tab.
func New(env *widgets.Env) widgets.Tab {
	v := &view{Env: env, section: passesSection, rolls: errand.NewRolls(env)}
	v.rolls.OnDone = v.turnToPick
	t := &tab{
		view: v, pages: widgets.NewPages(),
		tiles: newSubjectTiles(v), detail: newDetailCard(v),
		party: newPartyBoard(v), training: sagaview.NewTraining(env),
	}
	t.sections = widgets.NewSegments(widgets.Options(allSections), func(s section) {
		v.section = s
		env.Redraw()
	})
	details := widgets.SidePane{Label: "Details", Width: 262, Share: 0.22, FoldBelow: 900}
	t.studies = details.Beside(widgets.Card(t.tiles.box), t.detail.box).Box
	t.empty = newEmptyPage(env)
	t.head = newPupilHead(v, t.sections.Box)
	t.dice = widgets.Columns{318}.Panes(widgets.Scrolled(widgets.VBox(v.rolls.Box)))
	t.page = widgets.WithHeader(widgets.TightVBox(t.head.box), widgets.Columns{widgets.Fit, widgets.Rest}.Panes(t.dice, t.pages.Box))
	return t
}

// newEmptyPage says what the tab is for, in the games that the campaign plays.
func newEmptyPage(env *widgets.Env) fyne.CanvasObject {
	games := env.Games()
	if !games.PlaysD20() {
		const advice = "Form a group on the Armies tab, and its training is kept here. " +
			"With South Seas or OSRIC, this tab also holds fencing schools and kung-fu: turn those on under Campaign > Games."
		return widgets.Empty("No group to train yet", advice, widgets.NewButton("Games…", func() { gamesform.Ask(env) }))
	}
	var pursuits []string
	if games.Plays(combat.SouthSeas) {
		pursuits = append(pursuits, "join schools", "learn secret passes")
	}
	if games.Plays(combat.OSRIC) {
		pursuits = append(pursuits, "study kung-fu")
	}
	return widgets.Empty("Nobody to teach yet", "Add the party on the Roster tab. Here they then "+explain.List(pursuits, "and")+
		", and Muster keeps the days and the rolls between game nights.")
}

func (t *tab) Content() fyne.CanvasObject { return t.page }

func (t *tab) Refresh() {
	t.rolls.Refresh()
	widgets.ShowIf(t.rolls.Box.Visible(), t.dice)
	characters := t.Campaign().Characters
	widgets.ShowIf(characters.Get(t.id) != nil, t.head.box)
	if characters.Get(t.id) == nil {
		t.id = 0
		t.pages.ShowPage(t.firstPage())
		return
	}
	p := t.pupil()
	t.head.set(p)
	sections := t.sectionsFor(p)
	for i, s := range allSections {
		widgets.ShowIf(slices.Contains(sections, s), t.sections.Box.Objects[i])
	}
	if !slices.Contains(sections, t.section) {
		t.section = sections[0]
	}
	t.sections.Bind(t.section)
	switch t.section {
	case groupsSection:
		t.training.Refresh()
		t.pages.ShowPage(t.training.Box)
	default:
		t.tiles.set(p)
		t.detail.set(p)
		t.pages.ShowPage(t.studies)
	}
}

// firstPage is the party board or, in a campaign that plays only the saga, the training of its groups.
func (t *tab) firstPage() fyne.CanvasObject {
	c := t.Campaign()
	switch {
	case t.Games().PlaysD20() && len(c.Characters.All()) > 0:
		t.party.refresh()
		return t.party.box
	case !t.Games().PlaysD20() && len(c.Groups.All()) > 0:
		t.training.Refresh()
		return t.training.Box
	}
	return t.empty
}

// sectionsFor lists the sections that concern a pupil. There is always one.
func (t *tab) sectionsFor(p *school.Pupil) []section {
	doesKungFu := p.DoesKungFu() || t.triesKungFu
	doesFencing := p.DoesFencing() || !doesKungFu
	concerns := map[section]bool{
		passesSection: doesFencing, techniquesSection: doesKungFu, stylesSection: doesFencing,
		groupsSection: t.Games().Plays(combat.Saga) && len(t.Campaign().Groups.All()) > 0,
	}
	return slices.DeleteFunc(slices.Clone(allSections), func(s section) bool { return !concerns[s] })
}

// Visit turns to the character and subject that another tab asks for.
func (t *tab) Visit(visit widgets.Visit) { t.turnTo(visit.ID, visit.Subject) }

// Step submits the waiting dice, or else advances to the next thing due.
func (t *tab) Step() { t.rolls.Step(calendar.Pace{}) }

// Keep saves the dice that have been typed so far.
func (t *tab) Keep() { t.rolls.Keep() }

// note is a paragraph in muted type.
func note(text string) *widgets.Text { return widgets.Paragraph(text).Tinted(widgets.Muted) }
