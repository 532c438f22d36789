package persistence

import (
	"testing"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/saga"
)

// The campaign format1-midblow has five fights, each left in the middle of a blow. Everyone in its duels and
// melees has 30 hit points and no bonus to damage.

func openMidBlow(t *testing.T) *game {
	t.Parallel()
	g, _ := openFrozen(t, "format1-midblow")
	return g
}

func (g *game) fightNamed(name string) entity.ID {
	return must.Have(g.Campaign().FightNames().Find(name)).ID
}

// reply answers the one question that waits, which must have the given title.
func (g *game) reply(pending *ask.Pending, title, answer string) ask.Replies {
	g.t.Helper()
	must.Equal(g.t, "the number of questions waiting", len(pending.Open), 1)
	must.Equal(g.t, "the question waiting", pending.Open[0].Title(), title)
	return ask.Replies{pending.Open[0].Key: answer}
}

func TestAReleasedDuelGoesOnFromItsDamageDie(t *testing.T) {
	g := openMidBlow(t)
	id := g.fightNamed("Duel at the damage")
	must.Succeed(t, g.AnswerFight(id, g.reply(g.Campaign().Duels.Get(id).Pending, "Ann: damage with the rapier", "4")))
	must.Equal(t, "Rook's hit points", g.Campaign().Duels.Get(id).Fighter(1).HP, 26)
}

func TestAReleasedDuelGoesOnFromItsChoiceOfAHousePass(t *testing.T) {
	g := openMidBlow(t)
	id := g.fightNamed("Duel at the pass")
	answer := func(title, reply string) {
		must.Succeed(t, g.AnswerFight(id, g.reply(g.Campaign().Duels.Get(id).Pending, title, reply)))
	}
	answer("Bea: use a secret pass?", "Gull's Stoop")
	answer("Bea: damage with the rapier", "3")
	answer("Crow: DEX check", "19")
	crow := g.Campaign().Duels.Get(id).Fighter(1)
	must.Equal(t, "Crow's hit points, after 3 and the pass's 2", crow.HP, 25)
	must.Equal(t, "the pass made", g.Campaign().Duels.Get(id).State.Used[0].Pass, "Gull's Stoop")
}

func TestAReleasedMeleeGoesOnFromItsDamageDie(t *testing.T) {
	g := openMidBlow(t)
	id := g.fightNamed("Melee at the damage")
	must.Succeed(t, g.AnswerFight(id, g.reply(g.Campaign().Melees.Get(id).Pending, "Cade: damage with the long sword", "5")))
	must.Equal(t, "Thug's hit points", g.Campaign().Melees.Get(id).On(1)[0].HP, 25)
}

func TestAReleasedMeleeGoesOnFromTheSacrificeOfAShield(t *testing.T) {
	for _, c := range []struct {
		answer string
		hp     int
		shield bool
	}{{"yes", 30, false}, {"no", 23, true}} {
		t.Run(c.answer, func(t *testing.T) {
			g := openMidBlow(t)
			id := g.fightNamed("Melee at the shield")
			pending := g.Campaign().Melees.Get(id).Pending
			must.Succeed(t, g.AnswerFight(id, g.reply(pending, "Guard: sacrifice the shield to undo 7 damage?", c.answer)))
			must.Succeed(t, g.PartFight(id, ""))
			must.Succeed(t, g.ApplyFight(id))
			guard := must.Have(g.Campaign().CharacterNames().Find("Guard"))
			must.Equal(t, "the guard's hit points", guard.HP, c.hp)
			must.Equal(t, "the guard has a shield", guard.Shield, c.shield)
		})
	}
}

func TestAReleasedSkirmishGoesOnFromADieThatDoubles(t *testing.T) {
	g := openMidBlow(t)
	id := g.fightNamed("Skirmish at the botch")
	must.Succeed(t, g.AnswerFight(id, g.reply(g.Campaign().Skirmishes.Get(id).Pending, "Radim: Attack again", "6")))
	// Attack 11 + 2 x 6 beats Defense 10 + 4 by 9. Damage 6 + 9 less Soak 7 is 8, a Medium Wound.
	bandit := g.Campaign().Skirmishes.Get(id).State.Fighters[1]
	must.Equal(t, "the bandit's worst wound", bandit.Health.WorstWound(), saga.Medium)
}
