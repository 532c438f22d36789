package desk

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/phrase"
)

// ReadPhrase reads troops or foes as the GM has typed them, by the campaign's rules and bestiary. It changes nothing.
func (d *Desk) ReadPhrase(text string) phrase.Reading {
	return phrase.Read(d.Rules(), d.Bestiary(), text)
}

// RaiseUnits adds to an army the units of some typed lines, all of them or none. A name that is taken is numbered.
func (d *Desk) RaiseUnits(armyID entity.ID, text string) error {
	return d.actOnArmy(armyID, func(tx *draft, f army.Force) (string, error) {
		units, err := d.rollUnits(tx, d.ReadPhrase(text))
		if err != nil {
			return "", err
		}
		for _, u := range units {
			u.Name = tx.UnitNames(armyID).Unique(u.Name)
			if _, err := d.AddUnit(armyID, u); err != nil {
				return "", err
			}
		}
		what := explain.Count(len(units), "unit", "units")
		if len(units) == 1 {
			what = units[0].Name
		}
		return "Add " + what + " to " + f.Army.Name, nil
	})
}

// Reinforcements reads who arrives overnight: the name of an army, or units as they are typed. Blank text is nobody.
// It changes the campaign only to roll a count that is dice, so it belongs in the same step as the day that they join.
func (d *Desk) Reinforcements(text string) (army.Force, error) {
	named, reading, err := d.readReinforcements(text)
	if err != nil || len(reading.Groups) == 0 {
		return named, err
	}
	var units []army.Unit
	if hasDice(reading) {
		err = d.commit(func(tx *draft) (_ string, err error) {
			units, err = d.rollUnits(tx, reading)
			return "Roll for reinforcements", err
		})
	} else {
		units, err = reading.Units(ask.Resume(nil, ask.Source{}))
	}
	if err != nil {
		return army.Force{}, err
	}
	return forceOf(units), nil
}

// hasDice reports whether any of a reading's counts is still to be rolled.
func hasDice(reading phrase.Reading) bool {
	return slices.ContainsFunc(reading.Groups, func(g *phrase.Group) bool { return g.Count.Count > 0 })
}

// forceOf makes some units a force of no army, named after them.
func forceOf(units []army.Unit) army.Force {
	force := army.Force{Army: new(army.Army)}
	var names []string
	for _, u := range units {
		u.Name = entity.UniqueName(u.Name, names)
		names = append(names, u.Name)
		force.Units = append(force.Units, &u)
	}
	force.Army.Name = entity.Shorten(explain.List(names, "and"))
	return force
}

// readReinforcements finds the army that a text names, or else reads it as units. Without a count or AP, it can only be an army.
func (d *Desk) readReinforcements(text string) (named army.Force, reading phrase.Reading, err error) {
	if entity.Tidy(text) == "" {
		return named, reading, nil
	}
	found, notAnArmy := d.current().ArmyNames().Find(text)
	if notAnArmy == nil {
		return d.current().Force(found.ID), reading, nil
	}
	reading = d.ReadPhrase(text)
	hasFigure := func(g *phrase.Group) bool { return g.Counted || g.AP != 0 || errors.Is(g.Err, entity.ErrOutOfRange) }
	if !slices.ContainsFunc(reading.Groups, hasFigure) {
		return named, reading, fmt.Errorf("%w; for other troops give a count, as in %q", notAnArmy, "40 militia")
	}
	return named, reading, nil
}

// DescribeReinforcements tells how Reinforcements would read a text.
func (d *Desk) DescribeReinforcements(text string) []phrase.Row {
	named, reading, err := d.readReinforcements(text)
	switch {
	case err != nil:
		return []phrase.Row{{Who: entity.Tidy(text), Err: err}}
	case named.Army == nil:
		return reading.AsUnits()
	}
	named.Leader = nil
	worth := explain.Number(named.Points(d.Rules().Mass).Total()) + " AP"
	return []phrase.Row{{Who: named.Army.Name, Figures: "An army of " + army.CountMen(named.Headcount()), Worth: worth}}
}

// ReinforcementAP is what a text would bring as Reinforcements. It is 0 if the text would be refused, or has dice to roll.
func (d *Desk) ReinforcementAP(text string) int {
	force, reading, err := d.readReinforcements(text)
	if err != nil || hasDice(reading) {
		return 0
	}
	if len(reading.Groups) > 0 {
		units, err := reading.Units(ask.Resume(nil, ask.Source{}))
		if err != nil {
			return 0
		}
		force = forceOf(units)
	}
	if force.Army == nil {
		return 0
	}
	force.Leader = nil
	return force.Points(d.Rules().Mass).Total()
}

// rollUnits makes the units of a reading. Muster rolls any count that is dice, since a GM who has thrown them types the number.
func (d *Desk) rollUnits(tx *draft, reading phrase.Reading) (units []army.Unit, err error) {
	err = d.withDice(tx, nil, func(source ask.Source) error {
		source.Mode = ask.MusterRolls
		units, err = reading.Units(ask.Resume(nil, source))
		return err
	})
	return units, err
}
