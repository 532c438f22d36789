package main

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/entity"
)

type duelCmd struct {
	Start  duelStartCmd  `cmd:"" help:"Begin a South Seas duel or an OSRIC melee."`
	Act    duelActCmd    `cmd:"" help:"In a melee, have the fighter whose turn it is act; with no action, list what they can do."`
	Round  duelRoundCmd  `cmd:"" help:"Play one round. Muster plots for anyone who is given no plot."`
	Peril  duelPerilCmd  `cmd:"" help:"In a melee, have damage, healing, a saving throw or the like befall a fighter."`
	Join   duelJoinCmd   `cmd:"" help:"Bring one more fighter into a melee."`
	Rank   duelRankCmd   `cmd:"" help:"In a melee, have fighters stand back or in front."`
	Yield  duelYieldCmd  `cmd:"" help:"Have a fighter yield or flee."`
	Part   duelPartCmd   `cmd:"" help:"End a duel or melee with no winner."`
	Auto   duelAutoCmd   `cmd:"" help:"Have Muster play the duel out, and apply its results to the roster."`
	Dice   duelDiceCmd   `cmd:"" help:"List the dice of the last round or action, or play it again with some changed."`
	Apply  duelApplyCmd  `cmd:"" help:"Apply a decided duel's results to the roster."`
	End    duelEndCmd    `cmd:"" help:"End a duel or melee as it stands, and apply its results."`
	List   duelListCmd   `cmd:"" help:"List the duels and melees."`
	Show   duelArg       `cmd:"" help:"Show how a duel stands."`
	Remove duelRemoveCmd `cmd:"" help:"Delete a duel."`
}

type duelStartCmd struct {
	duelArg
	First    string      `arg:"" name:"a"`
	Second   string      `arg:"" name:"b"`
	Game     combat.Game `enum:"south-seas,osric" default:"south-seas" help:"The rules to fight by: ${enum}."`
	To       d20.Terms   `default:"yielding" help:"first-blood, disarming, yielding or death."`
	Ground   d20.Ground  `default:"open" help:"open, ledge, narrow or rotten."`
	Heat     int         `placeholder:"HOURS" help:"Hours of exertion in great heat."`
	Injuries bool        `help:"The victim of a critical hit saves or is injured."`
	Style    []string    `sep:"none" placeholder:"CHARACTER=STYLE" help:"In place of the first known style that suits the weapon."`
	Temper   []string    `sep:"none" placeholder:"CHARACTER=TEMPERAMENT" help:"How Muster plots: bold, wary, cunning or erratic."`
	meleeFlags
}

func (c *duelStartCmd) Change(s *session) error {
	isMelee := c.Game == combat.OSRIC
	if err := s.refuseUnused(
		unused{isMelee, "--to --ground --heat --injuries --style --temper", "it is for a South Seas duel, not for a melee"},
		unused{!isMelee, "--with-a --with-b --wield --ride --back --surprise", "it is for a melee, so add --game osric"},
	); err != nil {
		return err
	}
	if isMelee {
		return c.startMelee(s)
	}
	id, err := s.AddFight(combat.SouthSeas, c.Name)
	if err != nil {
		return err
	}
	if err := c.arrangeDuel(s, id); err != nil {
		return err
	}
	setup := &s.Campaign().Duels.Get(id).Setup
	s.notes = append(s.notes, setup.Warnings(s.DuelCandidates(setup), s.Rules())...)
	for side, duelist := range s.DuelCandidates(setup) {
		if style := setup.Sides[side].Style; style != "" {
			s.note(duelist.Sheet.Name + " fights in " + style + ".")
		}
	}
	return s.BeginFight(id)
}

func (c *duelStartCmd) arrangeDuel(s *session, id entity.ID) error {
	for side, name := range [2]string{c.First, c.Second} {
		err := s.withCharacter(name, func(who entity.ID) error { return s.ChooseDuelist(id, duel.Side(side), who) })
		if err != nil {
			return err
		}
	}
	err := s.EditDuelSetup(id, func(setup *duel.Setup) {
		setup.Terms = c.To
		setup.Ground = c.Ground
		setup.HeatHours = c.Heat
		setup.Injuries = c.Injuries
	})
	if err != nil {
		return err
	}
	err = s.eachDuelist(id, pairFlag{"--style", "CHARACTER=STYLE"}, c.Style, func(side duel.Side, style string) error {
		return s.EditDuelSetup(id, func(setup *duel.Setup) { setup.Sides[side].Style = style })
	})
	if err != nil {
		return err
	}
	return s.eachDuelist(id, pairFlag{"--temper", "CHARACTER=TEMPERAMENT"}, c.Temper, func(side duel.Side, temper string) error {
		return s.EditDuelSetup(id, func(setup *duel.Setup) { setup.Sides[side].Temperament = temper })
	})
}

// eachDuelist applies each value of a flag such as CHARACTER=STYLE to the duelist whom it names.
func (s *session) eachDuelist(id entity.ID, flag pairFlag, texts []string, apply func(duel.Side, string) error) error {
	return flag.each(texts, func(name, value string) error {
		side, err := s.findDuelist(id, name)
		if err != nil {
			return err
		}
		return apply(side, value)
	})
}

func (s *session) findDuelist(id entity.ID, name string) (duel.Side, error) {
	character, err := s.findCharacter(name)
	if err != nil {
		return 0, err
	}
	for _, side := range duel.Sides() {
		if s.Campaign().Duels.Get(id).Setup.Sides[side].Character == character {
			return side, nil
		}
	}
	return 0, fmt.Errorf("%s is not in this duel", name)
}

func (s *session) findDuelOrMelee(name string) (*combat.Summary, error) {
	found, err := s.Campaign().FightNames().Find(name)
	switch {
	case err != nil:
		return nil, err
	case s.Campaign().FightSummary(found.ID) == nil:
		return nil, combat.ErrGone
	case found.Game == combat.Saga:
		return nil, fmt.Errorf("%s is a skirmish: the saga commands play it", found.Name)
	}
	return found, nil
}

// play runs an action on the duel or melee, beginning it first if it was only set up.
func (c *duelArg) play(s *session, action func(id entity.ID, isMelee bool) error) error {
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	if fight.Phase == combat.Planning {
		if err := s.BeginFight(fight.ID); err != nil {
			return err
		}
	}
	return action(fight.ID, fight.Game == combat.OSRIC)
}
