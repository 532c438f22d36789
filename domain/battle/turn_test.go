package battle_test

import (
	"testing"

	"muster/domain/battle"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/must"
)

func TestTheLoserLosesTheGapAndTheWinnerHalfRoundedUp(t *testing.T) {
	f := newField(t).begin()
	f.turn("roll=62 41")
	f.wantAP(89, 79)
	must.Equal(t, "the log", f.Account(f.log[1]), []string{"Reds lost 11 AP, leaving 89.", "Blues lost 21 AP, leaving 79."})
	must.Equal(t, "its working", f.Working(f.log[1]), []string{
		"Reds: rolled 62; lost 21 gap - 10 as winner = 11, leaving 89 AP.",
		"Blues: rolled 41; lost 21 gap, leaving 79 AP.",
	})
}

func TestEqualTotalsCostNothingAndRestoreMorale(t *testing.T) {
	f := led(t)
	f.turn("roll=52 50", "rally=20 20")
	f.turn("roll=30 30")
	f.wantAP(107, 106)
	f.wantDemoralised(false, false)
}

func TestADesperateAttackAddsThreeAndCostsADieThatIsNeverHalved(t *testing.T) {
	f := led(t)
	f.order(reds, battle.Desperate)
	f.turn("roll=57 40", "rally=1 20", "desperate=5")
	f.wantAP(108-5-5, 108-20)

	f.order(blues, battle.Desperate)
	f.turn("roll=50 49", "desperate=6")
	must.Equal(t, "lead", f.lastTurn().Lead(reds), 0)
	f.wantAP(98, 88-6)
}

func TestScaleMultipliesEachLossAfterHalving(t *testing.T) {
	f := newField(t)
	f.Plan.Scale = 4
	f.begin().order(reds, battle.Desperate)
	f.turn("roll=52 50", "desperate=2")
	f.wantAP(100-4*(3+2), 100-4*5)
}

func TestAGMsModifierLastsOneTurnUnlessLasting(t *testing.T) {
	f := newField(t).begin()
	f.do(f.EditOrders(reds, func(o *battle.Orders) {
		o.Modifiers = []battle.Modifier{
			{Term: explain.Term{Label: "sun", Value: 4}},
			{Term: explain.Term{Label: "hill", Value: 1}, Lasting: true},
		}
	}))
	for _, want := range []int{55, 51} {
		f.turn("roll=50 45")
		must.Equal(t, "the Reds' total", f.lastTurn().Sides[reds].Total.Total(), want)
	}
	must.Fail(t, f.EditOrders(reds, func(o *battle.Orders) { o.Order = "charge" }), entity.ErrNotOneOf)
}

func TestARetreatIsThreeOffTheRollAndLosesWhateverTheDice(t *testing.T) {
	f := newField(t).begin()
	f.order(blues, battle.Retreat)
	f.turn("roll=40 63")
	f.wantAP(80, 90)
	f.wantOutcome(battle.AttackerWins)
	must.Equal(t, "verdict", f.Verdict(), "Reds drove Blues from the field in turn 1.")
	must.Fail(t, f.NextTurn(), battle.ErrWrongTime)
}

func TestThreeDeadlocksMustRunTogetherToDraw(t *testing.T) {
	f := newField(t).begin()
	f.turn("roll=10 10")
	f.turn("roll=10 10")
	f.turn("roll=11 10")
	f.turn("roll=10 12")
	f.turn("roll=10 10")
	f.wantOutcome(battle.Ongoing)
	f.turn("roll=10 10")
	f.wantOutcome(battle.Draw) // and not nightfall, although it is the sixth turn
}

func TestTheOrderOfEndings(t *testing.T) {
	const fight, flee = battle.Attack, battle.Retreat
	for name, c := range map[string]struct {
		ap     [2]int
		orders [2]battle.Order
		roll   string
		want   battle.Outcome
	}{
		"both destroyed":                   {[2]int{5, 5}, [2]battle.Order{fight, flee}, "roll=90 10", battle.Draw},
		"the turn's winner destroyed":      {[2]int{5, 100}, [2]battle.Order{fight, fight}, "roll=90 10", battle.DefenderWins},
		"destroyed by a retreating enemy":  {[2]int{5, 100}, [2]battle.Order{fight, flee}, "roll=10 90", battle.DefenderWins},
		"destroyed while both retreat":     {[2]int{100, 5}, [2]battle.Order{flee, flee}, "roll=90 10", battle.AttackerWins},
		"both retreat":                     {[2]int{99, 99}, [2]battle.Order{flee, flee}, "roll=60 50", battle.Draw},
		"a retreat in the third deadlock":  {[2]int{99, 99}, [2]battle.Order{flee, fight}, "roll=53 50", battle.DefenderWins},
		"the last point lost at nightfall": {[2]int{100, 10}, [2]battle.Order{fight, fight}, "roll=60 50", battle.AttackerWins},
		"one point left at nightfall":      {[2]int{100, 11}, [2]battle.Order{fight, fight}, "roll=60 50", battle.Nightfall},
	} {
		t.Run(name, func(t *testing.T) {
			f := newField(t).begin()
			f.State.Turn, f.State.Deadlocks = 5, 2
			for _, s := range battle.Sides() {
				f.State.Sides[s].AP = c.ap[s]
				f.order(s, c.orders[s])
			}
			f.turn(c.roll)
			f.wantOutcome(c.want)
		})
	}
}

func TestAPStopsAtZero(t *testing.T) {
	f := newField(t)
	f.units(blues, "60 foot")
	f.begin().turn("roll=100 1")
	f.wantAP(50, 0)
}
