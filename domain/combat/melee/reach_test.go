package melee_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/d20/d20test"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/must"
)

// ranked has Ann, with some weapon, face Bo, behind whom stands Cy.
func ranked(t *testing.T, weapon string) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.enter(1)
	arm(m.sheet(ann), weapon)
	must.Succeed(t, m.SetRank(true, cy))
	return m
}

func attackOn(foe entity.ID) melee.Order { return melee.Order{Move: melee.Attack, Target: foe} }

func TestOnlyMissilesAndReachWeaponsStrikeTheBackRank(t *testing.T) {
	for weapon, reaches := range map[string]bool{"long sword": false, "": false, "spear": true, "halberd": true, "long bow": true} {
		m := ranked(t, weapon)
		m.round(annFirst)
		must.Equal(t, weapon+" reaches", m.TargetRefusal(m.Fighter(cy)) == "", reaches)
		must.Equal(t, weapon+" is offered", m.choice(attackOn(cy)).Bar == "", reaches)
		m.barred(melee.Order{Move: melee.Grapple, Target: cy}, "Cy stands back")
		m.needs(melee.Order{Move: melee.Lob, Item: "acid", Target: cy}, 6)
		m.needs(attackOn(bo), 6)
	}
}

func TestRanksHoldInASouthSeasMelee(t *testing.T) {
	m := ranked(t, "rapier")
	m.Setup.SetGame(combat.SouthSeasMelee)
	m.round("initiative=1 9 9")
	m.barred(attackOn(cy), "Cy stands back")
	m.barred(melee.Order{Move: d20.Disarm, Target: cy}, "Cy stands back")
	m.barred(melee.Order{Move: melee.Stunt, Item: string(d20.Sand), Target: cy}, "Cy stands back")
	must.Equal(t, "a chandelier's bar", m.choice(melee.Order{Move: melee.Stunt, Item: string(d20.LetFall), Target: cy}).Bar, "")
}

func TestTheBackRankUsesOnlyMissilesAndReachWeapons(t *testing.T) {
	m := ranked(t, "long sword")
	m.sheet(cy).Arms.Proficient = []string{"long sword", "spear"}
	m.round(boFirst)
	m.pass(bo)
	m.barred(attack, "Cy stands back, and can use only")
	m.order(cy, melee.Order{Move: melee.Wield, Item: "spear"}, "")
	m.pass(ann)
	m.round(boFirst)
	m.pass(bo)
	m.needs(attack, 6)
	m.barred(melee.Order{Move: melee.Charge}, "no room to charge")
}

func TestTheBackRankIsOpenOnceNobodyStandsInFront(t *testing.T) {
	for how, open := range map[string]func(m *testMelee){
		"felled":     func(m *testMelee) { m.play(m.Overrule(bo, d20.Ruling{HP: 0}, ""), "") },
		"asleep":     func(m *testMelee) { m.inflict(bo, d20.Asleep, 0) },
		"stood back": func(m *testMelee) { m.play(m.SetRank(true, bo), "") },
		"came forth": func(m *testMelee) { m.play(m.SetRank(false, cy), "") },
	} {
		m := ranked(t, "long sword")
		m.round(annFirst)
		open(m)
		must.Equal(t, how, m.choice(attackOn(cy)).Bar, "")
	}
}

func TestTheGMCanRuleThatAFoeIsWithinReach(t *testing.T) {
	m := ranked(t, "long sword")
	m.round(annFirst)
	o := attackOn(cy)
	o.InReach = true
	m.order(ann, o, "attack=6, damage=3")
	m.hp(cy, 37)
	m.logged("The GM overrules this: Cy stands back")
}

func TestMustersFightersRespectTheRanks(t *testing.T) {
	m := ranked(t, "long sword")
	m.enter(0)
	m.sheet(cy).Arms.Proficient = []string{"long sword", "sling"}
	m.Setup.Entrant(cy).Auto = true
	m.Setup.Entrant(di).Auto = true
	m.round(annFirst)
	m.do(ann, melee.Pass, "attack=6, damage=2")
	m.pass(bo)
	m.round(boFirst)
	m.do(bo, melee.Pass, "attack=1")
	m.logged("Di hits Bo for 2.", "Cy draws the sling.", "Cy misses Di.")
}

func TestThoseOfASideAndSegmentActInAnyOrder(t *testing.T) {
	m := newMelee(t)
	m.enter(0)
	m.enter(0).Dex = 3
	arm(m.sheet(di), "sling")
	m.round(atOnce)
	must.Equal(t, "who else may act", m.OtherActors(), []*melee.Combatant{m.Fighter(cy)})
	d20test.Refused(t, m.ChooseActor(bo), "other side")
	d20test.Refused(t, m.ChooseActor(di), "later segment")
	m.play(m.ChooseActor(cy), "")
	m.do(cy, melee.Attack, "attack=6, damage=2")
	d20test.Refused(t, m.ChooseActor(cy), "no turn left")
	m.pass(ann, bo, di)
	m.turnOf(0)
}

// levitating has Ann, a monk of level 13, rise for some rounds above Bo, who holds a weapon and is about to act.
func levitating(t *testing.T, rounds int, weapon string) *testMelee {
	t.Helper()
	m := newMelee(t).monk(13, "Levitation")
	arm(m.sheet(bo), weapon)
	for range rounds + 1 {
		m.round(boFirst)
		m.pass(bo)
		m.use("Levitation", "")
	}
	m.round(boFirst)
	return m
}

func TestALevitatorIsReachedOnlyByMissilesAndWeaponsThatLong(t *testing.T) {
	for _, c := range []struct {
		weapon  string
		rounds  int
		reaches bool
	}{{"rapier", 0, true}, {"rapier", 1, false}, {"halberd", 1, false}, {"pike", 1, true}, {"pike", 2, false}, {"sling", 3, true}} {
		m := levitating(t, c.rounds, c.weapon)
		must.Equal(t, c.weapon+" reaches", m.choice(attack).Bar == "", c.reaches)
	}
}

func TestALevitatorMustFloatDownToStrike(t *testing.T) {
	m := levitating(t, 2, "rapier")
	for range 2 {
		m.pass(bo)
		m.barred(attack, "feet above Bo")
		m.do(ann, melee.Descend, "")
		m.round(boFirst)
	}
	m.logged("Ann floats down to 13 feet.", "Ann floats down.")
	m.under(ann, d20.Levitating, false)
	m.hp(ann, 40)
	m.needs(attack, 6)
}

func TestAHeavyCrossbowBeginsLoadedAndTakesARoundToLoadAgain(t *testing.T) {
	m := newMelee(t)
	arm(m.sheet(ann), "heavy crossbow")
	// In round 5 Ann holds her fire, and so is still loaded in round 6.
	for _, does := range []string{"shoots", "loads", "shoots", "loads", "holds", "shoots"} {
		m.round(annFirst)
		switch does {
		case "shoots":
			m.do(ann, melee.Attack, "attack=2, damage=1")
		case "loads":
			m.barred(attack, "It takes this round to load")
			m.pass(ann)
		default:
			m.needs(attack, 2)
			m.pass(ann)
		}
		m.pass(bo)
	}
	m.hp(bo, 34)
}

func TestAHeavyCrossbowShootsOnceBySurprise(t *testing.T) {
	m := newMelee(t)
	arm(m.sheet(ann), "heavy crossbow")
	m.Setup.Surprise = melee.SecondSurprised
	m.round("surprise=2")
	m.do(ann, melee.Attack, "attack=2, damage=1")
	m.barred(attack, "to load")
}
