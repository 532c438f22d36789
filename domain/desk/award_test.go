package desk_test

import (
	"testing"

	"muster/domain/desk"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/roster"
)

func TestAnAwardIsOneStepWithItsReasonInTheChronicleAndLedger(t *testing.T) {
	g := newGame(t)
	bo := g.add("Bo", roster.PC)
	must.Succeed(t, g.Retire(g.add("Cy", roster.PC)))
	g.edit(bo, func(c *roster.Character) {
		c.Str = 16
		c.XP = 7750
	})
	party := g.UsualSharers()
	must.Equal(t, "the party", party, []entity.ID{g.ann, bo})

	before := g.snapshot()
	must.Have(g.Award(roster.Award{XP: explain.Of("", 15_000), Gold: 1001, Why: " the  dragon ", To: party}))
	g.reopen()
	must.Equal(t, "Ann's XP and gold", [2]int{g.character(g.ann).XP, g.character(g.ann).Gold}, [2]int{8000, 501})
	must.Equal(t, "whose level is due", g.LevelsDue(party), []entity.ID{bo})
	entry := must.Have(g.Ledger(bo))[0]
	must.Equal(t, "the entry", entry.Text, "Bo earns 8,800 XP and 500 gp: the dragon.")
	must.Equal(t, "its gold and purse", [2]int{entry.Gold, entry.Purse}, [2]int{500, 500})
	must.Equal(t, "its working", entry.Lines, []string{
		"XP: 8,000 of 16,001 shared among 2 + 800 for the STR of a fighter (10%) = 8,800.", "Gold: 500 of 1,001, for 1 of 2 shares.",
	})
	must.Equal(t, "the step", g.undoesTo(before), "Award 16,001 XP and 1,001 gp")
}

func TestAnAwardThatIsRefusedForOneChangesNobody(t *testing.T) {
	g := newGame(t)
	g.edit(g.general, func(c *roster.Character) { c.Gold = roster.MaxXPOrGold })
	both := []entity.ID{g.ann, g.general}
	g.refuses(entity.ErrOutOfRange, func() error { return errorOf(g.Award(roster.Award{Gold: 90, To: both})) })
	g.refuses(desk.ErrNothingToDo, func() error { return errorOf(g.Award(roster.Award{To: both})) })
}

func TestAMonkHasNoPrimeRequisiteUnderHouseRulesEither(t *testing.T) {
	g := newGame(t)
	must.Succeed(t, g.ImportRules("a letter", "[characters]\nprime_bonus = 20\n"))
	earns := func(class string) int {
		g.edit(g.ann, func(c *roster.Character) {
			c.Class = class
			c.Wis = 18
		})
		return must.Have(g.PreviewAward(roster.Award{XP: explain.Of("", 100), To: []entity.ID{g.ann}}))[0].XP.Total()
	}
	must.Equal(t, "a cleric's XP", earns("cleric"), 120)
	must.Equal(t, "a monk's", earns("kung-fu-monk"), 100)
}
