package desk_test

import (
	"testing"

	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func TestSeveralAreHealedRetiredAndDeletedAsOneStepEach(t *testing.T) {
	g := newGame(t)
	fallen := g.add("Fallen", roster.PC)
	all := []entity.ID{g.ann, g.general, fallen}
	for _, id := range all {
		g.edit(id, func(c *roster.Character) { c.HP = 1 })
	}
	g.edit(fallen, func(c *roster.Character) { c.Status = roster.Dead })
	before := g.snapshot()

	must.Succeed(t, g.HealSeveral(all))
	must.Equal(t, "the general's hit points", g.character(g.general).HP, g.character(g.general).MaxHP)
	must.Equal(t, "those of the dead", g.character(fallen).HP, 1)
	g.refuses(desk.ErrNothingToDo, func() error { return g.HealSeveral(all) })
	must.Equal(t, "the step", g.undoesTo(before), "Heal 2 characters")

	must.Succeed(t, g.RetireSeveral(all))
	must.Equal(t, "Ann", g.character(g.ann).Status, roster.Retired)
	must.Equal(t, "the dead", g.character(fallen).Status, roster.Dead)
	must.Equal(t, "the step", g.undoesTo(before), "Retire 2 characters")

	must.Succeed(t, g.RemoveSeveral(all))
	must.Equal(t, "those left", len(g.Campaign().Characters.All()), 0)
	must.Equal(t, "the step", g.undoesTo(before), "Delete 3 characters")
}

func TestNobodyIsDeletedIfOneOfSeveralIsInABattle(t *testing.T) {
	g := newGame(t)
	idle := g.add("Idle", roster.NPC)
	must.Succeed(t, g.BeginBattle(g.ford))
	g.refusesSaying("Ann", func() error { return g.RemoveSeveral([]entity.ID{idle, g.ann}) })
}
