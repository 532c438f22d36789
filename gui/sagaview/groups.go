package sagaview

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// groupsTab is a tab with the saga's groups behind it, in a campaign that plays the saga.
type groupsTab struct {
	env        *widgets.Env
	armies     widgets.Tab
	box        fyne.CanvasObject
	switcher   *widgets.Segments[bool]
	pages      widgets.Pages
	showGroups bool
	groups     *groupsPage
}

// WithGroups adds the groups to the Armies tab.
func WithGroups(armies func(*widgets.Env) widgets.Tab) func(*widgets.Env) widgets.Tab {
	return func(env *widgets.Env) widgets.Tab {
		c := env.Campaign()
		t := &groupsTab{env: env, armies: armies(env), pages: widgets.NewPages()}
		hasOnlyTheSaga := c.KeptOf(combat.Saga) != "" && len(c.Armies.All()) == 0
		t.showGroups = env.Games().Plays(combat.Saga) && (hasOnlyTheSaga || !env.Games().Plays(combat.OSRIC))
		pages := []widgets.Option[bool]{{Label: "Armies for battle"}, {Value: true, Label: "Saga groups"}}
		t.switcher = widgets.NewSegments(pages, func(turned bool) {
			t.showGroups = turned
			env.Redraw()
		})
		t.box = widgets.WithHeader(widgets.TightVBox(t.switcher.Box), t.pages.Box)
		return t
	}
}

func (t *groupsTab) Content() fyne.CanvasObject { return t.box }

// Visit turns to an army.
func (t *groupsTab) Visit(v widgets.Visit) {
	t.showGroups = false
	t.armies.(widgets.Visitable).Visit(v)
}

func (t *groupsTab) Refresh() {
	games := t.env.Games()
	hasArmies := games.Plays(combat.OSRIC) || !t.showGroups
	widgets.ShowIf(games.Plays(combat.Saga) && hasArmies, t.switcher.Box)
	t.switcher.Bind(t.showGroups)
	if !t.showGroups {
		t.armies.Refresh()
		t.pages.ShowPage(t.armies.Content())
		return
	}
	if t.groups == nil {
		t.groups = newGroupsPage(t.env)
	}
	t.pages.ShowPage(t.groups.show())
}

type groupsPage struct {
	*widgets.Env
	id       entity.ID
	empty    fyne.CanvasObject
	full     *widgets.Fold
	list     *widgets.List
	name     *widgets.Field
	members  *widgets.Rows[*memberRow]
	add      *widgets.Picker[entity.ID]
	mismatch *widgets.Text
	problem  *widgets.Problem
	training *trainingCard
}

var memberColumns = widgets.Columns{-2, -1, 36, 44, 52, 52, 36, 68, 60, 44, 32}

func newGroupsPage(env *widgets.Env) *groupsPage {
	p := &groupsPage{Env: env, problem: widgets.NewProblem(), training: newTrainingCard(env)}
	p.mismatch = widgets.Paragraph("").Tinted(theme.ColorNameWarning)
	p.list = widgets.NewList(widgets.Columns{widgets.Rest, 80}, func(row int) {
		p.id = p.Campaign().Groups.All()[row].ID
		p.problem.Report(nil)
		p.full.Close()
		p.Redraw()
	})
	p.name = widgets.NewField(p.problem, func(name string) error {
		return p.EditGroup(p.id, "the name", func(g *saga.Group) { g.Name = name })
	})
	p.add = widgets.NewPicker(nil, func(id entity.ID) {
		p.edit("the members", func(g *saga.Group) { g.Members = append(g.Members, id) })
	}).Hinted("Add a member")
	p.members = widgets.NewRows(widgets.TightVBox(), p.newMemberRow)
	const about = "Up to six whose scores are close can fight as one, behind a vanguard and under a leader."
	p.empty = widgets.Empty("No groups yet", about, parts.AddButton("New group", p.askNew).Primary())
	disband := widgets.NewButton("Disband", func() { p.Try(p.RemoveGroup(p.id)) })
	another := parts.AddButton("New group", p.askNew)
	titles := memberColumns.Titles(
		"Member", "Weapon", "Init", "Attack", "Defense", "Damage", "Soak", "Leadership", "Vanguard", "Leader", "")
	group := widgets.Card(widgets.VBox(
		widgets.Columns{360, widgets.Rest, widgets.Fit, widgets.Fit}.Row(p.name, widgets.Blank(), another, disband),
		widgets.TightVBox(titles, p.members.Box),
		widgets.Columns{260}.Row(p.add), p.problem.Text, p.mismatch))
	list := widgets.Card(widgets.WithHeader(widgets.Heading("Groups"), p.list.Widget))
	side := widgets.SidePane{Label: "Groups", Width: 300, Share: 0.22, FoldBelow: 1200, Left: true}
	p.full = side.Beside(widgets.Scrolled(widgets.VBox(group, p.training.box)), list)
	return p
}

func (p *groupsPage) edit(what string, edit func(*saga.Group)) {
	p.problem.Report(p.EditGroup(p.id, what, edit))
}

func (p *groupsPage) askNew() {
	var people []widgets.Option[string]
	for _, sheet := range p.Rules().Saga.Gear.Stock {
		if !sheet.Horse {
			people = append(people, widgets.Option[string]{Value: sheet.Name, Label: "New NPCs: " + sheet.Name})
		}
	}
	name := widgets.NewInput(p.Campaign().GroupNames().Unique("Turb"))
	count := widgets.NumberInput(3)
	stock := widgets.NewPicker(widgets.WithNone("From the roster, afterwards", people), nil)
	members := widgets.Columns{widgets.Rest, 110}.Row(widgets.Labelled("Members", stock), widgets.Labelled("How many NPCs", count))
	p.Ask(widgets.Form{
		Title: "New group", Verb: "Form it", Fields: []*widgets.Field{name, count},
		Body: []fyne.CanvasObject{widgets.Labelled("Name", name), members},
		Submit: func() (err error) {
			var id entity.ID
			var n int
			if stock.Value() == "" {
				id, err = p.AddGroup(name.Text)
			} else {
				if err := count.Read(&n); err != nil {
					return err
				}
				id, err = p.RaiseGroup(name.Text, stock.Value(), n)
			}
			if err == nil {
				p.id = id
			}
			return err
		},
	})
}

type memberRow struct {
	box              *fyne.Container
	id               entity.ID
	name             *widgets.Link
	weapon           *widgets.Text
	figures          [6]*widgets.Figure
	vanguard, leader *widgets.CheckBox
}

func (r *memberRow) Content() fyne.CanvasObject { return r.box }

func (p *groupsPage) newMemberRow() *memberRow {
	r := &memberRow{weapon: widgets.Line("")}
	r.name = widgets.NewLink(widgets.Paragraph("").Bold(), func() { p.Go(widgets.RosterTab, widgets.Visit{ID: r.id}) })
	cells := []fyne.CanvasObject{r.name, r.weapon}
	for i, title := range []string{"Initiative", "Attack", "Defense", "Damage", "Soak", "Leadership"} {
		r.figures[i] = widgets.NewFigure(title, widgets.Line(""))
		cells = append(cells, r.figures[i].Link)
	}
	r.vanguard = widgets.NewCheckBox("", func(bool) { p.edit("the vanguard", func(g *saga.Group) { g.Vanguard = r.id }) })
	r.leader = widgets.NewCheckBox("", func(bool) { p.edit("the leader", func(g *saga.Group) { g.Leader = r.id }) })
	dismiss := widgets.RemoveButton(func() { p.edit("the members", func(g *saga.Group) { g.Dismiss(r.id) }) })
	r.box = memberColumns.Row(append(cells, r.vanguard, r.leader, dismiss)...)
	return r
}

func (r *memberRow) set(group *saga.Group, id entity.ID, b saga.Body) {
	r.id = id
	name := b.Name
	if b.Condition() != "unhurt" {
		name += " (" + cmp.Or(b.OutOfAction(), "hurt") + ")"
	}
	r.name.Set(name)
	l := b.Line(b.UsualArms())
	r.weapon.Set(explain.Capital(l.Weapon))
	for i, sum := range []explain.Sum{l.Init, l.Attack, l.Defense, l.Damage, b.Soak(""), b.AbilityScore(saga.Leadership)} {
		r.figures[i].SetAs(explain.Signed(sum.Total()), sum)
	}
	r.vanguard.Bind(id == group.Vanguard)
	r.leader.Bind(id == group.Leader)
}

func (p *groupsPage) show() fyne.CanvasObject {
	c := p.Campaign()
	all := c.Groups.All()
	if len(all) == 0 {
		return p.empty
	}
	selected := max(slices.IndexFunc(all, func(g *saga.Group) bool { return g.ID == p.id }), 0)
	group := all[selected]
	p.id = group.ID
	p.list.Set(len(all), selected, func(row int) []widgets.Cell {
		size := explain.Count(len(all[row].Members), "member", "members")
		return []widgets.Cell{{Text: all[row].Name}, {Text: size, Tint: widgets.Muted}}
	})
	troop := c.Troop(group, p.Rules().Saga)
	p.name.Bind(group.ID, group.Name)
	p.members.Show(len(group.Members), func(i int, row *memberRow) { row.set(group, group.Members[i], troop.Members[i]) })
	p.add.Offer(sheetOptions(c, func(s *saga.Sheet) bool {
		return s.Horse == nil && c.GroupOf(s.Character) == nil && s.Health.WorstWound() < saga.Fatal
	}))
	drift := ""
	if err := troop.Mismatch(); err != nil {
		drift = explain.Sentence(err.Error())
	}
	p.mismatch.SetOrHide(drift)
	p.training.set(group)
	widgets.ShowIf(len(group.Members) > 0, p.training.box)
	return p.full.Box
}
