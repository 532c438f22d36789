package randomplay

import (
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/desk"
	"muster/domain/entity"
)

func (g gm) openDuel() *duel.Duel {
	c := g.Campaign()
	return latest(c.Duels.Loaded().All(), func(d *duel.Duel) bool { return d.Summary(c.NameOf).Phase != combat.Applied })
}

func (g gm) arrangeDuel() error {
	first, second, err := pickTwo(g, g.fitCharacters())
	if err != nil {
		return g.revive(g.anyone())
	}
	var id entity.ID
	return g.inOneStep(
		g.addFight(&id, combat.SouthSeas, "The affair of "),
		g.teachSomething(first),
		g.nowAndThen(g.outfit(second)),
		func() error { return g.ChooseDuelist(id, 0, first.ID) },
		func() error { return g.ChooseDuelist(id, 1, second.ID) },
		g.nowAndThen(func() error {
			return g.EnterTypedRival(id, 1, pick(g, []string{"a bandit", "Rochefort, fighter 5, rapier"}))
		}),
		func() error { return g.EditDuelSetup(id, func(s *duel.Setup) { s.Terms = pick(g, d20.AllTerms()) }) })
}

func (g gm) advanceDuel() error {
	d := g.openDuel()
	if d == nil {
		return g.arrangeDuel()
	}
	switch phase := d.Summary(g.Campaign().NameOf).Phase; {
	case d.Pending != nil:
		return g.answerFight(d.ID, d.Pending)
	case phase == combat.Planning:
		return g.beginOrRemove(d.ID)
	case d.Stage == duel.Plotting && g.oneIn(3) && g.declare(d) == nil:
		return nil
	case phase == combat.Fighting:
		return g.PlayDuelRound(d.ID, nil)
	}
	return g.ApplyFight(d.ID)
}

// declare has a duelist announce one thing: a pass or a technique that they know, a spare weapon, a called shot or a stunt.
func (g gm) declare(d *duel.Duel) error {
	side := duel.Side(g.IntN(2))
	f := d.Fighter(side)
	declared := pick(g, []duel.Declaration{
		{Pass: pick(g, f.Passes).Name},
		{Pass: d20.NoPass},
		{Technique: pick(g, f.Techniques)},
		{Draw: new(pick(g, f.Spare)).ItemName()},
		{Called: pick(g, d.Rules.Locations).ID},
		{Stunt: pick(g, d20.Stunts()), StuntDetails: g.stuntDetails()},
	})
	return g.Declare(d.ID, side, func(c *duel.Declaration) { *c = declared })
}

func (g gm) duelMoves() []move {
	moves := g.pastFightMoves(pickID(g, g.Campaign().Duels.All()), "The ballad of ")
	d := g.openDuel()
	if d == nil {
		return moves
	}
	if d.Rules == nil {
		return append(moves, func() error {
			return g.EditDuelSetup(d.ID, func(s *duel.Setup) {
				tweak(g, s)
				s.Ground = pick(g, d20.Grounds())
			})
		}, func() error { return g.LeavePlot(d.ID) })
	}
	id := d.ID
	side := duel.Side(g.IntN(2))
	if d.Stage == duel.Over && !g.oneIn(3) {
		return append(g.aftermathMoves(id, pick(g, d.Everyone()).ID),
			func() error { return g.WaitOnDying(id, side, 1) },
			func() error { return g.HealDying(id, side) })
	}
	join := func() error { return g.EnterMelee(id, melee.Side(side), pickID(g, g.fitCharacters())) }
	plot := duel.Plot{Position: pick(g, d.Rules.Positions).Name, Guess: pick(g, d.Rules.Positions).Name}
	playOut := func() error { return g.PlayOutFight(id) }
	return append(moves, playOut, playOut, playOut, join, join, join,
		func() error { return g.LeavePlot(id) },
		func() error { return g.SetPlot(id, side, plot) },
		func() error { return g.declare(d) },
		func() error { return g.Declare(id, side, func(c *duel.Declaration) { tweak(g, c) }) },
		func() error { return g.ChangeStyle(id, side, pick(g, g.Rules().Fencing.Styles).Name) },
		func() error { return g.SetRoundThrownAtTable(id, g.oneIn(2)) },
		func() error { return g.CureDuelist(id, side, 1+g.IntN(8)) },
		func() error { return g.EnterTypedFoes(id, melee.Side(side), "a bandit") },
		func() error { return g.AdjustPlot(id, plot.Guess, "") },
		func() error { return g.OverruleFighter(id, d.Fighter(side).ID, g.randomRuling(), "a potion") },
		func() error { return g.AskAboutPlot(id, pick(g, duel.Aspects())) },
		func() error { return g.GiveAdvantage(id, side, "the high ground") },
		func() error { return g.QuitFight(id, d.Fighter(side).ID, d20.Yielded) },
		func() error { return g.PartFight(id, "the watch arrives") },
		func() error { return g.changeDie(id) },
		func() error { return g.addEffect(id, d.Fighter(side).ID) },
		func() error { return g.stealPass(id) },
	)
}

// DuelInHand plays on until there is a duel with a round to be played, and gives it.
func DuelInHand(d *desk.Desk) (entity.ID, error) {
	p := &driver{gm: newGM(d, 1, uint64(d.History().LastID))}
	p.playUntil(func() bool {
		open := p.openDuel()
		return open != nil && open.Fighting() && open.Pending == nil
	}, p.advanceDuel)
	if p.err != nil {
		return 0, p.err
	}
	return p.openDuel().ID, nil
}
