package desk_test

import (
	"testing"

	"muster/domain/agenda"
	"muster/domain/battle"
	"muster/domain/combat/melee"
	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func (g *game) owns(who entity.ID, want ...string) {
	g.t.Helper()
	var names []string
	for _, item := range g.character(who).Items(g.Rules()) {
		names = append(names, item.Name())
	}
	must.Equal(g.t, "what is owned", names, want)
}

func (g *game) lastEntry(who entity.ID) string {
	entries := g.entries(who)
	return entries[len(entries)-1].Text
}

func TestAnItemIsGivenHandedOverAndBrokenEachInOneStep(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, swordsman)
	must.Succeed(t, g.GiveItem(g.ann, "Frostbrand (long sword +3)"))
	must.Equal(t, "the plus in hand", g.character(g.ann).Arms.Plus, 3)
	g.reopen()
	g.owns(g.ann, "Frostbrand (long sword +3)", "long sword")
	g.refuses(roster.ErrNotOwned, func() error { return g.TakeItem(g.ann, "long sword +1") })
	g.refuses(roster.ErrNotOnRoster, func() error { return g.HandOverItem(g.ann, 999, "long sword") })

	before := g.snapshot()
	must.Succeed(t, g.HandOverItem(g.ann, g.general, "frostbrand"))
	g.owns(g.ann, "long sword")
	g.owns(g.general, "Frostbrand (long sword +3)")
	must.Equal(t, "the entry", g.lastEntry(g.general), "General gains an item from Ann: Frostbrand (long sword +3).")
	g.undoesTo(before)

	must.Succeed(t, g.BreakItem(g.ann, "long sword"))
	g.owns(g.ann, "Frostbrand (long sword +3)")
}

func TestAMeleeFollowsWeaponsThatAreGivenAndTaken(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) { c.Armour = "Leather" })
	id := g.brawl()
	g.refuses(desk.ErrNotEligible, func() error { return g.TakeItem(g.ann, "leather") })
	must.Succeed(t, g.HandOverItem(g.ann, g.general, "long sword"))
	must.Succeed(t, g.GiveItem(g.ann, "dagger +1"))
	g.throw(g.StartMeleeRound, id, "initiative=1 6")
	must.Equal(t, "what the General drew", g.melee(id).Fighter(g.general).Main.ItemName(), "long sword")
	g.refuses(roster.ErrNotOwned, func() error { return g.GiveMeleeOrder(id, melee.Order{Move: melee.Wield, Item: "long sword"}) })
	must.Succeed(t, g.GiveMeleeOrder(id, melee.Order{Move: melee.Wield, Item: "dagger"}))
	must.Equal(t, "what Ann drew", g.melee(id).Fighter(g.ann).Main.Plus, 1)
}

// winAWeapon is win, with a magic weapon for Ann's honours.
func (g *game) winAWeapon() {
	g.beginBattle()
	must.Succeed(g.t, g.EditBattleOrders(g.ford, battle.Defender, func(o *battle.Orders) { o.Order = battle.Retreat }))
	g.throw(g.PlayTurn, g.ford, "battle roll=87 50", "rally=1", "battle result=6", "foes=3", "wounds=4")
	g.throw(g.ConcludeBattle, g.ford, "honours=6")
}

func TestAPrizeIsNamedInTheAftermathOrLater(t *testing.T) {
	for _, later := range []bool{false, true} {
		g := newGame(t)
		g.winAWeapon()
		if later {
			must.Succeed(t, g.ApplyAftermath(g.ford))
			g.owns(g.ann, "A magic weapon (from Ford)")
			g.reopen()
		}
		unnamed := g.UnnamedItems()
		must.Equal(t, "the prizes", len(unnamed), 1)
		must.Equal(t, "the prize", unnamed[0].Prize, roster.Prize{What: "a magic weapon", From: "Ford"})
		onAgenda := g.Agenda().Where(func(item agenda.Item) bool { return item.Kind == agenda.Prize })
		must.Equal(t, "the agenda", onAgenda[0].Text, "A magic weapon (from Ford), to be named")
		g.refuses(roster.ErrNoItem, func() error { return g.NameItem(unnamed[0], " ") })
		before := g.snapshot()
		must.Succeed(t, g.NameItem(unnamed[0], "spear +1"))
		g.undoesTo(before)
		must.Succeed(t, g.NameItem(unnamed[0], "spear +2"))
		g.refuses(roster.ErrNotOwned, func() error { return g.NameItem(unnamed[0], "spear +3") })
		if !later {
			g.owns(g.ann)
			must.Succeed(t, g.ApplyAftermath(g.ford))
		}
		g.reopen()
		g.owns(g.ann, "spear +2")
		must.Equal(t, "the prizes left", g.UnnamedItems(), nil)
		must.Equal(t, "the loose ends", g.battle().LooseEnds(battle.Attacker), nil)
		must.Equal(t, "the entry", g.lastEntry(g.ann), "Ann has a prize from Ford: spear +2.")
	}
}

func TestTheChronicleListsWhatACaptiveForfeits(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, swordsman)
	must.Succeed(t, g.GiveItem(g.ann, "rope"))
	g.beginBattle()
	must.Succeed(t, g.EditBattleOrders(g.ford, battle.Attacker, func(o *battle.Orders) { o.Order = battle.Retreat }))
	must.Succeed(t, g.PlayTurn(g.ford))
	must.Succeed(t, g.ConcludeBattle(g.ford))
	g.scripted(func() error { return g.LeaveBehind(g.ford, g.ann, true) }, "captured=1")
	must.Succeed(t, g.ApplyAftermath(g.ford))
	g.owns(g.ann)
	must.Equal(t, "the entry", g.lastEntry(g.ann), "Ann is stripped of everything after Ford: long sword; rope.")
}
