package duel_test

import (
	"testing"

	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/duel"
	"muster/domain/must"
)

func styled(t *testing.T, style, main, off string) *testDuel {
	d := newDuel(t).arm(ann, main, off)
	d.entered[ann].Styles = []string{style}
	d.Setup.Sides[ann].Style = style
	return d
}

func TestAStyleAddsToItsManoeuvreOnlyWhenThatWorks(t *testing.T) {
	for _, c := range []struct {
		style, weapon string
		plot, against duel.Plot
		with, without string
	}{
		{"Sword Cities fencing", "rapier", attacking("Stand Fast", "feint"), attacking("Stand Fast", "riposte"), "9", "11"},
		{"Majenkan knife fighting", "dagger", attacking("Stand Fast", "riposte"), attacking("Slide Left", "outside"), "11", "11"},
		{"Mintaran dueling", "sai", attacking("Press", "close"), plain, "8", "8"},
		{"Northern smashing style", "battle axe", attacking("Jump", "smash"), defending("parry"), "11", "10"},
		{"Dwarven style", "long sword", attacking("Jump", "wild"), plain, "8", "8"},
		{"Hobgoblin pole style", "spear", attacking("Stand Fast", "feint"), attacking("Stand Fast", "riposte"), "9", "11"},
	} {
		need := func(foe duel.Plot) string {
			d := styled(t, c.style, c.weapon, "").plot(c.plot, foe).reply("initiative=1 9")
			for d.Pending.Open[0].Who != "Ann" {
				d.reply("attack=1")
			}
			return d.Pending.Open[0].Hint
		}
		must.Equal(t, c.style, need(c.against), c.with+" or over")
		must.Equal(t, c.style+" against a plain plot", need(plain), c.without+" or over")
	}
	styled(t, "Dwarven style", "long sword", "").round(attacking("Jump", "wild"), defending("block"), "attack=1, block=1").
		needed("Ann: attack with the long sword", "10 or over")
	styled(t, "Mintaran dueling", "rapier", "").round(attacking("Press", "close"), plain, "attack=1 1").
		needed(annAttacks, "10 or over")
}

func TestOrionsFreeBlowIsLostToAShieldPunch(t *testing.T) {
	d := styled(t, "Orion blade style", "long sword", "")
	d.sheet(ann).Shield = true
	d.round(attacking("Stand Fast", "shield-punch"), plain, "attack=1 1").needed("Ann: attack with the fist", "")
}

func TestAStyleCanBeDroppedAndTakenUpByItsOtherName(t *testing.T) {
	d := styled(t, "Sword Cities fencing", "rapier", "main-gauche").begin()
	d.succeed(d.ChangeStyle(ann, ""))
	d.fence("attack=1 1 1").needed(annAttacks, "13 or over").succeed(d.ChangeStyle(ann, "sword isles dueling"))
	d.fence("attack=1 1 1").needed(annAttacks, "11 or over")
}

func TestAFreePunchCannotDisarm(t *testing.T) {
	plot := duel.Plot{Position: "Stand Fast", Guess: "Press", Defence: "block", Attack: "disarm"}
	styled(t, "Orion blade style", "long sword", "").round(plot, plain, "attack=11, damage=2, attack=1, block=1").is(bo, "38 hp")
}

func TestEachStyleTakesOnlyItsWeapons(t *testing.T) {
	for style, weapons := range map[string][2][]string{
		"Sword Cities fencing":    {{"rapier", "sabre", "main-gauche"}, {"long sword", "dagger"}},
		"Majenkan knife fighting": {{"dagger", "sai", "jitte"}, {"rapier", "hatchet"}},
		"Mintaran dueling":        {{"jo", "sai", "rapier"}, {"horseman's pick", "quarterstaff", "hand axe"}},
		"Orion blade style":       {{"long sword", "bastard sword"}, {"battle axe", "dagger"}},
		"Northern smashing style": {{"claymore", "maul", "battle axe"}, {"long sword", "halberd"}},
		"Dwarven style":           {{"warhammer", "footman's pick", "two-handed sword", "scimitar"}, {"hatchet", "rapier"}},
		"Hobgoblin pole style":    {{"quarterstaff", "bo stick", "spear", "naginata"}, {"halberd", "club"}},
		"Drakarian pole style":    {{"quarterstaff", "military fork"}, {"long spear", "rapier"}},
	} {
		for _, weapon := range weapons[0] {
			styled(t, style, weapon, "").begin()
		}
		for _, weapon := range weapons[1] {
			d := styled(t, style, weapon, "")
			d.sheet(ann).Arms.Plus = 1
			d20test.Refused(t, d.Begin(d.entered, d.set, ""), "Ann wields a "+weapon)
		}
	}
	d := styled(t, "Dwarven style", "scimitar", "")
	d.sheet(ann).Arms.Proficient = nil
	d20test.Refused(t, d.Begin(d.entered, d.set, ""), "needs proficiency")
	d20test.Refused(t, newDuel(t).begin().ChangeStyle(ann, "Mintaran dueling"), "has not learned")
}

func TestTheTwoWeaponStyleCombinesOnlyWithSomeDuelingStyles(t *testing.T) {
	for style, want := range map[string]int{"": 0, "Majenkan knife fighting": 0, "Mintaran dueling": 1, "Sword Cities fencing": -2} {
		d := newDuel(t).arm(ann, "main-gauche", "dagger")
		d.sheet(ann).Arms.Skills = []string{"two-weapon style"}
		d.entered[ann].Styles = []string{style}
		d.Setup.Sides[ann].Style = style
		_, toHit := d.begin().Fighter(ann).AttackLine(d.Rules, false)
		must.Equal(t, style, toHit.Total(), want)
	}
}

func TestTheSetUpNamesAShieldAHorseAndATechniqueThatMustBeLeft(t *testing.T) {
	d := newDuel(t).twoBlades(ann)
	d.sheet(ann).Shield = true
	d.sheet(ann).Arms.Mount = "heavy"
	d.entered[ann].Techniques = []string{"Tiger Style"}
	must.Equal(t, "the warnings", d.Setup.Warnings(d.entered, d.set), []string{
		"With both hands full, Ann will be without the shield.", "On the plot, Ann will be without the horse.",
		"Tiger Style needs no weapon, and Ann holds a rapier.",
	})
}
