package odds_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/battle"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/odds"
	"muster/domain/phrase/phrasetest"
	"muster/domain/roster"
)

// ann is a character in the Reds' ranks; 1 and 2 are the leaders.
const ann entity.ID = 3

// muster has units for the Reds and the Blues, under PCs of CHA 9 and 16 who add 8 and 10 AP.
func muster(units [2]string, switches ...string) battle.PlanInputs {
	m := battle.PlanInputs{Rules: ruleSet(switches...)}
	for i, name := range []string{"Duke", "Warlord", "Ann"} {
		c := roster.New(name, roster.PC)
		c.ID = entity.ID(i + 1)
		c.Level = 4
		c.HP, c.MaxHP = 7, 7
		c.Cha = []int{9, 16, 10}[i]
		m.Characters.Put(&c)
	}
	for s, name := range []string{"Reds", "Blues"} {
		u := phrasetest.Unit(units[s])
		m.Forces[s] = army.Force{Army: &army.Army{Name: name}, Units: []*army.Unit{&u}, Leader: m.Characters.Get(entity.ID(s + 1))}
	}
	return m
}

func planned(plan battle.Plan, m battle.PlanInputs) odds.Matchup {
	return must.Have(odds.Planned(plan, m))
}

// proceed plays whatever a battle waits on, with some faces and then g.
func proceed(t *testing.T, b *battle.Battle, g *dice.Generator, faces ...string) error {
	return b.Proceed(ask.Source{Dice: g, Script: asktest.Script(t, faces...)})
}

func playTurn(t *testing.T, b *battle.Battle, g *dice.Generator, faces ...string) error {
	if err := b.NextTurn(); err != nil {
		return err
	}
	return proceed(t, b, g, faces...)
}

// within is four standard errors of a chance found in n tries.
func within(chance float64, n int) float64 { return 4*math.Sqrt(chance*(1-chance)/float64(n)) + 1e-9 }

func TestTheForecastAgreesWithBattlesFoughtByTheRunner(t *testing.T) {
	const battles = 2000
	outcomes := []battle.Outcome{battle.AttackerWins, battle.DefenderWins, battle.Draw, battle.Nightfall}
	for _, c := range []struct {
		units    [2]string
		scale    int
		switches []string
	}{
		{[2]string{"80 spears", "60 orcs"}, 1, nil},
		{[2]string{"500 spears", "400 orcs"}, 7, []string{"circumstances=roll", "walls=per-defender", "preparation=free"}},
		{[2]string{"290 spears", "300 orcs"}, 3, []string{"ap-on-roll=on"}},
	} {
		plan := battle.Plan{Scale: c.scale}
		plan.Sides[battle.Attacker].Circumstances = []string{"ambush", "elite"}
		start := planned(plan, muster(c.units, c.switches...)).Battle
		must.Succeed(t, start.EditOrders(battle.Defender, func(o *battle.Orders) { o.Order, o.NoRally = battle.Desperate, true }))
		f := forecast(start.Position())
		play := func(g *dice.Generator) (odds.Ending, error) {
			b := start.Clone()
			err := proceed(t, b, g)
			for err == nil && b.State.Outcome == battle.Ongoing {
				err = playTurn(t, b, g)
				b.TakeEntries()
			}
			// The tally's mean of rounds serves for the attacker's AP.
			return odds.Ending{Outcome: slices.Index(outcomes, b.State.Outcome), Rounds: b.State.Sides[battle.Attacker].AP}, err
		}
		tally := must.Have(odds.Estimate(t.Context(), odds.Trial{Outcomes: make([]string, 4), Fights: battles, Play: play}, nil))
		for i, chance := range chances(f) {
			near(t, fmt.Sprint(c.switches, outcomes[i]), tally.Chance(i), chance, within(chance, battles))
		}
		near(t, "the attacker's mean AP", tally.Rounds(), f.Losses[0].MeanLeft(), 2.5*float64(c.scale))
	}
}

func TestAPositionPlaysATurnJustAsTheRunnerDoes(t *testing.T) {
	g := dice.Seeded(3)
	orders := []battle.Order{"", "", "", "", "", battle.Desperate, battle.Desperate, battle.Retreat}
	for range 60 {
		b := planned(battle.Plan{Scale: 2}, muster([2]string{"150 spears", "141 orcs"}, "ap-on-roll=on", "circumstances=roll")).Battle
		must.Succeed(t, proceed(t, b, &g))
		for b.State.Outcome == battle.Ongoing {
			for _, s := range battle.Sides() {
				must.Succeed(t, b.EditOrders(s, func(o *battle.Orders) {
					o.Order = orders[g.Roll(8)-1]
					o.NoRally = g.Roll(4) == 1
					factor := battle.Modifier{Lasting: g.Roll(2) == 1}
					factor.Label, factor.Value = "mud", g.Roll(9)
					o.Modifiers = append(o.Modifiers, factor)
				}))
			}
			from := b.Position()
			must.Succeed(t, playTurn(t, b, &g))
			face := func(key string) int {
				if i := slices.IndexFunc(b.Replay.Answers, func(a ask.Answer) bool { return a.Key == key }); i >= 0 {
					return b.Replay.Answers[i].Total()
				}
				return 0
			}
			after := from.AfterTurn(battle.TurnDice{
				Lead:      from.Edge() + face("attacker/battle") - face("defender/battle"),
				Rally:     [2]int{face("attacker/rally"), face("defender/rally")},
				Desperate: [2]int{face("attacker/desperate"), face("defender/desperate")},
			})
			must.Equal(t, "the position", after, b.Position())
		}
	}
}

func withAnn(t *testing.T, m battle.PlanInputs) *battle.Battle {
	b := planned(battle.Plan{Scale: 1, Entrants: []battle.Entrant{{Character: ann}}}, m).Battle
	must.Succeed(t, proceed(t, b, new(dice.Seeded(0)), "preparation=1"))
	return b
}

func TestStanceRisksMatchTheTableWorkedOut(t *testing.T) {
	b := withAnn(t, muster([2]string{"90 spears", "90 orcs"}))
	normal := odds.StanceRisks(b, *b.Hero(ann))[1]
	// Her side wins or loses 49.5% of the time each. Of her 7 hp, 2d6 take all 21 times in 36 and 3d6 196 in 216.
	// Losing has two rows of each; Deadlocked two of 2d6; Winning none.
	near(t, "death", normal.Death, 0.495*0.2*(21.0/36+196.0/216)+0.01*0.2*21/36, 1e-12)
	near(t, "capture", normal.Capture, 0.495*0.1*0.25, 1e-12)
	near(t, "honours", normal.Honours, 0.495*0.1*0.75, 1e-12)
	near(t, "encounter", normal.Encounter, 0.495*0.1*(0.35+2.75)+0.01*0.1*1.5, 1e-12)
	near(t, "wounds", normal.Wounds, 0.35*(0.495*13+0.01*7+0.495*3), 1e-12)

	b.Hero(ann).LastStance = battle.Heroic
	risks := odds.StanceRisks(b, *b.Hero(ann))
	must.Hold(t, "heroic and normal are open after a heroic turn", len(risks) == 2 && risks[1].Stance == battle.Normal)
	must.Equal(t, "the risks of a leader who rolls no results", odds.StanceRisks(b, *b.Hero(1)), nil)
}

func TestStanceRisksAgreeWithTheRunnerWhenTheDiceProposeTheOrder(t *testing.T) {
	const turns = 1500
	m := muster([2]string{"20 spears", "200 orcs"})
	m.Forces[battle.Attacker].Leader.Kind = roster.NPC
	start := withAnn(t, m)
	g := dice.Seeded(5)
	for _, want := range odds.StanceRisks(start, *start.Hero(ann)) {
		var got odds.StanceRisk
		for range turns {
			b := start.Clone()
			must.Succeed(t, b.TakeStance(ann, want.Stance))
			must.Succeed(t, playTurn(t, b, &g))
			h := b.Hero(ann)
			switch h.Condition {
			case battle.Killed:
				got.Death++
			case battle.Captured:
				got.Capture++
			}
			got.Encounter += float64(len(b.State.Fights))
			got.Wounds += float64(h.Damage)
			got.Foes += float64(h.Foes)
		}
		near(t, string(want.Stance)+" death", got.Death/turns, want.Death, within(want.Death, turns))
		near(t, string(want.Stance)+" capture", got.Capture/turns, want.Capture, within(want.Capture, turns))
		near(t, string(want.Stance)+" encounter", got.Encounter/turns, want.Encounter, within(want.Encounter, turns))
		near(t, string(want.Stance)+" wounds", got.Wounds/turns, want.Wounds, 0.5)
		near(t, string(want.Stance)+" foes", got.Foes/turns, want.Foes, 0.3)
	}
}

func TestEachOrderIsTriedAgainstTheEnemysAsItStands(t *testing.T) {
	p := dawn(400, 300)
	p.Turn = 4
	p.Sides[battle.Defender].Order = battle.Retreat
	forecasts := must.Have(odds.ForecastOrders(t.Context(), p))
	// No turn can destroy either side, so a retreat decides the day.
	for i, want := range [][4]float64{{1}, {1}, {0, 0, 1}, {0, 0, 0, 1}, {0, 0, 0, 1}, {1}} {
		wantChances(t, forecasts[i].Forecast, want, 1e-9)
	}
}

func TestTheShortfallIsTheLeastThatEvensTheFight(t *testing.T) {
	plan := battle.Plan{Scale: 1}
	short := must.Have(planned(plan, muster([2]string{"60 spears", "10 ogres, 30 AP"})).Shortfall(t.Context()))
	must.Hold(t, "the Blues need ogres", short.Side == battle.Defender && len(short.Units) == 1 && short.Units[0].Unit == "ogres")
	lead := func(men, ap int) float64 {
		p := planned(plan, muster([2]string{"60 spears", fmt.Sprintf("%d ogres, %d AP", 10+men, 30+3*men)})).Position()
		p.Sides[battle.Defender].AP += ap
		f := forecast(p)
		return f.Wins[battle.Attacker] - f.Wins[battle.Defender]
	}
	men := short.Units[0].Men
	must.Hold(t, "no fewer men would do", lead(men, 0) <= 0.005 && lead(men-1, 0) > 0.005)
	must.Hold(t, "no less AP would do", lead(0, short.AP) <= 0.005 && lead(0, short.AP-1) > 0.005)
}

func TestTheOddsHistoryFollowsTheLogThroughOverrulesAndNights(t *testing.T) {
	b := planned(battle.Plan{Scale: 1}, muster([2]string{"102 spears", "86 orcs"})).Battle
	g := dice.Seeded(0)
	must.Succeed(t, proceed(t, b, &g, "preparation=1"))
	must.Succeed(t, playTurn(t, b, &g, "roll=60 40", "rally=1 20"))
	must.Succeed(t, b.OverruleSide(battle.Defender, 70, false, ""))
	overruled := forecast(b.Position())
	must.Succeed(t, b.EditOrders(battle.Attacker, func(o *battle.Orders) { o.Order = battle.Retreat }))
	must.Succeed(t, playTurn(t, b, &g, "roll=50 50", "rally=1 1"))
	must.Succeed(t, b.NextDay(battle.Night{}))
	var log []*battle.Entry
	for _, e := range b.TakeEntries() {
		log = append(log, &e)
	}
	moments := odds.BattleHistory(b, log)
	want := [][2]float64{{0.218065620567, 0.373799964957}, overruled.Wins, {0, 1}, forecast(b.Position()).Wins}
	must.Equal(t, "moments", len(moments), len(want))
	for i, m := range moments {
		near(t, m.Entry.Text+" attacker", m.Wins[0], want[i][0], 1e-11)
		near(t, m.Entry.Text+" defender", m.Wins[1], want[i][1], 1e-11)
	}
}
