package duelboard

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/widgets"
)

// setupPage is a duel's whole set-up.
type setupPage struct {
	*view
	box fyne.CanvasObject
	// binds each show one part of the duel. problem belongs to the card being built.
	binds   []func(*duel.Duel)
	problem *widgets.Problem
}

func (p *setupPage) on(bind func(*duel.Duel)) { p.binds = append(p.binds, bind) }

func (p *setupPage) set(d *duel.Duel) {
	for _, bind := range p.binds {
		bind(d)
	}
}

// setter makes the callback that stores a value at a place in the set-up.
func setter[T any](p *setupPage, at func(*duel.Setup) *T) func(T) error {
	return func(v T) error { return p.Rearrange(p.ID, func(s *duel.Setup) { *at(s) = v }) }
}

func reporter[T any](p *setupPage, at func(*duel.Setup) *T) func(T) {
	problem, store := p.problem, setter(p, at)
	return func(v T) { problem.Report(store(v)) }
}

func (p *setupPage) tick(label string, at func(*duel.Setup) *bool) *widgets.Tick {
	tick := widgets.NewTick(label, reporter(p, at))
	p.on(func(d *duel.Duel) { tick.Bind(*at(&d.Setup)) })
	return tick
}

func (p *setupPage) number(caption string, at func(*duel.Setup) *int) *fyne.Container {
	field := widgets.NumberField(p.problem, setter(p, at))
	p.on(func(d *duel.Duel) { field.BindNumber(d.ID, *at(&d.Setup)) })
	return widgets.Labelled(caption, field)
}

func segments[T widgets.Labeller](p *setupPage, caption string, values []T, at func(*duel.Setup) *T) *fyne.Container {
	s := widgets.NewSegments(widgets.Options(values), reporter(p, at))
	p.on(func(d *duel.Duel) { s.Bind(*at(&d.Setup)) })
	return widgets.Labelled(caption, s.Box)
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v}
	warning, bar := widgets.Paragraph(""), widgets.Paragraph("").Right().Tinted(theme.ColorNameWarning)
	notice, begin := widgets.Notice(warning), widgets.NewButton("Begin the duel", func() { v.Try(v.BeginFight(v.ID)) }).Primary()
	estimate := widgets.NewButton("Estimate who will win…", v.estimate)
	p.on(func(d *duel.Duel) {
		candidates := v.Candidates(&d.Setup)
		warnings, why := d.Setup.Warnings(candidates, v.Rules()), ""
		warning.Set(strings.Join(warnings, "\n"))
		widgets.ShowIf(warnings != nil, notice)
		if err := d.Setup.Bar(candidates, v.Rules()); err != nil {
			why = explain.Sentence(err.Error())
		}
		bar.Set(why)
		widgets.EnableIf(why == "", estimate, begin)
	})
	p.box = container.NewBorder(nil, widgets.Down(p.scene(), notice, widgets.Card(widgets.Columns{widgets.Rest, widgets.Fit, 200}.Row(bar, estimate, begin))), nil, nil, widgets.Even(p.side(0), p.side(1)))
	return p
}

func (p *setupPage) scene() fyne.CanvasObject {
	p.problem = widgets.NewProblem()
	drop := p.number("The drop, in feet", func(s *duel.Setup) *int { return &s.Drop })
	footing := p.number("Bonus not to fall", func(s *duel.Setup) *int { return &s.Footing })
	evasive := p.tick("Dexterity counts to AC, but against balance", func(s *duel.Setup) *bool { return &s.Evasive })
	p.on(func(d *duel.Duel) {
		widgets.ShowIf(d.Setup.Ground != duel.Open, drop, footing)
		widgets.ShowIf(d.Setup.Ground == duel.Narrow, evasive)
	})
	return widgets.Card(widgets.Down(
		widgets.Columns{widgets.Fit, 12, widgets.Fit, 110, 110, widgets.Rest, 150}.Row(
			segments(p, "Fought to", duel.AllTerms(), func(s *duel.Setup) *duel.Terms { return &s.Terms }), widgets.Blank(),
			segments(p, "Ground", duel.Grounds(), func(s *duel.Setup) *duel.Ground { return &s.Ground }), drop, footing, widgets.Blank(),
			p.number("Hours in great heat", func(s *duel.Setup) *int { return &s.HeatHours })),
		widgets.Grid(4,
			p.tick("I enter both plots from paper: no cover screen", func(s *duel.Setup) *bool { return &s.OpenPlots }),
			p.tick("In secret: nobody watches", func(s *duel.Setup) *bool { return &s.Secret }),
			p.tick("Cornered: no room to flee", func(s *duel.Setup) *bool { return &s.Cornered }),
			p.tick("Nothing within reach to seize or topple", func(s *duel.Setup) *bool { return &s.Bare }),
			p.tick("Leave out the weapons' knockdown dice", func(s *duel.Setup) *bool { return &s.NoKnockdowns }),
			p.tick("Critical hits can injure", func(s *duel.Setup) *bool { return &s.Injuries }),
			p.tick("Scorching: practice in armour is no help", func(s *duel.Setup) *bool { return &s.Scorching }), evasive),
		p.problem.Text,
	))
}

func (p *setupPage) side(side duel.Side) fyne.CanvasObject {
	p.problem = widgets.NewProblem()
	problem := p.problem
	who := widgets.NewPicker(nil, func(id entity.ID) { problem.Report(p.ChooseDuelist(p.ID, side, id)) }).Hinted("Choose a character")
	plotter := widgets.NewPicker(widgets.WithNone("A person, in secret", widgets.OptionsOf(p.Rules().Duel.Temperaments, func(t rules.Temperament) (string, string) {
		return t.ID, "Muster, " + t.ID + ": " + t.About
	})), reporter(p, func(s *duel.Setup) *string { return &s.Sides[side].Temperament }))
	style := widgets.NewPicker(nil, reporter(p, func(s *duel.Setup) *string { return &s.Sides[side].Style }))
	save := widgets.OptionalField(problem, func(n *int) error {
		return setter(p, func(s *duel.Setup) *int { return &s.Sides[side].DeathSave })(*cmp.Or(n, new(0)))
	})
	name, sheet := widgets.Heading("").Tinted(widgets.SideColor(side)), widgets.Paragraph("")
	secrets := widgets.Paragraph("").Small()
	weapon := widgets.NewPicker(nil, func(chosen string) {
		problem.Report(p.EditCharacter(p.duel().Setup.Sides[side].Character, "the weapon", func(c *roster.Character) error { c.Arms.Weapon = chosen; return nil }))
	})
	details := widgets.Down(widgets.Columns{widgets.Rest, widgets.Fit, 176}.Row(name, widgets.Words("Wields").Small().Tinted(widgets.Muted), weapon), sheet,
		widgets.Columns{widgets.Rest, 176, 96}.Row(widgets.Labelled("Who plots", plotter), widgets.Labelled("Style", style), widgets.Labelled("Death Move save", save)),
		widgets.Grid(3,
			p.tick("Has a cloak", func(s *duel.Setup) *bool { return &s.Sides[side].Cloak }),
			p.tick("Stubborn against fear", func(s *duel.Setup) *bool { return &s.Sides[side].Stubborn }),
			p.tick("Not humanoid", func(s *duel.Setup) *bool { return &s.Sides[side].Beast })),
		widget.NewSeparator(), secrets)
	p.on(func(d *duel.Duel) {
		e, c := d.Setup.Sides[side], p.Candidates(&d.Setup)[side]
		who.Offer(widgets.CharacterOptions(p.Campaign().Characters.Where(func(c *roster.Character) bool {
			return c.Unfit() == nil && !p.Campaign().SagaOnly(c) || c.ID == e.Character
		})))
		who.Bind(e.Character)
		if widgets.ShowIf(c.Sheet != nil, details); c.Sheet == nil {
			return
		}
		f := d.Setup.Muster(side, c, p.Rules())
		name.Set(fmt.Sprintf("%s, %s", f.Calling, f.Health()))
		sheet.Set(describe(&f, p.Rules().Duel))
		secrets.Set(cmp.Or(strings.Join(repertoire(&f, p.Rules().Duel), "\n"), "No style and no secret pass. They are learned on the Schools tab."))
		weapon.Offer(widgets.WithNone("Nothing", duelingWeapons(c.Sheet, p.Rules())))
		weapon.Bind(c.Sheet.Arms.Weapon)
		plotter.Bind(e.Temperament)
		style.Offer(widgets.WithNone("No style", widgets.OptionsOf(c.Styles, func(s string) (string, string) { return s, s })))
		style.Bind(e.Style)
		var typed *int
		if e.DeathSave != 0 {
			typed = &e.DeathSave
		}
		save.BindOptional(d.ID, typed, "By levels")
	})
	return widgets.Card(widgets.Under(widgets.Tight(who, problem.Text), widgets.Scrolled(details)))
}

// duelingWeapons offers what a character holds or could duel with, those they are proficient with first.
func duelingWeapons(c *roster.Character, r *rules.Set) []widgets.Option[string] {
	var known, others []widgets.Option[string]
	armed := *c
	for _, w := range r.Weapons.Weapons {
		armed.Arms.Weapon = w.Name
		switch option := (widgets.Option[string]{Value: w.Name, Label: explain.Capital(w.Name)}); {
		case w.Name != c.Arms.Weapon && d20.Enlist(&armed, r).Main.Weapon.Name == "":
		case c.Arms.ProficientWith(w):
			known = append(known, option)
		default:
			others = append(others, option)
		}
	}
	return append(known, others...)
}

// describe sums a duelist up for the set-up.
func describe(f *duel.Duelist, r *rules.Duel) string {
	main, _ := f.Line(r, false)
	if f.Off.Weapon.Name != "" {
		off, _ := f.Line(r, true)
		main += "; " + explain.Lower(off)
	}
	lines := []string{fmt.Sprintf("THAC0 %d, AC %d, dueling %d. %s. Attacks a round: %s.", f.THAC0.Total(), f.Guard(r, d20.Exposure{}).Total(), f.Dueling.Total(), main, f.PerRound())}
	for _, c := range f.Conditions {
		lines = append(lines, c.Describe(r.Melee, 0)+".")
	}
	if f.Heat != 0 {
		lines = append(lines, fmt.Sprintf("The heat costs %d on attacks, saves and checks.", -f.Heat))
	}
	return strings.Join(lines, "\n")
}
