package randomplay

import (
	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/saga"
)

func (g gm) openSkirmish() *skirmish.Skirmish {
	return latest(g.Campaign().Skirmishes.Loaded().All(), func(s *skirmish.Skirmish) bool { return s.Phase != combat.Applied })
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
			return runAll(
				func() error { return g.StockSagaSheet(who, g.stockSheet()) },
				func() error { return g.editSagaSheet(who, "health", func(s *saga.Sheet) { s.Health = saga.Health{} }) },
				func() error { return g.EnterSkirmish(id, skirmish.Entrant{ID: who, Side: side}) })
		}
	}
	foe := enlist(second.ID, 1)
	if group := pickID(g, g.Campaign().Groups.All()); group != 0 && g.oneIn(2) {
		foe = func() error { return g.EnterSkirmish(id, skirmish.Entrant{ID: group, Side: 1}) }
	}
	return g.inOneStep(g.addFight(&id, combat.Saga, "The ambush of "), enlist(first.ID, 0), foe)
}

func (g gm) editSagaSheet(who entity.ID, what string, edit func(*saga.Sheet)) error {
	return g.EditSagaSheet(who, what, infallible(edit))
}

// patient is a saga sheet on which a roll waits, or nil.
func (g gm) patient() *saga.Sheet {
	return latest(g.Campaign().SagaSheets.All(), func(s *saga.Sheet) bool { return s.Pending != nil })
}

func (g gm) advanceSaga() error {
	if patient := g.patient(); patient != nil {
		return g.AnswerSagaCare(patient.Character, g.reply(patient.Pending.Open))
	}
	switch s := g.openSkirmish(); {
	case s == nil:
		return g.arrangeSkirmish()
	case s.Pending != nil:
		return g.answerFight(s.ID, s.Pending)
	case s.Phase == combat.Planning:
		return g.beginOrRemove(s.ID)
	case s.Phase == combat.Over:
		return g.ApplyFight(s.ID)
	case g.oneIn(12):
		return g.PlayOutFight(s.ID)
	default:
		return g.GiveSkirmishOrder(s.ID, s.Proposal())
	}
}

func (g gm) sagaMoves() []move {
	c := g.Campaign()
	who := pickID(g, c.SagaSheets.All())
	group := pickID(g, c.Groups.All())
	past := pickID(g, c.Skirmishes.All())
	moves := []move{
		func() error { return errorOf(g.RaiseGroup("Grogs of "+g.randomName(), g.stockSheet(), 2+g.IntN(3))) },
		func() error { return g.EditGroup(group, "the training", func(b *saga.Group) { b.Training.Seasons++ }) },
		func() error { return errorOf(g.AddGroup("Friends of "+g.randomName(), who)) },
		func() error { return g.RemoveGroup(group) },
		func() error { return g.RemoveSagaSheet(who) },
		func() error { return g.GiveSagaCare(who, saga.Care{Minutes: 30, SecondWind: true}) },
		func() error { return g.GiveSagaCare(who, saga.Care{Strain: true}) },
		func() error { return g.AnswerSagaCareAndRollRest(who, nil) },
		func() error { return g.editSagaSheet(who, "the sheet", func(s *saga.Sheet) { tweak(g, &s.Profile) }) },
	}
	moves = append(moves, g.pastFightMoves(past, "The raid of ")...)
	s := g.openSkirmish()
	if s == nil {
		return moves
	}
	moves = append(moves,
		func() error { return g.RaiseSkirmishers(s.ID, skirmish.Side(g.IntN(2)), g.stockSheet(), 2, g.oneIn(2)) },
		func() error {
			return g.EditSkirmishSetup(s.ID, func(setup *skirmish.Setup) { tweak(g, &setup.Field) })
		})
	if s.Phase != combat.Fighting {
		return moves
	}
	order := func() error {
		if s.State.Turn == 0 {
			return g.advanceSaga()
		}
		deed := pick(g, s.Deeds(s.Party(s.State.Turn)))
		return g.GiveSkirmishOrder(s.ID, skirmish.Order{Party: s.State.Turn, Deed: deed, Target: s.Proposal().Target})
	}
	party := pick(g, s.State.Parties).ID
	fighter := pick(g, s.State.Fighters).ID
	return append(moves, order, order, order, order, order, order,
		func() error { return g.SetPosition(s.ID, party, tweaked(g, skirmish.Situation{})) },
		func() error {
			return g.OverruleSkirmisher(s.ID, fighter, tweaked(g, skirmish.FighterRuling{}), "a curse")
		},
		func() error {
			return g.OverruleParty(s.ID, party, tweaked(g, skirmish.PartyRuling{Nerve: pick(g, skirmish.Nerves())}), "a horn sounds")
		},
		func() error {
			return g.edit(fighter, "the status", func(c *roster.Character) { c.Status = pick(g, roster.Statuses()) })
		},
		func() error { return g.PlayOutFight(s.ID) },
		func() error { return g.SetLightAndWeather(s.ID, skirmish.Field{BotchDice: g.IntN(3)}) },
		func() error { return g.PartFight(s.ID, "night falls") },
	)
}
