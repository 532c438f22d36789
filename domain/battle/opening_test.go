package battle_test

import (
	"fmt"
	"testing"

	"muster/domain/battle"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/roster"
)

func TestEachCircumstanceCountsOnceAnArmy(t *testing.T) {
	for id, modifier := range map[string]int{
		"unfavourable-terrain": -2, "favourable-terrain": 2, "very-favourable-terrain": 3, "home-territory": 2,
		"hatred": 1, "recruits": -1, "veterans": 1, "elite": 3, "hungry": -2, "demoralised": -2,
		"ambush": 5, "encampment": 2, "aerial-attack": 3, "scouted": 1, "battle-plans": 2,
		"fortified": 2, "well-fortified": 3, "heavy-fortification": 5,
	} {
		f := newField(t)
		must.Succeed(t, f.EditPlan(f.muster.Rules.Mass, func(p *battle.Plan) { p.Sides[blues].Circumstances = []string{id, id} }))
		must.Equal(t, id, f.begin().State.Sides[blues].AP, 100+modifier)
	}
}

func TestMarkingACircumstanceDropsItsRivals(t *testing.T) {
	m := newField(t).muster.Rules.Mass
	side := battle.SidePlan{Circumstances: []string{"recruits", "scouted"}}
	side.SetCircumstance(m, must.Have(m.Circumstance("elite")), true)
	must.Equal(t, "circumstances", side.Circumstances, []string{"scouted", "elite"})
}

func TestOddsAreTheAttackersAloneAndCountCastersAndLeader(t *testing.T) {
	f := newField(t)
	f.units(reds, "48 foot")
	f.muster.Forces[reds].Army.Casters = []int{3}
	f.leader(reds, roster.NPC)
	f.units(blues, "25 foot")
	f.fighter("Ann", blues)
	f.begin().wantAP(48+3+8+1, 25)
}

// siege has the Reds at 3:1 (+3) with siege engines (+4), against 100 veterans (+1) in a heavy fortification (+5).
func siege(t *testing.T, scale int, switches ...string) *field {
	f := newField(t, switches...)
	f.units(reds, "300 foot")
	f.Plan.Scale = scale
	f.Plan.Sides[reds].Modifiers = []explain.Term{{Label: "siege engines", Value: 4}}
	f.Plan.Sides[blues].Circumstances = []string{"veterans", "heavy-fortification"}
	return f.begin()
}

func TestCircumstancesWallsAndScale(t *testing.T) {
	for _, c := range []struct {
		scale      int
		switches   []string
		ap, onRoll [2]int
	}{
		{1, nil, [2]int{307, 106}, [2]int{}},
		{3, nil, [2]int{321, 118}, [2]int{}},
		{3, []string{"walls=per-defender"}, [2]int{321, 603}, [2]int{}},
		{3, []string{"circumstances=roll"}, [2]int{300, 100}, [2]int{7, 6}},
		{3, []string{"circumstances=roll", "walls=per-defender"}, [2]int{300, 600}, [2]int{7, 1}},
		{3, []string{"ap-on-roll=on"}, [2]int{321, 118}, [2]int{107, 39}},
	} {
		t.Run(fmt.Sprint(c.scale, c.switches), func(t *testing.T) {
			f := siege(t, c.scale, c.switches...)
			f.wantAP(c.ap[0], c.ap[1])
			f.turn("roll=50 50")
			for s, side := range f.lastTurn().Sides {
				must.Equal(t, "total", side.Total.Total(), 50+c.onRoll[s])
			}
		})
	}
}

func TestAnArmyStartsWithAtLeastOnePoint(t *testing.T) {
	f := newField(t)
	f.units(reds, "3 foot")
	f.begin().wantAP(1, 100)
}

func TestATurnLastsAMinuteForTenMenInStepsOfFive(t *testing.T) {
	for heads, want := range map[int]int{26: 5, 50: 5, 51: 10, 71: 10, 100: 10, 1001: 105} {
		f := newField(t)
		f.units(reds, fmt.Sprint(heads-25, " foot"))
		f.units(blues, "25")
		must.Equal(t, fmt.Sprint("minutes for ", heads), f.begin().Opening.Minutes.Total(), want)
	}
}

func TestPreparationUsesUpDaylightUnlessFree(t *testing.T) {
	for _, c := range []struct {
		preparation string
		d3, turns   int
	}{{"counts", 1, 6}, {"counts", 2, 5}, {"counts", 3, 4}, {"free", 3, 6}} {
		f := newField(t, "preparation="+c.preparation)
		f.do(f.Begin(f.muster, ""), face("preparation", c.d3))
		for range c.turns {
			f.turn("roll=51 50")
		}
		f.wantOutcome(battle.Nightfall)
	}
}

func TestASetUpThatCannotBeFoughtSaysWhy(t *testing.T) {
	for cause, spoil := range map[string]func(*field){
		"choose an army for the defender": func(f *field) { f.muster.Forces[blues].Army = nil },
		"Reds has nobody fit to fight":    func(f *field) { f.units(reds) },
		"cannot lead both armies":         func(f *field) { f.muster.Forces[blues].Leader = f.leader(reds, roster.NPC) },
		"is dead, and cannot lead Reds":   func(f *field) { f.leader(reds, roster.NPC).Status = roster.Dead },
		"cannot fight against it":         func(f *field) { f.enter(f.leader(reds, roster.PC), blues) },
		"Ann has no hit points left":      func(f *field) { f.fighter("Ann", reds).HP = 0 },
		"has already begun":               func(f *field) { f.begin() },
	} {
		f := newField(t)
		spoil(f)
		must.Tell(t, f.Begin(f.muster, ""), cause)
	}
	for cause, edit := range map[string]func(*battle.Plan){
		"cannot fight itself":   func(p *battle.Plan) { p.Sides[blues].Army = p.Sides[reds].Army },
		"the scale must be":     func(p *battle.Plan) { p.Scale = -1 },
		`did you mean "ambush"`: func(p *battle.Plan) { p.Sides[reds].Circumstances = []string{"ambsh"} },
	} {
		f := newField(t)
		must.Tell(t, f.EditPlan(f.muster.Rules.Mass, edit), cause)
	}
	f := newField(t).begin()
	must.Fail(t, f.EditPlan(f.Rules, func(*battle.Plan) {}), battle.ErrWrongTime)
}

func TestAModifierIsReadWithItsFigureFirstOrLast(t *testing.T) {
	for text, want := range map[string]explain.Term{
		"+2 thick fog": {Label: "thick fog", Value: 2}, "mud -1": {Label: "mud", Value: -1}, "3": {Label: "GM's modifier", Value: 3},
	} {
		must.Equal(t, text, must.Have(battle.ReadModifier(text)), want)
	}
	for _, text := range []string{"", "fog", "0 fog", "5000 fog"} {
		_, err := battle.ReadModifier(text)
		must.Tell(t, err, "modifier")
	}
}
