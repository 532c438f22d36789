package desk_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/must"
	"muster/domain/randomplay"
	"muster/domain/report"
	"muster/domain/roster"
)

func pick[T any](r *rand.Rand, things []T) T { return things[r.IntN(len(things))] }

// randomMove does something that a GM might, sensible or not, but leans toward getting on with the battle.
func (g *game) randomMove(r *rand.Rand) error {
	b := g.battle()
	id := g.ford
	side := battle.Side(r.IntN(2))
	hero := pick(r, g.Campaign().Characters.All()).ID
	on := r.IntN(2) == 0
	face := pick(r, []string{"", "", "1", "3", "101"})
	if r.IntN(5) < 2 {
		switch {
		case b.Pending != nil:
			return g.AnswerBattle(id, ask.Replies{pick(r, b.Pending.Open).Key: face})
		case b.Phase == battle.Closed:
			must.Succeed(g.t, g.Replenish(g.reds))
			must.Succeed(g.t, g.Replenish(g.blues))
			if len(g.Party()) == 0 {
				g.add(g.Campaign().CharacterNames().Unique("Heir"), roster.PC)
			}
			g.ford = g.plan(g.Campaign().BattleNames().Unique("Ford"))
			return nil
		case b.Phase == battle.Planning:
			return g.BeginBattle(id)
		case b.Phase == battle.InAftermath && on:
			return g.ApplyAftermath(id)
		case b.State.Outcome == battle.Ongoing:
			return g.PlayTurn(id)
		}
		return g.ConcludeBattle(id)
	}
	return pick(r, []func() error{
		func() error { return g.PlayDay(id) },
		func() error { return g.AnswerBattleAndRollRest(id, nil) },
		func() error { return g.SetDiceMode(pick(r, ask.Modes())) },
		func() error { return g.SetSwitch("circumstances", pick(r, []string{"ap", "roll"})) },
		func() error {
			return g.EditBattleOrders(id, side, func(o *battle.Orders) { o.Order = pick(r, battle.AllOrders()) })
		},
		func() error { return g.TakeStance(id, hero, pick(r, battle.Stances())) },
		func() error { return g.LeaveFighting(id, hero) },
		func() error { return g.Challenge(id, hero, 0) },
		func() error {
			return g.ResolveEncounter(id, 1+r.IntN(2), battle.FightReport{Result: pick(r, battle.FightResults()), Damage: r.IntN(20)})
		},
		func() error {
			var night battle.Night
			night.Reinforcements[side], _ = g.Reinforcements(pick(r, []string{"", "7 riders, 30 AP"}))
			return g.NextDay(id, night)
		},
		func() error { return g.SlipAway(id, side) },
		func() error { return g.OverruleSide(id, side, r.IntN(4)*40, on, "") },
		func() error { return g.OverruleOutcome(id, pick(r, battle.Outcomes()), "") },
		func() error { return g.OverruleLeader(id, side, hero, "") },
		func() error {
			ruling := battle.HeroRuling{Condition: pick(r, battle.Conditions()), Stance: battle.Heroic, Support: on, HP: 9}
			return g.OverruleHero(id, hero, ruling, "")
		},
		func() error {
			return g.ChangeBattleDice(id, ask.Replies{pick(r, append(b.AmendableDice(), ask.Answer{})).Key: face}, "")
		},
		func() error { return g.SetWoundedCaptured(id, side, on) },
		func() error { return g.CapFoes(id, side, on) },
		func() error { return g.LeaveBehind(id, hero, on) },
		func() error { return g.EditCasualties(id, side, 0, func(t *battle.Troop) { t.Dead = r.IntN(60) }) },
		func() error {
			return errorOf(g.AddUnit(g.blues, army.NewUnit(fmt.Sprint("Band ", r.IntN(3)), 1+r.IntN(9))))
		},
		func() error {
			return g.EditCharacter(hero, "health", infallible(func(c *roster.Character) {
				c.Status = roster.Active
				c.Heal()
			}))
		},
		func() error {
			entrant := battle.Entrant{Character: hero, Side: side, Support: on}
			return g.EditBattlePlan(id, "the characters", func(p *battle.Plan) { p.Enter(entrant) })
		},
		func() error {
			_, err := g.Undo()
			battles := g.Campaign().Battles.All()
			g.ford = battles[len(battles)-1].ID
			return err
		},
	})()
}

// checkBooks fails unless the battle's men and AP add up, and it can be printed.
func (g *game) checkBooks() {
	b := g.battle()
	if b.Phase == battle.Planning {
		return
	}
	for _, s := range battle.Sides() {
		toll := b.Casualties(s)
		// The GM's own casualty figures take the AP with them.
		if b.Aftermath.Decisions.Sides[s].Troops == nil {
			must.Equal(g.t, "AP fielded, less AP lost", toll.AP.Fit(), b.State.Sides[s].AP)
		}
		for _, t := range append(slices.Clone(toll.Troops), toll.AP) {
			if min(t.Dead, t.Wounded, t.Captured, t.Fit()) < 0 {
				g.t.Fatalf("%+v does not add up", t)
			}
		}
	}
	must.Have(report.Battle(b, must.Have(g.BattleLog(b.ID)), report.Copy{}))
}

func TestRandomPlayKeepsTheBooksAndCanBeUndoneAndRedone(t *testing.T) {
	for seed := range uint64(3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			g, r := newGame(t), rand.New(rand.NewPCG(seed, 0))
			start := g.snapshot()
			for _, name := range []string{"Bo", "Cy"} {
				g.add(name, roster.PC)
			}
			for range 150 {
				before := g.Campaign()
				if g.randomMove(r) != nil {
					must.Equal(t, "after a refusal", g.Campaign(), before)
				}
				g.checkBooks()
				must.Succeed(t, randomplay.CheckFigures(g.Desk))
			}
			must.Have(g.AddBattle("The last step"))
			end := g.snapshot()
			g.reopen()
			must.Equal(t, "after reopening", g.snapshot(), end)
			for g.History().Undo != "" {
				must.Have(g.Undo())
			}
			must.Equal(t, "with everything undone", g.snapshot(), start)
			for g.History().Redo != "" {
				must.Have(g.Redo())
			}
			must.Equal(t, "with everything redone", g.snapshot(), end)
		})
	}
}
