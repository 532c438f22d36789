package randomplay

import (
	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
)

func (g gm) openBattle() *battle.Battle {
	return latest(g.Campaign().Battles.Loaded().All(), func(b *battle.Battle) bool { return b.Phase != battle.Closed })
}

// planBattle sets up a battle between two rested armies, with up to six heroes.
func (g gm) planBattle(attacker, defender *army.Army, heroes []*roster.Character) (id entity.ID, err error) {
	err = g.inOneStep(
		func() (err error) {
			id, err = g.AddBattle(g.Campaign().BattleNames().Unique("The field of " + g.randomName()))
			return err
		},
		func() error { return g.Replenish(attacker.ID) },
		func() error { return g.Replenish(defender.ID) },
		func() error { return g.ChooseArmy(id, battle.Attacker, attacker.ID) },
		func() error { return g.ChooseArmy(id, battle.Defender, defender.ID) },
		func() error {
			return g.EditBattlePlan(id, "the characters", func(p *battle.Plan) {
				for _, hero := range heroes[:min(6, len(heroes))] {
					if hero.ID != attacker.Leader && hero.ID != defender.Leader {
						p.Enter(battle.Entrant{Character: hero.ID, Side: battle.Attacker})
					}
				}
			})
		})
	return id, err
}

func (g gm) planAnyBattle() error {
	attacker, defender, err := pickTwo(g, g.Campaign().Armies.All())
	if err != nil {
		return g.addArmy()
	}
	heroes := g.fitCharacters()
	return errorOf(g.planBattle(attacker, defender, heroes[g.IntN(max(1, len(heroes)-5)):]))
}

func (g gm) advanceBattle() error {
	b := g.openBattle()
	switch {
	case b == nil:
		return g.planAnyBattle()
	case b.Pending != nil && g.oneIn(4):
		return g.AnswerBattleAndRollRest(b.ID, nil)
	case b.Pending != nil:
		return g.AnswerBattle(b.ID, g.reply(b.Pending.Open))
	case b.Phase == battle.Planning && g.oneIn(4):
		// A refused change leaves the set-up as it was, to begin next time.
		_ = g.changeFielded(b.ID)
		return nil
	case b.Phase == battle.Planning:
		if g.BeginBattle(b.ID) != nil {
			return g.RemoveBattle(b.ID)
		}
		return nil
	case b.Phase == battle.InAftermath:
		return g.ApplyAftermath(b.ID)
	case b.State.Outcome == battle.Ongoing:
		return g.PlayTurn(b.ID)
	}
	return g.ConcludeBattle(b.ID)
}

func (g gm) battleMoves() []move {
	past := pickID(g, g.Campaign().Battles.All())
	moves := []move{
		func() error { return g.RemoveBattle(past) },
		func() error { return g.RenameBattle(past, "The rout of "+g.randomName()) },
		func() error { return g.SetBattleNotes(past, "Sung of by "+g.randomName()) },
		func() error { return g.AddBattleNote(past, "Was seen with "+g.randomName()) },
		func() error { return g.AddBattlePassage(past, "", "The crows followed "+g.randomName()+".") },
		func() error {
			return g.SetBattlePassages(past, battle.Passages{Opening: "It rained on " + g.randomName() + "."})
		},
		func() error {
			return g.SetPlayersSide(past, pick(g, []*battle.Side{nil, new(battle.Attacker), new(battle.Defender)}))
		},
	}
	b := g.openBattle()
	if b == nil {
		return moves
	}
	id := b.ID
	side := pick(g, []battle.Side{battle.Attacker, battle.Defender})
	on := g.oneIn(2)
	hero := pick(g, b.Plan.Entrants).Character
	playDay := func() error { return g.PlayDay(id) }
	return append(moves, playDay, playDay, playDay, playDay, g.planAnyBattle,
		func() error { return g.EndNow(id) },
		func() error { return g.changeFielded(id) },
		func() error {
			return g.EditBattleOrders(id, side, func(o *battle.Orders) { o.Order = pick(g, battle.AllOrders()) })
		},
		func() error { return g.TakeStance(id, hero, pick(g, battle.Stances())) },
		func() error { return g.LeaveFighting(id, hero) },
		func() error { return g.Challenge(id, hero, 0) },
		func() error {
			return g.ResolveEncounter(id, 1+g.IntN(2), battle.FightReport{Result: pick(g, battle.FightResults()), Damage: g.IntN(20)})
		},
		func() error {
			return g.PlayEncounter(id, 1+g.IntN(2), pick(g, []combat.Game{combat.OSRIC, combat.SouthSeas}), 0)
		},
		func() error { return errorOf(g.OpenEncounter(id, 1+g.IntN(2), combat.OSRIC, 0)) },
		func() error { return g.PlayDayLeavingFights(id) },
		func() error { return g.PlayDayUntilDanger(id) },
		func() error { return g.PlayEncounters(id) },
		func() error { return g.LeaveEncounterForLater(id, 1+g.IntN(2)) },
		func() error { return g.WaiveEncounter(id, 1+g.IntN(2)) },
		func() error { return g.NextDay(id, battle.Night{Scale: g.IntN(4)}) },
		func() error { return g.SetBattleScale(id, g.IntN(4)) },
		func() error {
			sw := pick(g, g.Rules().Mass.Switches)
			return g.SetBattleSwitch(id, sw.Name, pick(g, sw.Choices).Value)
		},
		func() error { return g.HandOutKit(id) },
		func() error { return g.EnterParty(id, side) },
		func() error { return g.FreeCaptive(id, hero, on) },
		func() error { return g.NameItem(pick(g, g.UnnamedItems()), pick(g, loot)) },
		func() error {
			unit := pickID(g, g.Campaign().Fielded(b.Plan.Sides[side]).Units)
			return g.EditUnit(unit, "the count", infallible(func(u *army.Unit) { u.SetFull(u.Full/2 + 1) }))
		},
		func() error {
			return g.ChooseCaptiveFate(id, pick(g, b.State.Heroes).ID, pick(g, battle.CaptiveFates()))
		},
		func() error {
			militia, err := g.Reinforcements("40 militia, 60 AP")
			if err != nil {
				return err
			}
			healing := []battle.Healing{{Hero: hero, HP: 9}}
			return g.NextDay(id, battle.Night{Reinforcements: [2]army.Force{militia}, Healing: healing})
		},
		func() error {
			return g.EditBattlePlan(id, "the ground", func(p *battle.Plan) {
				p.Sides[side].Circumstances = []string{pick(g, g.Rules().Mass.Circumstances).ID}
				p.Sides[side].Modifiers = []explain.Term{{Label: "mud", Value: -2}}
			})
		},
		func() error {
			return g.EditBattleOrders(id, side, func(o *battle.Orders) {
				o.NoRally = on
				o.Modifiers = []battle.Modifier{{Term: explain.Term{Label: "a fireball", Value: 10}, Lasting: g.oneIn(2)}}
			})
		},
		func() error {
			ruling := battle.HeroRuling{Condition: pick(g, battle.Conditions()), Stance: pick(g, battle.Stances()), HP: 5}
			return g.OverruleHero(id, hero, tweaked(g, ruling), "as agreed")
		},
		func() error { return g.Parley(id) },
		func() error { return g.CapFoes(id, side, on) },
		func() error { return g.EditCasualties(id, side, 0, func(t *battle.Troop) { t.Captured++ }) },
		func() error { return g.OverruleXP(id, hero, 50, "a fine speech") },
		func() error { return g.SlipAway(id, side) },
		func() error { return g.OverruleSide(id, side, g.IntN(4)*40, on, "") },
		func() error { return g.OverruleOutcome(id, pick(g, battle.Outcomes()), "by decree") },
		func() error { return g.OverruleLeader(id, side, hero, "") },
		func() error {
			return g.ChangeBattleDice(id, ask.Replies{pick(g, b.AmendableDice()).Key: "1"}, "misread")
		},
		func() error { return g.SetWoundedCaptured(id, side, on) },
		func() error { return g.LeaveBehind(id, hero, on) },
	)
}
