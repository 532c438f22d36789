package main

import (
	"strings"

	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
)

type duelRoundCmd struct {
	duelArg
	Plot []string `sep:"none" placeholder:"CHARACTER=POSITION,DEFENCE,GUESS,ATTACK" help:"Such as 'Ann=Press,none,Stand Fast,normal'."`
	Call []string `sep:"none" placeholder:"CHARACTER=LOCATION" help:"A called shot: head, sword-arm, off-arm, legs or stun-points."`
	Pass []string `sep:"none" placeholder:"CHARACTER=PASS" help:"The pass to make if a roll opens it, or none."`

	Stunt     []string `sep:"none" placeholder:"CHARACTER=KIND" help:"A stunt, such as sand, toss-cloak, topple or seize."`
	Technique []string `sep:"none" placeholder:"CHARACTER=TECHNIQUE" help:"A kung-fu strike or stance."`
	Draw      []string `sep:"none" placeholder:"CHARACTER=WEAPON" help:"A spare weapon to draw, in place of an attack."`
	Lethal    []string `sep:"none" placeholder:"CHARACTER" help:"Someone whose unarmed blows do no subdual damage."`
	stuntFlags
}

func (c *duelRoundCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, isMelee bool) error {
		partPlayed := !isMelee && s.Campaign().Duels.Get(id).MidRound()
		const forAFreshRound = "--plot --call --pass --stunt --technique --draw --lethal"
		if err := s.refuseUnused(
			unused{isMelee, forAFreshRound, "it is for a duel; in a melee, give orders with duel act"},
			unused{partPlayed, forAFreshRound, "the round is part played, so finish it first, with no flags"},
		); err != nil {
			return err
		}
		if err := c.checkStunts(s); err != nil {
			return err
		}
		switch {
		case isMelee:
			s.note("Muster chose for everyone.")
			return s.PlayOutRound(id)
		case partPlayed:
			return c.finishRound(s, id)
		}
		return c.playRound(s, id)
	})
}

var stuntFlag = pairFlag{"--stunt", "CHARACTER=KIND"}

func (c *duelRoundCmd) checkStunts(s *session) error {
	var stunts []d20.Stunt
	err := stuntFlag.each(c.Stunt, func(_, kind string) error {
		stunts = append(stunts, d20.Stunt(kind))
		return nil
	})
	if err != nil {
		return err
	}
	return c.checkFor(s, stunts...)
}

// declare announces what the flags give each duelist. That replaces whatever Muster had declared for one of its own.
func (c *duelRoundCmd) declare(s *session, id entity.ID) error {
	var declared [2]duel.Declaration
	var given [2]bool
	for _, side := range duel.Sides() {
		if f := s.Campaign().Duels.Get(id).Fighter(side); f.Temperament == "" {
			declared[side] = f.Declared
		}
	}
	edit := func(side duel.Side) *duel.Declaration {
		given[side] = true
		return &declared[side]
	}
	for _, part := range []struct {
		flag  pairFlag
		texts []string
		set   func(d *duel.Declaration, value string)
	}{
		{pairFlag{"--call", "CHARACTER=LOCATION"}, c.Call, func(d *duel.Declaration, location string) { d.Called = location }},
		{pairFlag{"--pass", "CHARACTER=PASS"}, c.Pass, func(d *duel.Declaration, pass string) { d.Pass = pass }},
		{pairFlag{"--technique", "CHARACTER=TECHNIQUE"}, c.Technique, func(d *duel.Declaration, name string) { d.Technique = name }},
		{pairFlag{"--draw", "CHARACTER=WEAPON"}, c.Draw, func(d *duel.Declaration, weapon string) { d.Draw = weapon }},
		{stuntFlag, c.Stunt, func(d *duel.Declaration, kind string) {
			d.Stunt = d20.Stunt(kind)
			d.StuntDetails = c.details()
		}},
	} {
		err := s.eachDuelist(id, part.flag, part.texts, func(side duel.Side, value string) error {
			part.set(edit(side), value)
			return nil
		})
		if err != nil {
			return err
		}
	}
	for _, name := range c.Lethal {
		side, err := s.findDuelist(id, name)
		if err != nil {
			return err
		}
		edit(side).Lethal = true
	}
	for _, side := range duel.Sides() {
		if !given[side] {
			continue
		}
		if err := s.Declare(id, side, func(d *duel.Declaration) { *d = declared[side] }); err != nil {
			return err
		}
	}
	return nil
}

func (c *duelRoundCmd) playRound(s *session, id entity.ID) error {
	if err := c.declare(s, id); err != nil {
		return err
	}
	plots, err := c.readPlots(s, id)
	if err != nil {
		return err
	}
	for _, side := range duel.Sides() {
		duelist := s.Campaign().Duels.Get(id).Fighter(side)
		if _, given := plots[side]; !given && (duelist.Plot == nil || duelist.Temperament != "") {
			s.note("Muster plotted for " + duelist.Name + ".")
		}
	}
	return s.PlayDuelRound(id, plots)
}

func (c *duelRoundCmd) readPlots(s *session, id entity.ID) (map[duel.Side]duel.Plot, error) {
	flag := pairFlag{"--plot", "CHARACTER=POSITION,DEFENCE,GUESS,ATTACK"}
	if err := flag.refuseClash(c.Plot); err != nil {
		return nil, err
	}
	plots := map[duel.Side]duel.Plot{}
	err := each(c.Plot, func(text string) error {
		return s.eachDuelist(id, flag, []string{text}, func(side duel.Side, plot string) error {
			parts := strings.Split(strings.ReplaceAll(plot, ", ", ","), ",")
			if len(parts) != 4 {
				return flag.refuse(text)
			}
			plots[side] = duel.Plot{Position: parts[0], Defence: parts[1], Guess: parts[2], Attack: parts[3]}
			return nil
		})
	})
	return plots, err
}

// finishRound plays the rest of a round that the window left part played.
func (*duelRoundCmd) finishRound(s *session, id entity.ID) error {
	d := s.Campaign().Duels.Get(id)
	s.note("Muster finished the round that was part played.")
	return s.Together(func() error {
		if d.Pending != nil {
			if err := s.AnswerFight(id, nil); err != nil || !s.Campaign().Duels.Get(id).MidRound() {
				return err
			}
		}
		return s.PlayDuelRound(id, nil)
	})
}
