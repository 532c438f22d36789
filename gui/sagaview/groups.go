package sagaview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
	"muster/gui/widgets"
)

// groupsTab is a tab with the saga's groups behind it, in a campaign that uses the saga.
type groupsTab struct {
	env    *widgets.Env
	armies widgets.Tab
	box    fyne.CanvasObject
	turner *widgets.Segments[bool]
	pages  widgets.Pages
	turned bool
	groups *groupsPage
}

// WithGroups adds the groups to the Armies tab.
func WithGroups(armies func(*widgets.Env) widgets.Tab) func(*widgets.Env) widgets.Tab {
	return func(env *widgets.Env) widgets.Tab {
		c := env.Campaign()
		t := &groupsTab{env: env, armies: armies(env), pages: widgets.NewPages(), turned: c.UsesSaga() && len(c.Armies.All()) == 0}
		t.turner = widgets.NewSegments([]widgets.Option[bool]{{Label: "Armies for battle"}, {Value: true, Label: "Saga groups"}}, func(turned bool) {
			t.turned = turned
			env.Redraw()
		})
		t.box = widgets.Under(widgets.Tight(t.turner.Box), t.pages.Box)
		return t
	}
}

func (t *groupsTab) Content() fyne.CanvasObject { return t.box }

// Visit implements kit.Host, for an army.
func (t *groupsTab) Visit(v widgets.Visit) {
	t.turned = false
	t.armies.(widgets.Host).Visit(v)
}

func (t *groupsTab) Refresh() {
	used := t.env.Campaign().UsesSaga()
	widgets.ShowIf(used, t.turner.Box)
	if t.turner.Bind(t.turned); !used || !t.turned {
		t.armies.Refresh()
		t.pages.Turn(t.armies.Content())
		return
	}
	if t.groups == nil {
		t.groups = newGroupsPage(t.env)
	}
	t.pages.Turn(t.groups.show())
}

type groupsPage struct {
	*widgets.Env
	id          entity.ID
	empty, full fyne.CanvasObject
	list        *widgets.List
	name        *widgets.Field
	members     *widgets.Rows[*memberRow]
	add         *widgets.Picker[entity.ID]
	drift       *widgets.Text
	problem     *widgets.Problem
	training    *trainingCard
}

var memberColumns = widgets.Columns{widgets.Rest, 130, 40, 48, 56, 54, 40, 76, 70, 50, 32}

func newGroupsPage(env *widgets.Env) *groupsPage {
	p := &groupsPage{Env: env, problem: widgets.NewProblem(), drift: widgets.Paragraph("").Tinted(theme.ColorNameWarning), training: newTrainingCard(env)}
	p.list = widgets.NewList(widgets.Columns{widgets.Rest, 80}, func(row int) {
		p.id = p.Campaign().Groups.All()[row].ID
		p.problem.Report(nil)
		p.Redraw()
	})
	p.name = widgets.NewField(p.problem, func(name string) error { return p.EditGroup(p.id, "the name", func(b *saga.Group) { b.Name = name }) })
	p.add = widgets.NewPicker(nil, func(id entity.ID) { p.edit("the members", func(b *saga.Group) { b.Members = append(b.Members, id) }) }).Hinted("Add a member")
	p.members = widgets.NewRows(widgets.Tight(), p.newMemberRow)
	create := func() *widgets.Button {
		return widgets.NewButton("New group", p.askNew).Primary().With(theme.ContentAddIcon())
	}
	p.empty = widgets.Empty("No groups yet", "Up to six whose scores are close can fight as one, behind a vanguard and under a leader.", create())
	group := widgets.Down(
		widgets.Columns{360, widgets.Rest, widgets.Fit}.Row(p.name, widgets.Blank(), widgets.NewButton("Disband", func() { p.Try(p.RemoveGroup(p.id)) })),
		widgets.Tight(memberColumns.Titles("Member", "Weapon", "Init", "Attack", "Defense", "Damage", "Soak", "Leadership", "Vanguard", "Leader", ""), p.members.Box),
		widgets.Columns{260}.Row(p.add), p.problem.Text, p.drift)
	p.full = widgets.Columns{300, widgets.Rest}.Panes(widgets.Card(widgets.Under(widgets.Lead(widgets.Heading("Groups"), create()), p.list.Widget)), widgets.Scrolled(widgets.Down(widgets.Card(group), p.training.box)))
	return p
}

func (p *groupsPage) edit(what string, edit func(*saga.Group)) {
	p.problem.Report(p.EditGroup(p.id, what, edit))
}

func (p *groupsPage) askNew() {
	r := p.Rules().Saga
	var people []widgets.Option[string]
	for i, stock := range stockOptions(r) {
		if !r.Gear.Stock[i].Horse {
			people = append(people, widgets.Option[string]{Value: stock.Value, Label: "New NPCs: " + stock.Label})
		}
	}
	name, count, stock := widgets.NewInput(p.Campaign().BandNames().Free("Turb")), widgets.NumberInput(3), widgets.NewPicker(widgets.WithNone("From the roster, afterwards", people), nil)
	p.Ask(widgets.Form{
		Title: "New group", Verb: "Form it", Fields: []*widgets.Field{name, count},
		Body: []fyne.CanvasObject{widgets.Labelled("Name", name), widgets.Columns{widgets.Rest, 110}.Row(widgets.Labelled("Members", stock), widgets.Labelled("How many NPCs", count))},
		Submit: func() (err error) {
			var id entity.ID
			var n int
			if stock.Value() == "" {
				id, err = p.AddGroup(name.Text)
			} else if err = count.Read(&n); err == nil {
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
	vanguard, leader *widgets.Tick
}

func (r *memberRow) Content() fyne.CanvasObject { return r.box }

func (p *groupsPage) newMemberRow() *memberRow {
	r := &memberRow{weapon: widgets.Line("")}
	r.name = widgets.NewLink(widgets.Line("").Bold(), func() { p.Go(widgets.RosterTab, widgets.Visit{ID: r.id}) })
	cells := []fyne.CanvasObject{r.name, r.weapon}
	for i, title := range []string{"Initiative", "Attack", "Defense", "Damage", "Soak", "Leadership"} {
		r.figures[i] = widgets.NewFigure(title, widgets.Line(""))
		cells = append(cells, r.figures[i].Link)
	}
	r.vanguard = widgets.NewTick("", func(bool) { p.edit("the vanguard", func(b *saga.Group) { b.Vanguard = r.id }) })
	r.leader = widgets.NewTick("", func(bool) { p.edit("the leader", func(b *saga.Group) { b.Leader = r.id }) })
	r.box = memberColumns.Row(append(cells, r.vanguard, r.leader, widgets.Remover(func() { p.edit("the members", func(b *saga.Group) { b.Dismiss(r.id) }) }))...)
	return r
}

func (p *groupsPage) show() fyne.CanvasObject {
	c, r := p.Campaign(), p.Rules().Saga
	all := c.Groups.All()
	if len(all) == 0 {
		return p.empty
	}
	selected := max(slices.IndexFunc(all, func(b *saga.Group) bool { return b.ID == p.id }), 0)
	b := all[selected]
	p.id = b.ID
	p.list.Set(len(all), selected, func(row int) []widgets.Cell {
		return []widgets.Cell{{Text: all[row].Name}, {Text: explain.Count(len(all[row].Members), "member", "members"), Tint: widgets.Muted}}
	})
	t := c.Troop(b, r)
	p.name.Bind(b.ID, b.Name)
	p.members.Show(len(b.Members), func(i int, row *memberRow) {
		m := t.Members[i]
		l := m.Line(m.Usual())
		row.id = b.Members[i]
		if row.name.Set(m.Name); m.Condition() != "unhurt" {
			row.name.Set(fmt.Sprintf("%s (%s)", m.Name, map[bool]string{true: "hurt", false: m.Out()}[m.Out() == ""]))
		}
		row.weapon.Set(explain.Capital(l.Weapon))
		for n, sum := range []explain.Sum{l.Init, l.Attack, l.Defense, l.Damage, m.Soak(""), m.Skill(saga.Leadership)} {
			row.figures[n].SetAs(explain.Signed(sum.Total()), sum)
		}
		row.vanguard.Bind(row.id == b.Vanguard)
		row.leader.Bind(row.id == b.Leader)
	})
	free := c.SagaSheets.Where(func(s *saga.Sheet) bool {
		return s.Horse == nil && c.BandOf(s.Character) == nil && s.Health.Worst() < saga.Fatal
	})
	p.add.Offer(widgets.OptionsOf(free, func(s *saga.Sheet) (entity.ID, string) { return s.Character, c.NameOf(s.Character) }))
	drift := ""
	if err := t.Mismatch(); err != nil {
		drift = explain.Sentence(err.Error())
	}
	p.drift.SetOrHide(drift)
	p.training.set(b)
	return p.full
}
