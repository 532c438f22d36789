package duelboard

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// setupPage is a duel's whole set-up.
type setupPage struct {
	parts.Editor[duel.Setup]
	view *view
	box  fyne.CanvasObject
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v}
	// Every change to a set-up has the same name in the undo history, and none fails by itself.
	p.Save = func(id entity.ID, _ string, edit func(*duel.Setup) error) error {
		return v.EditDuelSetup(id, func(s *duel.Setup) { _ = edit(s) })
	}
	begin := v.NewBeginControls("Begin the duel")
	estimate := widgets.NewButton("Estimate who will win…", v.estimate)
	p.OnShow(func(s *duel.Setup) {
		candidates := v.DuelCandidates(s)
		refusal := s.Refusal(candidates, v.Rules())
		begin.Set(s.Warnings(candidates, v.Rules()), refusal)
		widgets.EnableIf(refusal == nil, estimate)
	})
	buttons := widgets.Card(widgets.Columns{widgets.Rest, widgets.Fit, 200}.Row(begin.Refusal, estimate, begin.Button))
	foot := widgets.VBox(p.sceneCard(), begin.Notice, buttons)
	p.box = container.NewBorder(nil, foot, nil, nil, widgets.EvenRow(p.sideCard(0), p.sideCard(1)))
	return p
}

func (p *setupPage) tick(label string, at func(*duel.Setup) *bool) *widgets.CheckBox {
	return p.Tick(label, "", at)
}

func (p *setupPage) number(caption string, at func(*duel.Setup) *int) *fyne.Container {
	return widgets.Labelled(caption, p.Number("", at))
}

// sceneCard is the terms of the duel and where it is fought.
func (p *setupPage) sceneCard() fyne.CanvasObject {
	p.Problem = widgets.NewProblem()
	terms := parts.Segments(&p.Editor, "", d20.AllTerms(), func(s *duel.Setup) *d20.Terms { return &s.Terms })
	ground := parts.Segments(&p.Editor, "", d20.Grounds(), func(s *duel.Setup) *d20.Ground { return &s.Ground })
	drop := p.number("The drop, in feet", func(s *duel.Setup) *int { return &s.Drop })
	footing := p.number("Bonus not to fall", func(s *duel.Setup) *int { return &s.Footing })
	heat := p.number("Hours in great heat", func(s *duel.Setup) *int { return &s.HeatHours })
	evasive := p.tick("Dexterity counts to AC, but against balance", func(s *duel.Setup) *bool { return &s.Evasive })
	p.OnShow(func(s *duel.Setup) {
		widgets.ShowIf(s.Ground != d20.Open, drop, footing)
		widgets.ShowIf(s.Ground == d20.Narrow, evasive)
	})
	row := widgets.Columns{widgets.Fit, 12, widgets.Fit, 110, 110, widgets.Rest, 150}.Row(
		widgets.Labelled("Fought to", terms), widgets.Blank(), widgets.Labelled("Ground", ground),
		drop, footing, widgets.Blank(), heat)
	ticks := widgets.Grid(4,
		p.tick("I enter both plots from paper: no cover screen", func(s *duel.Setup) *bool { return &s.OpenPlots }),
		p.tick("In secret: nobody watches", func(s *duel.Setup) *bool { return &s.Secret }),
		p.tick("Cornered: no room to flee", func(s *duel.Setup) *bool { return &s.Cornered }),
		p.tick("Nothing within reach to seize or topple", func(s *duel.Setup) *bool { return &s.Bare }),
		p.tick("Leave out the weapons' knockdown dice", func(s *duel.Setup) *bool { return &s.NoKnockdowns }),
		p.tick("Critical hits can injure", func(s *duel.Setup) *bool { return &s.Injuries }),
		p.tick("Scorching: practice in armour is no help", func(s *duel.Setup) *bool { return &s.Scorching }),
		evasive)
	return widgets.Card(widgets.VBox(row, ticks, p.Problem.Text))
}

// sideCard is the choice of one duelist and, once there is one, how they fight.
func (p *setupPage) sideCard(side duel.Side) fyne.CanvasObject {
	v := p.view
	problem := widgets.NewProblem()
	p.Problem = problem
	who := widgets.NewPicker(nil, func(id entity.ID) { problem.Report(v.ChooseDuelist(v.ID, side, id)) })
	who.Hinted("Choose a character")
	weapon := widgets.NewPicker(nil, func(name string) { problem.Report(v.wield(v.duel().Setup.Sides[side].Character, name)) })
	style := parts.Picker(&p.Editor, "", nil, func(s *duel.Setup) *string { return &s.Sides[side].Style })
	name := widgets.Heading("").Tinted(widgets.SideColor(side))
	figures := widgets.Paragraph("")
	training := widgets.Paragraph("").Small()
	details := widgets.VBox(
		widgets.Columns{widgets.Rest, widgets.Fit, 176}.Row(name, parts.SmallLabel("Wields"), weapon),
		figures, p.playRow(side, style), p.traitTicks(side), widget.NewSeparator(), training)
	p.OnShow(func(s *duel.Setup) {
		chosen := s.Sides[side].Character
		who.Offer(widgets.CharacterOptions(v.Campaign().Characters.Where(func(c *roster.Character) bool {
			return c.ID == chosen || (c.CheckCanFight() == nil && !v.Campaign().SagaOnly(c))
		})))
		who.Bind(chosen)
		candidate := v.DuelCandidates(s)[side]
		widgets.ShowIf(candidate.Sheet != nil, details)
		if candidate.Sheet == nil {
			return
		}
		f := s.Duelist(side, candidate, v.Rules())
		name.Set(f.Calling + ", " + f.Health())
		figures.Set(describeDuelist(&f, v.Rules().SouthSeasFight()))
		learned := strings.Join(describeTraining(&f, v.Rules().SouthSeasFight()), "\n")
		training.Set(cmp.Or(learned, "No style and no secret pass. They are learned on the Schools tab."))
		weapon.Offer(widgets.WithNone("Nothing", duelingWeapons(candidate.Sheet, v.Rules())))
		weapon.Bind(candidate.Sheet.Arms.Weapon)
		style.Offer(widgets.WithNone("No style", parts.NameOptions(candidate.Styles)))
	})
	return widgets.Card(widgets.WithHeader(widgets.TightVBox(who, problem.Text), widgets.Scrolled(details)))
}

// playRow is who plots for a duelist, in what style, and their save against a Death Move.
func (p *setupPage) playRow(side duel.Side, style fyne.CanvasObject) fyne.CanvasObject {
	temperaments := widgets.OptionsOf(p.view.Rules().Duel.Temperaments, func(t rules.Temperament) (string, string) {
		return t.ID, "Muster, " + t.ID + ": " + t.About
	})
	whoPlots := parts.Picker(&p.Editor, "", widgets.WithNone("A person, in secret", temperaments),
		func(s *duel.Setup) *string { return &s.Sides[side].Temperament })
	save := p.NumberOrBlank("", func(s *duel.Setup) *int { return &s.Sides[side].DeathSave }).Hinted("By levels")
	return widgets.Columns{widgets.Rest, 176, 96}.Row(
		widgets.Labelled("Who plots", whoPlots), widgets.Labelled("Style", style), widgets.Labelled("Death Move save", save))
}

func (p *setupPage) traitTicks(side duel.Side) fyne.CanvasObject {
	return widgets.Grid(3,
		p.tick("Has a cloak", func(s *duel.Setup) *bool { return &s.Sides[side].Cloak }),
		p.tick("Stubborn against fear", func(s *duel.Setup) *bool { return &s.Sides[side].Stubborn }),
		p.tick("Not humanoid", func(s *duel.Setup) *bool { return &s.Sides[side].Beast }))
}

// wield changes the weapon on a character's sheet.
func (v *view) wield(character entity.ID, weapon string) error {
	return v.EditCharacter(character, "the weapon", func(c *roster.Character) error {
		c.Arms.Weapon = weapon
		return nil
	})
}

// duelingWeapons offers what a character holds or could duel with, those they are proficient with first.
func duelingWeapons(c *roster.Character, r *rules.Set) []widgets.Option[string] {
	var known, others []widgets.Option[string]
	for _, w := range r.Weapons.Weapons {
		if w.Name != c.Arms.Weapon && w.Missile() {
			continue
		}
		if c.Arms.ProficientWith(w) {
			known = append(known, parts.WeaponOption(w.Name))
		} else {
			others = append(others, parts.WeaponOption(w.Name))
		}
	}
	return append(known, others...)
}

func describeDuelist(f *duel.Duelist, r *rules.Fight) string {
	attacks, _ := f.AttackLine(r, false)
	if f.Off.Weapon.Name != "" {
		offHand, _ := f.AttackLine(r, true)
		attacks += "; " + explain.Lower(offHand)
	}
	lines := []string{fmt.Sprintf("THAC0 %d, AC %d, dueling %d. %s. Attacks a round: %s.",
		f.THAC0.Total(), f.FightingAC(r, d20.Exposure{}, 0).Total(), f.Dueling.Total(), attacks, f.AttackRateText())}
	for _, c := range f.Conditions {
		lines = append(lines, c.Describe(r.D20, 0)+".")
	}
	if f.Heat != 0 {
		lines = append(lines, fmt.Sprintf("The heat costs %d on attacks, saves and checks.", -f.Heat))
	}
	return strings.Join(lines, "\n")
}
