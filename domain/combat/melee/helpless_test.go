package melee_test

import (
	"testing"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
)

// withSleeper is a melee at Cy's turn, in which Ann has just put Bo to sleep.
func withSleeper(t *testing.T, game combat.Game) *testMelee {
	t.Helper()
	m := withCaster(t, game, "magic-user", 1)
	m.monster(bo, "1")
	m.annLeads()
	m.order(ann, cast("sleep"), "how many=4")
	return m
}

func on(move melee.Move, target entity.ID) melee.Order {
	return melee.Order{Move: move, Target: target}
}

func TestASleeperIsOutOfTheFightAndIsSlainBoundOrStruckWithNoRoll(t *testing.T) {
	for _, game := range []combat.Game{combat.OSRIC, combat.SouthSeasMelee} {
		for move, want := range map[melee.Move]d20.Fate{melee.Slay: d20.Dead, melee.Bind: d20.Bound, melee.Attack: ""} {
			m := withSleeper(t, game)
			must.Equal(t, "the likeliest target", m.LikeliestTarget().ID, di)
			m.barred(on(melee.Slay, di), "Di is not helpless")
			m.order(cy, on(move, bo), "")
			m.meets(bo, want)
			if move == melee.Attack {
				m.hp(bo, 32)
			}
		}
	}
}

func TestOneAttackMakesTwoBlowsAtTheHelplessAndNoneAtAnyoneElse(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "fighter", 1).annLeads()
	m.inflict(bo, "held", 5)
	m.pass(ann)
	m.order(cy, at(bo), "")
	m.barred(at(di), "Only a second blow at a helpless foe")
	m.order(cy, at(bo), "")
	m.hp(bo, 24)
	m.turnOf(di)
}

func TestASideWithOnlyTheHelplessLeftHasLostUntilOneWakes(t *testing.T) {
	m := withSleeper(t, combat.OSRIC)
	m.inflict(di, "held", 2)
	must.Equal(t, "the verdict", m.Verdict(), "Ann and Cy overcame Bo and Di in round 1.")
	must.Succeed(t, m.Slay(bo))
	m.play(m.Overrule(di, d20.Ruling{HP: 40, Remove: []string{"held"}}, ""), "")
	must.Hold(t, "the fight goes on", m.Fighting())
}

func TestASleeperComesBackWhenWokenOrWhenTheSpellEnds(t *testing.T) {
	m := withSleeper(t, combat.OSRIC)
	m.pass(cy)
	m.order(di, melee.Order{Move: melee.Wake, Item: "Bo"}, "")
	m.meets(bo, "")

	m = withSleeper(t, combat.OSRIC)
	for range 4 {
		m.pass(cy, di)
		m.meets(bo, d20.Helpless)
		m.annLeads().pass(ann)
	}
	m.pass(cy, di)
	m.meets(bo, "")
}

func TestAnEffectOfTheGMsOwnCountsInEachRollAndCountsDown(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "fighter", 1).annLeads()
	chant := d20.OwnEffect{Label: "War chant", ToHit: 2, Damage: 3, AC: -1, Saves: 4}
	must.Fail(t, m.Clone().AddEffect(chant, 0, []entity.ID{cy}), entity.ErrOutOfRange)
	must.Fail(t, m.Clone().AddEffect(chant, 2, nil), d20.ErrNotAllowed)
	m.play(m.AddEffect(chant, 2, []entity.ID{ann, cy}), "")
	m.pass(ann)
	m.order(cy, at(bo), "attack=4, damage=1")
	m.order(bo, at(cy), "attack=6")
	m.play(m.ApplyHazard(melee.Hazard{Kind: melee.SavingThrow, Who: cy}), "saving throw=7")
	m.logged("4 + 2 War chant = 6", "1 long sword + 3 War chant = 4", "- 1 War chant", "7 + 4 War chant = 11, needing 11, made")
	m.pass(di)
	must.Equal(t, "Cy's row", m.States(m.Fighter(cy)),
		[]string{"War chant (+2 to hit, +3 damage, AC better by 1, +4 to saves, 1 round left)"})
	m.annLeads().pass(ann, cy, bo, di)
	must.Equal(t, "Cy's conditions", len(m.Fighter(cy).Conditions), 0)
}

func TestAHazardTakesSeveralWithOneRollOfDamage(t *testing.T) {
	m := withCaster(t, combat.OSRIC, "fighter", 1).annLeads()
	breath := melee.Hazard{Kind: melee.SavingThrow, Save: 3, Dice: dice.D(20), Who: bo, Others: []entity.ID{di}}
	m.play(m.ApplyHazard(breath), "Bo: saving throw=1, Di: saving throw=20, damage=9")
	m.logged("The save is against breath.", "Bo fails the save and takes 9 damage. Di makes the save and takes 4 damage.")
}
