package randomplay

import (
	"math/rand/v2"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/desk"
	"muster/domain/entity"
)

func (g gm) openDuel() *duel.Duel {
	c := g.Campaign()
	return latest(c.Duels.AtHand().All(), func(d *duel.Duel) bool { return d.Summary(c.NameOf).Phase != combat.Applied })
}

func (g gm) arrangeDuel() error {
	first, second, err := pickTwo(g, g.fitCharacters())
	if err != nil {
		return g.revive(g.anyone())
	}
	var id entity.ID
	return g.inOneStep(
		func() (err error) {
			id, err = g.AddFight(combat.SouthSeas, g.Campaign().FightNames().Free("The affair of "+g.randomName()))
			return err
		},
		func() error { return g.ChooseDuelist(id, 0, first.ID) },
		func() error { return g.ChooseDuelist(id, 1, second.ID) },
		func() error { return g.Rearrange(id, func(s *duel.Setup) { s.Terms = pick(g, duel.AllTerms()) }) })
}

func (g gm) advanceDuel() error {
	d := g.openDuel()
	if d == nil {
		return g.arrangeDuel()
	}
	switch phase := d.Summary(g.Campaign().NameOf).Phase; {
	case d.Pending != nil && g.oneIn(4):
		return g.AnswerFightAndRollRest(d.ID, nil)
	case d.Pending != nil:
		return g.AnswerFight(d.ID, g.reply(d.Pending.Open))
	case phase == combat.Planning:
		if g.BeginFight(d.ID) != nil {
			return g.RemoveFight(d.ID)
		}
		return nil
	case phase == combat.Fighting:
		return g.PlayRound(d.ID, nil)
	}
	return g.ApplyFight(d.ID)
}

func (g gm) duelMoves() []move {
	past := pickID(g, g.Campaign().Duels.All())
	moves := []move{
		func() error { return g.RemoveFight(past) },
		func() error { return g.RenameFight(past, "The ballad of "+g.randomName()) },
	}
	d := g.openDuel()
	if d == nil {
		return moves
	} else if d.Rules == nil {
		return append(moves, func() error {
			return g.Rearrange(d.ID, func(s *duel.Setup) { tweak(g, s); s.Ground = pick(g, duel.Grounds()) })
		})
	}
	id, side := d.ID, duel.Side(g.IntN(2))
	plot := duel.Plot{Position: pick(g, d.Rules.Positions).Name, Guess: pick(g, d.Rules.Positions).Name}
	playOut := func() error { return g.PlayOutFight(id) }
	return append(moves, playOut, playOut, playOut,
		func() error { return g.SetPlot(id, side, plot) },
		func() error {
			return g.Declare(id, side, func(c *duel.Declaration) { c.Stunt = pick(g, duel.Stunts()) })
		},
		func() error {
			return g.Declare(id, side, func(c *duel.Declaration) { c.Called = pick(g, d.Rules.Locations).ID })
		},
		func() error { return g.Declare(id, side, func(c *duel.Declaration) { tweak(g, c) }) },
		func() error { return g.ChangeStyle(id, side, pick(g, g.Rules().Fencing.Styles).Name) },
		func() error { return g.Adjust(id, plot.Guess, "") },
		func() error { return g.OverruleFighter(id, d.Fighter(side).ID, g.randomRuling(), "a potion") },
		func() error { return g.WaitOnDying(id, side, 1) },
		func() error { return g.Enquire(id, pick(g, duel.Aspects())) },
		func() error { return g.GiveAdvantage(id, side, "the high ground") },
		func() error { return g.QuitFight(id, d.Fighter(side).ID, d20.Yielded) },
		func() error { return g.PartFight(id, "the watch arrives") },
		func() error { return g.HealDying(id, side) },
		func() error { return g.changeDie(id) },
		func() error { return g.Steal(id, pick(g, d.State.Used), g.anyone()) },
	)
}

// changeDie has one of a fight's last dice show 1, or rolled again.
func (g gm) changeDie(id entity.ID) error {
	return g.AmendFight(id, ask.Replies{pick(g, g.LastRecording(id).Tape.Dice()).Key: pick(g, []string{"", "1"})}, "misread")
}

func (g gm) randomRuling() d20.Ruling {
	return tweaked(g, d20.Ruling{HP: 1 + g.IntN(10), Add: pick(g, g.Rules().Duel.Melee.Conditions).ID, Rounds: 1})
}

// DuelInHand plays on until there is a duel with a round to be played, and gives it.
func DuelInHand(d *desk.Desk) (entity.ID, error) {
	p := &driver{gm: gm{d, rand.New(rand.NewPCG(1, uint64(d.History().LastID)))}}
	p.playUntil(func() bool { open := p.openDuel(); return open != nil && open.Fighting() && open.Pending == nil }, p.advanceDuel)
	if p.err != nil {
		return 0, p.err
	}
	return p.openDuel().ID, nil
}
