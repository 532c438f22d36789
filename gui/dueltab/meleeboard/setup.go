package meleeboard

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/gui/dueltab"
	"muster/gui/parts"
	"muster/gui/phraseline"
	"muster/gui/widgets"
)

// setupPage is a melee's whole set-up.
type setupPage struct {
	parts.Editor[melee.Setup]
	view *view
	box  fyne.CanvasObject
	// unfolded marks, by its first member, each band that the GM wants listed one by one.
	unfolded map[entity.ID]bool
}

func newSetupPage(v *view) *setupPage {
	p := &setupPage{view: v, unfolded: map[entity.ID]bool{}}
	// Every change to a set-up has the same name in the undo history, and none fails by itself.
	p.Save = func(id entity.ID, _ string, edit func(*melee.Setup) error) error {
		return v.EditMeleeSetup(id, func(s *melee.Setup) { _ = edit(s) })
	}
	p.Problem = widgets.NewProblem()
	sides := widgets.EvenRow(p.sideCard(0, "The first side"), p.sideCard(1, "The second side"))
	sharedDice := p.Tick("Like foes share an initiative die", "", func(s *melee.Setup) *bool { return &s.SharedDice })
	scene := dueltab.NewSceneCard(&p.Editor, sceneOf, sharedDice)
	p.box = widgets.WhenBelow(dueltab.Roomy, scene.Fold, widgets.WithFooter(sides, p.foot(scene)))
	return p
}

func sceneOf(s *melee.Setup) *d20.Scene { return &s.Scene }

func (p *setupPage) edit(change func(*melee.Setup)) { p.view.Try(p.Change("", change)) }

// foot is the rules and the scene, what anyone will be without, and the button that begins the melee.
func (p *setupPage) foot(scene *dueltab.SceneCard) fyne.CanvasObject {
	v := p.view
	setGame := func(game combat.Game) { p.edit(func(s *melee.Setup) { s.SetGame(game) }) }
	game := widgets.NewSegments(widgets.Options([]combat.Game{combat.OSRIC, combat.SouthSeasMelee}), setGame)
	surprise := parts.Picker(&p.Editor, "", widgets.Options(melee.Surprises()), func(s *melee.Setup) *melee.Surprise { return &s.Surprise })
	audience := dueltab.AudienceField(&p.Editor, sceneOf)
	begin := v.NewBeginControls("Begin the melee")
	otherGame := widgets.NewButton("Fight by the South Seas rules", func() { setGame(combat.SouthSeasMelee) })
	notices := widgets.LeadRow(begin.Notice, otherGame)
	rulesCell := widgets.Labelled("Rules", game.Box)
	p.OnShow(func(s *melee.Setup) {
		game.Bind(s.Game())
		playsBoth := v.Games().Plays(combat.OSRIC) && v.Games().Plays(combat.SouthSeas)
		widgets.ShowIf(playsBoth || !v.Games().Plays(s.Game()), rulesCell)
		widgets.ShowIf(s.SouthSeas, scene.Box, scene.Summary)
		widgets.ShowIf(!s.SouthSeas, audience)
		var warnings, unused []string
		for _, e := range s.Entrants {
			candidate := v.Candidate(e.Character)
			warnings = append(warnings, s.Warnings(e, candidate, v.Rules())...)
			unused = append(unused, s.UnusedFencing(candidate, v.Rules())...)
		}
		widgets.ShowIf(unused != nil && v.Games().Plays(combat.SouthSeas), otherGame)
		begin.Set(warnings, s.Refusal(v.Candidate, v.Rules()))
		widgets.ShowIf(begin.Notice.Visible(), notices)
	})
	last := widgets.Columns{widgets.Fit, 150, widgets.Fit, widgets.Rest, widgets.Fit, 170}.Row(
		rulesCell, widgets.Labelled("Who may be surprised", surprise), audience, begin.Refusal, scene.Summary, begin.Button)
	return widgets.VBox(scene.Box, notices, widgets.Card(widgets.VBox(last, p.Problem.Text)))
}

func (p *setupPage) sideCard(side melee.Side, title string) fyne.CanvasObject {
	v := p.view
	rows := widgets.NewRows(widgets.VBox(), func() *entrantRow { return newEntrantRow(p, side) })
	adder := widgets.NewPicker(nil, func(id entity.ID) { v.Try(v.EnterMelee(v.ID, side, id)) }).Hinted("Add from the roster")
	hint := parts.Advice("Nobody yet. Type a line above, or add characters from the roster.")
	p.OnShow(func(s *melee.Setup) {
		bands := p.bands(s, side)
		rows.Show(len(bands), func(i int, r *entrantRow) { r.set(s, bands[i]) })
		widgets.ShowIf(len(bands) == 0, hint)
		adder.Offer(widgets.CharacterOptions(v.bystanders()))
	})
	party := widgets.NewButton("Add the party", func() { v.enterParty(side) })
	problem := widgets.NewProblem()
	name := widgets.NewField(problem, func(text string) error { return v.NameSide(v.ID, side, text) }).Hinted(title)
	name.TextStyle.Bold = true
	treasure := v.NewTreasureField(problem)
	p.OnShow(func(s *melee.Setup) {
		widgets.ShowIf(len(v.PartyOutside(v.ID)) > 0, party)
		name.Bind(v.ID, s.SideNames[side])
		treasure.Bind(v.ID, s.Spoils.Treasure)
	})
	lineHint := "Add allies, such as 4 spearmen"
	var foot fyne.CanvasObject
	if side == 1 {
		lineHint = "Add foes, such as " + exampleLine + ", or paste a stat block"
		foot = widgets.Columns{widgets.Fit, widgets.Rest}.Row(parts.SmallLabel("Treasure"), treasure)
	}
	line := phraseline.New(v.Env, lineHint, v.ReadFoes, func(text string) error { return v.EnterTypedFoes(v.ID, side, text) })
	head := widgets.VBox(
		widgets.Columns{widgets.Rest, widgets.Rest, widgets.Fit}.Row(name, adder, party),
		problem.Text, line.Box, widget.NewSeparator())
	return widgets.Card(container.NewBorder(head, foot, nil, nil, widgets.Scrolled(widgets.VBox(hint, rows.Box))))
}

// bands lists a side's fighters as they would begin, with like ones together for as long as they are set up alike.
func (p *setupPage) bands(s *melee.Setup, side melee.Side) []melee.Band {
	var fighters []*melee.Combatant
	for _, e := range s.On(side) {
		fighters = append(fighters, new(s.Combatant(e, p.view.Candidate(e.Character), p.view.Rules())))
	}
	var bands []melee.Band
	for _, band := range melee.Bands(fighters) {
		first := *s.Entrant(band[0].ID)
		differs := func(c *melee.Combatant) bool {
			e := *s.Entrant(c.ID)
			e.Character = first.Character
			return e != first || c.Main.Weapon.Name != band[0].Main.Weapon.Name
		}
		if p.unfolded[first.Character] || slices.ContainsFunc(band, differs) {
			bands = slices.AppendSeq(bands, slices.Chunk(band, 1))
		} else {
			bands = append(bands, band)
		}
	}
	return bands
}
