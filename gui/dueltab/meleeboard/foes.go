package meleeboard

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/gui/dueltab"
	"muster/gui/phraseline"
	"muster/gui/widgets"
)

const exampleLine = "8 orcs and an ogre"

// foesInDialog is a line for foes that a form reads. Its reading keeps its room, so that the dialog stays still.
func (v *view) foesInDialog(caption string) (fyne.CanvasObject, *widgets.Field) {
	line := phraseline.New(v.Env, "Such as "+exampleLine+", 2d6 gnolls, or a pasted stat block", v.ReadFoes, nil)
	return widgets.Labelled(caption, widgets.Reserved(130, line.Box)), line.Field
}

// opening asks for a new melee's foes. The party is put in to face them.
func (v *view) opening() dueltab.Opening {
	body, field := v.foesInDialog("The party faces")
	return dueltab.Opening{Body: body, Field: field, SetUp: func(id entity.ID) error { return v.PitPartyAgainst(id, field.Text) }}
}

// askFoes asks for foes to join a side.
func (v *view) askFoes(side melee.Side) {
	id := v.ID
	body, field := v.foesInDialog("With " + widgets.Clip(v.melee().SideName(side), 44))
	v.Ask(widgets.Form{
		Title: "Who joins the fight?", Verb: "Bring them in", Width: 620, Body: []fyne.CanvasObject{body}, Fields: []*widgets.Field{field},
		Submit: func() error { return v.EnterTypedFoes(id, side, field.Text) },
	})
}

// describeHitPoints gives a band's hit points, each one's own if they differ.
func describeHitPoints(band melee.Band) string {
	for _, c := range band {
		if c.Health() != band[0].Health() {
			return "hp " + listHitPoints(band)
		}
	}
	return band[0].Health()
}

func listHitPoints(band melee.Band) string {
	var figures []string
	for _, c := range band {
		figures = append(figures, fmt.Sprint(c.HP))
	}
	return strings.Join(figures, ", ")
}

// askHitPoints lets the GM type the hit points of some of the melee's own foes, in place of those that Muster rolled.
func (v *view) askHitPoints(band melee.Band) {
	id, field := v.ID, widgets.NewInput(listHitPoints(band))
	var foes []entity.ID
	for _, c := range band {
		foes = append(foes, c.ID)
	}
	v.Ask(widgets.Form{
		Title: "The hit points of " + band.Name(), Verb: "Set them", Fields: []*widgets.Field{field},
		Body: []fyne.CanvasObject{widgets.Labelled("A figure each, or one for all", field)},
		Submit: func() error {
			figures := strings.Fields(strings.ReplaceAll(field.Text, ",", " "))
			if len(figures) != 1 && len(figures) != len(foes) {
				return fmt.Errorf("give %s, and not %d", explain.Count(len(foes), "figure", "figures"), len(figures))
			}
			next := 0
			return v.EditFoes(id, foes, func(c *roster.Character) error {
				hp, err := entity.ReadNumber(figures[next%len(figures)])
				next++
				c.HP, c.MaxHP = hp, hp
				return err
			})
		},
	})
}
