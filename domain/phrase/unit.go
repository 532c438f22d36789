package phrase

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Units makes a unit of each group, and asks for any count that is dice. The units have no ids, and their names may repeat.
func (r Reading) Units(t *ask.Transcript) ([]army.Unit, error) {
	if err := r.CheckUnits(); err != nil {
		return nil, err
	}
	counts, err := r.rollCounts(t)
	if err != nil {
		return nil, err
	}
	units := make([]army.Unit, len(r.Groups))
	for i, g := range r.Groups {
		units[i], err = g.Unit(r.rules, counts[i])
		if err != nil {
			return nil, err
		}
	}
	return units, nil
}

// CheckUnits refuses a reading that Units would refuse, whatever the dice.
func (r Reading) CheckUnits() error {
	return r.check(func(g *Group) error {
		_, err := g.Unit(r.rules, g.most())
		return err
	})
}

// rollCounts gives the headcount of each group. Dice give at least 1.
func (r Reading) rollCounts(t *ask.Transcript) ([]int, error) {
	questions := make([]ask.Question, len(r.Groups))
	for i, g := range r.Groups {
		questions[i] = ask.Question{Key: fmt.Sprintf("count/%d", i), Who: explain.Capital(g.Name), What: "how many", Dice: g.Count}
	}
	answers, err := t.Ask(questions...)
	counts := make([]int, len(answers))
	for i, answer := range answers {
		counts[i] = max(answer.Total(), 1)
	}
	return counts, err
}

// most is the highest headcount that the group can have.
func (g *Group) most() int { return g.Count.Total(g.Count.MostPips()) }

// Unit is the group as a unit of so many men. A creature brings its Hit Dice, and its own hide is no armour.
func (g *Group) Unit(r *rules.Set, men int) (army.Unit, error) {
	u := army.NewUnit(g.Name, men)
	if err := u.Normalise(r); err != nil {
		return u, err
	}
	if g.Creature != nil {
		u.Creature = g.Creature.Name
	}
	if g.Troop != nil {
		u.Troop = g.Troop.Name
	}
	if hitDice, known := g.hitDice(); known {
		u.HitDice = hitDice
	}
	if ac, known := g.wornAC(r.Characters); known {
		u.Armour = strconv.Itoa(ac)
	}
	for _, grade := range r.Mass.Armour {
		if grade.Named != "" && strings.Contains(entity.Fold(g.Suit), grade.Named) {
			u.Armour = grade.ID
		}
	}
	for _, name := range g.Weapons {
		w, _ := r.Weapons.Lookup(name)
		u.Polearm = u.Polearm || w.Is("polearm")
		u.Missile = u.Missile || w.Missile() || slices.Contains(r.Troops.Thrown, name)
	}
	if g.Steed != nil {
		u.Mount = g.Steed.Mount
	}
	if g.Training == Veterans || g.Training == Elite {
		u.SetBattles(army.VeteranBattles)
	}
	u.Extra = g.Extra
	if err := entity.CheckRange("the AP of each", g.APEach, 0, army.MaxAP); err != nil {
		return u, err
	}
	u.StatedAP = g.AP + g.APEach*men
	err := u.Normalise(r)
	return u, err
}

// hitDice are those that the line gives, as Hit Dice or a level, or else the creature's.
func (g *Group) hitDice() (hitDice dice.HitDice, known bool) {
	switch {
	case g.HitDice != nil:
		return *g.HitDice, true
	case g.Level != nil:
		return dice.HitDice{Dice: *g.Level}, true
	case g.Creature != nil:
		return g.Creature.HitDice, true
	}
	return hitDice, false
}

// AsUnits tells how each group would be raised.
func (r Reading) AsUnits() []Row {
	return r.rows(func(g *Group) (Row, error) {
		u, err := g.Unit(r.rules, g.most())
		if err != nil {
			return Row{}, err
		}
		row := Row{Who: g.who(), Figures: g.describeUnit(r.rules, &u)}
		points := u.Points(r.rules.Mass).Total()
		row.Worth = explain.Number(points) + " AP"
		if g.Count.Count > 0 && g.AP == 0 {
			row.Worth = explain.Number(points/u.Full) + " AP each"
		}
		switch {
		case g.HP != nil:
			row.Remark = "Hit points count for nothing in a unit."
		case g.Damage != nil || g.XP != nil:
			row.Remark = "Damage and XP count for nothing in a unit."
		case g.Training == Elite:
			row.Remark = "They count as veterans. A battle's set-up has Elite troops, for a whole army."
		case u.StatedAP == 0 && g.isBare():
			row.Remark = "No kit was given. Add any, such as: chain, bows, horses."
		}
		return row, nil
	})
}

// isBare reports whether the group is people of whose kit nothing is known.
func (g *Group) isBare() bool {
	return g.Creature == nil && g.Troop == nil && g.AC == nil && !g.saysArmour && !g.Unarmoured && g.Weapons == nil && g.Steed == nil
}

func (g *Group) describeUnit(r *rules.Set, u *army.Unit) string {
	if u.StatedAP > 0 {
		return u.Equipment(r.Mass)
	}
	words := []string{fmt.Sprintf("%d HD", u.HitDice.Whole())}
	plain := army.NewUnit("", 1)
	if equipment := u.Equipment(r.Mass); g.Creature == nil || g.saysArmour || equipment != plain.Equipment(r.Mass) {
		words = append(words, equipment)
	}
	if g.Training != "" {
		words = append(words, string(g.Training))
	}
	figures := strings.Join(words, ", ")
	if kind := strings.TrimSpace(u.Creature + " " + u.Troop); kind != "" {
		return explain.Capital(kind) + ": " + figures
	}
	return figures
}
