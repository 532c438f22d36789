package melee_test

import (
	"slices"
	"testing"

	"muster/domain/bestiary"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/event"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func powersOf(tags ...string) roster.AsFoe {
	return (&bestiary.Creature{Tags: tags}).AsFoe(must.Have(rules.Standard()))
}

// withPowers gives Ann so many attacks of her own, each for 1d4, and the powers of some tags of the bestiary's. Cy joins Bo.
func withPowers(t *testing.T, attacks int, tags ...string) *testMelee {
	t.Helper()
	m := newMelee(t)
	m.enter(1)
	arm(m.sheet(ann), "")
	m.sheet(ann).Arms.Natural = slices.Repeat([]dice.Expr{dice.D(4)}, attacks)
	m.sheet(ann).Arms.AsFoe = powersOf(tags...)
	return m
}

func TestAParalysingHitLeavesHelplessWhoeverFailsTheSave(t *testing.T) {
	m := withPowers(t, 2, "paralysis:3d4-turns", "elves-immune")
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=15, damage=2, paralysis=11")
	m.under(bo, d20.Rigid, false)
	m.do(ann, melee.Attack, "attack=15, damage=2, paralysis=10, turns=5")
	m.logged("Bo saves against the paralysis.", "Bo is paralysed.", "through round 51")
	if fate := m.Fighter(bo).Fate; fate != d20.Helpless {
		t.Errorf("Bo is %q", fate)
	}
}

func TestAGhoulsTouchSparesAnElf(t *testing.T) {
	m := withPowers(t, 1, "paralysis:3d4-turns", "elves-immune")
	m.sheet(bo).Arms.Natures = []rules.Nature{rules.Elf}
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=15, damage=2")
	m.logged("Bo is proof against the paralysis.")
}

func TestOnlyTheLastAttackCarriesPoison(t *testing.T) {
	for face, dies := range map[string]bool{"8": true, "9": false} {
		m := withPowers(t, 2, "poison:death-save+2")
		m.round(annFirst)
		m.do(ann, melee.Attack, "attack=15, damage=2")
		m.do(ann, melee.Attack, "attack=15, damage=2, poison="+face)
		if fate := m.Fighter(bo).Fate; (fate == d20.Dead) != dies {
			t.Errorf("after a save of %s, Bo is %q", face, fate)
		}
	}
}

func TestAMildPoisonDoesLessOnASave(t *testing.T) {
	m := withPowers(t, 1, "poison:3d4-or-1d4")
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=15, damage=2, poison=11, poison=3")
	m.hp(bo, 35)
	m.logged("damage from the poison, 1d4")
}

func TestATrollRegeneratesAndRisesAgain(t *testing.T) {
	m := newMelee(t)
	m.enter(1)
	m.sheet(bo).HP = 3
	m.sheet(bo).Arms.AsFoe = powersOf("regenerate:3", "killed-only-by:fire-acid")
	m.round(annFirst)
	m.do(ann, melee.Attack, "attack=15, damage=7")
	m.pass(cy)
	m.hp(bo, -1)
	m.round(annFirst)
	m.pass(ann, cy)
	m.hp(bo, 2)
	m.logged("Bo regenerates 3 hp, and comes round.")
}

func TestATrollBeginsToRegenerateAfterThreeRounds(t *testing.T) {
	m := newMelee(t)
	m.enter(1)
	m.sheet(bo).HP = 10
	m.sheet(bo).Arms.AsFoe = powersOf("regenerate:3", "regenerates-after:3")
	for _, hp := range []int{10, 10, 10, 13, 16} {
		m.round(annFirst)
		m.pass(ann, bo, cy)
		m.hp(bo, hp)
	}
}

func TestAPoisonThatCannotBeReadIsLeftToTheGM(t *testing.T) {
	foe := powersOf("poison:sleep")
	must.Equal(t, "what is played", foe.Poison, roster.Poison{})
	must.Equal(t, "what is owed", foe.OwedOnHit, []string{"poison: sleep"})
}

func TestTheGMIsRemindedOnlyOfPowersThatAreNotPlayed(t *testing.T) {
	m := withPowers(t, 1, "level-drain:1", "paralysis:3d4-turns", "elves-immune", "poison:death", "webs")
	m.round(annFirst)
	hit := &combat.LogEntry{Events: []event.Event{{Kind: d20.Hit, Actor: ann, Target: bo}, {Kind: d20.Missed, Actor: ann, Target: cy}}}
	owed := m.PowersOwed([]*combat.LogEntry{hit, hit})
	if len(owed) != 1 {
		t.Fatalf("owed: %q", owed)
	}
	must.Contain(t, owed[0], "Bo, 2 hits by Ann: a hit drains a level.")
}
