package duel_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
)

func to(t *testing.T, terms duel.Terms) *piste {
	p := newPiste(t)
	p.Setup.Terms = terms
	return p
}

func TestFirstBloodIsTheFirstHitPointPastTheDefencePool(t *testing.T) {
	p := to(t, duel.ToFirstBlood)
	p.sheet(bo).SetDP(3)
	p.fence(11, 3, 1).fence(11, 1).told("Ann drew first blood from Bo in round 2.")
}

func TestADuelToDisarmingEndsWithTheLeadingWeapon(t *testing.T) {
	disarm := attacking("Stand Fast", "disarm")
	to(t, duel.ToDisarming).fence(11, 3, 1).round(disarm, plain, 16, 1, 1).told("Ann disarmed Bo in round 2.")
	to(t, duel.ToDisarming).arm(bo, "", "dagger").round(disarm, plain, 16, 1, 1).told("Ann disarmed Bo in round 1.")
}

func TestMustersFighterYieldsAtAQuarterUnlessBoldOrToTheDeath(t *testing.T) {
	for _, c := range []struct {
		terms             duel.Terms
		temperament, want string
		damage            int
	}{
		{duel.ToYielding, "wary", "10 hp, yielded", 2}, {duel.ToYielding, "wary", "11 hp", 1}, {duel.ToYielding, "bold", "10 hp", 2}, {duel.ToDeath, "wary", "10 hp", 2},
	} {
		p := to(t, c.terms)
		p.sheet(bo).HP, p.Setup.Sides[bo].Temperament = 12, c.temperament
		p.do(p.begin().SetPlot(bo, plain))
		p.do(p.SetPlot(ann, plain))
		p.answer(1, 9, 11, c.damage, 1).is(bo, c.want)
	}
}

func TestOnlyADuelToTheDeathKillsTheSenseless(t *testing.T) {
	for terms, want := range map[duel.Terms]string{duel.ToYielding: "0 hp, senseless", duel.ToDeath: "0 hp, dead"} {
		p := to(t, terms)
		p.sheet(bo).HP = 3
		p.fence(11, 3).is(bo, want)
	}
}

func TestQuittingAndParting(t *testing.T) {
	p := newPiste(t)
	p.Setup.Cornered = true
	refused(t, p.begin().Quit(idOf(ann), d20.Fled), "no room")
	p.plot(plain, plain).reply(1, 9).do(p.Quit(idOf(ann), d20.Yielded))
	p.answer().told("Bo made Ann yield")
	refused(t, p.SetPlot(ann, plain), "is over")

	p = newPiste(t).begin()
	p.do(p.Part("the watch"))
	must.Equal(t, "standing", p.Standing(), "A draw")
}

func TestOneWhoHasFallenCannotYieldInstead(t *testing.T) {
	p := newPiste(t)
	p.sheet(bo).HP = 1
	p.fence(1, 1).plot(plain, plain).reply(4, 4, 11, 1)
	refused(t, p.Quit(idOf(bo), d20.Yielded), "already out")
}

func TestOverrules(t *testing.T) {
	p := newPiste(t).begin()
	refused(t, p.Clone().Overrule(idOf(bo), d20.Ruling{HP: 40}, ""), "change nothing")
	refused(t, p.Clone().Overrule(idOf(bo), d20.Ruling{HP: 41}, ""), "hit points")
	refused(t, p.Clone().Overrule(idOf(bo), d20.Ruling{HP: 40, Add: "smitten"}, ""), "no condition")
	p.do(p.GiveAdvantage(bo, "higher ground"))
	entry := p.TakeEntries()[0]
	must.Equal(t, "entry", []any{entry.Overruled, entry.Note}, []any{true, "higher ground"})
	p.round(plain, attacking("Stand Fast", "disarm"), 16, 1, 1, "second", 1).is(ann, "40 hp, rapier dropped")
	p.do(p.Overrule(idOf(ann), d20.Ruling{HP: 30, Rearm: true}, ""))
	p.is(ann, "30 hp").do(p.Overrule(idOf(bo), d20.Ruling{HP: -10}, ""))
	p.answer().told("Ann killed Bo")
}

func TestOneWhoRisesTakesTheDuelUpInANewRound(t *testing.T) {
	p := to(t, duel.ToFirstBlood).inflict(bo, "stunned", 0).fence(11, 3)
	p.do(p.Overrule(idOf(bo), d20.Ruling{HP: 37, Rise: true}, "a scratch"))
	p.answer().is(bo, "37 hp").fence(1, 1).fence(11, 1).told("first blood from Bo in round 3")
}

func TestResultsAreBestowedAsADifferenceAndOnce(t *testing.T) {
	p := newPiste(t).teach(ann, "Shattering Ram")
	p.sheet(bo).SetDP(2)
	p.pass("Swift Sting", 5, 1).fence(19, "Shattering Ram", 1, 1)
	p.declare(bo, duel.Declaration{Stunt: duel.Seize, Item: "mug"}).fence(1, 1)
	refused(t, p.Close(), "still being fought")
	p.do(p.Quit(idOf(bo), d20.Yielded))
	must.Equal(t, "toll", p.Toll(bo), []string{"Took 5 damage, leaving 37/40 hp, 0/2 DP.", "Cut sword arm (-2 to hit, until healed).", "The rapier is broken."})
	c := p.sheet(bo)
	c.HP = 30
	p.ApplyResults(bo, c)
	must.Equal(t, "sheet", []any{c.HP, c.DP, c.Arms.Weapon, c.Wounds}, []any{27, 0, "", []roster.Wound{{Condition: "sword-arm-cut", Stacks: 1}}})
	p.do(p.Close())
	refused(t, p.Close(), "have been applied")
}

func TestWoundsHealedOrTakenElsewhereDuringADuelStaySo(t *testing.T) {
	p := newPiste(t)
	p.sheet(bo).Wounds = []roster.Wound{{Condition: "leg-cut", Stacks: 2}}
	p.begin().inflict(bo, "eye-lost", 0)
	sheet := p.sheet(bo).Clone()
	sheet.Wounds = []roster.Wound{{Condition: "marked", Stacks: 1}}
	p.ApplyResults(bo, sheet)
	must.Equal(t, "wounds", sheet.Wounds, []roster.Wound{{Condition: "eye-lost", Stacks: 1}, {Condition: "marked", Stacks: 1}})
}

func TestADefenceThatLeavesNoAttackForACalledShotIsWarnedOf(t *testing.T) {
	p := newPiste(t).begin().declare(ann, duel.Declaration{Called: "legs"})
	must.Equal(t, "with no defence", p.Wasted(ann, defending("none")), "")
	must.Equal(t, "with a parry", p.Wasted(ann, defending("parry")), "That defence leaves Ann no attack for what was declared.")
}
