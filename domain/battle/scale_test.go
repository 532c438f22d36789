package battle_test

import (
	"fmt"
	"testing"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/rules"
)

func TestTheScaleFollowsItsSwitchUnlessTheGMGivesOne(t *testing.T) {
	for _, c := range []struct {
		reading              string
		smaller, given, want int
	}{
		{"advised", 150, 0, 1}, {"advised", 151, 0, 2}, {"advised", 412, 0, 5}, {"advised", 413, 0, 6}, {"advised", 1160, 0, 15},
		{"advised", 1160, 1, 1}, {"as-written", 1160, 0, 1}, {"as-written", 1160, 4, 4},
	} {
		f := newField(t, "scale="+c.reading)
		f.units(reds, "100 foot, 9000 AP")
		f.units(blues, fmt.Sprintf("100 foot, %d AP", c.smaller))
		f.Plan.Scale = c.given
		must.Equal(t, fmt.Sprint("the scale for ", c), f.begin().Plan.Scale, c.want)
	}
}

func TestASwitchCanBeSetForOneBattle(t *testing.T) {
	f := newField(t)
	mass := f.muster.Rules.Mass
	f.Plan.Sides[blues].Circumstances = []string{"fortified"}
	must.Fail(t, f.Plan.SetSwitch(mass, "healing", "off"), entity.ErrUnknownName)
	must.Fail(t, f.Plan.SetSwitch(mass, "walls", "twice"), entity.ErrNotOneOf)
	must.Succeed(t, f.Plan.SetSwitch(mass, "circumstances", "roll"))
	must.Succeed(t, f.Plan.SetSwitch(mass, "circumstances", "ap"))
	must.Equal(t, "switches that agree with the campaign's", f.Plan.Switches, nil)
	must.Succeed(t, f.Plan.SetSwitch(mass, "walls", "per-defender"))
	f.begin().wantAP(100, 300)
	must.Hold(t, "the campaign's rules are as they were", !mass.Switches.Has(rules.WallsPerDefender))
}

func TestANewScaleHoldsFromDawn(t *testing.T) {
	f := dusk(t)
	must.Equal(t, "the note as written", f.ScaleNote(f.log), "")
	must.Fail(t, f.Clone().NextDay(battle.Night{Scale: -1}), entity.ErrOutOfRange)
	f.do(f.NextDay(battle.Night{Scale: 3}))
	f.turn("roll=58 50")
	f.wantAP(82-4*3, 64-8*3)
	must.Contain(t, f.ScaleNote(f.log), "scale 1 and then 3")
}

func TestACoursePassesTheNightJustAsTheBattleDoes(t *testing.T) {
	f := dusk(t)
	course := f.Course()
	course.PassNight()
	f.do(f.NextDay(battle.Night{}))
	must.Equal(t, "the morning", course, f.Course())
}
