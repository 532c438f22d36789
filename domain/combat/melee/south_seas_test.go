package melee_test

import (
	"strings"
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

// inOrder are the initiative dice by which Ann acts first, then Bo, then Cy. With againstOrder, Ann is last.
const inOrder, againstOrder = "initiative=1 5 9", "initiative=9 1 5"

// newBrawl is a South Seas melee of Ann against Bo and Cy, in which no weapon knocks down.
func newBrawl(t *testing.T) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.enter(1)
	m.Setup.SetGame(combat.SouthSeasMelee)
	m.Setup.NoKnockdowns = true
	return m
}

// brawling is a brawl in which Ann is about to act first.
func brawling(t *testing.T, prepare func(*testMelee)) *testMelee {
	t.Helper()
	m := newBrawl(t)
	prepare(m)
	m.round(inOrder)
	return m
}

func (m *testMelee) teach(who entity.ID, passes ...string) {
	for _, name := range passes {
		m.entered[who-1].Passes = append(m.entered[who-1].Passes, d20.KnownPass{Name: name, Swords: []string{"long sword"}})
	}
}

func at(target entity.ID) melee.Order { return melee.Order{Move: melee.Attack, Target: target} }

// act is an order for a form of attack or a defence.
func act(formOrDefence string) melee.Order { return melee.Order{Move: melee.Move(formOrDefence)} }

// miss has some fighters each make an attack that misses, in order.
func (m *testMelee) miss(who ...entity.ID) {
	m.t.Helper()
	for _, id := range who {
		m.do(id, melee.Attack, "attack=1")
	}
}

func (m *testMelee) stands(who entity.ID, want string) {
	m.t.Helper()
	must.Equal(m.t, m.NameOf(who)+", after\n"+m.log, strings.Join(m.States(m.Fighter(who)), "; "), want)
}

func TestEachFighterRollsAD10AndAddsWeaponSpeed(t *testing.T) {
	m := newBrawl(t)
	arm(m.sheet(bo), "dagger")
	m.sheet(cy).Arms.Plus = 2
	m.round("initiative=3 7 4")
	m.logged("(Ann: initiative, 1d10)\n(Bo: initiative, 1d10)\n(Cy: initiative, 1d10)", "Round 1: Cy acts first.")
	// Cy has 4 + 5 - 2, Ann 3 + 5 and Bo 7 + 2.
	m.miss(cy, ann, bo)
}

func TestACreaturesOwnWeaponsAreSlowerTheBiggerItIs(t *testing.T) {
	for size, speed := range map[string]string{"S": "3", "M": "3", "L": "6", "H": "9", "G": "12"} {
		brawling(t, func(m *testMelee) {
			m.sheet(cy).Arms = roster.Arms{Natural: []dice.Expr{dice.D(6)}, Size: size}
		}).logged("Cy: 9 + " + speed + " natural")
	}
}

func TestLikeFoesMayShareADie(t *testing.T) {
	m := newBrawl(t)
	arm(m.enter(1), "dagger")
	m.Setup.SharedDice = true
	for i := 1; i < 4; i++ {
		m.Setup.Entrants[i].Auto = true
	}
	m.round("Ann: initiative=1, Bo and Cy: initiative=8, Di: initiative=9")
	m.logged("Bo: 8 + 5", "Cy: 8 + 5", "Di: 9 + 2")
}

func TestEqualInitiativesStrikeTogether(t *testing.T) {
	m := newBrawl(t)
	m.sheet(bo).HP = 3
	m.round("initiative=4 4 9")
	m.order(ann, at(bo), "attack=6, damage=3")
	m.do(bo, melee.Attack, "attack=6, damage=2")
	m.hp(ann, 38)
}

func TestFurtherAttacksFollowOnceEveryoneHasMadeTheirFirst(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		withDagger(m.sheet(ann), 10).Level = 13
		m.sheet(cy).Level = 13
	})
	m.miss(ann, bo, cy, ann, cy)
	must.Equal(t, "Ann's third attack", m.choice(attack).Label, "Attack with the dagger, off hand")
	m.miss(ann)
	m.turnOf(0)
}

func TestWhoeverGainsTheInitiativeActsBeforeThatFoeAlone(t *testing.T) {
	const slip = "attack=13, pass=Vamondan Slip, damage=1"
	slippery := func() *testMelee {
		return brawling(t, func(m *testMelee) {
			for _, who := range []entity.ID{ann, bo, cy} {
				m.teach(who, "Vamondan Slip")
			}
		})
	}
	m := slippery()
	m.order(ann, at(cy), slip)
	m.miss(bo, cy)
	m.round(againstOrder)
	m.miss(bo, ann, cy)
	m.round(againstOrder)
	m.miss(bo, cy, ann)

	// Two who gain it from each other go by the dice.
	m = slippery()
	m.order(ann, at(bo), slip)
	m.do(bo, melee.Attack, slip)
	m.miss(cy)
	m.round(againstOrder)
	m.miss(bo, cy, ann)

	// Ann moves ahead of Bo, and so Cy must move ahead of both.
	m = slippery()
	m.order(ann, at(bo), slip)
	m.miss(bo)
	m.do(cy, melee.Attack, slip)
	m.round(againstOrder)
	m.miss(cy, ann, bo)
}

func TestTaiBlockAndStrikeParriesOnlyTheFoeItWasMadeOn(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		withDagger(m.sheet(ann), 10)
		m.teach(ann, "Tai Block and Strike")
	})
	m.order(ann, at(cy), "attack=16, pass=Tai Block and Strike")
	m.do(bo, melee.Attack, "attack=6, damage=3")
	m.do(cy, melee.Attack, "attack=6")
	m.logged("Bo hits Ann for 3.", "Ann parries the blow of Cy.")
}

func TestAThrowThatAPassSetsUpIsTheNextAttackOrIsLostWithTheWeapon(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		withDagger(m.sheet(ann), 10).Level = 13
		m.teach(ann, "Tai Two-Step")
	})
	m.do(ann, melee.Attack, "attack=6, pass=Tai Two-Step, damage=1")
	m.pass(bo, cy)
	m.barred(melee.Order{Move: melee.Pummel}, "The next attack is the throw")

	m = brawling(t, alone)
	m.inflict(ann, "throwing", 0)
	m.needs(attack, 6)
}

func TestAPinnedWeaponGivesASureHitOnlyToThePinner(t *testing.T) {
	m := newBrawl(t)
	m.teach(bo, "Mirilannon Ironsnap")
	m.round(inOrder)
	m.miss(ann)
	m.do(bo, melee.Attack, "attack=13, pass=Mirilannon Ironsnap")
	m.needs(attack, 6)
	m.pass(cy)
	m.round(againstOrder)
	must.Equal(t, "the pinner's chance", m.choice(attack).Chance, 1)
	m.pass(bo)
	// A third who traps the weapon ends the pin, and does not inherit it.
	m.order(cy, act(d20.Trap), "trap=16, keeping=1")
	m.stands(ann, "Long sword trapped")
}

func TestADefenceTakesAnAttackAndHoldsUntilUsedOrTheNextTurn(t *testing.T) {
	m := brawling(t, alone)
	m.order(ann, act(d20.Block), "")
	// The block is rolled against AC 4, and the lower roll that hits wins.
	m.do(bo, melee.Attack, "attack=15, block=12")
	m.do(cy, melee.Attack, "attack=15, damage=2")
	m.logged("needing 12 for THAC0 16 against AC 4", "Ann blocks the blow of Bo.")

	m.round(againstOrder)
	m.pass(bo, cy)
	m.order(ann, act(d20.Block), "")
	m.round(againstOrder)
	m.order(bo, attackIf(melee.Circumstances{Rear: true}), "attack=15, damage=2")
	m.stands(ann, "On guard: weapon block")
	m.pass(cy)
	m.stands(ann, "")
}

func TestAFighterWithTwoWeaponsDefendsWithTheOffHandAndKeepsTheMain(t *testing.T) {
	m := brawling(t, func(m *testMelee) { withDagger(m.sheet(ann), 10) })
	m.order(ann, act(d20.Block), "")
	m.do(bo, melee.Attack, "attack=17, block with the dagger=16")
	m.pass(cy)
	m.do(ann, melee.Attack, "attack with the long sword=1")
	m.turnOf(0)
}

func TestTheFallenAndTheHeldMakeNoDefence(t *testing.T) {
	m := brawling(t, func(m *testMelee) { m.sheet(bo).HP = 3 })
	m.pass(ann)
	m.order(bo, act(d20.Block), "")
	m.play(m.Overrule(bo, d20.Ruling{HP: -1}, ""), "")
	m.pass(cy)
	m.round("initiative=1 9")
	m.order(ann, at(bo), "attack=6, damage=1")
	// Nor, in the South Seas, does any new wound kill.
	m.stands(bo, "Senseless; Bleeding")

	m = brawling(t, func(m *testMelee) { m.sheet(ann).HP = 5 })
	m.order(ann, act(d20.Parry), "")
	m.do(bo, melee.Grapple, "attack=9, wrestling dice=6")
	m.needs(attack, 6)
}

func TestAParryTakesTheRoundAndCountsAgainstEveryFoeInFront(t *testing.T) {
	m := brawling(t, alone)
	m.order(ann, act(d20.Parry), "")
	// Half of level 5, and 1 for a warrior.
	m.needs(attack, 9)
	m.miss(bo)
	m.needs(attack, 9)
	m.needs(attackIf(melee.Circumstances{Rear: true}), 4)
}

func TestAMartialBlockIsFreeOnceARound(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		m.sheet(ann).Arms = roster.Arms{Skills: []string{"martial blocks", "martial punches"}}
	})
	m.order(ann, act(d20.Block), "")
	m.miss(ann)
	m.do(bo, melee.Attack, "attack=15, block=12")
	m.pass(cy)
	m.barred(act(d20.Block), "Only once a round")
	m.miss(ann)
}

func TestADisarmIsAnOpposedRollAndPickingUpTakesAnAttack(t *testing.T) {
	m := brawling(t, func(m *testMelee) { withDagger(m.sheet(bo), 10) })
	disarm := melee.Order{Move: d20.Disarm, Target: bo}
	m.needs(disarm, 16)
	m.order(ann, disarm, "disarm=16, keeping=17, feet=4")
	m.order(bo, melee.Order{Move: melee.Wield, Item: "long sword"}, "")
	m.pass(cy)
	m.do(bo, melee.Attack, "attack with the dagger=1")
	m.logged("Ann disarms Bo.", "Bo picks up the long sword.")
}

func TestATrappedWeaponIsOfNoUseUntilWrestedFree(t *testing.T) {
	m := brawling(t, alone)
	m.order(ann, melee.Order{Move: d20.Trap, Target: bo}, "trap=16, keeping=1")
	m.barred(attack, "The long sword is trapped")
	m.barred(melee.Order{Move: melee.Wield}, "Not while a weapon is trapped")
	m.pass(bo)
	m.do(cy, melee.Pass, "wresting=3 4")
	m.round(inOrder)
	m.pass(ann, bo)
	m.do(cy, melee.Pass, "wresting=3 4 5 4")
	m.stands(bo, "")
}

func TestADefensiveDisarmMeetsWhicheverWeaponStrikes(t *testing.T) {
	m := brawling(t, func(m *testMelee) { withDagger(m.sheet(bo), 10) })
	m.Fighter(bo).Main.Grip = d20.Dropped
	m.order(ann, act(d20.CounterDisarm), "")
	m.do(bo, melee.Attack, "disarm=16, keeping the dagger=1, feet=1")
	must.Equal(t, "Bo is armed", m.Fighter(bo).Armed(), false)
}

func TestSomeoneSappedComesRoundWhenTheRoundsAreUp(t *testing.T) {
	m := brawling(t, alone)
	sap := melee.Order{Move: d20.Sap, Target: bo}
	m.needs(sap, 10)
	m.order(ann, sap, "sap=10, damage=5, knockout=25, rounds=3")
	m.hp(bo, 38)
	m.pass(cy)
	for range 3 {
		m.stands(bo, "Senseless")
		m.round("initiative=1 9")
		m.pass(ann, cy)
	}
	m.stands(bo, "")
}

func TestATripIsHarderOnAFoeWhoStandsStillAndEasierFromBehind(t *testing.T) {
	for c, score := range map[melee.Circumstances]string{
		{}: "10 STR - 6 foe standing fast", {Moving: true}: "10 STR;", {Moving: true, Rear: true}: "10 STR + 3 foe unaware",
	} {
		m := brawling(t, func(m *testMelee) { arm(m.sheet(ann), "quarterstaff") })
		m.order(ann, melee.Order{Move: d20.Trip, Target: bo, Circumstances: c}, "trip=6, trial=4 3")
		m.logged("Ann rolls 4 against "+score, "Ann throws Bo down.", "Bo spends an attack getting up.")
		m.turnOf(cy)
	}
	brawling(t, alone).barred(act(d20.Trip), "needs a pole")
}

func TestAShieldPunchCostsTheShieldForTheRound(t *testing.T) {
	shieldBearer := func(m *testMelee) { m.sheet(ann).Shield = true }
	m := brawling(t, shieldBearer)
	m.do(ann, melee.ShieldPunch, "medium shield=6, damage=4")
	m.hp(bo, 36)
	m.needs(attack, 6)

	m = brawling(t, shieldBearer)
	extra := melee.Order{Move: melee.ShieldPunch, Item: "extra"}
	m.needs(extra, 10)
	m.order(ann, extra, "medium shield=1")
	m.needs(attack, 8)
	m.barred(extra, "must open the round")
	m.barred(act(d20.Parry), "It takes the whole round")
}

func TestASouthSeasShieldMeetsAnyNumberOfBlows(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		m.sheet(ann).Shield = true
		m.sheet(ann).Arms.ShieldSize = "S"
	})
	m.miss(ann, bo)
	m.needs(attack, 7)
}

func TestAStyleAddsNothingForItsFavouredAttackAndFollowsTheWeaponInHand(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		m.sheet(ann).Arms.Proficient = []string{"long sword", "spear"}
		m.entered[0].Styles = []string{"Dwarven style", "Hobgoblin pole style"}
		m.Setup.Entrants[0].Style = "Dwarven style"
	})
	// On the plot, a wild swing at a foe with no defence would need 3.
	m.needs(attack, 5)
	m.order(ann, melee.Order{Move: melee.Wield, Item: "spear"}, "")
	m.pass(bo, cy)
	m.play(m.SetHabits(ann, melee.Habits{Style: "Hobgoblin pole style"}), "")
	m.round(inOrder)
	m.miss(ann, bo, cy)
	must.Equal(t, "her second attack", m.choice(attack).Label, "Attack with the bo stick, butt end")
}

func TestThereIsOneCalledShotARoundAndItCostsNoInitiative(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		m.sheet(ann).Level = 13
		m.sheet(bo).SetMaxHP(16)
	})
	called := melee.Order{Move: melee.Attack, Target: bo, Called: "sword-arm"}
	// THAC0 8 against AC 10, at -4.
	m.needs(called, 2)
	m.order(ann, called, "called shot=2, damage=5, rounds useless=7")
	m.under(bo, "sword-arm-numb", true)
	m.barred(melee.Order{Move: melee.Wield, Item: "long sword"}, "no hand that can use it")
	m.pass(bo, cy)
	m.barred(called, "one called shot a round")
	m.barred(stunt(d20.Sand), "one called shot a round")
}

func TestACriticalHitDoublesTheDiceAndAHeavyWeaponMayKnockDown(t *testing.T) {
	m := brawling(t, func(m *testMelee) { m.Setup.NoKnockdowns = false })
	m.order(ann, at(cy), "attack=18, damage=3, knockdown=7, save=10")
	m.hp(cy, 34)
	m.under(cy, "prone", true)
}

func TestOSRICsOptionsWorkOnSecondEditionsFigures(t *testing.T) {
	// A thief of level 5 has THAC0 18 in 2nd Edition, and 19 in OSRIC.
	thief := func(m *testMelee) {
		m.sheet(ann).Class = "thief"
		m.sheet(bo).HP = 12
	}
	m := brawling(t, thief)
	m.needs(melee.Order{Move: melee.Grapple}, 8)
	m.do(ann, melee.Grapple, "attack=8, wrestling dice=13")
	m.barred(attack, "can only wrestle the holder")
	m.barred(stunt(d20.Withdraw), "Only standing free")

	m = brawling(t, thief)
	for step, need := range []int{8, 10, 13} {
		acid := lob("acid")
		acid.Range = step
		m.needs(acid, need)
	}
	m.order(ann, lob("acid", cy), "throw=8, vessel=19, damage=8, save=10")
	m.hp(bo, 4)
	m.hp(cy, 39)

	// A critical hit with a lance's doubled dice triples them.
	m = brawling(t, func(m *testMelee) {
		thief(m)
		arm(m.sheet(ann), "medium lance")
		m.sheet(ann).Arms.Mount = "medium"
	})
	charge := melee.Order{Move: melee.Charge, Target: cy}
	m.needs(charge, 4)
	m.order(ann, charge, "charge=18, damage=4")
	m.hp(cy, 25)

	m = newBrawl(t)
	m.Setup.Surprise = melee.SecondSurprised
	m.round("surprise=1")
	m.needs(attack, 5)
}

func TestFirstBloodOrDisarmingPutsThatFighterOutOfAMelee(t *testing.T) {
	m := brawling(t, func(m *testMelee) { m.Setup.Terms = d20.ToFirstBlood })
	m.order(ann, at(bo), "attack=6, damage=1")
	m.stands(bo, "Yielded")
	m.do(cy, melee.Attack, "attack=6, damage=1")
	must.Equal(t, "the winner", m.Standing(d20.GM(m.NameOf)), "Won by Bo and Cy")

	m = brawling(t, func(m *testMelee) { m.Setup.Terms = d20.ToDisarming })
	m.order(ann, melee.Order{Move: d20.Disarm, Target: cy}, "disarm=16, keeping=1, feet=1")
	m.stands(cy, "Yielded")
	m.turnOf(bo)

	// Two who strike together can both lose.
	m = newMelee(t)
	m.Setup.SetGame(combat.SouthSeasMelee)
	m.Setup.Terms = d20.ToFirstBlood
	m.round("initiative=4 4")
	m.do(ann, melee.Attack, "attack=6, damage=1, knockdown=1")
	m.do(bo, melee.Attack, "attack=6, damage=1, knockdown=1")
	must.Equal(t, "the outcome", m.State.Outcome, melee.Draw)
}

func TestHealingBringsTheFallenRoundWithNoComa(t *testing.T) {
	m := brawling(t, func(m *testMelee) { m.sheet(bo).HP = 1 })
	m.order(ann, at(bo), "attack=6, damage=8")
	must.Equal(t, "the toll", m.Losses(m.Fighter(bo))[1:], []string{"Dies unless saved."})
	m.play(m.ApplyHazard(melee.Hazard{Kind: melee.Healing, Who: bo, Dice: dice.Expr{Plus: 8}}), "")
	m.stands(bo, "")
}

func TestAPassThatIsNamedIsMadeIfItOpensAndRefusedIfItCannot(t *testing.T) {
	m := brawling(t, func(m *testMelee) { m.teach(ann, "Iron Lunge", "Two-Handed Farewell") })
	naming := func(pass string) melee.Order { return melee.Order{Move: melee.Attack, Pass: pass} }
	m.barred(naming("Two-Handed Farewell"), "a weapon in each hand")
	m.barred(naming("Swift Sting"), "has not mastered")
	_, err := m.GiveOrder(melee.Order{Move: melee.Charge, Pass: "Iron Lunge"})
	d20test.Refused(t, err, "only a plain attack")
	m.order(ann, naming("iron lunge"), "attack=13, damage=3")
	m.hp(bo, 32)
	must.Equal(t, "the passes seen", m.PassesSeen(), []d20.PassUse{{By: ann, Pass: "Iron Lunge", Weapon: "long sword"}})
}

func TestADisarmedSpecialistTakesTheirAttacksToThePlot(t *testing.T) {
	m := brawling(t, func(m *testMelee) { m.entered[0].Sheet = specialist("fighter", 5, "long sword", 1) })
	m.pass(ann)
	m.order(bo, act(d20.Disarm), "disarm=16, keeping=1, feet=1")
	m.play(m.Quit(cy, d20.Fled), "")
	must.Equal(t, "her attacks a round", must.Have(m.Handover()).Fighters[0].AttackRateText(), "3/2")
}
