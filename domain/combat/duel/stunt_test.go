package duel_test

import (
	"fmt"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/must"
)

func stunting(t *testing.T, stunt d20.Stunt, skills ...string) *testDuel {
	d := newDuel(t)
	d.sheet(ann).Arms.Skills = skills
	d.Setup.Sides[ann].Cloak = true
	return d.declare(ann, duel.Declaration{Stunt: stunt})
}

func TestAStuntIsACalledShotThatSkillMakesEasier(t *testing.T) {
	for skill, need := range map[string]string{"tumbling": "17", "dirty fighting": "16", "improvised attack": "15"} {
		stunting(t, d20.Sand, skill).fence("throw=1, attack=1").needed("Ann: throw in the eyes", need+" or over")
	}
}

func TestSandHalfBlindsUntilItClearsOrIsWiped(t *testing.T) {
	stunting(t, d20.Sand).fence("throw=17, save=11, attack=1").is(bo, "40 hp")
	gritty := func() *testDuel {
		return stunting(t, d20.Sand).fence("throw=17, save=10, rounds=1, attack=1").needed(boAttacks, "13 or over")
	}
	gritty().fence("attack=1 1").is(bo, "40 hp, gritty").fence("attack=1 1").is(bo, "40 hp")
	gritty().declare(bo, duel.Declaration{Stunt: d20.Wipe}).fence("attack=1").is(bo, "40 hp")
}

func TestACloakOverTheHeadStaysUntilPulledOff(t *testing.T) {
	cloaked := func() *testDuel {
		return stunting(t, d20.TossCloak, "cloak").fence("toss=15, cloak=second, attack=1").needed(boAttacks, "15 or over")
	}
	cloaked().fence("attack=1, cloak=first, DEX=7").is(bo, "40 hp, cloaked").fence("attack=1, cloak=first, DEX=6").is(bo, "40 hp")
	hold := duel.Declaration{Stunt: d20.HoldCloak}
	cloaked().declare(ann, hold).fence("cloak=first, struggle=6 7").is(bo, "40 hp, cloaked")
	// One who parries has no attack to spend on holding it.
	cloaked().declare(ann, hold).round(defending("parry"), plain, "cloak=first, DEX=6").is(bo, "40 hp")
}

func TestHeavyThingsHurtAndMayPin(t *testing.T) {
	stunting(t, d20.Topple).fence("STR=11, attack=1").logged("Ann cannot set the heavy object moving")
	stunting(t, d20.Topple).fence("STR=10, aiming=17, save=11, attack=1").is(bo, "40 hp")
	d := stunting(t, d20.Topple).fence("STR=10, aiming=17, save=10, damage=8, save=10, STR=11").is(bo, "32 hp, buried")
	d.fence("attack=1, STR=10").needed(annAttacks, "7 or over").is(bo, "32 hp")
	stunting(t, d20.CutRope).fence("rope=6, attack=1").needed("Ann: finding the rope", "5 or under")
	stunting(t, d20.CutRope, "rope use").fence("rope=11, attack=1").needed("Ann: rope use", "10 or under")
	stunting(t, d20.CutRope, "seamanship").fence("seamanship=11, attack=1").needed("Ann: seamanship", "10 or under")
	newDuel(t).declare(ann, duel.Declaration{Stunt: d20.LetFall, StuntDetails: d20.StuntDetails{Damage: dice.D(20)}}).
		fence("aiming=17, save=10, damage=20, save=11, attack=1").is(bo, "20 hp")
}

func TestADirtyTrickWorksOnce(t *testing.T) {
	stunting(t, d20.DirtyTrick, "dirty fighting").fence("dirty=6, attack=1 1").needed(annAttacks, "11 or over")
	stunting(t, d20.DirtyTrick, "dirty fighting").fence("dirty=5, attack=1 1").needed(annAttacks, "10 or over")
	d := stunting(t, "", "dirty fighting").
		declare(ann, duel.Declaration{Stunt: d20.DirtyTrick, StuntDetails: d20.StuntDetails{FairFoe: true}})
	d.fence("dirty=5, attack=1 1").needed(annAttacks, "9 or over").is(ann, "40 hp")
	d20test.Refused(t, d.StuntRefusal(ann, d20.DirtyTrick), "once a fight")
}

func TestAnImpossibleDeclarationIsRefused(t *testing.T) {
	for why, c := range map[string]duel.Declaration{
		"nothing in the eyes": {Stunt: d20.Wipe}, "no cloak to hand": {Stunt: d20.TossCloak},
		"no cloak over":  {Stunt: d20.HoldCloak},
		"no proficiency": {Stunt: d20.DirtyTrick}, "one called shot": {Stunt: d20.Sand, Called: "head"},
		"whole round":   {Stunt: d20.Withdraw, Called: "head"},
		"rotten bridge": {WeakSpot: true}, "nose": {Called: "nose"},
		"piano":        {Stunt: d20.Seize, StuntDetails: d20.StuntDetails{Item: "piano"}},
		"the modifier": {Bonus: 21},
		"a stunt":      {Stunt: "juggle"}, "both hands": {Stunt: d20.Seize, StuntDetails: d20.StuntDetails{Item: "chair"}},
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
		must.Equal(t, "after a save", d.Fighter(bo).Cloak, d20.Cloak{Whole: true})
		d.round(plain, cloak, fmt.Sprintf("attack=15, block=14, save=%d", need-4))
		must.Equal(t, "failed by 4", d.Fighter(bo).Cloak, d20.Cloak{Whole: true, Rents: 1})
		d.round(plain, cloak, fmt.Sprintf("attack=15, block=14, save=%d", need-4))
		d20test.Refused(t, d.SetPlot(bo, cloak), "no cloak")
	}
	d := newDuel(t)
	d.Setup.Sides[bo].Cloak = true
	cloak.Defence = "counter-trap"
	d.round(plain, cloak, "trap=18, keeping=1, save=8, wresting=1 2").is(ann, "40 hp, rapier trapped").is(bo, "40 hp")
}

func foughtOn(t *testing.T, ground d20.Ground) *testDuel {
	d := newDuel(t)
	d.Setup.Ground = ground
	return d
}

func TestAFoeDrivenOrKnockedDownAtALedgeMayGoOver(t *testing.T) {
	foughtOn(t, d20.Ledge).pass("Carbold's Charge", "damage=1, STR=20, steps=1, DEX=11, damage=20").is(bo, "19 hp, plunged").
		logged("went over the edge")
	d := foughtOn(t, d20.Ledge)
	d.Setup.Footing = 2
	d.pass("Triramosian Trounce", "damage=1, STR=20, DEX=12").is(bo, "39 hp")
}

func TestANarrowLedgeTestsBalanceEachRoundAndAtEachHit(t *testing.T) {
	d := foughtOn(t, d20.Narrow)
	d.sheet(bo).Dex = 16
	d.plot(plain, plain).answer("DEX=10 16, initiative=1 9, attack=11, damage=1, DEX=17, damage=6").
		needed(annAttacks, "11 or over").is(bo, "33 hp, plunged")
}

func TestARottenBridgeGivesWaySoonerUnderMetal(t *testing.T) {
	step := duel.Declaration{WeakSpot: true}
	d := foughtOn(t, d20.Rotten)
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
	seize := func(details d20.StuntDetails) *testDuel {
		d := newDuel(t)
		d.sheet(ann).Shield = true
		return d.declare(ann, duel.Declaration{Stunt: d20.Seize, StuntDetails: details})
	}
	d := seize(d20.StuntDetails{Item: "bottle"}).fence("attack=13, damage=3, bottle=19, attack=1").
		needed("Ann: attack with the bottle", "13 or over").is(bo, "37 hp")
	d.fence("attack=13, damage=3, attack=1").is(bo, "35 hp")
	d = seize(d20.StuntDetails{Item: "skillet", Hot: true, Familiar: true}).fence("hot=1, attack=11, damage=3 4, attack=1").
		logged("Ann hits Bo for 7")
	d.fence("attack=11, damage=3, attack=1").is(bo, "30 hp")
	seize(d20.StuntDetails{Item: "bench", Fixed: true}).fence("STR=11, attack=1").logged("cannot get hold").
		needed(boAttacks, "12 or over")
	seize(d20.StuntDetails{Item: "bench", Fixed: true}).fence("STR=10, attack=1").logged("seizes a bench").
		needed(boAttacks, "11 or over")
}

func TestAHeavyObjectMayStunInPlaceOfPinning(t *testing.T) {
	newDuel(t).declare(ann, duel.Declaration{Stunt: d20.LetFall, StuntDetails: d20.StuntDetails{Stuns: true}}).
		fence("aiming=19, save=1, damage=5, save=10").is(bo, "35 hp").logged("Bo cannot attack: stunned")
}

func TestDodgingOnANarrowLedgeComesOffTheBalance(t *testing.T) {
	d := newDuel(t).twoBlades(ann)
	d.Setup.Ground = d20.Narrow
	d.Setup.Evasive = true
	must.Equal(t, "AC", d.begin().AC(ann, "").Total(), 5)
	d.plot(plain, plain).reply("DEX=1 1").needed("Ann: DEX check not to fall", "14 or under").
		needed("Bo: DEX check not to fall", "10 or under")
}
