package randomplay

import (
	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
)

func (g gm) armyMoves() []move {
	c := g.Campaign()
	host := pickID(g, c.Armies.All())
	unit := pickID(g, c.Force(host).Units)
	owed := pickID(g, c.Armies.Where(func(a *army.Army) bool { return a.Pay.Owed > 0 }))
	some := []army.Detachment{{Unit: unit, Men: 1 + g.IntN(30)}}
	return []move{
		func() error { return g.RaiseUnits(host, "2d6 gnolls\n20 veteran crossbowmen in chain") },
		func() error { return errorOf(g.RaiseArmies(host, "3 ogres\nReserve:\n10 light horse")) },
		func() error { return g.Recruit(unit, 1+g.IntN(30)) },
		func() error { return errorOf(g.SplitArmy(host, c.ArmyNames().Unique("Vanguard"), some)) },
		func() error { return g.MergeArmies(host, pickID(g, c.Armies.All())) },
		func() error {
			return g.EditUnit(unit, "the wage", infallible(func(u *army.Unit) { u.OwnWage = new(g.IntN(90)) }))
		},
		func() error { return g.SetPaymaster(host, g.anyone()) },
		func() error { return g.PayArrears(owed, g.anyone()) },
		func() error { return g.WriteOffArrears(owed) },
		func() error { return g.SetPlace(host, g.randomName()+"'s Ford") },
		func() error {
			return g.March(host, g.randomName()+"'s Keep", c.Settings.Today+calendar.Day(g.IntN(20)))
		},
	}
}

// changeFielded changes the allies in a battle's set-up, or the men whom a unit sends.
func (g gm) changeFielded(id entity.ID) error {
	c := g.Campaign()
	side := battle.Side(g.IntN(2))
	plan := c.Battles.Get(id).Plan.Sides[side]
	some := []army.Detachment{{Unit: pickID(g, c.Fielded(plan).Units), Men: g.IntN(30)}}
	return pick(g, []move{
		func() error { return g.AddAlly(id, side, pickID(g, c.Armies.All())) },
		func() error { return g.RemoveAlly(id, pick(g, plan.Allies)) },
		func() error { return g.FieldPart(id, side, some) },
	})()
}

// payArmy gives an army a paymaster, and books some wages in the ledger.
func (g gm) payArmy() error {
	paymaster := g.fitCharacters()[0].ID
	return g.inOneStep(
		g.addArmy,
		func() error { return g.SetPaymaster(pickID(g, g.Campaign().Armies.All()), paymaster) },
		func() error { return g.AdjustGold(paymaster, chronicle.Wages, -10, "a bounty for the men") })
}
