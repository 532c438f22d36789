package battle_test

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/roster"
)

// counts lists the dead, wounded, captured and fit of each troop.
func counts(troops ...battle.Troop) (all [][4]int) {
	for _, t := range troops {
		all = append(all, [4]int{t.Dead, t.Wounded, t.Captured, t.Fit()})
	}
	return all
}

// bloodied has the Reds lose 23 of 100 AP and the Blues, 60 men in three units, 45 of 200.
func bloodied(t *testing.T, o battle.Outcome) *field {
	f := newField(t)
	f.units(blues, "30 foot, 30 AP", "20 bows, 20 AP", "10 horse, 150 AP")
	f.begin().turn("roll=95 50")
	f.end(o)
	return f
}

func TestLostAPBecomesTheSameShareOfMenByLargestRemainder(t *testing.T) {
	f := bloodied(t, battle.AttackerWins)
	// 13.5 men round to 14, shared as 7, 4.67 and 2.33. A quarter, rounded up, is 4 wounded.
	must.Equal(t, "Blues", counts(f.Casualties(blues).Troops...), [][4]int{{5, 2, 0, 23}, {4, 1, 0, 15}, {1, 1, 0, 8}})
	must.Equal(t, "Blue AP", counts(f.Casualties(blues).AP), [][4]int{{33, 12, 0, 155}})
	must.Equal(t, "Reds", counts(f.Casualties(reds).Men()), [][4]int{{11, 12, 0, 77}})
}

func TestASideWithAnyAPLeftKeepsAManFit(t *testing.T) {
	f := newField(t)
	f.units(blues, "4 champions, 100 AP")
	f.begin().turn("roll=100 1")
	f.wantAP(60, 1)
	must.Equal(t, "men in the field", f.MenLeft(blues).Total(), 1)
	f.end(battle.DefenderWins)
	must.Equal(t, "Blues", counts(f.Casualties(blues).Men()), [][4]int{{1, 2, 0, 1}})
}

func TestWithNoVictorHalfOfBothSidesLossesAreWounded(t *testing.T) {
	for _, o := range []battle.Outcome{battle.Draw, battle.Nightfall} {
		f := bloodied(t, o)
		must.Equal(t, string(o), counts(f.Casualties(reds).Men(), f.Casualties(blues).Men()), [][4]int{{11, 12, 0, 77}, {7, 7, 0, 46}})
	}
}

func TestTheGMSaysWhetherTheWoundedAreCaptured(t *testing.T) {
	f := bloodied(t, battle.AttackerWins)
	f.do(f.SetWoundedCaptured(blues, true))
	toll := f.Aftermath.Result.Sides[blues]
	must.Equal(t, "men and AP", counts(toll.Men(), toll.AP), [][4]int{{10, 0, 4, 46}, {33, 0, 12, 155}})
}

func TestTheGMMayEditCasualtiesUpToThoseWhoWereThere(t *testing.T) {
	f := bloodied(t, battle.AttackerWins)
	f.do(f.EditCasualties(blues, 2, func(t *battle.Troop) { t.Dead = 9 }))
	must.Equal(t, "Blues", counts(f.Aftermath.Result.Sides[blues].Men()), [][4]int{{18, 4, 0, 38}})
	must.Tell(t, f.EditCasualties(blues, 2, func(t *battle.Troop) { t.Captured = 1 }), "horse had only 10 men, and cannot lose 11")
	must.Fail(t, f.EditCasualties(blues, 0, func(t *battle.Troop) { t.Dead = -1 }), entity.ErrOutOfRange)
	must.Fail(t, f.EditCasualties(blues, 3, func(*battle.Troop) {}), entity.ErrOutOfRange)
}

func TestEarlierDaysLossesAreAdded(t *testing.T) {
	f := dusk(t)
	f.do(f.NextDay(battle.Night{}))
	f.turn("roll=100 1")
	f.do(f.Conclude())
	// The Reds had 10 dead and 8 wounded, and lose 50 more; the Blues had 21 and 15, and lose their last 64.
	must.Equal(t, "men", counts(f.Casualties(reds).Men(), f.Casualties(blues).Men()), [][4]int{{35, 33, 0, 32}, {69, 31, 0, 0}})
}

func TestATallyAboveTheEnemysLossesIsFlaggedAndCanBeCapped(t *testing.T) {
	f := newField(t)
	ann, bo := f.fighter("Ann", reds), f.fighter("Bo", reds)
	f.begin().turn("roll=56 50", "result=9", "foes=8", "wounds=1", "result=9", "foes=4", "wounds=1")
	f.end(battle.Draw)
	must.Equal(t, "boast", f.FoeTallyWarning(reds), "The attacker's characters claim 12 foes, but the enemy lost 6 men.")
	must.Equal(t, "XP uncapped", f.award(ann).XP.Total(), 72)
	f.do(f.CapFoes(reds, true))
	must.Equal(t, "XP capped", [2]int{f.award(ann).XP.Total(), f.award(bo).XP.Total()}, [2]int{36, 18})
}

func TestSupportRollsOnceAsRetreatingOnlyIfBeatenAndEarnsNoXP(t *testing.T) {
	f := newField(t)
	ann := f.supporter("Ann", reds)
	f.begin().turn("roll=40 50")
	f.end(battle.DefenderWins, "result=7", "foes=6", "wounds=5")
	must.Equal(t, "hit points and XP", [2]int{f.award(ann).HP, f.award(ann).XP.Total()}, [2]int{35, 0})

	f = newField(t)
	f.supporter("Ann", reds)
	f.begin().end(battle.Draw)
}

func TestVictoriousSupportHasFivePerCentALevelOfHonours(t *testing.T) {
	for honours, rolls := range [][]string{0: {"support=21"}, 1: {"support=20", "honours=19"}} {
		f := newField(t)
		ann := f.supporter("Ann", reds)
		f.begin().end(battle.AttackerWins, rolls...)
		must.Equal(t, "honours and XP", [2]int{len(f.award(ann).Honours), f.award(ann).XP.Total()}, [2]int{honours, 0})
	}
}

func TestThoseOnTheirFeetLeaveWithABeatenArmyUnlessLeftBehind(t *testing.T) {
	f := newField(t)
	ann, bo := f.fighter("Ann", reds), f.fighter("Bo", blues)
	f.begin().end(battle.DefenderWins)
	must.Equal(t, "status", f.award(ann).Status, roster.Active)
	f.do(f.LeaveBehind(ann.ID, true), "Captured!=19")
	must.Equal(t, "status when left", f.award(ann).Status, roster.Captive)
	f.do(f.LeaveBehind(ann.ID, false))
	f.do(f.LeaveBehind(ann.ID, true))
	must.Equal(t, "status by the same die", f.award(ann).Status, roster.Captive)
	must.Fail(t, f.LeaveBehind(bo.ID, true), battle.ErrForbidden)
	must.Fail(t, f.FreeCaptive(ann.ID, true), battle.ErrForbidden)
}

func TestVictorsMayFreeTheirCaptives(t *testing.T) {
	f := newField(t)
	ann := f.fighter("Ann", reds)
	f.begin().rule(ann, func(r *battle.HeroRuling) { r.Condition = battle.Captured })
	f.end(battle.AttackerWins, "Captured!=17")
	must.Equal(t, "loose ends", f.LooseEnds(reds), []string{"Ann waits on a ransom of 4,000 gp."})
	f.do(f.FreeCaptive(ann.ID, true))
	must.Equal(t, "status", f.award(ann).Status, roster.Active)
	must.Equal(t, "loose ends", f.LooseEnds(reds), nil)
}

func TestAClosedBattleTakesNoMoreDecisions(t *testing.T) {
	f := bloodied(t, battle.Draw)
	f.do(f.Close())
	refusals := []error{f.Close(), f.Conclude(), f.NextTurn(), f.OverruleSide(reds, 1, false, ""), f.SetWoundedCaptured(reds, true)}
	for _, err := range refusals {
		must.Fail(t, err, battle.ErrWrongTime)
	}
}
