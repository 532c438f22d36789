package duel_test

import (
	"testing"

	"muster/domain/combat/duel"
	"muster/domain/dice"
	"muster/domain/must"
)

func stunting(t *testing.T, stunt duel.Stunt, skills ...string) *piste {
	p := newPiste(t)
	p.sheet(ann).Arms.Skills, p.Setup.Sides[ann].Cloak = skills, true
	return p.declare(ann, duel.Declaration{Stunt: stunt})
}

func TestAStuntIsACalledShotThatSkillMakesEasier(t *testing.T) {
	for skill, need := range map[string]string{"tumbling": "17", "dirty fighting": "16", "improvised attack": "15"} {
		stunting(t, duel.Sand, skill).fence(1, 1).needed("Ann: throw in the eyes", need+" or over")
	}
}

func TestSandHalfBlindsUntilItClearsOrIsWiped(t *testing.T) {
	stunting(t, duel.Sand).fence(17, 11, 1).is(bo, "40 hp")
	gritty := func() *piste { return stunting(t, duel.Sand).fence(17, 10, 1, 1).needed(boAttacks, "13 or over") }
	gritty().fence(1, 1).is(bo, "40 hp, gritty").fence(1, 1).is(bo, "40 hp")
	gritty().declare(bo, duel.Declaration{Stunt: duel.Wipe}).fence(1).is(bo, "40 hp")
}

func TestACloakOverTheHeadStaysUntilPulledOff(t *testing.T) {
	cloaked := func() *piste {
		return stunting(t, duel.TossCloak, "cloak").fence(15, "second", 1).needed(boAttacks, "15 or over")
	}
	cloaked().fence(1, "first", 7).is(bo, "40 hp, cloaked").fence(1, "first", 6).is(bo, "40 hp")
	hold := duel.Declaration{Stunt: duel.HoldCloak}
	cloaked().declare(ann, hold).fence("first", 6, 7).is(bo, "40 hp, cloaked")
	// One who parries has no attack to spend on holding it.
	cloaked().declare(ann, hold).round(defending("parry"), plain, "first", 6).is(bo, "40 hp")
}

func TestHeavyThingsHurtAndMayPin(t *testing.T) {
	stunting(t, duel.Topple).fence(11, 1).told("Ann cannot bring it down")
	stunting(t, duel.Topple).fence(10, 17, 11, 1).is(bo, "40 hp")
	p := stunting(t, duel.Topple).fence(10, 17, 10, 8, 10, 11).is(bo, "32 hp, buried")
	p.fence(1, 10).needed(annAttacks, "7 or over").is(bo, "32 hp")
	stunting(t, duel.CutRope).fence(6, 1).needed("Ann: finding the rope", "5 or under")
	stunting(t, duel.CutRope, "rope use").fence(11, 1).needed("Ann: rope use", "10 or under")
	stunting(t, duel.CutRope, "seamanship").fence(11, 1).needed("Ann: seamanship", "10 or under")
	newPiste(t).declare(ann, duel.Declaration{Stunt: duel.LetFall, Damage: dice.D(20)}).fence(17, 10, 20, 11, 1).is(bo, "20 hp")
}

func TestADirtyTrickWorksOnce(t *testing.T) {
	stunting(t, duel.DirtyTrick, "dirty fighting").fence(6, 1, 1).needed(annAttacks, "11 or over")
	stunting(t, duel.DirtyTrick, "dirty fighting").fence(5, 1, 1).needed(annAttacks, "10 or over")
	p := stunting(t, "", "dirty fighting").declare(ann, duel.Declaration{Stunt: duel.DirtyTrick, FairFoe: true})
	p.fence(5, 1, 1).needed(annAttacks, "9 or over").is(ann, "40 hp")
	refused(t, p.StuntBar(ann, duel.DirtyTrick), "once a fight")
}

func TestAnImpossibleDeclarationIsRefused(t *testing.T) {
	for why, c := range map[string]duel.Declaration{
		"nothing in the eyes": {Stunt: duel.Wipe}, "no cloak to hand": {Stunt: duel.TossCloak}, "no cloak over": {Stunt: duel.HoldCloak},
		"no proficiency": {Stunt: duel.DirtyTrick}, "one called shot": {Stunt: duel.Sand, Called: "head"}, "whole round": {Stunt: duel.Withdraw, Called: "head"},
		"rotten bridge": {WeakSpot: true}, "nose": {Called: "nose"}, "piano": {Stunt: duel.Seize, Item: "piano"}, "the modifier": {Bonus: 21},
		"a stunt": {Stunt: "juggle"}, "both hands": {Stunt: duel.Seize, Item: "chair"},
	} {
		refused(t, newPiste(t).inflict(ann, "off-arm-numb", 1).Declare(ann, func(to *duel.Declaration) { *to = c }), why)
	}
}

func TestACloakThatStopsABladeWears(t *testing.T) {
	cloak := duel.Plot{Position: "Stand Fast", Guess: "Press", Defence: "block", WithCloak: true}
	for weapon, need := range map[string]int{"rapier": 8, "long sword": 13} {
		p := newPiste(t).arm(ann, weapon, "")
		p.Setup.Sides[bo].Cloak = true
		p.round(plain, cloak, 15, 14, need).needed("Bo: block with the cloak", "14 or over")
		must.Equal(t, "after a save", p.Fighter(bo).Cloak, duel.Cloak{Whole: true})
		p.round(plain, cloak, 15, 14, need-4)
		must.Equal(t, "failed by 4", p.Fighter(bo).Cloak, duel.Cloak{Whole: true, Rents: 1})
		p.round(plain, cloak, 15, 14, need-4)
		refused(t, p.SetPlot(bo, cloak), "no cloak")
	}
	p := newPiste(t)
	p.Setup.Sides[bo].Cloak, cloak.Defence = true, "counter-trap"
	p.round(plain, cloak, 18, 1, 8, 1, 2).is(ann, "40 hp, rapier trapped").is(bo, "40 hp")
}

func on(t *testing.T, ground duel.Ground) *piste {
	p := newPiste(t)
	p.Setup.Ground = ground
	return p
}

func TestAFoeDrivenOrKnockedDownAtALedgeMayGoOver(t *testing.T) {
	on(t, duel.Ledge).pass("Carbold's Charge", 1, 20, 1, 11, 20).is(bo, "19 hp, plunged").told("went over the edge")
	p := on(t, duel.Ledge)
	p.Setup.Footing = 2
	p.pass("Triramosian Trounce", 1, 20, 12).is(bo, "39 hp")
}

func TestANarrowLedgeTestsBalanceEachRoundAndAtEachHit(t *testing.T) {
	p := on(t, duel.Narrow)
	p.sheet(bo).Dex = 16
	p.plot(plain, plain).answer(10, 16, 1, 9, 11, 1, 17, 6).needed(annAttacks, "11 or over").is(bo, "33 hp, plunged")
}

func TestARottenBridgeGivesWaySoonerUnderMetal(t *testing.T) {
	step := duel.Declaration{WeakSpot: true}
	p := on(t, duel.Rotten)
	p.sheet(ann).Armour = "Leather"
	p.declare(ann, step).declare(bo, step).plot(plain, plain).answer(6, 12, 11, 10, 1, 9, 1, "second", 1).is(bo, "40 hp, clinging")
	p.needed("Ann: the bridge against a normal blow", "6 or over").needed("Bo: the bridge against a crushing blow", "13 or over").needed(boAttacks, "10 or over")
	p.declare(ann, step).plot(plain, plain).answer(10, 10, 1, 9, 1, "first", 10).is(bo, "40 hp")
	p.inflict(bo, "clinging", 0).plot(plain, plain).answer(11, 6).is(bo, "34 hp, plunged")
}

func TestImprovisedWeapons(t *testing.T) {
	seize := func(c duel.Declaration) *piste {
		c.Stunt = duel.Seize
		p := newPiste(t)
		p.sheet(ann).Shield = true
		return p.declare(ann, c)
	}
	p := seize(duel.Declaration{Item: "bottle"}).fence(13, 3, 19, 1).needed("Ann: attack with the bottle", "13 or over").is(bo, "37 hp")
	p.fence(13, 3, 1).is(bo, "35 hp")
	p = seize(duel.Declaration{Item: "skillet", Hot: true, Familiar: true}).fence(1, 11, 3, 4, 1).told("Ann hits Bo for 7")
	p.fence(11, 3, 1).is(bo, "30 hp")
	seize(duel.Declaration{Item: "bench", Fixed: true}).fence(11, 1).told("cannot get hold").needed(boAttacks, "12 or over")
	seize(duel.Declaration{Item: "bench", Fixed: true}).fence(10, 1).told("seizes a bench").needed(boAttacks, "11 or over")
}

func TestAHeavyObjectMayStunInPlaceOfPinning(t *testing.T) {
	newPiste(t).declare(ann, duel.Declaration{Stunt: duel.LetFall, Stuns: true}).fence(19, 1, 5, 10).is(bo, "35 hp").told("Bo cannot attack: stunned")
}

func TestDodgingOnANarrowLedgeComesOffTheBalance(t *testing.T) {
	p := newPiste(t).twoBlades(ann)
	p.Setup.Ground, p.Setup.Evasive = duel.Narrow, true
	must.Equal(t, "AC", p.begin().AC(ann, "").Total(), 5)
	p.plot(plain, plain).reply(1, 1).needed("Ann: DEX check not to fall", "14 or under").needed("Bo: DEX check not to fall", "10 or under")
}
