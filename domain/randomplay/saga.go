package randomplay

import (
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/saga"
)

func (g gm) openSkirmish() *skirmish.Skirmish {
	return latest(g.Campaign().Skirmishes.AtHand().All(), func(s *skirmish.Skirmish) bool { return s.Phase != combat.Applied })
}

func (g gm) stockSheet() string { return g.Rules().Saga.Gear.Stock[g.IntN(2)].Name }

// arrangeSkirmish sets a character, fresh from a stock sheet, against a group or another such.
func (g gm) arrangeSkirmish() error {
	first, second, err := pickTwo(g, g.fitCharacters())
	if err != nil {
		return g.revive(g.anyone())
	}
	var id entity.ID
	enlist := func(who entity.ID, side skirmish.Side) move {
		return func() error {
			return entity.FirstError(g.StockSagaSheet(who, g.stockSheet()), g.healSagaSheet(who), g.EnterSkirmish(id, skirmish.Entrant{ID: who, Side: side}))
		}
	}
	foe := enlist(second.ID, 1)
	if group := pickID(g, g.Campaign().Groups.All()); group != 0 && g.oneIn(2) {
		foe = func() error { return g.EnterSkirmish(id, skirmish.Entrant{ID: group, Side: 1}) }
	}
	return g.inOneStep(func() (err error) {
		id, err = g.AddFight(combat.Saga, g.Campaign().FightNames().Free("The ambush of "+g.randomName()))
		return err
	}, enlist(first.ID, 0), foe)
}

func (g gm) healSagaSheet(who entity.ID) error {
	return g.EditSagaSheet(who, "health", func(s *saga.Sheet) error { s.Health = saga.Health{}; return nil })
}

func (g gm) advanceSaga() error {
	if patient := latest(g.Campaign().SagaSheets.All(), func(s *saga.Sheet) bool { return s.Pending != nil }); patient != nil {
		return g.AnswerNursing(patient.Character, g.reply(patient.Pending.Open))
	}
	switch s := g.openSkirmish(); {
	case s == nil:
		return g.arrangeSkirmish()
	case s.Pending != nil && g.oneIn(4):
		return g.AnswerFightAndRollRest(s.ID, nil)
	case s.Pending != nil:
		return g.AnswerFight(s.ID, g.reply(s.Pending.Open))
	case s.Phase == combat.Planning:
		if g.BeginFight(s.ID) != nil {
			return g.RemoveFight(s.ID)
		}
		return nil
	case s.Phase == combat.Over:
		return g.ApplyFight(s.ID)
	case g.oneIn(12):
		return g.PlayOutFight(s.ID)
	default:
		return g.GiveOrder(s.ID, s.Proposal())
	}
}

func (g gm) sagaMoves() []move {
	c := g.Campaign()
	who, group, past := pickID(g, c.SagaSheets.All()), pickID(g, c.Groups.All()), pickID(g, c.Skirmishes.All())
	moves := []move{
		func() error { return errorOf(g.RaiseGroup("Grogs of "+g.randomName(), g.stockSheet(), 2+g.IntN(3))) },
		func() error { return g.EditGroup(group, "the training", func(b *saga.Group) { b.Training.Seasons++ }) },
		func() error { return g.RemoveGroup(group) },
		func() error { return g.RemoveSagaSheet(who) },
		func() error { return g.Nurse(who, saga.Care{Minutes: 30, SecondWind: true}) },
		func() error { return g.Nurse(who, saga.Care{Strain: true}) },
		func() error { return g.FinishNursing(who, nil) },
		func() error {
			return g.EditSagaSheet(who, "the sheet", func(s *saga.Sheet) error { tweak(g, &s.Profile); return nil })
		},
		func() error { return g.RemoveFight(past) },
		func() error { return g.RenameFight(past, "The raid of "+g.randomName()) },
	}
	s := g.openSkirmish()
	if s == nil || s.Phase != combat.Fighting {
		return moves
	}
	order := func() error {
		if s.State.Turn == 0 {
			return g.advanceSaga()
		}
		deed := pick(g, s.Deeds(s.Party(s.State.Turn)))
		return g.GiveOrder(s.ID, skirmish.Order{Party: s.State.Turn, Deed: deed, Target: s.Proposal().Target})
	}
	party, fighter := pick(g, s.State.Parties).ID, pick(g, s.State.Fighters).ID
	return append(moves, order, order, order, order, order, order,
		func() error { return g.SetPosition(s.ID, party, tweaked(g, skirmish.Situation{})) },
		func() error { return g.OverruleSkirmisher(s.ID, fighter, tweaked(g, skirmish.Ruling{}), "a curse") },
		func() error {
			return g.OverruleParty(s.ID, party, tweaked(g, skirmish.Stance{Nerve: pick(g, skirmish.Nerves())}), "a horn sounds")
		},
		func() error { return g.PlayOutFight(s.ID) },
		func() error { return g.SetLightAndWeather(s.ID, skirmish.Field{BotchDice: g.IntN(3)}) },
		func() error { return g.PartFight(s.ID, "night falls") },
	)
}
