package duelboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/phraseline"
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
	join := widgets.NewButton(joinLabel, v.askWhoJoins)
	p.OnShow(func(s *duel.Setup) {
		candidates := v.DuelCandidates(s)
		refusal := s.Refusal(candidates, v.Rules())
		begin.Set(s.Warnings(candidates, v.Rules()), refusal)
		widgets.EnableIf(refusal == nil, join)
	})
	p.Problem = widgets.NewProblem()
	problem := p.Problem
	openPlots := p.Tick("I enter both plots from paper: no cover screen", "", func(s *duel.Setup) *bool { return &s.OpenPlots })
	scene := dueltab.NewSceneCard(&p.Editor, func(s *duel.Setup) *d20.Scene { return &s.Scene }, openPlots)
	buttons := widgets.Columns{widgets.Fit, widgets.Rest, widgets.Fit, 170}.Row(scene.Summary, begin.Refusal, join, begin.Button)
	foot := widgets.VBox(scene.Box, begin.Notice, widgets.Card(widgets.VBox(buttons, problem.Text)))
	p.box = widgets.WhenBelow(dueltab.Roomy, scene.Fold, widgets.WithFooter(widgets.EvenRow(p.sideCard(0), p.sideCard(1)), foot))
	return p
}

// sideCard is the choice of one duelist and, once there is one, how they fight.
func (p *setupPage) sideCard(side duel.Side) fyne.CanvasObject {
	v := p.view
	problem := widgets.NewProblem()
	p.Problem = problem
	who := widgets.NewPicker(nil, func(id entity.ID) { problem.Report(v.ChooseDuelist(v.ID, side, id)) })
	who.Hinted("Choose a character")
	weapon := widgets.NewPicker(nil, func(name roster.Item) { problem.Report(v.wield(v.duel().Setup.Sides[side].Character, name)) })
	style := parts.Picker(&p.Editor, "", nil, func(s *duel.Setup) *string { return &s.Sides[side].Style })
	name := widgets.Heading("").Tinted(widgets.SideColor(side))
	figures := widgets.Paragraph("")
	training := widgets.Paragraph("").Small()
	traits := dueltab.TraitTicks(&p.Editor, func(s *duel.Setup) *d20.Manner { return &s.Sides[side].Manner })
	details := widgets.VBox(
		widgets.Columns{widgets.Rest, widgets.Fit, 150}.Row(name, parts.SmallLabel("Wields"), weapon),
		figures, p.playRow(side, style), traits, widget.NewSeparator(), training)
	line := phraseline.New(v.Env, "Rochefort, fighter 5, rapier, DEX 16", v.ReadRival,
		func(text string) error { return v.EnterTypedRival(v.ID, side, text) })
	typing := widgets.VBox(widgets.Labelled("Or type a rival, and press Enter", line.Box),
		parts.Advice("A creature such as “a bandit” will do, or a pasted stat block. They reach the roster only if you keep them."))
	p.OnShow(func(s *duel.Setup) {
		chosen := s.Sides[side].Character
		offered := v.Campaign().Characters.Where(func(c *roster.Character) bool {
			return c.ID == chosen || (c.CheckCanFight() == nil && !v.Campaign().SagaOnly(c))
		})
		if s.HasFoe(chosen) {
			offered = append(offered, s.Foe(chosen))
		}
		options := widgets.CharacterOptions(offered)
		if chosen != 0 {
			options = widgets.WithNone("Someone new…", options)
		}
		who.Offer(options)
		who.Bind(chosen)
		candidate := v.DuelCandidates(s)[side]
		widgets.ShowIf(candidate.Sheet != nil, details)
		widgets.ShowIf(candidate.Sheet == nil, typing)
		if candidate.Sheet == nil {
			return
		}
		f := s.Duelist(side, candidate, v.Rules())
		name.Set(f.Calling + ", " + f.Health())
		figures.Set(describeDuelist(&f, v.Rules().SouthSeasFight()))
		learned := strings.Join(describeTraining(&f, v.Rules().SouthSeasFight()), "\n")
		if s.HasFoe(chosen) {
			learned = "Belongs to this duel. Only someone on the roster can know a style or a secret pass."
		}
		training.Set(cmp.Or(learned, "No style, secret pass or kung-fu. They are learned on the Schools tab."))
		weapon.Offer(widgets.WithNone("Nothing", duelingWeapons(candidate.Sheet, v.Rules())))
		weapon.Bind(candidate.Sheet.ItemAt(v.Rules(), roster.InHand))
		style.Offer(dueltab.StyleOptions(candidate.Styles))
	})
	return widgets.Card(widgets.WithHeader(widgets.TightVBox(who, problem.Text), widgets.Scrolled(widgets.VBox(typing, details))))
}

// playRow is who plots for a duelist, in what style, and their save against a Death Move.
func (p *setupPage) playRow(side duel.Side, style fyne.CanvasObject) fyne.CanvasObject {
	temperaments := widgets.OptionsOf(p.view.Rules().Duel.Temperaments, func(t rules.Temperament) (string, string) {
		return t.ID, "Muster, " + t.ID + ": " + t.About
	})
	whoPlots := parts.Picker(&p.Editor, "", widgets.WithNone("A person, in secret", temperaments),
		func(s *duel.Setup) *string { return &s.Sides[side].Temperament })
	save := p.NumberOrBlank("", func(s *duel.Setup) *int { return &s.Sides[side].DeathSave }).Hinted("By levels")
	return widgets.Columns{-5, -3, 96}.Row(
		widgets.Labelled("Who plots", whoPlots), widgets.Labelled("Style", style), widgets.Labelled("Death Move save", save))
}

// wield changes the weapon on a character's sheet.
func (v *view) wield(character entity.ID, weapon roster.Item) error {
	takeUp := func(c *roster.Character) error {
		c.TakeUp(v.Rules(), roster.InHand, weapon)
		return nil
	}
	if v.duel().Setup.HasFoe(character) {
		return v.EditFoes(v.ID, []entity.ID{character}, takeUp)
	}
	return v.EditCharacter(character, "the weapon", takeUp)
}

// duelingWeapons offers what a character owns and could duel with. A sheet that is not itemised can take up any other too.
func duelingWeapons(c *roster.Character, r *rules.Set) []widgets.Option[roster.Item] {
	owned := c.WeaponChoices(r, roster.InHand)
	var first, others []roster.Item
	for _, w := range r.Weapons.Weapons {
		same := slices.DeleteFunc(slices.Clone(owned), func(item roster.Item) bool { return item.Held() != w.Name })
		switch {
		case w.Missile() && w.Name != c.Arms.Weapon:
		case len(same) > 0:
			first = append(first, same...)
		case !c.Arms.Itemised:
			others = append(others, roster.AssumedWeapon(w))
		}
	}
	return parts.HeldWeaponOptions(append(first, others...))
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
