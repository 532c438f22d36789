package campaign

import (
	"slices"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/entity"
)

// Fielded gathers what a side's set-up sends to a battle: its army and its allies, less any men held back.
// Its Army is nil until the side has one.
func (c *Campaign) Fielded(side battle.SidePlan) army.Force {
	force := c.Force(side.Army)
	for _, id := range side.Allies {
		if ally := c.Force(id); force.Army != nil && ally.Army != nil {
			force = force.With(ally)
		}
	}
	return force.Limited(side.Fielded)
}

// IsPartysArmy reports whether a PC whom the players know of leads an army or pays it.
func (c *Campaign) IsPartysArmy(a *army.Army) bool {
	return slices.ContainsFunc([]entity.ID{a.Leader, a.Pay.Paymaster}, func(id entity.ID) bool {
		who := c.Characters.Get(id)
		return who != nil && who.IsVisiblePC()
	})
}

// BattleEntry is the entry that a battle with its aftermath makes in the record of one of a side's armies.
func (c *Campaign) BattleEntry(b *battle.Battle, s battle.Side, armyID entity.ID) army.Entry {
	part := army.Engagement{
		ID: b.ID, Attacked: s == battle.Attacker, Result: b.ArmyResult(s),
		Friends: c.namesOfSide(b, s, armyID), Enemies: c.namesOfSide(b, s.Enemy(), armyID),
	}
	alone := len(b.Armies(s)) == 1
	for _, t := range b.Aftermath.Result.Sides[s].Troops {
		// A unit that has since been deleted or moved was this army's if the side had no other.
		if u := c.Units.Get(t.Unit); u != nil && u.Army == armyID || alone && t.Unit != 0 {
			part.Fielded += t.Started
			part.Dead += t.Dead
			part.Wounded += t.Wounded
			part.Captured += t.Captured
		}
	}
	return army.Entry{Kind: army.Fought, Name: b.Name, Men: -part.Dead - part.Captured, Battle: part}
}

// namesOfSide names the armies of a side in a battle, but for one.
func (c *Campaign) namesOfSide(b *battle.Battle, s battle.Side, except entity.ID) (names []string) {
	own := b.Plan.Sides[s].Army
	if own != except {
		names = append(names, b.ArmyName(s))
	}
	for _, id := range b.Armies(s) {
		if a := c.Armies.Get(id); a != nil && id != own && id != except {
			names = append(names, a.Name)
		}
	}
	return names
}
