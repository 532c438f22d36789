package battletab

import (
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/report"
	"muster/gui/widgets"
)

// aftermathPage previews what a battle cost and earned, and shows it once applied.
type aftermathPage struct {
	box             fyne.CanvasObject
	verdict, ends   *widgets.Text
	tolls           [2]*tollCard
	fights          *fightsNotice
	awards          *widgets.Rows[*awardRow]
	heroes, endsBox *fyne.Container
	chart           *chartCard
}

func newAftermathPage(v *view) *aftermathPage {
	p := &aftermathPage{
		verdict: widgets.Paragraph("").Serif(), ends: widgets.Paragraph(""), fights: newFightsNotice(v), chart: newChartCard(180),
		tolls:  [2]*tollCard{newTollCard(v, battle.Attacker), newTollCard(v, battle.Defender)},
		awards: widgets.NewRows(widgets.Down(), func() *awardRow { return newAwardRow(v) }),
	}
	p.heroes = widgets.Card(widgets.Tight(awardColumns.Titles("", "Character", "XP", "Honours and fate", "", ""), p.awards.Box))
	p.endsBox = widgets.Card(widgets.Labelled("Loose ends", p.ends))
	p.box = widgets.Scrolled(widgets.Under(
		widgets.Down(widgets.Inset(2, p.verdict), p.fights.box, widgets.Even(p.tolls[0].box, p.tolls[1].box), p.heroes, p.endsBox), p.chart.box))
	return p
}

func (p *aftermathPage) set(b *battle.Battle, chart report.Chart) {
	p.verdict.Set(b.Verdict())
	p.fights.set(b)
	p.chart.set(chart)
	for _, toll := range p.tolls {
		toll.set(b)
	}
	p.awards.Show(len(b.State.Heroes), func(i int, r *awardRow) { r.set(b, &b.State.Heroes[i]) })
	widgets.ShowIf(len(b.State.Heroes) > 0, p.heroes)
	ends := append(b.LooseEnds(battle.Attacker), b.LooseEnds(battle.Defender)...)
	p.ends.Set(strings.Join(ends, "\n"))
	widgets.ShowIf(len(ends) > 0, p.endsBox)
}

var tollColumns = widgets.Columns{widgets.Rest, 48, 56, 56, 56, 44}

// tollCard is one side's casualties, which the GM can edit until they are applied.
type tollCard struct {
	*view
	side                 battle.Side
	box, boastBox        *fyne.Container
	name, working, boast *widgets.Text
	rows                 *widgets.Rows[*troopRow]
	men, points          [5]*widgets.Text
	taken, capped        *widgets.Tick
	problem              *widgets.Problem
}

func newTollCard(v *view, side battle.Side) *tollCard {
	c := &tollCard{
		view: v, side: side, name: widgets.Heading("").Tinted(widgets.SideColor(side)), working: widgets.Paragraph("").Small().Tinted(widgets.Muted),
		boast: widgets.Paragraph("").Small(), problem: widgets.NewProblem(),
	}
	c.rows = widgets.NewRows(widgets.Tight(), c.newTroopRow)
	c.taken = widgets.NewTick("Their wounded are captured", func(on bool) { c.problem.Report(v.TakeWounded(v.id, side, on)) })
	c.capped = widgets.NewTick("Cap it", func(on bool) { c.problem.Report(v.CapFoes(v.id, side, on)) })
	c.boastBox = widgets.Notice(widgets.Lead(c.boast, c.capped))
	totals := func(title string, figures *[5]*widgets.Text) fyne.CanvasObject {
		cells := []fyne.CanvasObject{widgets.Line(title).Bold()}
		for i := range figures {
			figures[i] = widgets.Line("").Bold()
			cells = append(cells, figures[i])
		}
		return tollColumns.Row(cells...)
	}
	c.box = widgets.Card(widgets.Tight(
		c.name, tollColumns.Titles("Unit", "Started", "Dead", "Wounded", "Captured", "Fit"), c.rows.Box,
		totals("Men in the units", &c.men), totals("Army Points", &c.points), c.problem.Text, c.working, c.taken, c.boastBox,
	))
	return c
}

func figuresOf(t battle.Troop) [5]int {
	return [5]int{t.Started, t.Dead, t.Wounded, t.Captured, t.Fit()}
}

func (c *tollCard) set(b *battle.Battle) {
	toll, decided, open := b.Toll(c.side), b.Aftermath.Decisions.Sides[c.side], b.Phase == battle.Reckoning
	c.name.Set(b.Army(c.side))
	c.working.Set(toll.Working)
	c.rows.Show(len(toll.Troops), func(i int, r *troopRow) { r.set(b.ID, i, toll.Troops[i], open) })
	men, points := figuresOf(toll.Men()), figuresOf(toll.AP)
	for i := range men {
		c.men[i].Set(explain.Number(men[i]))
		c.points[i].Set(explain.Number(points[i]))
	}
	c.taken.Bind(decided.WoundedTaken)
	c.capped.Bind(decided.CapFoes)
	boast := b.Boast(c.side)
	c.boast.Set(boast)
	widgets.ShowIf(open && !b.State.Won(c.side), c.taken)
	widgets.ShowIf(open && boast != "", c.boastBox)
}

type troopRow struct {
	box     *fyne.Container
	unit    int
	name    *widgets.Text
	figures [5]*widgets.Text
	// fields stand in for the middle three figures until the aftermath is applied.
	fields [3]*widgets.Field
}

func (r *troopRow) Content() fyne.CanvasObject { return r.box }

func (c *tollCard) newTroopRow() *troopRow {
	r := &troopRow{name: widgets.Paragraph("")}
	cells := []fyne.CanvasObject{r.name}
	for i := range r.figures {
		r.figures[i] = widgets.Line("")
		cells = append(cells, r.figures[i])
	}
	for i := range r.fields {
		r.fields[i] = widgets.NumberField(c.problem, func(n int) error {
			return c.EditCasualties(c.id, c.side, r.unit, func(t *battle.Troop) { *[]*int{&t.Dead, &t.Wounded, &t.Captured}[i] = n })
		})
		cells[i+2] = widgets.Tight(r.fields[i], r.figures[i+1])
	}
	r.box = tollColumns.Row(cells...)
	return r
}

func (r *troopRow) set(owner entity.ID, unit int, t battle.Troop, open bool) {
	r.unit = unit
	r.name.Set(t.Name)
	figures := figuresOf(t)
	for i, n := range figures {
		r.figures[i].Set(explain.Number(n))
	}
	for i, f := range r.fields {
		f.BindNumber(owner, figures[i+1])
		widgets.ShowIf(open, f)
		widgets.ShowIf(!open, r.figures[i+1])
	}
}
