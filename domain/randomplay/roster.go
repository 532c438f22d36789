package randomplay

import (
	"fmt"

	"muster/domain/army"
	"muster/domain/chronicle"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
)

var (
	givenNames = []string{"Aldith", "Bram", "Cerys", "Dunstan", "Élodie", "Fulke", "Gisla", "Hamon", "Isolde", "Jory", "Ксения", "Leofric"}
	bynames    = []string{"the Bold", "of the Marsh", "Blackthorn", "O'Dale", "Greycloak", "the Younger", "Saltbeard", "Redhand", "Quill"}
)

// houseRules change a figure, which is left to be filled in, and add a school with a pass.
const houseRules = `
[mass-battle]
turns_a_day = %d

[[schools.schools]]
name = "Saltwind"

[[schools.passes]]
name = "Gull's Stoop"
school = "Saltwind"
tier = 1
steps = [{ do = "check", against = "dex" }, { do = "knockdown" }]
`

func (g gm) randomName() string { return pick(g, givenNames) + " " + pick(g, bynames) }

func (g gm) anyone() entity.ID { return pickID(g, g.Campaign().Characters.All()) }

func (g gm) fitCharacters() []*roster.Character {
	return g.Campaign().Characters.Where(func(c *roster.Character) bool { return c.Status == roster.Active && c.HP > 0 })
}

func (g gm) addCharacter(kind roster.Kind) (entity.ID, error) {
	score := func() int { return 9 + g.IntN(9) }
	c := roster.New(g.Campaign().CharacterNames().Free(g.randomName()), kind)
	c.Class, c.Level, c.Gold = pick(g, []string{"fighter", "fighter", "thief", "cleric", "kung-fu-monk"}), 4+g.IntN(6), 500+g.IntN(5000)
	c.Abilities = roster.Abilities{Str: score(), Dex: score(), Con: score(), Int: score(), Wis: score(), Cha: score()}
	c.MaxHP = 6 * c.Level
	c.HP, c.Armour, c.Gear = c.MaxHP, "leather", []string{"Cloak", "Rope, 50 ft"}
	c.Arms.Weapon = pick(g, []string{"rapier", "long sword", "sabre"})
	c.Arms.Proficient = []string{c.Arms.Weapon}
	return g.AddCharacter(c)
}

func (g gm) randomUnit() army.Unit {
	u := army.NewUnit(fmt.Sprint("Company ", g.IntN(1000)), 20+g.IntN(40))
	u.HitDice, u.Missile, u.Polearm = dice.HitDice{Dice: 1 + g.IntN(2)}, g.oneIn(3), g.oneIn(3)
	return u
}

// addArmy adds an army of three units.
func (g gm) addArmy() error {
	var id entity.ID
	enlist := func() error { return errorOf(g.AddUnit(id, g.randomUnit())) }
	return g.inOneStep(func() (err error) {
		id, err = g.AddArmy(army.Army{Name: g.Campaign().ArmyNames().Free("Host of " + g.randomName()), Casters: []int{1 + g.IntN(5)}})
		return err
	}, enlist, enlist, enlist)
}

func (g gm) revive(id entity.ID) error {
	return g.EditCharacter(id, "health", func(c *roster.Character) error {
		c.Status, c.Wounds = roster.Active, nil
		c.Heal()
		return nil
	})
}

// makeSmallEdit makes one of the small edits that fill most of a campaign's history.
func (g gm) makeSmallEdit() error {
	who := g.anyone()
	return pick(g, []move{
		func() error { return g.revive(who) },
		func() error { return g.Replenish(pickID(g, g.Campaign().Armies.All())) },
		func() error { return g.AdjustGold(who, chronicle.Accounts()[0], 1+g.IntN(200), "the week's takings") },
		func() error { return g.Jot(who, "Was seen with "+g.randomName()+" on the \"old\" road.") },
		func() error {
			return g.EditCharacter(who, "the XP", func(c *roster.Character) error { c.XP += 1 + g.IntN(500); return nil })
		},
		func() error {
			return g.EditCharacter(who, "the notes", func(c *roster.Character) error {
				c.Notes = "Owes " + g.randomName() + " a favour, {or [two]}."
				return nil
			})
		},
	})()
}

func (g gm) rosterMoves() []move {
	c := g.Campaign()
	who, host, unit := g.anyone(), pickID(g, c.Armies.All()), pickID(g, c.Units.All())
	sw := pick(g, g.Rules().Switches())
	return []move{
		func() error { return errorOf(g.addCharacter(pick(g, []roster.Kind{roster.PC, roster.NPC}))) },
		func() error { return errorOf(g.Duplicate(who)) },
		func() error { return g.RemoveCharacter(who) },
		func() error { return g.Retire(who) },
		func() error { return g.RestHours(who, 2) },
		func() error { return g.HealWound(who, pick(g, g.Rules().Duel.Melee.Conditions).ID) },
		func() error {
			return g.EditCharacter(who, "the arms", func(c *roster.Character) error { tweak(g, &c.Arms); c.Hidden = g.oneIn(4); return nil })
		},
		func() error { return g.BeginNight("With " + g.randomName()) },
		func() error { return g.Narrate(0, g.randomName()+" came to town.") },
		func() error { return g.PayRansom(who, g.anyone()) },
		g.addArmy,
		func() error { return errorOf(g.DuplicateArmy(host)) },
		func() error { return g.RemoveArmy(host) },
		func() error { return g.RecoverWounded(host) },
		func() error { return errorOf(g.AddUnit(host, g.randomUnit())) },
		func() error { return g.RemoveUnit(unit) },
		func() error {
			return g.EditUnit(unit, "the polearms", func(u *army.Unit) error { u.Polearm = !u.Polearm; return nil })
		},
		func() error {
			return g.EditArmy(host, "the leader", func(a *army.Army) error { a.Leader = who; return nil })
		},
		func() error { return g.SetSwitch(sw.Name, pick(g, sw.Choices).Value) },
		func() error { return g.ImportRules("a letter", fmt.Sprintf(houseRules, 4+g.IntN(4))) },
		g.ResetRules,
	}
}
