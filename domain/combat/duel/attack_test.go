package duel_test

import (
	"fmt"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func (d *testDuel) typed(s duel.Side, thac0, ac int) *testDuel {
	d.sheet(s).TypedTHAC0, d.sheet(s).TypedAC = &thac0, &ac
	return d
}

func TestABlockGoesToTheLowerRollThatHits(t *testing.T) {
	for faces, want := range map[[2]int]string{{12, 15}: "37 hp", {12, 9}: "37 hp", {12, 10}: "40 hp", {12, 12}: "40 hp"} {
		d := newDuel(t).typed(ann, 9, 5).typed(bo, 14, 1).plot(plain, defending("block")).
			reply(fmt.Sprintf("initiative=1 9, attack=%d, block=%d", faces[0], faces[1]))
		if d.Pending != nil {
			d.answer("damage=3")
		}
		d.is(bo, want).needed(annAttacks, "8 or over").needed("Bo: block with the rapier", "10 or over")
	}
}

func TestADefenceCostsOneAttackAndMeetsOneBlow(t *testing.T) {
	d := newDuel(t).twoBlades(ann).twoBlades(bo)
	d.round(plain, defending("block"), "attack=15, block=12, attack=1 11, damage=2").is(bo, "38 hp").
		needed("Bo: block with the dagger", "12 or over")
}

func TestAShieldBlocksOrPunchesInPlaceOfOrBesideTheSword(t *testing.T) {
	shielded := func(size string) *testDuel {
		d := newDuel(t)
		d.sheet(bo).Shield = true
		d.sheet(bo).Arms.ShieldSize = size
		return d
	}
	shielded("M").round(plain, defending("shield-block"), "attack=15, block=12").needed(annAttacks, "12 or over").logged("Bo blocks")
	shielded("L").round(plain, attacking("Stand Fast", "shield-punch"), "attack=1 11, damage=6").needed(annAttacks, "11 or over").
		needed("Bo: initiative", "+8").is(ann, "34 hp")

	// As an extra attack it is at -4, the sword is at -2, and the sword sets the initiative.
	d := shielded("L").begin().declare(bo, duel.Declaration{ExtraPunch: true})
	d.round(plain, attacking("Stand Fast", "shield-punch"), "attack=1 1 15, damage=6").needed("Bo: initiative", "+4").
		is(ann, "34 hp")
	d.needed("Bo: attack with the rapier", "13 or over").needed("Bo: attack with the large shield", "15 or over")
}

func TestAParryGoesByLevelAndNeedsItsWits(t *testing.T) {
	newDuel(t).round(plain, defending("parry"), "attack=1").needed(annAttacks, "14 or over")
	d := newDuel(t)
	d.sheet(bo).Class = "thief"
	d.round(plain, defending("parry"), "attack=1").needed(annAttacks, "13 or over")
	newDuel(t).inflict(bo, "stunned", 0).round(plain, defending("parry"), "attack=1").needed(annAttacks, "11 or over")
}

func TestADisarmIsEasierWithTwoHands(t *testing.T) {
	disarm := attacking("Stand Fast", "disarm")
	newDuel(t).typed(ann, 13, 5).typed(bo, 17, 5).round(disarm, plain, "disarm=12, keeping=15, attack=1").is(bo, "40 hp").
		needed("Bo: keeping the rapier", "13 or over")
	newDuel(t).arm(ann, "two-handed axe", "").typed(ann, 13, 5).typed(bo, 17, 5).
		round(disarm, plain, "disarm=12, keeping=15, feet=7, ground=first").logged("7 feet away").logged("Bo picks up the rapier")
}

func TestADefensiveDisarmTakesTheWeaponThatStrikes(t *testing.T) {
	newDuel(t).round(plain, defending("counter-disarm"), "disarm=16, keeping=17, feet=1").is(ann, "40 hp, rapier dropped")
	d := newDuel(t).twoBlades(ann).inflict(ann, "reeling", 0)
	d.round(plain, defending("counter-disarm"), "disarm=16, keeping=17, feet=1").is(ann, "40 hp, dagger dropped").
		advantage(ann, firstInitiative)
}

func TestATrapIsFoughtOnceAndThenTwiceARound(t *testing.T) {
	d := newDuel(t).round(attacking("Stand Fast", "trap"), plain, "trap=16, keeping=1, wresting=3 4").
		is(ann, "40 hp, rapier trapping").is(bo, "40 hp, rapier trapped")
	d.fence("trap=second, wresting=3 4 5 4").is(ann, "40 hp").is(bo, "40 hp")
}

func TestATrappedWeaponCannotBlock(t *testing.T) {
	d := newDuel(t).twoBlades(ann).round(defending("counter-trap"), plain, "attack=1, trap=16, keeping=1, wresting=3 4").
		is(ann, "40 hp, dagger trapping")
	d.round(plain, defending("block"), "attack=15, damage=2, wresting=5 4").is(bo, "38 hp")
}

func TestASapIsAQuarterRealAndMayKnockOut(t *testing.T) {
	sap := attacking("Jump", "sap")
	newDuel(t).round(sap, plain, "sap=15, damage=5, knockout=25, rounds=12").needed("Ann: sap", "15 or over").
		needed("Ann: knockout", "25 or under").is(bo, "38 hp, senseless")
	d := newDuel(t).arm(ann, "katana", "")
	d.sheet(bo).Arms.Helm = true
	d.round(sap, plain, "sap=19, damage=10, knockout=41, attack=1").needed("Ann: sap", "19 or over").
		needed("Ann: knockout", "40 or under").is(bo, "37 hp")
	d.Fighter(bo).Size = "L"
	d20test.Refused(t, d.SetPlot(ann, sap), "too large to sap")
}

func TestATripIsATrialOfStrength(t *testing.T) {
	staff := func() *testDuel { return newDuel(t).arm(ann, "quarterstaff", "") }
	trip := attacking("Duck", "trip")
	staff().round(trip, plain, "trip=11, trial=5 1, attack=1").needed("Ann: trial of strength", "high, but 4 or under").
		logged("stays on their feet")
	staff().round(trip, plain, "trip=11, trial=3 3").is(ann, "40 hp, prone").logged("Bo spends an attack getting up")
	d := staff()
	d.sheet(bo).Arms.Size = "S"
	d.sheet(bo).Dex = 13
	d.round(trip, attacking("Press", ""), "trip=9, trial=14 13").needed("Ann: trial of strength", "high, but 14 or under").
		logged("Ann throws Bo down")
}

func TestCriticalsNeedAnEighteenAndAMarginOfFive(t *testing.T) {
	for _, c := range []struct {
		ac, face int
		want     string
	}{{5, 19, "33 hp"}, {5, 17, "36 hp"}, {-3, 20, "36 hp"}, {-2, 20, "33 hp"}} {
		d := newDuel(t).typed(ann, 13, 5).typed(bo, 16, c.ac)
		d.sheet(ann).Str = 16
		d.fence(fmt.Sprintf("attack=%d, damage=3, attack=1", c.face)).is(bo, c.want)
	}
}

func TestAKnockdownDieThatReachesTheSizeCallsForASave(t *testing.T) {
	heavy := func() *testDuel {
		d := newDuel(t).arm(bo, "long sword", "")
		d.Setup.NoKnockdowns = false
		return d
	}
	heavy().fence("attack=1 11, damage=3, knockdown=6").is(ann, "37 hp")
	heavy().fence("attack=1 11, damage=3, knockdown=7, save=11").is(ann, "37 hp")
	heavy().fence("attack=1 11, damage=3, knockdown=7, save=10").is(ann, "37 hp, prone").fence("attack=1").
		needed("Bo: attack with the long sword", "7 or over").is(ann, "37 hp")
}

func TestASecondWeaponAndHeatEachCostToHit(t *testing.T) {
	newDuel(t).arm(ann, "rapier", "dagger").fence("attack=1 1 1").needed(annAttacks, "13 or over").
		needed("Ann: attack with the dagger", "15 or over")
	d := newDuel(t).teach(bo, "Royal Display")
	d.sheet(ann).Armour = "Plate mail"
	d.Setup.HeatHours = 2
	d.fence("attack=1 20, pass=Royal Display, damage=1, save=20").needed(annAttacks, "13 or over").
		needed("Ann: save against paralysis", "15 or over")
}

func TestTheOffHandLeadsWhenTheSwordArmIsUseless(t *testing.T) {
	newDuel(t).twoBlades(ann).inflict(ann, "sword-arm-useless", 0).fence("attack=11, damage=4, attack=1").
		needed("Ann: attack with the dagger", "11 or over").is(bo, "36 hp")
}

func TestDizzinessTakesDexterityFromArmourClassAndTwoWeapons(t *testing.T) {
	d := newDuel(t).twoBlades(ann).inflict(ann, "dizzy", 1)
	must.Equal(t, "AC with DEX 17 down to 13", d.AC(ann, "").Total(), 8)
	d.fence("attack=1 1 1").needed("Ann: attack with the dagger", "13 or over")
	must.Equal(t, "AC with DEX 10 down to 6", newDuel(t).inflict(bo, "dizzy", 1).AC(bo, "").Total(), 6)
}

func TestACriticalHitInjuresOnAFailedSave(t *testing.T) {
	for weapon, severity := range map[string]string{"dagger": "1d6", "rapier": "2d4", "halberd": "2d6"} {
		d := newDuel(t).arm(ann, weapon, "")
		d.Setup.Injuries = true
		d.plot(plain, plain).reply("initiative=1 10")
		for d.Pending.Open[0].Who != "Ann" {
			d.reply("attack=1")
		}
		must.Equal(t, "the severity of a "+weapon, d.reply("attack=18, damage=2, save=10").Pending.Open[0].Dice.String(), severity)
	}
	injuring := func() *testDuel {
		d := newDuel(t)
		d.Setup.Injuries = true
		return d
	}
	injuring().fence("attack=18, damage=3, save=11, attack=1").is(bo, "34 hp")
	injuring().fence("attack=17, damage=3, attack=1").is(bo, "37 hp")
	injuring().fence("attack=18, damage=3, save=10, severity=7, injury=injured, attack=1").is(bo, "34 hp, injured").
		logged("a severity of 7")
	injuring().fence("attack=18, damage=3, save=10, severity=8, injury=sword-arm-useless, attack=1").
		is(bo, "34 hp, sword-arm-useless, rapier dropped")
}

func TestAnUnarmedStyleIsEnoughToReadAFoe(t *testing.T) {
	d := newDuel(t)
	d.reads = true
	d.sheet(ann).Arms = roster.Arms{Skills: []string{"unarmed combat"}}
	d.sheet(bo).Arms = roster.Arms{}
	must.Equal(t, "the ratings", [2]int{d.begin().Fighter(ann).Dueling.Total(), d.Fighter(bo).Dueling.Total()}, [2]int{8, 0})
}

func TestOnlySilverOrMagicHurtsADuelistWhoIsProof(t *testing.T) {
	against := func(nature rules.Nature, silver bool, plus int) *testDuel {
		d := newDuel(t).teach(ann, "Swift Sting")
		d.sheet(bo).Arms.Natures = []rules.Nature{nature}
		d.sheet(ann).Arms.Silver = silver
		d.sheet(ann).Arms.Plus = plus
		return d
	}
	d := against(rules.NeedsSilver, false, 0)
	must.Equal(t, "warnings", d.Setup.Warnings(d.entered, d.set), []string{"Ann cannot hurt Bo without silver."})
	d.fence("attack=19 1").logged("no harm without silver").is(bo, "40 hp")
	against(rules.NeedsSilver, true, 0).fence("attack=11, damage=3, attack=1").is(bo, "37 hp")
	against(rules.NeedsMagic, true, 0).fence("attack=11 1").logged("no harm without magic").is(bo, "40 hp")
	against(rules.NeedsMagic, false, 1).fence("attack=11, damage=3, attack=1").is(bo, "36 hp")
	against(rules.NeedsMagic, false, 0).declare(ann, duel.Declaration{Stunt: d20.LetFall}).fence("aiming=20, save=1 1, STR=20").
		is(bo, "40 hp, buried")
}
