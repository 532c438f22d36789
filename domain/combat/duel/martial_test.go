package duel_test

import (
	"testing"

	"muster/domain/combat/duel"
	"muster/domain/must"
)

// artist gives Ann martial arts, and neither weapon nor armour.
func artist(t *testing.T, skills ...string) *piste {
	p := newPiste(t)
	c := p.sheet(ann)
	c.Armour, c.Arms.Weapon, c.Arms.Proficient, c.Arms.Skills = "", "", nil, skills
	return p
}

// orion gives Ann a martial art with her rapier and mail, in the Orion blade style or in none.
func orion(t *testing.T, skill string, styled bool) *piste {
	p := newPiste(t)
	p.sheet(ann).Arms.Skills = []string{skill}
	if styled {
		p.entered[ann].Styles, p.Setup.Sides[ann].Style = []string{"Orion blade style"}, "Orion blade style"
	}
	return p.begin()
}

func TestMartialPunchesAndKicksHitHarderAndOnceMoreWithoutArmour(t *testing.T) {
	artist(t, "martial punches").fence(11, 3, 1, 11, 3).is(bo, "34 hp")
	p := artist(t, "martial kicks").plot(plain, plain).reply(1, 9, 11, 6, 1, 11).needed("Ann: attack with the foot", "11 or over")
	must.Equal(t, "the extra punch", p.Pending.Open[0].Dice.String(), "1d2")

	p = artist(t, "martial punches", "martial kicks")
	p.sheet(ann).Armour = "Leather"
	p.fence(11, 6, 1).is(bo, "34 hp")
}

func TestTheFreeBlowOfAStyleIsAMartialArtistsKick(t *testing.T) {
	orion(t, "martial kicks", true).fence(1, 1, 11, 6).is(bo, "34 hp")
}

func TestMartialThrowsTripOnDexterityBareHandedOrWithAMartialWeapon(t *testing.T) {
	tripping := duel.Plot{Position: "Duck", Guess: "Press", Attack: "trip"}
	p := artist(t, "martial throws")
	p.sheet(ann).Dex = 14
	p.round(tripping, plain, 11, 8, 3).needed("Ann: trial of strength", "high, but 8 or under").told("Ann throws Bo down")
	orion(t, "martial throws", true).round(tripping, plain, 11, 4, 3, 1).told("Ann throws Bo down")
	refused(t, orion(t, "martial throws", false).SetPlot(ann, tripping), "a pull or trip needs")
}

func TestAMartialBlockCostsNoAttack(t *testing.T) {
	p := artist(t, "martial blocks").begin()
	must.Equal(t, "AC", p.AC(ann, "").Total(), 8)
	p.round(defending("block"), plain, 11, 2, 15, 12).told("Ann blocks the blow of Bo").is(bo, "38 hp")

	p = orion(t, "martial blocks", true)
	must.Equal(t, "AC in mail", p.AC(ann, "").Total(), 5)
	p.round(defending("block"), plain, 11, 4, 15, 12, 1).told("Ann blocks the blow of Bo").is(bo, "36 hp")
	orion(t, "martial blocks", false).round(defending("block"), plain, 15, 12).told("spends the round's one attack on the defence")
}

func TestAMartialArtIsEnoughToReadAFoe(t *testing.T) {
	p := artist(t, "martial kicks")
	p.reads = true
	must.Equal(t, "warnings", p.Setup.Warnings(p.entered, p.set), nil)
	must.Equal(t, "the rating", p.begin().Fighter(ann).Dueling.Total(), 8)
}
