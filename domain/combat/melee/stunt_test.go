package melee_test

import (
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/must"
)

// stunt is a stunt on the foe opposite. One that is aimed needs 12: 6, with -4 for a called shot and -2 for lack of skill.
func stunt(kind d20.Stunt, near ...entity.ID) melee.Order {
	return melee.Order{Move: melee.Stunt, Item: string(kind), Near: near}
}

func TestHeatCostsTheArmouredTheirAttacksSavesAndChecks(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		m.Setup.HeatHours = 2
		m.sheet(bo).Armour = "Plate mail"
		m.sheet(cy).Armour = "Plate mail"
		m.sheet(cy).Arms.Skills = []string{"partial armour"}
	})
	m.order(ann, stunt(d20.LetFall), "aiming=19, leap clear=12, damage=1, pinned=12, STR=9")
	m.logged("12 - 2 heat = 10, needing 11, failed", "9 against 10 STR - 2 heat = 8, failed")
	m.needs(attack, 7)
}

func TestAHeavyObjectIsOneAttackRollAndASaveForEachBeneathIt(t *testing.T) {
	crowd := func() *testMelee {
		m := newBrawl(t)
		m.enter(1)
		m.round("initiative=1 5 7 9")
		return m
	}
	m := crowd()
	m.needs(stunt(d20.LetFall), 12)
	m.order(ann, stunt(d20.LetFall, cy, di), "aiming=12, Bo: save to leap=10, damage=8, pinned=11, Cy: save to leap=11, "+
		"Di: save to leap=10, damage=3, pinned=10")
	m.logged("Ann brings something heavy down on Bo and Di.")
	m.hp(bo, 32)
	m.hp(cy, 40)
	m.hp(di, 37)
	m.pass(bo)
	m.do(cy, melee.Pass, "STR=11")
	m.stands(di, "Pinned under the wreck (+4 to be hit)")

	m = crowd()
	m.order(ann, stunt(d20.Topple, cy, di), "STR=10, aiming=11")
	m.logged("and it comes to nothing.")

	// The senseless cannot leap clear, and whoever has withdrawn is not there.
	m = crowd()
	m.play(m.Overrule(cy, d20.Ruling{HP: 0}, ""), "")
	m.do(ann, melee.Wait, "")
	m.pass(bo)
	m.order(di, stunt(d20.Withdraw), "")
	stunning := stunt(d20.LetFall, cy, di)
	stunning.Details.Stuns = true
	m.order(ann, stunning, "aiming=12, Bo: save to leap=10, damage=1, stunned=10, damage=2")
	m.stands(bo, "Stunned (+4 to be hit, 1 round left)")
	m.hp(cy, -3)
	m.hp(di, 40)
}

func TestAStuntFromBehindIsRolledAsItIsShown(t *testing.T) {
	m := brawling(t, func(m *testMelee) { m.sheet(bo).Dex = 18 })
	o := stunt(d20.LetFall)
	o.Rear = true
	m.needs(o, 10)
	m.order(ann, o, "aiming=10, leap clear=11")
}

func TestSandHalfBlindsUntilItClearsOrIsWipedAndMustBeWithinReach(t *testing.T) {
	m := brawling(t, alone)
	m.order(ann, stunt(d20.Sand), "throw=12, save=10, rounds=1")
	m.needs(attack, 8)
	m.stands(bo, "Sand in the eyes (-2 to hit, -2 to checks, 3 rounds left)")
	m.order(bo, stunt(d20.Wipe), "")
	m.stands(bo, "")
	m.barred(stunt(d20.Wipe), "nothing in the eyes")

	m = brawling(t, func(m *testMelee) { m.Setup.Bare = true })
	for _, kind := range []d20.Stunt{d20.Sand, d20.Topple, d20.CutRope, d20.LetFall, d20.Seize} {
		m.barred(stunt(kind), "nothing within reach")
	}
	m.barred(stunt(d20.TossCloak), "no cloak to hand")
}

func cloaked(m *testMelee) { m.Setup.Entrants[0].Cloak = true }

func TestATossedCloakBlindsUntilPulledOffAndCanBeHeldThere(t *testing.T) {
	m := brawling(t, cloaked)
	m.order(ann, stunt(d20.TossCloak), "toss=12")
	m.needs(attack, 10)
	m.do(bo, melee.PullOffCloak, "DEX=7")
	m.pass(cy)
	m.round(inOrder)
	m.order(ann, stunt(d20.HoldCloak), "")
	m.do(bo, melee.PullOffCloak, "struggle=6 7")
	m.pass(cy)
	m.round(inOrder)
	m.pass(ann)
	m.do(bo, melee.PullOffCloak, "DEX=6")
	m.stands(bo, "")
}

func TestACloakIsHeldOnceATurnAndNotFromUnderAnother(t *testing.T) {
	m := brawling(t, func(m *testMelee) { m.sheet(ann).Level = 13 })
	m.inflict(bo, "cloaked", 0)
	m.order(ann, stunt(d20.HoldCloak), "")
	m.pass(bo, cy)
	m.barred(stunt(d20.HoldCloak), "held already")
	m.inflict(ann, "cloaked", 0)
	m.barred(stunt(d20.HoldCloak), "from under a cloak")
}

func TestACloakThatBlocksABladeMayBeRent(t *testing.T) {
	m := brawling(t, cloaked)
	m.order(ann, melee.Order{Move: d20.Block, Item: "cloak"}, "")
	m.do(bo, melee.Attack, "attack=15, block with the cloak=14, cloak's save=12")
	must.Equal(t, "the cloak", m.Fighter(ann).Cloak, d20.Cloak{Whole: true, Rents: 1})
}

func TestAnImprovisedWeaponIsSeizedForNothingOrWrenchedFreeForAnAttack(t *testing.T) {
	seize := func(details d20.StuntDetails) melee.Order {
		return melee.Order{Move: melee.Stunt, Item: string(d20.Seize), Details: details}
	}
	m := brawling(t, alone)
	m.order(ann, seize(d20.StuntDetails{Item: "Bottle"}), "")
	m.needs(attack, 8)
	m.do(ann, melee.Attack, "bottle=8, damage=3, crushing=19")
	m.logged("The bottle shatters.")
	m.order(bo, seize(d20.StuntDetails{Item: "skillet", Hot: true, Familiar: true}), "hot=1")
	m.do(bo, melee.Attack, "skillet=6, damage=3, heat=4")
	m.hp(ann, 33)
	m.order(cy, seize(d20.StuntDetails{Item: "bench", Fixed: true}), "STR=10")
	m.turnOf(0)
	must.Equal(t, "what Cy holds", m.Fighter(cy).Main.Weapon.Name, "bench")
}

func TestAWithdrawalKeepsAFighterOutOfReachUntilTheRoundEnds(t *testing.T) {
	m := brawling(t, func(m *testMelee) { arm(m.sheet(cy), "sling") })
	m.order(ann, stunt(d20.Withdraw), "")
	m.order(cy, melee.Order{Move: melee.Attack, Called: "head"}, "attack=6, damage=1")
	m.logged("escapes the called shot")
	m.barred(attack, "has withdrawn")
	m.pass(bo)
	m.stands(ann, "")
}

func TestWhoeverIsDrivenPushedOrKnockedDownAtALedgeMayGoOver(t *testing.T) {
	m := brawling(t, func(m *testMelee) {
		m.Setup.Ground = d20.Ledge
		m.teach(ann, "Carbold's Charge")
	})
	m.do(ann, melee.Attack, "attack=12, pass=Carbold's Charge, damage=1, STR=7, steps=1, DEX=11, fall=20")
	m.stands(bo, "Plunged")
	m.hp(bo, 19)
	m.order(cy, stunt(d20.Overbear), "overbear=6, trial=10 9, DEX=10")
	m.under(ann, "prone", true)

	m = newBrawl(t)
	m.Setup.Ground = d20.Ledge
	m.round(againstOrder)
	m.do(bo, melee.Grapple, "attack=6, wrestling dice=25")
	m.do(cy, melee.Shove, "attack=6, wrestling dice=25, DEX=11, fall=6")
	m.stands(ann, "Plunged")
}

func TestANarrowLedgeTestsEveryonesBalanceEachRoundAndAtEachHit(t *testing.T) {
	m := newBrawl(t)
	m.Setup.Ground = d20.Narrow
	m.sheet(bo).Dex = 16
	m.round(inOrder + ", Ann: DEX=10, Bo: DEX=16, Cy: DEX=11, fall=6")
	m.stands(cy, "Plunged")
	m.needs(attack, 6)
	m.do(ann, melee.Attack, "attack=6, damage=1, DEX=17, fall=6")
	must.Equal(t, "the verdict", m.Verdict(), "Ann felled Bo and Cy in round 1.")
}

func TestARottenBridgeGivesWayAtAWeakSpotUnderAnyoneWithWeight(t *testing.T) {
	onWeakSpot := melee.Order{Move: melee.Pass, WeakSpot: true}
	m := brawling(t, func(m *testMelee) {
		m.Setup.Ground = d20.Rotten
		m.monk(4, "Humming-Bird Step")
		m.sheet(cy).Armour = "Chain mail"
	})
	m.use("Humming-Bird Step", "")
	m.order(ann, onWeakSpot, "")
	m.order(bo, onWeakSpot, "normal blow=6")
	m.order(cy, onWeakSpot, "crushing blow=12, not to fall=11, catch hold=10")
	m.round(inOrder + ", STR check to hang on=10")
	m.pass(ann)
	// The hole is still there.
	m.order(bo, onWeakSpot, "not to fall=10")
	m.needs(attack, 8)
	m.barred(stunt(d20.Withdraw), "Only standing free")
	m.do(cy, melee.ClimbBack, "STR=10")
	m.stands(cy, "")

	_, err := brawling(t, alone).GiveOrder(onWeakSpot)
	d20test.Refused(t, err, "only a rotten bridge")
}
