package main

import (
	"errors"
	"fmt"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
)

// play runs an action on the battle, beginning it first if it was only set up.
func (c *battleArg) play(s *session, action func(id entity.ID) error) error {
	b, err := s.Campaign().FindBattle(c.Name)
	if err != nil {
		return err
	}
	switch {
	case b.Phase == battle.Planning:
		err = s.beginBattle(b.ID)
	case b.Pending != nil && !b.MidTurn():
		s.note("Finished what the window left waiting: " + b.Doing() + ".")
		err = s.AnswerBattle(b.ID, nil)
	}
	if err != nil {
		return err
	}
	return action(b.ID)
}

// playBetweenTurns runs an action as play does, but refuses it while a turn is part played.
func (c *battleArg) playBetweenTurns(s *session, action func(id entity.ID) error) error {
	return c.play(s, func(id entity.ID) error {
		if s.Campaign().Battles.Get(id).MidTurn() {
			return errors.New("the window left this turn part played: finish it with battle turn, or undo it first")
		}
		return action(id)
	})
}

type battleTurnCmd struct {
	battleArg
	AttackerOrder  string        `placeholder:"ORDER" help:"normal, desperate or retreat."`
	DefenderOrder  string        `placeholder:"ORDER"`
	AttackerFactor modifiers     `placeholder:"TEXT" help:"A modifier for this turn, such as '-2 mud'."`
	DefenderFactor modifiers     `placeholder:"TEXT"`
	NoRally        []battle.Side `placeholder:"SIDE" help:"A side whose leader does not try to rally."`

	Stance []string `sep:"none" placeholder:"CHARACTER=STANCE" help:"heroic, normal, cautious or cowardly; it holds until changed."`
}

func (c *battleTurnCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID) error {
		if s.Campaign().Battles.Get(id).MidTurn() {
			return c.finishTurn(s, id)
		}
		if err := c.giveOrders(s, id); err != nil {
			return err
		}
		s.noteFightsPassedOver(id)
		return s.PlayTurn(id)
	})
}

// noteFightsPassedOver says so if a battle goes on without a fight that was due.
func (s *session) noteFightsPassedOver(id entity.ID) {
	for _, f := range s.DueEncounters(id) {
		const format = "Went on without fight %d (%s). To fight it in its turn, undo and use battle play-fight or battle fight."
		s.note(fmt.Sprintf(format, f.Number, s.Campaign().Battles.Get(id).DescribeFight(f)))
	}
}

// finishTurn plays the rest of a part-played turn. It takes no orders, since each would move the turn on before the next.
func (*battleTurnCmd) finishTurn(s *session, id entity.ID) error {
	const orders = "--attacker-order --defender-order --attacker-factor --defender-factor --no-rally --stance"
	const why = "the window left this turn part played, so finish it with no orders, or undo it first"
	if err := s.refuseUnused(unused{true, orders, why}); err != nil {
		return err
	}
	return s.AnswerBattle(id, nil)
}

func (c *battleTurnCmd) giveOrders(s *session, id entity.ID) error {
	if err := s.orderSide(id, battle.Attacker, c.AttackerOrder, c.AttackerFactor); err != nil {
		return err
	}
	if err := s.orderSide(id, battle.Defender, c.DefenderOrder, c.DefenderFactor); err != nil {
		return err
	}
	for _, side := range c.NoRally {
		if err := s.EditBattleOrders(id, side, func(o *battle.Orders) { o.NoRally = true }); err != nil {
			return err
		}
	}
	return pairFlag{"--stance", "CHARACTER=STANCE"}.each(c.Stance, func(name, stance string) error {
		return s.withHero(id, name, func(hero entity.ID) error { return s.TakeStance(id, hero, battle.Stance(stance)) })
	})
}

func (s *session) orderSide(id entity.ID, side battle.Side, order string, factors []string) error {
	if order != "" {
		if err := s.EditBattleOrders(id, side, func(o *battle.Orders) { o.Order = battle.Order(entity.Fold(order)) }); err != nil {
			return err
		}
	}
	return each(factors, func(text string) error {
		term, err := battle.ReadModifier(text)
		if err != nil {
			return err
		}
		return s.EditBattleOrders(id, side, func(o *battle.Orders) { o.Modifiers = append(o.Modifiers, battle.Modifier{Term: term}) })
	})
}

// withHero runs an action on a character by the name that they have in a battle.
func (s *session) withHero(id entity.ID, name string, action func(hero entity.ID) error) error {
	b := s.Campaign().Battles.Get(id)
	h, err := entity.Find("character in "+b.Name, name, b.State.Heroes, func(h battle.Hero) string { return h.Name })
	if err != nil {
		return err
	}
	return action(h.ID)
}

type battleAutoCmd struct {
	battleArg
	LeaveFights bool `help:"Leave encounters and challenges waiting, in place of fighting each in its turn."`
}

func (c *battleAutoCmd) Change(s *session) error {
	if c.LeaveFights {
		return c.play(s, s.PlayDayLeavingFights)
	}
	return c.play(s, s.PlayDay)
}

type battleChallengeCmd struct {
	battleArg
	Character string `arg:""`
	Foe       string `placeholder:"CHARACTER" help:"The enemy leader or another named enemy; by default a champion."`
}

func (c *battleChallengeCmd) Change(s *session) error {
	return c.playBetweenTurns(s, func(id entity.ID) error {
		return s.withHero(id, c.Character, func(hero entity.ID) error {
			if c.Foe == "" {
				return s.Challenge(id, hero, 0)
			}
			return s.withHero(id, c.Foe, func(foe entity.ID) error { return s.Challenge(id, hero, foe) })
		})
	})
}

type battleFightCmd struct {
	battleArg
	Number    int         `arg:"" help:"The fight's number, from battle show."`
	Result    string      `arg:"" help:"slain or taken (the foe), parted, captured or killed (the character), or waived."`
	Damage    int         `help:"What the character took."`
	FoeDamage int         `help:"What a named foe took."`
	XP        *adjustment `name:"xp" placeholder:"N" help:"In place of the award for the foe's level; +N adds to that."`
}

func (c *battleFightCmd) Change(s *session) error {
	return c.playBetweenTurns(s, func(id entity.ID) error {
		b := s.Campaign().Battles.Get(id)
		fight, err := b.WaitingFight(c.Number)
		if err != nil {
			return err
		}
		if err := s.refuseUnused(
			unused{fight.FoeID == 0, "--foe-damage", "the foe is not a character in the battle"},
			unused{fight.Rout, "--xp", "a fight in a rout earns no XP"},
		); err != nil {
			return err
		}
		report := battle.FightReport{Result: battle.FightResult(entity.Fold(c.Result)), Damage: c.Damage, FoeDamage: c.FoeDamage}
		if c.XP != nil {
			report.XP = new(c.XP.Apply(b.UsualFightXP(fight, report.Result)))
		}
		return s.ResolveEncounter(id, c.Number, report)
	})
}

type battleLeaveCmd struct {
	battleArg
	Character string `arg:""`
}

func (c *battleLeaveCmd) Change(s *session) error {
	return c.playBetweenTurns(s, func(id entity.ID) error {
		return s.withHero(id, c.Character, func(hero entity.ID) error { return s.LeaveFighting(id, hero) })
	})
}

type battleNextDayCmd struct {
	battleArg
	AttackerGets string   `placeholder:"TROOPS" help:"Reinforcements: an army's name, or a line such as '40 archers in chain'."`
	DefenderGets string   `placeholder:"TROOPS"`
	Heal         []string `sep:"none" placeholder:"CHARACTER=HP" help:"A character's hit points by morning; +N adds to them."`
	Scale        *int     `placeholder:"N" help:"The scale from this morning on."`
}

func (c *battleNextDayCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID) (err error) {
		var night battle.Night
		if c.Scale != nil {
			night.Scale = *c.Scale
			if err := battle.CheckScale(night.Scale); err != nil {
				return err
			}
		}
		s.noteFightsPassedOver(id)
		for side, text := range [2]string{c.AttackerGets, c.DefenderGets} {
			night.Reinforcements[side], err = s.Reinforcements(text)
			if err != nil {
				return err
			}
			if arriving := night.Reinforcements[side].Army; arriving != nil && arriving.ID == 0 {
				s.noteUnknownWords(text)
			}
		}
		err = pairFlag{"--heal", "CHARACTER=HP"}.each(c.Heal, func(name, figure string) error {
			return s.withHero(id, name, func(hero entity.ID) error {
				var hp adjustment
				err := hp.UnmarshalText([]byte(figure))
				h := s.Campaign().Battles.Get(id).Hero(hero)
				night.Healing = append(night.Healing, battle.Healing{Hero: hero, HP: hp.ApplyUpTo(h.HP, h.MaxHP), DP: h.DP})
				return err
			})
		})
		if err != nil {
			return err
		}
		return s.NextDay(id, night)
	})
}

type battlePlayFightCmd struct {
	battleArg
	Number int         `arg:"" help:"The fight's number, from battle show."`
	Game   combat.Game `enum:"osric,south-seas" default:"osric" help:"The rules to fight by: ${enum}."`
	Melee  bool        `help:"With --game south-seas, a melee in place of the dueling plot."`
	Foe    string      `placeholder:"CHARACTER" help:"In place of a foe made up on the spot."`
	ByHand bool        `help:"Only set it up, for the duel commands to play."`
}

func (c *battlePlayFightCmd) Change(s *session) error {
	c.Game = s.gameToUse(c.Game)
	if err := s.refuseUnused(unused{c.Game != combat.SouthSeas, "--melee", "it is for --game south-seas"}); err != nil {
		return err
	}
	if c.Melee {
		c.Game = combat.SouthSeasMelee
	}
	return c.playBetweenTurns(s, func(id entity.ID) error {
		foe, err := s.findOptionalCharacter(c.Foe)
		if err != nil {
			return err
		}
		if !c.ByHand {
			return s.PlayEncounter(id, c.Number, c.Game, foe)
		}
		board, err := s.OpenEncounter(id, c.Number, c.Game, foe)
		if err == nil {
			s.note("It is on the board as " + s.Campaign().FightSummary(board).Name + ".")
		}
		return err
	})
}
