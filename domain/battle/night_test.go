package battle_test

import (
	"testing"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/roster"
)

// dusk leaves the Reds at 79 AP and the Blues, demoralised, at 58.
func dusk(t *testing.T) *field {
	f := newField(t).begin()
	f.turn("roll=92 50")
	f.do(f.OverruleOutcome(battle.Nightfall, ""))
	return f
}

func TestAQuarterOfTheDaysWoundedReturnNextMorning(t *testing.T) {
	f := dusk(t)
	must.Equal(t, "returning Blues", f.ReturningAP(blues).Total(), 6)
	f.do(f.NextDay(battle.Night{}))
	f.wantAP(79+3, 58+6) // a quarter of 11 and of 21 wounded, rounded up
	f.wantDemoralised(false, false)
	must.Equal(t, "day and turn", [2]int{f.State.Day, f.State.Turn}, [2]int{2, 0})
	must.Equal(t, "Blues", f.State.Sides[blues].Troops[0],
		battle.Troop{Unit: 4, Name: "foot", Started: 100, StartAP: 100, Dead: 21, Wounded: 15})

	f.turn("roll=58 50")
	f.do(f.OverruleOutcome(battle.Nightfall, ""))
	f.do(f.NextDay(battle.Night{}))
	f.wantAP(82-4+1, 64-8+1)
}

func TestABeatenSideHasFewerWoundedToReturn(t *testing.T) {
	f := newField(t).begin()
	f.order(blues, battle.Retreat)
	f.turn("roll=87 50")
	f.do(f.NextDay(battle.Night{}))
	f.wantAP(80+3, 60+3)
}

func TestDeadlocksAndStanceStreaksStartAfreshEachDay(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	f.begin().stance(ann, battle.Cautious)
	for range 3 {
		f.turn("roll=50 50", "result=5")
	}
	f.do(f.NextDay(battle.Night{}))
	must.Equal(t, "exit", f.WayOut(f.Hero(ann.ID)), "")
	f.stance(ann, battle.Heroic)
	f.turn("roll=50 50", "result=2", "honours=100")
	f.wantOutcome(battle.Ongoing)
}

func TestReinforcementsBringUnitsAndCastersButNoLeadership(t *testing.T) {
	f := dusk(t)
	allies := army.Force{
		Army:  &army.Army{ID: 99, Name: "Greens", Casters: []int{5}},
		Units: []*army.Unit{new(army.NewUnit("militia", 40))}, Leader: f.character("Captain", roster.NPC),
	}
	must.Fail(t, f.Clone().NextDay(battle.Night{Reinforcements: [2]army.Force{allies, allies}}), battle.ErrForbidden)
	must.Fail(t, f.Clone().NextDay(battle.Night{Reinforcements: [2]army.Force{f.muster.Forces[blues]}}), battle.ErrForbidden)
	f.do(f.NextDay(battle.Night{Reinforcements: [2]army.Force{blues: allies}}))
	f.wantAP(82, 64+45)
	must.Equal(t, "Blues left", f.MenLeft(blues).Total(), 64+41)
	must.Equal(t, "AP fielded", f.FieldedAP(blues), 145)
}

func TestTheGMMayHealCharactersOvernight(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	f.begin().turn("roll=50 50", "result=1", "wounds=6 6")
	f.do(f.OverruleOutcome(battle.Nightfall, ""))
	must.Tell(t, f.Clone().NextDay(battle.Night{Healing: []battle.Healing{{Hero: ann.ID, HP: 41}}}), "from 28 to 40")
	f.do(f.NextDay(battle.Night{Healing: []battle.Healing{{Hero: ann.ID, HP: 35}}}))
	must.Equal(t, "hit points", f.Hero(ann.ID).HP, 35)
}

func TestParleyIsADrawAndSlippingAwayADefeatWithNoRout(t *testing.T) {
	f := dusk(t)
	f.do(f.Parley())
	f.wantOutcome(battle.Draw)
	must.Equal(t, "phase", f.Phase, battle.InAftermath)

	f = dusk(t)
	f.do(f.SlipAway(blues))
	must.Equal(t, "verdict", f.Verdict(), "Reds held the field when Blues slipped away in the night.")
	must.Equal(t, "wounded Blues", f.Casualties(blues).Men().Wounded, 21)
}

func TestNightWaitsForTheDaysEndAndNeedsTwoArmies(t *testing.T) {
	f := newField(t)
	f.units(blues, "60 foot")
	f.begin()
	must.Fail(t, f.NextDay(battle.Night{}), battle.ErrWrongTime)
	must.Fail(t, f.Conclude(), battle.ErrWrongTime)
	f.turn("roll=100 1")
	must.Fail(t, f.NextDay(battle.Night{}), battle.ErrForbidden)
	must.Fail(t, f.Parley(), battle.ErrForbidden)
}
