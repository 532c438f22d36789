package duel_test

import (
	"testing"

	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/must"
)

// artist gives Ann martial arts, and neither weapon nor armour.
func artist(t *testing.T, skills ...string) *testDuel {
	d := newDuel(t)
	c := d.sheet(ann)
	c.Armour = ""
	c.Arms.Weapon = ""
	c.Arms.Proficient = nil
	c.Arms.Skills = skills
	return d
}

// orion gives Ann a martial art with her rapier and mail, in the Orion blade style or in none.
func orion(t *testing.T, skill string, styled bool) *testDuel {
	d := newDuel(t)
	d.sheet(ann).Arms.Skills = []string{skill}
	if styled {
		d.entered[ann].Styles = []string{"Orion blade style"}
		d.Setup.Sides[ann].Style = "Orion blade style"
	}
	return d.begin()
}

func TestMartialPunchesAndKicksHitHarderAndOnceMoreWithoutArmour(t *testing.T) {
	artist(t, "martial punches").fence("attack=11, damage=3, attack=1 11, damage=3").is(bo, "34 hp")
	d := artist(t, "martial kicks").plot(plain, plain).reply("initiative=1 9, attack=11, damage=6, attack=1 11").
		needed("Ann: attack with the foot", "11 or over")
	must.Equal(t, "the extra punch", d.Pending.Open[0].Dice.String(), "1d2")

	d = artist(t, "martial punches", "martial kicks")
	d.sheet(ann).Armour = "Leather"
	d.fence("attack=11, damage=6, attack=1").is(bo, "34 hp")
}

func TestTheFreeBlowOfAStyleIsAMartialArtistsKick(t *testing.T) {
	orion(t, "martial kicks", true).fence("attack=1 1 11, damage=6").is(bo, "34 hp")
}

func TestMartialThrowsTripOnDexterityBareHandedOrWithAMartialWeapon(t *testing.T) {
	tripping := duel.Plot{Position: "Duck", Guess: "Press", Attack: "trip"}
	d := artist(t, "martial throws")
	d.sheet(ann).Dex = 14
	d.round(tripping, plain, "trip=11, trial=8 3").needed("Ann: trial of strength", "high, but 8 or under").
		logged("Ann throws Bo down")
	orion(t, "martial throws", true).round(tripping, plain, "trip=11, trial=4 3, attack=1").logged("Ann throws Bo down")
	d20test.Refused(t, orion(t, "martial throws", false).SetPlot(ann, tripping), "a pull or trip needs")
}

func TestAMartialBlockCostsNoAttack(t *testing.T) {
	d := artist(t, "martial blocks").begin()
	must.Equal(t, "AC", d.AC(ann, "").Total(), 8)
	d.round(defending("block"), plain, "attack=11, damage=2, attack=15, block=12").logged("Ann blocks the blow of Bo").
		is(bo, "38 hp")

	d = orion(t, "martial blocks", true)
	must.Equal(t, "AC in mail", d.AC(ann, "").Total(), 5)
	d.round(defending("block"), plain, "attack=11, damage=4, attack=15, block=12, attack=1").logged("Ann blocks the blow of Bo").
		is(bo, "36 hp")
	orion(t, "martial blocks", false).round(defending("block"), plain, "attack=15, block=12").
		logged("spends the round's one attack on the defence")
}

func TestAMartialArtIsEnoughToReadAFoe(t *testing.T) {
	d := artist(t, "martial kicks")
	d.reads = true
	must.Equal(t, "warnings", d.Setup.Warnings(d.entered, d.set), nil)
	must.Equal(t, "the rating", d.begin().Fighter(ann).Dueling.Total(), 8)
}
