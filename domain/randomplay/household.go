package randomplay

import (
	"slices"

	"muster/domain/dice"
	"muster/domain/importplan"
	"muster/domain/roster"
	"muster/domain/statblock"
)

// householdMoves are what is done between fights with armies, possessions, spells and the bestiary.
func (g gm) householdMoves() []move {
	return slices.Concat(g.armyMoves(), g.itemMoves(), g.spellMoves(), g.bestiaryMoves(), []move{g.importBlocks, g.rearm})
}

func (g gm) advanceHousehold() error { return pick(g, g.householdMoves())() }

// importBlocks imports some stat blocks, to the roster or to an army. Two of them share a name.
func (g gm) importBlocks() error {
	paragraphs, err := statblock.Split("Toll keeper: AC 7; HD 2; hp 9; D 1-6\n\nToll keeper: AC 5; HD 3; hp 14; THAC0 17; D 1-8")
	if err != nil {
		return err
	}
	host := pick(g, []string{"", "The toll guard"})
	var records []importplan.Record
	for _, p := range paragraphs {
		records = append(records, p.Records(g.Rules(), roster.NPC, host)...)
	}
	base := g.ImportBase()
	plan, err := importplan.NewPlan(base, records, g.oneIn(2), func(int) error { return nil })
	if err != nil {
		return err
	}
	return g.Import("a module", base, plan)
}

// outfits are ways to be armed that open moves which a plain swordsman lacks.
var outfits = []func(*roster.Character){
	func(c *roster.Character) {
		c.Shield = true
		c.Arms = roster.Arms{Weapon: "long sword", Specialty: "long sword", Specialised: 1, Boss: true}
	},
	func(c *roster.Character) {
		c.Shield = false
		c.Arms = roster.Arms{Weapon: "rapier", Skills: []string{"cloak", "dirty fighting", "tumbling"}}
		c.Gear = append(c.Gear, "Cloak", "dagger")
	},
	func(c *roster.Character) {
		c.Shield = false
		c.Arms = roster.Arms{Weapon: "heavy crossbow", CastsNone: true}
	},
	func(c *roster.Character) {
		c.Shield = false
		c.Arms = roster.Arms{Weapon: "rapier", OffHand: "main-gauche", Natural: []dice.Expr{{Count: 1, Sides: 4}}}
	},
}

func (g gm) rearm() error { return g.outfit(pick(g, g.fitCharacters()))() }

// outfit is the move that arms someone afresh.
func (g gm) outfit(who *roster.Character) move {
	return func() error {
		if who == nil {
			return errTooFew
		}
		return g.edit(who.ID, "the arms", func(c *roster.Character) {
			pick(g, outfits)(c)
			c.Arms.Proficient = []string{c.Arms.Weapon}
		})
	}
}
