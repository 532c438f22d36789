package main

import (
	"fmt"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/entity"
)

type duelCmd struct {
	Start   duelStartCmd   `cmd:"" help:"Begin a South Seas duel or melee, or an OSRIC melee."`
	Act     duelActCmd     `cmd:"" help:"In a melee, have the fighter whose turn it is act; with no action, list what they can do."`
	Round   duelRoundCmd   `cmd:"" help:"Play one round. Muster plots for anyone who is given no plot."`
	Advise  duelAdviseCmd  `cmd:"" help:"Say what a master would do in a duelist's place, and why."`
	Odds    duelOddsCmd    `cmd:"" help:"Estimate who will win a duel or melee, set up or under way."`
	Peril   duelPerilCmd   `cmd:"" help:"In a melee, have damage, healing, a saving throw or the like befall a fighter."`
	Effect  duelEffectCmd  `cmd:"" help:"Put an effect of your own on some fighters, for some rounds."`
	Join    duelJoinCmd    `cmd:"" help:"Bring in one more fighter. A duel becomes a South Seas melee."`
	ToPlot  duelToPlotCmd  `cmd:"" help:"Have the last two who stand in a South Seas melee take to the dueling plot."`
	ToMelee duelToMeleeCmd `cmd:"" help:"Have two duelists leave the plot, and fight on in a South Seas melee."`
	Rank    duelRankCmd    `cmd:"" help:"In a melee, have fighters stand back or in front."`
	Foes    duelFoesCmd    `cmd:"" help:"Bring in foes from a line or a stat block. A duel becomes a South Seas melee."`
	Morale  duelMoraleCmd  `cmd:"" help:"In a melee, have a side check its morale now."`
	Yield   duelYieldCmd   `cmd:"" help:"Have a fighter yield or flee."`
	Part    duelPartCmd    `cmd:"" help:"End a duel or melee with no winner."`
	Slay    duelSlayCmd    `cmd:"" help:"Once the fight is decided, put to death someone who is helpless or has yielded."`
	Steal   duelStealCmd   `cmd:"" help:"Have an onlooker roll to understand a pass that was made, to steal it."`
	Auto    duelAutoCmd    `cmd:"" help:"Have Muster play the duel out, and apply its results to the roster."`
	Dice    duelDiceCmd    `cmd:"" help:"List the dice of the last round or action, or play it again with some changed."`
	Apply   duelApplyCmd   `cmd:"" help:"Apply a decided duel's results to the roster."`
	Spoils  duelSpoilsCmd  `cmd:"" help:"Share out the XP and treasure, once the results are applied."`
	Keep    duelKeepCmd    `cmd:"" help:"Put one of the fight's own foes on the roster, or take a loser prisoner."`
	End     duelEndCmd     `cmd:"" help:"End a duel or melee as it stands, and apply its results."`
	List    duelListCmd    `cmd:"" help:"List the duels and melees."`
	Show    duelArg        `cmd:"" help:"Show how a duel stands."`
	Remove  duelRemoveCmd  `cmd:"" help:"Delete a duel."`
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
	s.fight = found.ID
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
	return action(fight.ID, fight.Game.IsMelee())
}
