package duel_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

func foughtTo(t *testing.T, terms d20.Terms) *testDuel {
	d := newDuel(t)
	d.Setup.Terms = terms
	return d
}

func TestFirstBloodIsTheFirstHitPointPastTheDefencePool(t *testing.T) {
	d := foughtTo(t, d20.ToFirstBlood)
	d.sheet(bo).SetDP(3)
	d.fence("attack=11, damage=3, attack=1").fence("attack=11, damage=1").logged("Ann drew first blood from Bo in round 2.")
}

func TestADuelToDisarmingEndsWithTheLeadingWeapon(t *testing.T) {
	disarm := attacking("Stand Fast", "disarm")
	foughtTo(t, d20.ToDisarming).fence("attack=11, damage=3, attack=1").round(disarm, plain, "disarm=16, keeping=1, feet=1").
		logged("Ann disarmed Bo in round 2.")
	foughtTo(t, d20.ToDisarming).arm(bo, "", "dagger").round(disarm, plain, "disarm=16, keeping=1, feet=1").
		logged("Ann disarmed Bo in round 1.")
}

func TestAHouseRuleCanHaveATemperamentNeverYield(t *testing.T) {
	d := newDuel(t).withHouseRules("[[dueling.temperaments]]\nid = 'bold'\nnever_yields = true")
	d.sheet(bo).HP = 12
	d.Setup.Sides[bo].Temperament = "bold"
	d.succeed(d.begin().SetPlot(bo, plain))
	d.succeed(d.SetPlot(ann, plain))
	d.answer("initiative=1 9, attack=11, damage=2, attack=1").is(bo, "10 hp")
}

func TestTheSenselessLiveEvenInADuelToTheDeathUnlessTheVictorSlaysThem(t *testing.T) {
	for _, terms := range []d20.Terms{d20.ToYielding, d20.ToDeath} {
		d := foughtTo(t, terms)
		d.sheet(bo).HP = 3
		d.fence("attack=11, damage=3").is(bo, "0 hp, senseless")
		d20test.Refused(t, d.Slay(idOf(ann)), "neither")
		d.succeed(d.Slay(idOf(bo)))
		d.is(bo, "0 hp, dead")
	}
}

func TestADuelistMayYieldInMidRoundButNotFleeACornerAndTheGMMayPartThem(t *testing.T) {
	d := newDuel(t)
	d.Setup.Cornered = true
	d20test.Refused(t, d.begin().Quit(idOf(ann), d20.Fled), "no room")
	d.plot(plain, plain).reply("initiative=1 9").succeed(d.Quit(idOf(ann), d20.Yielded))
	d.answer("").logged("Bo made Ann yield")
	must.Fail(t, d.SetPlot(ann, plain), combat.ErrWrongStage)

	d = newDuel(t).begin()
	d.succeed(d.Part("the watch"))
	must.Equal(t, "standing", d.StatusText(), "A draw")
}

func TestOneWhoHasFallenCannotYieldInstead(t *testing.T) {
	d := newDuel(t)
	d.sheet(bo).HP = 1
	d.fence("attack=1 1").plot(plain, plain).reply("initiative=4 4, attack=11, damage=1")
	d20test.Refused(t, d.Quit(idOf(bo), d20.Yielded), "already out")
}

func TestAnOverruleMustChangeSomethingAndIsLoggedWithItsNote(t *testing.T) {
	d := newDuel(t).begin()
	d20test.Refused(t, d.Clone().Overrule(idOf(bo), d20.Ruling{HP: 40}, ""), "change nothing")
	must.Fail(t, d.Clone().Overrule(idOf(bo), d20.Ruling{HP: 41}, ""), entity.ErrOutOfRange)
	must.Fail(t, d.Clone().Overrule(idOf(bo), d20.Ruling{HP: 40, Add: "smitten"}, ""), entity.ErrUnknownName)
	d.succeed(d.GiveAdvantage(bo, "higher ground"))
	entry := d.TakeEntries()[0]
	must.Equal(t, "entry", []any{entry.Overruled, entry.Note}, []any{true, "higher ground"})
	d.round(plain, attacking("Stand Fast", "disarm"), "disarm=16, keeping=1, feet=1, ground=second, attack=1").
		is(ann, "40 hp, rapier dropped")
	d.succeed(d.Overrule(idOf(ann), d20.Ruling{HP: 30, Rearm: true}, ""))
	d.is(ann, "30 hp").succeed(d.Overrule(idOf(bo), d20.Ruling{HP: -10}, ""))
	d.answer("").logged("Ann killed Bo")
}

func TestOneWhoRisesTakesTheDuelUpInANewRound(t *testing.T) {
	d := foughtTo(t, d20.ToFirstBlood).inflict(bo, "stunned", 0).fence("attack=11, damage=3")
	d.succeed(d.Overrule(idOf(bo), d20.Ruling{HP: 37, Rise: true}, "a scratch"))
	d.answer("").is(bo, "37 hp").fence("attack=1 1").fence("attack=11, damage=1").logged("first blood from Bo in round 3")
}

func TestResultsAreAppliedAsADifferenceAndOnce(t *testing.T) {
	d := newDuel(t).teach(ann, "Shattering Ram")
	d.sheet(bo).SetDP(2)
	d.pass("Swift Sting", "damage=5, attack=1").fence("attack=19, pass=Shattering Ram, crushing=1, attack=1")
	d.declare(bo, duel.Declaration{Stunt: d20.Seize, StuntDetails: d20.StuntDetails{Item: "mug"}}).fence("attack=1 1")
	must.Fail(t, d.Close(), combat.ErrWrongStage)
	d.succeed(d.Quit(idOf(bo), d20.Yielded))
	must.Equal(t, "toll", d.Losses(bo), []string{
		"Took 5 damage, leaving 37/40 hp, 0/2 DP.", "Cut sword arm (-2 to hit, until healed).", "The rapier is broken.",
	})
	c := d.sheet(bo)
	c.HP = 30
	d.Fighter(bo).ApplyResults(d.Rules.D20, c)
	c.LoseBrokenWeapons(d.set, d.Fighter(bo).BrokenWeapons())
	must.Equal(t, "sheet", []any{c.HP, c.DP, c.Arms.Weapon}, []any{27, 0, ""})
	must.Equal(t, "wounds", c.Wounds, []roster.Wound{{Condition: "sword-arm-cut", Stacks: 1}})
	d.succeed(d.Close())
	must.Fail(t, d.Close(), combat.ErrWrongStage)
}

func TestWoundsHealedOrTakenElsewhereDuringADuelStaySo(t *testing.T) {
	d := newDuel(t)
	d.sheet(bo).Wounds = []roster.Wound{{Condition: "leg-cut", Stacks: 2}}
	d.begin().inflict(bo, "eye-lost", 0)
	sheet := d.sheet(bo).Clone()
	sheet.Wounds = []roster.Wound{{Condition: "marked", Stacks: 1}}
	d.Fighter(bo).ApplyResults(d.Rules.D20, sheet)
	must.Equal(t, "wounds", sheet.Wounds, []roster.Wound{{Condition: "eye-lost", Stacks: 1}, {Condition: "marked", Stacks: 1}})
}
