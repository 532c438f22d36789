package sagaview

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
	"muster/gui/kit"
)

// groupsTab is a tab with the saga's groups behind it, in a campaign that uses the saga.
type groupsTab struct {
	env    *kit.Env
	armies kit.Tab
	box    fyne.CanvasObject
	turner *kit.Segments[bool]
	pages  kit.Pages
	turned bool
	groups *groupsPage
}

// WithGroups adds the groups to the Armies tab.
func WithGroups(armies func(*kit.Env) kit.Tab) func(*kit.Env) kit.Tab {
	return func(env *kit.Env) kit.Tab {
		c := env.Campaign()
		t := &groupsTab{env: env, armies: armies(env), pages: kit.NewPages(), turned: c.UsesSaga() && len(c.Armies.All()) == 0}
		t.turner = kit.NewSegments([]kit.Option[bool]{{Label: "Armies for battle"}, {Value: true, Label: "Saga groups"}}, func(turned bool) {
			t.turned = turned
			env.Redraw()
		})
		t.box = kit.Under(kit.Tight(t.turner.Box), t.pages.Box)
		return t
	}
}

func (t *groupsTab) Content() fyne.CanvasObject { return t.box }

// Visit implements kit.Host, for an army.
func (t *groupsTab) Visit(v kit.Visit) {
	t.turned = false
	t.armies.(kit.Host).Visit(v)
}

func (t *groupsTab) Refresh() {
	used := t.env.Campaign().UsesSaga()
	kit.ShowIf(used, t.turner.Box)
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
	*kit.Env
	id          entity.ID
	empty, full fyne.CanvasObject
	list        *kit.List
	name        *kit.Field
	members     *kit.Rows[*memberRow]
	add         *kit.Picker[entity.ID]
	drift       *kit.Text
	problem     *kit.Problem
	training    *trainingCard
}

var memberColumns = kit.Columns{kit.Rest, 130, 40, 48, 56, 54, 40, 76, 70, 50, 32}

func newGroupsPage(env *kit.Env) *groupsPage {
	p := &groupsPage{Env: env, problem: kit.NewProblem(), drift: kit.Paragraph("").Tinted(theme.ColorNameWarning), training: newTrainingCard(env)}
	p.list = kit.NewList(kit.Columns{kit.Rest, 80}, func(row int) {
		p.id = p.Campaign().Bands.All()[row].ID
		p.problem.Report(nil)
		p.Redraw()
	})
	p.name = kit.NewField(p.problem, func(name string) error { return p.EditGroup(p.id, "the name", func(b *saga.Band) { b.Name = name }) })
	p.add = kit.NewPicker(nil, func(id entity.ID) { p.edit("the members", func(b *saga.Band) { b.Members = append(b.Members, id) }) }).Hinted("Add a member")
	p.members = kit.NewRows(kit.Tight(), p.newMemberRow)
	create := func() *kit.Button { return kit.NewButton("New group", p.askNew).Primary().With(theme.ContentAddIcon()) }
	p.empty = kit.Empty("No groups yet", "Up to six whose scores are close can fight as one, behind a vanguard and under a leader.", create())
	group := kit.Down(
		kit.Columns{360, kit.Rest, kit.Fit}.Row(p.name, kit.Blank(), kit.NewButton("Disband", func() { p.Try(p.RemoveGroup(p.id)) })),
		kit.Tight(memberColumns.Titles("Member", "Weapon", "Init", "Attack", "Defense", "Damage", "Soak", "Leadership", "Vanguard", "Leader", ""), p.members.Box),
		kit.Columns{260}.Row(p.add), p.problem.Text, p.drift)
	p.full = kit.Columns{300, kit.Rest}.Panes(kit.Card(kit.Under(kit.Lead(kit.Heading("Groups"), create()), p.list.Widget)), kit.Scrolled(kit.Down(kit.Card(group), p.training.box)))
	return p
}

func (p *groupsPage) edit(what string, edit func(*saga.Band)) {
	p.problem.Report(p.EditGroup(p.id, what, edit))
}

func (p *groupsPage) askNew() {
	r := p.Rules().Saga
	var people []kit.Option[string]
	for i, stock := range stockOptions(r) {
		if !r.Gear.Stock[i].Horse {
			people = append(people, kit.Option[string]{Value: stock.Value, Label: "New NPCs: " + stock.Label})
		}
	}
	name, count, stock := kit.NewInput(p.Campaign().BandNames().Free("Turb")), kit.NumberInput(3), kit.NewPicker(kit.WithNone("From the roster, afterwards", people), nil)
	p.Ask(kit.Form{
		Title: "New group", Verb: "Form it", Fields: []*kit.Field{name, count},
		Body: []fyne.CanvasObject{kit.Labelled("Name", name), kit.Columns{kit.Rest, 110}.Row(kit.Labelled("Members", stock), kit.Labelled("How many NPCs", count))},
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
	name             *kit.Link
	weapon           *kit.Text
	figures          [6]*kit.Figure
	vanguard, leader *kit.Tick
}

func (r *memberRow) Content() fyne.CanvasObject { return r.box }

func (p *groupsPage) newMemberRow() *memberRow {
	r := &memberRow{weapon: kit.Line("")}
	r.name = kit.NewLink(kit.Line("").Bold(), func() { p.Go(kit.RosterTab, kit.Visit{ID: r.id}) })
	cells := []fyne.CanvasObject{r.name, r.weapon}
	for i, title := range []string{"Initiative", "Attack", "Defense", "Damage", "Soak", "Leadership"} {
		r.figures[i] = kit.NewFigure(title, kit.Line(""))
		cells = append(cells, r.figures[i].Link)
	}
	r.vanguard = kit.NewTick("", func(bool) { p.edit("the vanguard", func(b *saga.Band) { b.Vanguard = r.id }) })
	r.leader = kit.NewTick("", func(bool) { p.edit("the leader", func(b *saga.Band) { b.Leader = r.id }) })
	r.box = memberColumns.Row(append(cells, r.vanguard, r.leader, kit.Remover(func() { p.edit("the members", func(b *saga.Band) { b.Dismiss(r.id) }) }))...)
	return r
}

func (p *groupsPage) show() fyne.CanvasObject {
	c, r := p.Campaign(), p.Rules().Saga
	all := c.Bands.All()
	if len(all) == 0 {
		return p.empty
	}
	selected := max(slices.IndexFunc(all, func(b *saga.Band) bool { return b.ID == p.id }), 0)
	b := all[selected]
	p.id = b.ID
	p.list.Set(len(all), selected, func(row int) []kit.Cell {
		return []kit.Cell{{Text: all[row].Name}, {Text: explain.Count(len(all[row].Members), "member", "members"), Tint: kit.Muted}}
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
	p.add.Offer(kit.OptionsOf(free, func(s *saga.Sheet) (entity.ID, string) { return s.Character, c.NameOf(s.Character) }))
	drift := ""
	if err := t.Mismatch(); err != nil {
		drift = explain.Sentence(err.Error())
	}
	p.drift.SetOrHide(drift)
	p.training.set(b)
	return p.full
}
