package randomplay

import (
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
)

func (g gm) openMelee() *melee.Melee {
	return latest(g.Campaign().Melees.Loaded().All(), func(f *melee.Melee) bool { return f.Stage != melee.Applied })
}

// arrangeMelee sets up two against one, or one against one.
func (g gm) arrangeMelee() error {
	first, second, err := pickTwo(g, g.fitCharacters())
	if err != nil {
		return g.revive(g.anyone())
	}
	side := []entity.ID{first.ID}
	if third := pickID(g, g.fitCharacters()); third != first.ID && third != second.ID {
		side = append(side, third)
	}
	var id entity.ID
	return g.inOneStep(
		g.addFight(&id, combat.OSRIC, "The brawl of "),
		func() error { return g.EnterMelee(id, 0, side...) },
		func() error { return g.EnterMelee(id, 1, second.ID) })
}

func (g gm) advanceMelee() error {
	switch f := g.openMelee(); {
	case f == nil:
		return g.arrangeMelee()
	case f.Pending != nil:
		return g.answerFight(f.ID, f.Pending)
	case f.Stage == melee.Planning:
		return g.beginOrRemove(f.ID)
	case f.Stage == melee.Over:
		return g.ApplyFight(f.ID)
	case f.Stage == melee.Ready:
		return g.StartMeleeRound(f.ID)
	case g.oneIn(2):
		return g.GiveMeleeOrder(f.ID, melee.Order{Move: melee.Attack, Target: g.pickFighter(f.Targets())})
	default:
		return g.PlayOutRound(f.ID)
	}
}

func (g gm) pickFighter(among []*melee.Combatant) entity.ID {
	if c := pick(g, among); c != nil {
		return c.ID
	}
	return 0
}

func (g gm) meleeMoves() []move {
	moves := g.pastFightMoves(pickID(g, g.Campaign().Melees.All()), "The scuffle of ")
	f := g.openMelee()
	if f == nil {
		return moves
	}
	if !f.Running() {
		return append(moves, func() error {
			return g.EditMeleeSetup(f.ID, func(s *melee.Setup) { s.Surprise = pick(g, melee.Surprises()) })
		})
	}
	id := f.ID
	who := g.pickFighter(f.On(melee.Side(g.IntN(2))))
	playOut := func() error { return g.PlayOutFight(id) }
	order := func() error {
		o := tweaked(g, melee.Order{Target: g.pickFighter(f.Targets())})
		choice := pick(g, slices.DeleteFunc(f.Choices(o), func(c melee.Choice) bool { return c.Bar != "" && !g.oneIn(8) }))
		o.Move, o.Item = choice.Move, choice.Item
		return g.GiveMeleeOrder(id, o)
	}
	return append(moves, playOut, playOut, playOut, order, order, order, order, order, order,
		func() error { return g.SetHabits(id, who, tweaked(g, melee.Habits{})) },
		func() error { return g.SetRank(id, g.oneIn(2), who) },
		func() error { return g.ChooseActor(id, g.pickFighter(f.OtherActors())) },
		func() error { return g.OverruleFighter(id, who, g.randomRuling(), "a spell") },
		func() error {
			return g.ApplyHazard(id, melee.Hazard{Kind: pick(g, melee.HazardKinds()), Who: who, Figure: 10})
		},
		func() error { return g.EnterMelee(id, 1, g.anyone()) },
		func() error { return g.changeDie(id) },
		func() error { return g.QuitFight(id, who, d20.Yielded) },
		func() error { return g.SpareDying(id, who, g.oneIn(2)) },
		func() error { return g.PartFight(id, "the roof falls in") },
	)
}
