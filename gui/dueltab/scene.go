package dueltab

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/domain/combat/d20"
	"muster/domain/explain"
	"muster/gui/parts"
	"muster/gui/widgets"
)

// audience is who may see a fight.
type audience struct{ public, secret bool }

var audiences = []widgets.Option[audience]{
	{Label: "In private"}, {Value: audience{public: true}, Label: "In public"}, {Value: audience{secret: true}, Label: "Nobody watches"},
}

// AudienceField says who may see a fight, which is all that an OSRIC melee has of a scene.
func AudienceField[T any](e *parts.Editor[T], scene func(*T) *d20.Scene) fyne.CanvasObject {
	problem := e.Problem
	segments := widgets.NewSegments(audiences, func(a audience) {
		problem.Report(e.Change("", func(setup *T) { scene(setup).Public, scene(setup).Secret = a.public, a.secret }))
	})
	e.OnShow(func(setup *T) { segments.Bind(audience{scene(setup).Public, scene(setup).Secret}) })
	return widgets.Labelled("Who sees it", segments.Box)
}

// SceneCard is the terms and surroundings of a South Seas fight. On a small screen it folds away to its Summary.
type SceneCard struct {
	Box, Summary *fyne.Container
	card         *fyne.Container
	opener       *widgets.Button
}

// NewSceneCard makes the card, for a set-up to lay out. The page's own ticks come before the scene's.
func NewSceneCard[T any](e *parts.Editor[T], scene func(*T) *d20.Scene, ticks ...fyne.CanvasObject) *SceneCard {
	c := &SceneCard{card: widgets.Card(sceneFields(e, scene, ticks))}
	c.opener = widgets.NewButton("", func() { c.setOpen(!c.card.Visible()) })
	c.opener.IconPlacement = widget.ButtonIconTrailingText
	c.Box = widgets.VBox(c.card)
	c.Summary = widgets.HBox(c.opener)
	e.OnShow(func(setup *T) { c.opener.Set(summarise(scene(setup))) })
	return c
}

// Fold puts the card away, or has it stay out.
func (c *SceneCard) Fold(folded bool) {
	widgets.ShowIf(folded, c.opener)
	c.setOpen(!folded)
}

func (c *SceneCard) setOpen(open bool) {
	widgets.ShowIf(open, c.card)
	if open {
		c.opener.SetIcon(theme.MenuDropDownIcon())
	} else {
		c.opener.SetIcon(theme.MenuDropUpIcon())
	}
}

func summarise(s *d20.Scene) string {
	i := slices.IndexFunc(audiences, func(o widgets.Option[audience]) bool { return o.Value == audience{s.Public, s.Secret} })
	return "To " + explain.Lower(s.Terms.Label()) + " · " + audiences[i].Label + " · " + s.Ground.Label()
}

func sceneFields[T any](e *parts.Editor[T], scene func(*T) *d20.Scene, ticks []fyne.CanvasObject) fyne.CanvasObject {
	number := func(caption string, at func(*d20.Scene) *int) fyne.CanvasObject {
		return widgets.Columns{112}.Row(widgets.Labelled(caption, e.Number("", func(setup *T) *int { return at(scene(setup)) })))
	}
	tick := func(label string, at func(*d20.Scene) *bool) fyne.CanvasObject {
		return e.Tick(label, "", func(setup *T) *bool { return at(scene(setup)) })
	}
	terms := parts.Segments(e, "", d20.AllTerms(), func(setup *T) *d20.Terms { return &scene(setup).Terms })
	ground := parts.Picker(e, "", widgets.Options(d20.Grounds()), func(setup *T) *d20.Ground { return &scene(setup).Ground })
	drop := number("The drop, in feet", func(s *d20.Scene) *int { return &s.Drop })
	footing := number("Bonus not to fall", func(s *d20.Scene) *int { return &s.Footing })
	heat := number("Hours in great heat", func(s *d20.Scene) *int { return &s.HeatHours })
	scorching := tick("Scorching: practice in armour is no help", func(s *d20.Scene) *bool { return &s.Scorching })
	evasive := tick("Dexterity counts to AC, but against balance", func(s *d20.Scene) *bool { return &s.Evasive })
	e.OnShow(func(setup *T) {
		widgets.ShowIf(scene(setup).Ground != d20.Open, drop, footing)
		widgets.ShowIf(scene(setup).Ground == d20.Narrow, evasive)
		widgets.ShowIf(scene(setup).HeatHours > 0 || scene(setup).Scorching, scorching)
	})
	row := widgets.Flow(widgets.Labelled("Fought to", terms), widgets.Padded(0, 0, 8, 8, AudienceField(e, scene)),
		widgets.Columns{140}.Row(widgets.Labelled("Ground", ground)), drop, footing, heat)
	ticks = append(ticks,
		tick("Cornered: no room to flee", func(s *d20.Scene) *bool { return &s.Cornered }),
		tick("Nothing within reach to seize or topple", func(s *d20.Scene) *bool { return &s.Bare }),
		tick("Leave out the weapons' knockdown dice", func(s *d20.Scene) *bool { return &s.NoKnockdowns }),
		tick("Critical hits can injure", func(s *d20.Scene) *bool { return &s.Injuries }),
		scorching, evasive)
	return widgets.VBox(row, widgets.GridOfWidth(320, ticks...))
}
