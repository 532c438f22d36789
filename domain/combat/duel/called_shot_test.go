package duel_test

import (
	"fmt"
	"testing"

	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/must"
)

func TestADefenceThatLeavesNoAttackForACalledShotIsWarnedOf(t *testing.T) {
	d := newDuel(t).begin().declare(ann, duel.Declaration{Called: "legs"})
	must.Equal(t, "with no defence", d.WastedShotWarning(ann, defending("none")), "")
	must.Equal(t, "with a parry", d.WastedShotWarning(ann, defending("parry")),
		"That defence leaves Ann no attack for what was declared.")
}

// calling aims Ann at a Bo who is numbed by more than 4, and made useless by 4 hit points.
func calling(t *testing.T, location string) *testDuel {
	d := newDuel(t).twoBlades(bo)
	d.sheet(bo).HP, d.sheet(bo).MaxHP = 16, 16
	d.sheet(bo).Arms.Helm = true
	return d.declare(ann, duel.Declaration{Called: location})
}

func TestBothOfGalaywinsBlows(t *testing.T) {
	d := newDuel(t).arm(ann, "long sword", "").arm(bo, "bastard sword", "")
	thug, galaywin := d.sheet(ann), d.sheet(bo)
	thug.Level = 3
	thug.Str = 17
	thug.TypedAC = new(3)
	thug.HP, thug.MaxHP = 14, 14
	thug.DP, thug.MaxDP = 21, 21
	galaywin.Level = 4
	galaywin.TypedAC = new(-2)
	galaywin.Shield = true
	galaywin.HP, galaywin.MaxHP = 19, 19
	galaywin.DP, galaywin.MaxDP = 2, 36
	galaywin.Str, galaywin.StrPercent = 18, 100
	galaywin.Arms.Specialty = "bastard sword"
	d.declare(ann, duel.Declaration{Called: "sword-arm"}).declare(bo, duel.Declaration{Called: "legs"})
	must.Equal(t, "Galaywin's numbed and useless",
		[2]int{d.Fighter(bo).NumbingDamage(), d.Fighter(bo).CripplingDamage()}, [2]int{14, 5})
	must.Equal(t, "warning", d.CalledShotWarning(ann),
		"To numb Bo a blow must do more than 14, and short of a critical Ann can do at most 9.")
	d.fence("called shot=20, damage=7, called shot=16, damage=7, DEX=1").logged("a natural 20 hits").is(bo, "13 hp")
	d.needed("Bo: called shot with the bastard sword", "14 or over").logged("Legs: numbed").is(ann, "14 hp, leg-numb")
	must.Equal(t, "defence pools", [2]int{d.Fighter(ann).DP, d.Fighter(bo).DP}, [2]int{6, 0})
}

func TestACalledShotHasTheEffectOfItsLocation(t *testing.T) {
	for face, want := range []string{", blind", ", deaf", ", dizzy", "", ", blind, deaf", ", dizzy"} {
		d := calling(t, "head").plot(plain, plain).
			reply(fmt.Sprintf("initiative=1 9, called shot=15, damage=5, rounds=7, effect=%d, attack=1", face+1)).is(bo, "11 hp"+want)
		if face == 3 || face == 5 {
			d.logged("Bo spends an attack getting up")
		}
	}
	calling(t, "sword-arm").fence("called shot=15, damage=4, attack=1 1").is(bo, "12 hp").needed("Ann: initiative", "+5").
		needed("Ann: called shot with the rapier", "15 or over")
	calling(t, "sword-arm").fence("called shot=15, damage=5, rounds=7, attack=1 1").is(bo, "11 hp, sword-arm-numb, rapier dropped")
	calling(t, "off-arm").fence("called shot=15, damage=5, rounds=7, attack=1").is(bo, "11 hp, off-arm-numb, dagger dropped")
	calling(t, "legs").fence("called shot=15, damage=5, rounds=7, DEX=18, attack=1").logged("Bo spends an attack getting up").
		fence("attack=11, damage=3, DEX=18, attack=1").needed("Bo: DEX check to stay up", "17 or under")
	d := calling(t, "stun-points").fence("called shot=15, damage=5, rounds=2, attack=1 1").fence("attack=1 1 1").
		needed(annAttacks, "9 or over").is(bo, "11 hp, winded")
	d.fence("attack=1 1 1").is(bo, "11 hp")
}

func TestANumbingLastsToTheEndOfTheNextRound(t *testing.T) {
	d := calling(t, "stun-points")
	d.Fighter(bo).DP = 2
	d.fence("called shot=15, damage=5, attack=1 1").is(bo, "13 hp, winded").fence("attack=1 1 1").is(bo, "13 hp")
}

func TestOnlyOneAttackARoundIsCalled(t *testing.T) {
	newDuel(t).twoBlades(ann).declare(ann, duel.Declaration{Called: "legs"}).fence("called shot=1, attack=1 1").
		needed("Ann: attack with the dagger", "11 or over")
}

func TestOnlyAWarriorsMediumOrLargeShieldCoversACalledShot(t *testing.T) {
	for _, c := range []struct {
		class, size, called string
		want                int
	}{
		{"fighter", "M", "legs", 4}, {"fighter", "L", "head", 9}, {"fighter", "S", "legs", 5}, {"fighter", "S", "", 4},
		{"cleric", "M", "legs", 5},
	} {
		d := newDuel(t)
		d.sheet(bo).Class = c.class
		d.sheet(bo).Shield = true
		d.sheet(bo).Arms.ShieldSize = c.size
		must.Equal(t, c.class+c.size+c.called, d.begin().AC(bo, c.called).Total(), c.want)
	}
}

func TestAWithdrawalEscapesACalledShotUnlessItIsHindered(t *testing.T) {
	away := duel.Declaration{Stunt: d20.Withdraw}
	calling(t, "head").declare(bo, away).fence("attack=11, damage=5").logged("escapes the called shot").is(bo, "11 hp")
	calling(t, "head").declare(bo, away).plot(plain, plain).answer("initiative=9 1").logged("Ann cannot reach Bo")
	newDuel(t).declare(ann, away).declare(bo, duel.Declaration{Stunt: d20.Overbear}).fence("").logged("Bo cannot reach Ann")
	calling(t, "legs").inflict(bo, "stunned", 0).declare(bo, away).fence("called shot=1").
		needed("Ann: called shot with the rapier", "15 or over")
	newDuel(t).inflict(ann, "prone", 0).declare(ann, away).fence("attack=11, damage=2").is(ann, "38 hp")
}

func TestAUselessLimbRecoversWhenItsDamageIsHealed(t *testing.T) {
	d := calling(t, "stun-points").fence("called shot=15, damage=5, rounds=7, attack=1 1")
	d.succeed(d.Cure(bo, 3))
	described := d.Fighter(bo).Conditions[0].Describe(d.Rules.D20, 2)
	must.Equal(t, "Bo", described, "Struck on a nerve, half speed (+2 to be hit, 7 rounds left, or until 2 hp are healed)")
	d.succeed(d.Cure(bo, 9))
	d.is(bo, "16 hp")
	d20test.Refused(t, d.Cure(bo, 1), "lost no hit points")

	d = calling(t, "stun-points").fence("called shot=15, damage=5, rounds=7, attack=1 1")
	d.succeed(d.Overrule(idOf(bo), d20.Ruling{HP: 16}, ""))
	d.is(bo, "16 hp")

	numbed := calling(t, "stun-points")
	numbed.Fighter(bo).DP = 2
	numbed.fence("called shot=15, damage=5, attack=1 1").succeed(numbed.Cure(bo, 3))
	numbed.is(bo, "16 hp, winded")
}

func TestAStrikeThatTakesTheOneAttackIsSaidToWasteACalledShot(t *testing.T) {
	d := newDuel(t)
	d.entered[ann].Techniques = []string{"Leopard Blow"}
	d.declare(ann, duel.Declaration{Technique: "Leopard Blow", Called: "head"})
	must.Contain(t, d.WastedShotWarning(ann, duel.Plot{Defence: "none", Attack: duel.PlainAttack}), "none for the called shot")
}

func TestACalledShotsHeadlineNamesThePartAndTheEffect(t *testing.T) {
	calling(t, "head").fence("called shot=2, attack=1 1").logged("Ann misses, aiming at the head.\n")
	calling(t, "legs").fence("called shot=15, damage=4, attack=1 1").logged("Ann hits Bo for 4, in the legs.\n")
	calling(t, "head").fence("called shot=15, damage=5, rounds=7, effect=1, attack=1 1").
		logged("Ann hits Bo for 5, and disables the head. Bo: blind.\n")
	d := calling(t, "sword-arm")
	d.Fighter(bo).DP = 2
	d.fence("called shot=15, damage=5, attack=1 1").logged("Ann hits Bo for 5, and numbs the sword arm. Bo drops the rapier.")
}
