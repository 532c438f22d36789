package school_test

import (
	"fmt"
	"testing"

	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/school"
)

func TestSlotsGoByGroupAndLevel(t *testing.T) {
	levels := [...]int{1, 2, 3, 4, 6, 8, 12}
	for class, slots := range map[string][len(levels)]int{
		"fighter": {7, 7, 9, 9, 11, 11, 15}, "paladin": {7, 7, 9, 9, 11, 11, 15},
		"cleric": {6, 6, 7, 8, 9, 10, 13}, "kung-fu-monk": {6, 6, 7, 8, 9, 10, 13},
		"thief": {5, 5, 5, 7, 7, 9, 11}, "magic-user": {5, 5, 6, 6, 8, 8, 11},
	} {
		for i, level := range levels {
			// The rapier takes one.
			must.Equal(t, fmt.Sprint(class, level), classed(t, class, level).FreeSlots().Total(), slots[i]-1)
		}
	}
}

func TestPassesStylesAndSkillsTakeASlotButTechniquesDoNot(t *testing.T) {
	p := member(t, force, "Dwarven style", "Iron Shirt")
	p.Sheet.Arms.Skills = []string{"tumbling"}
	p.wantSlots(5)
}

func TestATypedNumberOfSlotsGrowsWithLevelsAndTheBarSaysWhen(t *testing.T) {
	p := member(t)
	must.Succeed(t, p.SetFreeSlots(0))
	for _, r := range []school.Request{
		on(school.Begin, force), on(school.RecordKnown, force), on(school.StartWith, force),
		on(school.Begin, "Dwarven style"), {Act: school.Begin, Tier: 1},
	} {
		p.barred(r, "the next comes at level 6")
	}
	p.levelUp()
	p.levelUp()
	p.wantSlots(2)
	must.Fail(t, p.SetFreeSlots(-1), entity.ErrOutOfRange)
}

func TestTheLastSlotSpentDuringACourseLeavesThePassWaiting(t *testing.T) {
	p := member(t)
	must.Succeed(t, p.SetFreeSlots(1))
	p.do(on(school.Begin, force))
	p.do(on(school.Begin, "Dwarven style"))
	p.wait(30, "learning=1")
	p.want(force, school.AwaitingSlot)
	p.wantSlots(0)
	p.do(on(school.StrikeOut, "Dwarven style"))
	p.want(force, school.Mastered)
	p.wantSlots(0)
}
