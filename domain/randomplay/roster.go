package randomplay

import (
	"fmt"
	"strings"

	"muster/domain/army"
	"muster/domain/chronicle"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

var (
	givenNames = strings.Fields("Aldith Bram Cerys Dunstan Élodie Fulke Gisla Hamon Isolde Jory Ксения Leofric")
	bynames    = strings.Split("the Bold,of the Marsh,Blackthorn,O'Dale,Greycloak,the Younger,Saltbeard,Redhand,Quill", ",")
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

// fitCharacters lists those who are fit and free to fight. Now and then it forgets to ask who is free.
func (g gm) fitCharacters() []*roster.Character {
	busy := g.Campaign().RunningPlaces()
	if g.oneIn(3) {
		busy = nil
	}
	return g.Campaign().Characters.Where(func(c *roster.Character) bool {
		return c.CheckCanFight() == nil && len(busy.With(c.ID)) == 0
	})
}

// anyoneFighting is someone in a running battle or fight, or 0.
func (g gm) anyoneFighting() entity.ID {
	places := g.Campaign().RunningPlaces()
	return pickID(g, g.Campaign().Characters.Where(func(c *roster.Character) bool { return len(places.With(c.ID)) > 0 }))
}

func (g gm) addCharacter(kind roster.Kind) (entity.ID, error) {
	score := func() int { return 9 + g.IntN(9) }
	c := roster.New(g.Campaign().CharacterNames().Unique(g.randomName()), kind)
	c.Class = pick(g, []string{"fighter", "fighter", "thief", "cleric", "kung-fu-monk"})
	c.Level = 4 + g.IntN(6)
	c.Gold = 500 + g.IntN(5000)
	c.Abilities = roster.Abilities{Str: score(), Dex: score(), Con: score(), Int: score(), Wis: score(), Cha: score()}
	c.MaxHP = 6 * c.Level
	c.HP = c.MaxHP
	c.Armour = "leather"
	c.Gear = []string{"Cloak", "Rope, 50 ft"}
	c.Arms.Weapon = pick(g, []string{"rapier", "long sword", "sabre"})
	c.Arms.Proficient = []string{c.Arms.Weapon}
	return g.AddCharacter(c)
}

func (g gm) randomUnit() army.Unit {
	u := army.NewUnit(fmt.Sprint("Company ", g.IntN(1000)), 20+g.IntN(40))
	u.HitDice = dice.HitDice{Dice: 1 + g.IntN(2)}
	u.Missile = g.oneIn(3)
	u.Polearm = g.oneIn(3)
	return u
}

// addArmy adds an army of three units.
func (g gm) addArmy() error {
	var id entity.ID
	enlist := func() error { return errorOf(g.AddUnit(id, g.randomUnit())) }
	return g.inOneStep(func() (err error) {
		name := g.Campaign().ArmyNames().Unique("Host of " + g.randomName())
		id, err = g.AddArmy(army.Army{Name: name, Casters: []int{1 + g.IntN(5)}})
		return err
	}, enlist, enlist, enlist)
}

// infallible adapts an edit that cannot fail to the desk's methods.
func infallible[T any](edit func(*T)) func(*T) error {
	return func(thing *T) error {
		edit(thing)
		return nil
	}
}

func (g gm) edit(id entity.ID, what string, edit func(*roster.Character)) error {
	return g.EditCharacter(id, what, infallible(edit))
}

func (g gm) revive(id entity.ID) error {
	return g.edit(id, "health", func(c *roster.Character) {
		c.Status = roster.Active
		c.Wounds = nil
		c.Heal()
	})
}

// makeSmallEdit makes one of the small edits that fill most of a campaign's history.
func (g gm) makeSmallEdit() error {
	who := g.anyone()
	return pick(g, []move{
		func() error { return g.revive(who) },
		func() error { return g.Replenish(pickID(g, g.Campaign().Armies.All())) },
		func() error { return g.AdjustGold(who, chronicle.Accounts()[0], 1+g.IntN(200), "the week's takings") },
		func() error { return g.AddGMNote(who, "Was seen with "+g.randomName()+" on the \"old\" road.") },
		func() error { return g.edit(who, "the XP", func(c *roster.Character) { c.XP += 1 + g.IntN(500) }) },
		func() error {
			return g.edit(who, "the notes", func(c *roster.Character) {
				c.Notes = "Owes " + g.randomName() + " a favour, {or [two]}."
			})
		},
	})()
}

func (g gm) rosterMoves() []move {
	c := g.Campaign()
	who := g.anyone()
	host := pickID(g, c.Armies.All())
	unit := pickID(g, c.Units.All())
	sw := pick(g, g.Rules().Switches())
	return []move{
		func() error { return errorOf(g.addCharacter(pick(g, []roster.Kind{roster.PC, roster.NPC}))) },
		func() error { return errorOf(g.DuplicateCharacter(who)) },
		func() error { return errorOf(g.AddCopies(roster.New(g.randomName(), roster.NPC), 2)) },
		func() error { return g.RemoveCharacter(who) },
		func() error { return g.edit(who, "the name", func(c *roster.Character) { c.Name = g.randomName() }) },
		func() error {
			hide := func() error { return g.edit(who, "the secrecy", func(c *roster.Character) { c.Hidden = true }) }
			return g.inOneStep(hide, func() error { return g.RemoveCharacter(who) })
		},
		func() error { return g.Retire(who) },
		func() error {
			several := pick(g, []func([]entity.ID) error{g.HealSeveral, g.HealSeveral, g.RetireSeveral, g.RemoveSeveral})
			return several([]entity.ID{who, g.anyone()})
		},
		func() error {
			return g.SetGames(combat.Games{NoOSRIC: g.oneIn(4), NoSouthSeas: g.oneIn(4), NoSaga: g.oneIn(2)})
		},
		func() error {
			_, _, err := g.EnterCharacters(g.Campaign().CharacterNames().Unique(g.randomName()) + ", F4/T5, chain +1, sabre, 2 daggers, elf")
			return err
		},
		func() error { return g.AlsoPlay(pick(g, combat.AllGames())) },
		func() error { return g.RestHours(who, 2) },
		func() error { return g.revive(g.anyoneFighting()) },
		func() error {
			return g.edit(g.anyoneFighting(), "the status", func(c *roster.Character) { c.Status = pick(g, roster.Statuses()) })
		},
		func() error {
			return g.edit(g.anyoneFighting(), "the hit points", func(c *roster.Character) { c.SetHP(g.IntN(30) - 10) })
		},
		func() error {
			return g.EditUnit(unit, "the count", infallible(func(u *army.Unit) { u.SetFull(1 + g.IntN(60)) }))
		},
		func() error { return g.HealWound(who, pick(g, g.Rules().Duel.D20.Conditions).ID) },
		func() error { return g.Regenerate(who, pick(g, []string{"eye-lost", "sword-arm-lost", "marked"})) },
		func() error {
			return g.edit(who, "the arms", func(c *roster.Character) {
				tweak(g, &c.Arms)
				c.Hidden = g.oneIn(4)
			})
		},
		func() error {
			award := roster.Award{XP: explain.Of("", g.IntN(3000)), Gold: g.IntN(500), Why: "the hoard of " + g.randomName()}
			award.To = pick(g, [][]entity.ID{g.UsualSharers(), {who, g.anyone()}})
			return errorOf(g.Award(award))
		},
		func() error {
			return g.edit(who, "the other classes", func(c *roster.Character) {
				c.SetOtherClasses([]roster.OtherClass{{Class: pick(g, []string{"thief", "magic-user"}), Level: 1 + g.IntN(9)}})
			})
		},
		func() error { return g.BeginGameNight("With " + g.randomName()) },
		func() error { return g.AddPublicNote(0, g.randomName()+" came to town.") },
		func() error { return g.PayRansom(who, g.anyone()) },
		g.addArmy,
		func() error { return errorOf(g.DuplicateArmy(host)) },
		func() error { return g.RemoveArmy(host) },
		func() error { return g.RecoverWounded(host) },
		func() error { return errorOf(g.AddUnit(host, g.randomUnit())) },
		func() error { return g.RemoveUnit(unit) },
		func() error {
			return g.EditUnit(unit, "the polearms", infallible(func(u *army.Unit) { u.Polearm = !u.Polearm }))
		},
		func() error { return g.EditArmy(host, "the leader", infallible(func(a *army.Army) { a.Leader = who })) },
		func() error { return g.SetSwitch(sw.Name, pick(g, sw.Choices).Value) },
		func() error { return g.ImportRules("a letter", fmt.Sprintf(houseRules, 4+g.IntN(4))) },
		g.ResetRules,
	}
}
