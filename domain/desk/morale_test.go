package desk_test

import (
	"fmt"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

// fates tells how each of the second side stands.
func (g *game) fates(id entity.ID) string {
	var fates []string
	for _, c := range g.melee(id).On(1) {
		fates = append(fates, strings.Join(g.melee(id).States(c), "+"))
	}
	return strings.Join(fates, ",")
}

func (g *game) checkMorale(id entity.ID, die int) {
	g.t.Helper()
	g.scripted(func() error { return g.CheckMorale(id, melee.MoraleCall{Side: 1}) }, fmt.Sprint("morale=", die))
}

func TestTenOrcsWhoHaveLostHalfAndTheirLeaderFleeOrSurrender(t *testing.T) {
	g := newGame(t)
	orcs := g.creatures(10, "orc", 5)
	orcs[0].Arms.AsFoe.Morale = 55
	id := g.lair(combat.OSRIC, orcs)
	for i := range 5 {
		must.Succeed(t, g.EnterMelee(id, 0, g.add(fmt.Sprint("Friend ", i), roster.PC)))
	}
	must.Succeed(t, g.BeginFight(id))
	must.Succeed(t, g.SetLeader(id, g.foe(id, "Orc 1"), true))
	g.kill(id, "Orc 1", "Orc 2", "Orc 3", "Orc 4", "Orc 5")
	must.Equal(t, "what is added", g.melee(id).MoraleModifiers(1).Total(), 25+5+15+10+25)
	must.Equal(t, "and for their enemies", g.melee(id).MoraleModifiers(0).Total(), -25-5-15-10)
	before := g.snapshot()
	for die, want := range map[int]string{1: "Fled", 25: "Fled", 26: "Yielded"} {
		g.checkMorale(id, die)
		must.Equal(t, fmt.Sprint("on ", die), g.fates(id), strings.Repeat("Dead,", 5)+strings.Repeat(want+",", 4)+want)
		g.undoesTo(before)
	}
}

func TestMoraleIsProposedBeforeTheSideActsAndTheGMMayOverrule(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(3, "orc", 5), g.creatures(1, "ogre", 19))
	must.Succeed(t, g.BeginFight(id))
	g.throw(g.StartMeleeRound, id, "initiative=6", "initiative=1")
	must.Succeed(t, g.SetDiceMode(ask.AllThrown))
	must.Succeed(t, g.GiveMeleeOrder(id, attack))
	for _, reply := range []string{"attack=20", "damage=8", "morale=60"} {
		g.reopen()
		must.Succeed(t, g.AnswerFight(id, g.answers(g.melee(id).Pending.Open, reply)))
	}
	waiting := g.melee(id).Pending
	must.Contain(t, strings.Join(waiting.Notes, "\n"), "a quarter of the side",
		"60 rolled + 5 for 1 friend lost + 5 for a quarter of their own - 10 outnumbering = 60",
		"Orc × 2, against 50 morale: failed by 10", "Ogre, against 70 morale: made")
	must.Equal(t, "the proposals", [2]string{waiting.Open[0].Proposal, waiting.Open[1].Proposal}, [2]string{"withdraw", "hold"})
	must.Succeed(t, g.AnswerFight(id, ask.Replies{waiting.Open[0].Key: "", waiting.Open[1].Key: "surrender"}))
	must.Equal(t, "at once", g.fates(id), "Senseless+Bleeding,Withdrawing,Withdrawing,Yielded")

	g.scripted(func() error { return g.AnswerFight(id, nil) }, "attack=1", "attack=1")
	must.Equal(t, "once they have struck again", g.fates(id), "Senseless+Bleeding,Fled,Fled,Yielded")
}

func TestAFightingWithdrawalEndsWithTheRoundOfTheirNextTurn(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(1, "orc", 5))
	must.Succeed(t, g.BeginFight(id))
	g.checkMorale(id, 51)
	g.throw(g.StartMeleeRound, id, "initiative=1", "initiative=6", "attack=1")
	must.Equal(t, "until then", g.fates(id), "Withdrawing")
	g.strike(id, "attack=1")
	must.Equal(t, "the verdict", g.melee(id).Verdict(), "Ann put Orc to flight in round 1.")
}

func TestASideChecksUnaskedTwiceAtMostAndOnlyWithScores(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(7, "orc", 5), g.creatures(1, "ogre", 19))
	must.Succeed(t, g.BeginFight(id))
	passRound := func(replies ...string) {
		t.Helper()
		g.throw(g.StartMeleeRound, id, append([]string{"initiative=6", "initiative=1"}, replies...)...)
		must.Equal(t, "whose turn it is", g.melee(id).Actor().Name, "Ann")
	}
	g.kill(id, "Orc 1", "Orc 2")
	passRound("morale=1")
	g.checkMorale(id, 1)
	g.kill(id, "Orc 3", "Orc 4", "Ogre")
	g.scripted(func() error { return g.GiveMeleeOrder(id, melee.Order{Move: melee.Pass}) }, "attack=1", "attack=1", "attack=1")
	must.Equal(t, "the checks", g.melee(id).State.Morale[1].Checks, 2)

	g = newGame(t)
	id = g.brawl()
	must.Equal(t, "the General's score, when the GM asks", g.melee(id).MoraleScore(g.melee(id).Fighter(g.general)).Total(), 70)
	g.checkMorale(id, 70)
	must.Equal(t, "the General", g.fates(id), "")
	g.refuses(d20.ErrNotAllowed, func() error { return g.CheckMorale(id, melee.MoraleCall{Side: 0}) })
}

func TestTheCorneredSurrenderAndNobodyDoesInAFightToTheDeath(t *testing.T) {
	for _, c := range []struct {
		terms    d20.Terms
		cornered bool
		bonus    int
		want     string
	}{
		{d20.ToYielding, false, 0, "Fled"}, {d20.ToYielding, true, 0, "Yielded"},
		{d20.ToDeath, false, -30, "Fled"}, {d20.ToDeath, true, -30, ""},
	} {
		g := newGame(t)
		id := g.lair(combat.SouthSeasMelee, g.creatures(1, "orc", 5))
		must.Succeed(t, g.EditMeleeSetup(id, func(s *melee.Setup) { s.Terms, s.Cornered = c.terms, c.cornered }))
		must.Succeed(t, g.BeginFight(id))
		g.scripted(func() error { return g.CheckMorale(id, melee.MoraleCall{Side: 1, Bonus: c.bonus}) }, "morale=90")
		must.Equal(t, fmt.Sprint(c), g.fates(id), c.want)
	}
}

func TestABeastFleesWhereAnOrcWouldSurrender(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, append(g.creatures(1, "orc", 5), g.creatures(1, "giant spider", 5)...))
	must.Succeed(t, g.BeginFight(id))
	g.scripted(func() error { return g.CheckMorale(id, melee.MoraleCall{Side: 1, Bonus: -40}) }, "morale=100")
	must.Equal(t, "their fates", g.fates(id), "Yielded,Fled")
}

func TestMusterChecksMoraleWhenItPlaysAFightOut(t *testing.T) {
	g := newGame(t)
	g.edit(g.ann, func(c *roster.Character) { c.SetHP(900) })
	id := g.lair(combat.OSRIC, g.creatures(8, "orc", 1))
	must.Succeed(t, g.BeginFight(id))
	must.Succeed(t, g.PlayOutFight(id))
	must.Hold(t, "they checked", g.melee(id).State.Morale[1].Checks > 0)
	must.Equal(t, "the stage", g.melee(id).Stage, melee.Over)
}

func TestSleepersCountAsLostAndAreNotSaidToBeFelled(t *testing.T) {
	g := newGame(t)
	id := g.lair(combat.OSRIC, g.creatures(2, "orc", 5))
	must.Succeed(t, g.BeginFight(id))
	must.Succeed(t, g.ApplyHazard(id, melee.Hazard{Kind: melee.Sleep, Who: g.foe(id, "Orc 1")}))
	g.checkMorale(id, 60)
	must.Equal(t, "the verdict", g.melee(id).Verdict(), "Ann beat Orc 1 and Orc 2 in round 1. Overcome: Orc 1. Fled: Orc 2.")
	must.Equal(t, "the XP", must.Have(g.SpoilsOf(id)).Award.XP.Total(), 30)
}
