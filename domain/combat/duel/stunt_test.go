package duel_test

import (
	"fmt"
	"testing"

	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/must"
)

func stunting(t *testing.T, stunt duel.Stunt, skills ...string) *testDuel {
	d := newDuel(t)
	d.sheet(ann).Arms.Skills = skills
	d.Setup.Sides[ann].Cloak = true
	return d.declare(ann, duel.Declaration{Stunt: stunt})
}

func TestAStuntIsACalledShotThatSkillMakesEasier(t *testing.T) {
	for skill, need := range map[string]string{"tumbling": "17", "dirty fighting": "16", "improvised attack": "15"} {
		stunting(t, duel.Sand, skill).fence("throw=1, attack=1").needed("Ann: throw in the eyes", need+" or over")
	}
}

func TestSandHalfBlindsUntilItClearsOrIsWiped(t *testing.T) {
	stunting(t, duel.Sand).fence("throw=17, save=11, attack=1").is(bo, "40 hp")
	gritty := func() *testDuel {
		return stunting(t, duel.Sand).fence("throw=17, save=10, rounds=1, attack=1").needed(boAttacks, "13 or over")
	}
	gritty().fence("attack=1 1").is(bo, "40 hp, gritty").fence("attack=1 1").is(bo, "40 hp")
	gritty().declare(bo, duel.Declaration{Stunt: duel.Wipe}).fence("attack=1").is(bo, "40 hp")
}

func TestACloakOverTheHeadStaysUntilPulledOff(t *testing.T) {
	cloaked := func() *testDuel {
		return stunting(t, duel.TossCloak, "cloak").fence("toss=15, cloak=second, attack=1").needed(boAttacks, "15 or over")
	}
	cloaked().fence("attack=1, cloak=first, DEX=7").is(bo, "40 hp, cloaked").fence("attack=1, cloak=first, DEX=6").is(bo, "40 hp")
	hold := duel.Declaration{Stunt: duel.HoldCloak}
	cloaked().declare(ann, hold).fence("cloak=first, struggle=6 7").is(bo, "40 hp, cloaked")
	// One who parries has no attack to spend on holding it.
	cloaked().declare(ann, hold).round(defending("parry"), plain, "cloak=first, DEX=6").is(bo, "40 hp")
}

func TestHeavyThingsHurtAndMayPin(t *testing.T) {
	stunting(t, duel.Topple).fence("STR=11, attack=1").logged("Ann cannot bring it down")
	stunting(t, duel.Topple).fence("STR=10, aiming=17, save=11, attack=1").is(bo, "40 hp")
	d := stunting(t, duel.Topple).fence("STR=10, aiming=17, save=10, damage=8, save=10, STR=11").is(bo, "32 hp, buried")
	d.fence("attack=1, STR=10").needed(annAttacks, "7 or over").is(bo, "32 hp")
	stunting(t, duel.CutRope).fence("rope=6, attack=1").needed("Ann: finding the rope", "5 or under")
	stunting(t, duel.CutRope, "rope use").fence("rope=11, attack=1").needed("Ann: rope use", "10 or under")
	stunting(t, duel.CutRope, "seamanship").fence("seamanship=11, attack=1").needed("Ann: seamanship", "10 or under")
	newDuel(t).declare(ann, duel.Declaration{Stunt: duel.LetFall, Damage: dice.D(20)}).
		fence("aiming=17, save=10, damage=20, save=11, attack=1").is(bo, "20 hp")
}

func TestADirtyTrickWorksOnce(t *testing.T) {
	stunting(t, duel.DirtyTrick, "dirty fighting").fence("dirty=6, attack=1 1").needed(annAttacks, "11 or over")
	stunting(t, duel.DirtyTrick, "dirty fighting").fence("dirty=5, attack=1 1").needed(annAttacks, "10 or over")
	d := stunting(t, "", "dirty fighting").declare(ann, duel.Declaration{Stunt: duel.DirtyTrick, FairFoe: true})
	d.fence("dirty=5, attack=1 1").needed(annAttacks, "9 or over").is(ann, "40 hp")
	d20test.Refused(t, d.StuntRefusal(ann, duel.DirtyTrick), "once a fight")
}

func TestAnImpossibleDeclarationIsRefused(t *testing.T) {
	for why, c := range map[string]duel.Declaration{
		"nothing in the eyes": {Stunt: duel.Wipe}, "no cloak to hand": {Stunt: duel.TossCloak},
		"no cloak over":  {Stunt: duel.HoldCloak},
		"no proficiency": {Stunt: duel.DirtyTrick}, "one called shot": {Stunt: duel.Sand, Called: "head"},
		"whole round":   {Stunt: duel.Withdraw, Called: "head"},
		"rotten bridge": {WeakSpot: true}, "nose": {Called: "nose"}, "piano": {Stunt: duel.Seize, Item: "piano"},
		"the modifier": {Bonus: 21},
		"a stunt":      {Stunt: "juggle"}, "both hands": {Stunt: duel.Seize, Item: "chair"},
	} {
		d := newDuel(t).inflict(ann, "off-arm-numb", 1)
		must.Tell(t, d.Declare(ann, func(to *duel.Declaration) { *to = c }), why)
	}
}

func TestACloakThatStopsABladeWears(t *testing.T) {
	cloak := duel.Plot{Position: "Stand Fast", Guess: "Press", Defence: "block", WithCloak: true}
	for weapon, need := range map[string]int{"rapier": 8, "long sword": 13} {
		d := newDuel(t).arm(ann, weapon, "")
		d.Setup.Sides[bo].Cloak = true
		d.round(plain, cloak, fmt.Sprintf("attack=15, block=14, save=%d", need)).needed("Bo: block with the cloak", "14 or over")
		must.Equal(t, "after a save", d.Fighter(bo).Cloak, duel.Cloak{Whole: true})
		d.round(plain, cloak, fmt.Sprintf("attack=15, block=14, save=%d", need-4))
		must.Equal(t, "failed by 4", d.Fighter(bo).Cloak, duel.Cloak{Whole: true, Rents: 1})
		d.round(plain, cloak, fmt.Sprintf("attack=15, block=14, save=%d", need-4))
		d20test.Refused(t, d.SetPlot(bo, cloak), "no cloak")
	}
	d := newDuel(t)
	d.Setup.Sides[bo].Cloak = true
	cloak.Defence = "counter-trap"
	d.round(plain, cloak, "trap=18, keeping=1, save=8, wresting=1 2").is(ann, "40 hp, rapier trapped").is(bo, "40 hp")
}

func foughtOn(t *testing.T, ground duel.Ground) *testDuel {
	d := newDuel(t)
	d.Setup.Ground = ground
	return d
}

func TestAFoeDrivenOrKnockedDownAtALedgeMayGoOver(t *testing.T) {
	foughtOn(t, duel.Ledge).pass("Carbold's Charge", "damage=1, STR=20, steps=1, DEX=11, damage=20").is(bo, "19 hp, plunged").
		logged("went over the edge")
	d := foughtOn(t, duel.Ledge)
	d.Setup.Footing = 2
	d.pass("Triramosian Trounce", "damage=1, STR=20, DEX=12").is(bo, "39 hp")
}

func TestANarrowLedgeTestsBalanceEachRoundAndAtEachHit(t *testing.T) {
	d := foughtOn(t, duel.Narrow)
	d.sheet(bo).Dex = 16
	d.plot(plain, plain).answer("DEX=10 16, initiative=1 9, attack=11, damage=1, DEX=17, damage=6").
		needed(annAttacks, "11 or over").is(bo, "33 hp, plunged")
}

func TestARottenBridgeGivesWaySoonerUnderMetal(t *testing.T) {
	step := duel.Declaration{WeakSpot: true}
	d := foughtOn(t, duel.Rotten)
	d.sheet(ann).Armour = "Leather"
	d.declare(ann, step).declare(bo, step).plot(plain, plain).
		answer("bridge=6 12, DEX=11 10, initiative=1 9, attack=1, clinging=second, attack=1").is(bo, "40 hp, clinging")
	d.needed("Ann: the bridge against a normal blow", "6 or over").needed("Bo: the bridge against a crushing blow", "13 or over").
		needed(boAttacks, "10 or over")
	d.declare(ann, step).plot(plain, plain).answer("DEX=10, STR=10, initiative=1 9, attack=1, clinging=first, STR=10").
		is(bo, "40 hp")
	d.inflict(bo, "clinging", 0).plot(plain, plain).answer("STR=11, damage=6").is(bo, "34 hp, plunged")
}

func TestAnImprovisedWeaponMayBreakScaldOrTakeBothHands(t *testing.T) {
	seize := func(c duel.Declaration) *testDuel {
		c.Stunt = duel.Seize
		d := newDuel(t)
		d.sheet(ann).Shield = true
		return d.declare(ann, c)
	}
	d := seize(duel.Declaration{Item: "bottle"}).fence("attack=13, damage=3, bottle=19, attack=1").
		needed("Ann: attack with the bottle", "13 or over").is(bo, "37 hp")
	d.fence("attack=13, damage=3, attack=1").is(bo, "35 hp")
	d = seize(duel.Declaration{Item: "skillet", Hot: true, Familiar: true}).fence("hot=1, attack=11, damage=3 4, attack=1").
		logged("Ann hits Bo for 7")
	d.fence("attack=11, damage=3, attack=1").is(bo, "30 hp")
	seize(duel.Declaration{Item: "bench", Fixed: true}).fence("STR=11, attack=1").logged("cannot get hold").
		needed(boAttacks, "12 or over")
	seize(duel.Declaration{Item: "bench", Fixed: true}).fence("STR=10, attack=1").logged("seizes a bench").
		needed(boAttacks, "11 or over")
}

func TestAHeavyObjectMayStunInPlaceOfPinning(t *testing.T) {
	newDuel(t).declare(ann, duel.Declaration{Stunt: duel.LetFall, Stuns: true}).fence("aiming=19, save=1, damage=5, save=10").
		is(bo, "35 hp").logged("Bo cannot attack: stunned")
}

func TestDodgingOnANarrowLedgeComesOffTheBalance(t *testing.T) {
	d := newDuel(t).twoBlades(ann)
	d.Setup.Ground = duel.Narrow
	d.Setup.Evasive = true
	must.Equal(t, "AC", d.begin().AC(ann, "").Total(), 5)
	d.plot(plain, plain).reply("DEX=1 1").needed("Ann: DEX check not to fall", "14 or under").
		needed("Bo: DEX check not to fall", "10 or under")
}
