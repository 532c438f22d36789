package main

import (
	"errors"

	"muster/domain/battle"
	"muster/domain/combat"
	"muster/domain/entity"
)

type battleTurnCmd struct {
	Name           string        `arg:""`
	AttackerOrder  string        `placeholder:"ORDER" help:"normal, desperate or retreat."`
	DefenderOrder  string        `placeholder:"ORDER"`
	AttackerFactor modifiers     `placeholder:"TEXT" help:"A modifier for this turn, such as '-2 mud'."`
	DefenderFactor modifiers     `placeholder:"TEXT"`
	NoRally        []battle.Side `placeholder:"SIDE" help:"A side whose leader does not try to rally."`
	Stance         []string      `sep:"none" placeholder:"CHARACTER=STANCE" help:"heroic, normal, cautious or cowardly; it holds until changed."`
}

func (c *battleTurnCmd) Run(s *session) error {
	return s.playBattle(c.Name, func(id entity.ID) error {
		// Each order would move a part-played turn on before the next was given.
		if s.Campaign().Battles.Get(id).MidTurn() {
			if c.AttackerOrder+c.DefenderOrder != "" || len(c.AttackerFactor)+len(c.DefenderFactor)+len(c.NoRally)+len(c.Stance) > 0 {
				return errors.New("the window left this turn part played: finish it with no orders, or undo it first")
			}
			return s.Answer(id, nil)
		}
		if err := entity.FirstError(
			s.command(id, battle.Attacker, c.AttackerOrder, c.AttackerFactor),
			s.command(id, battle.Defender, c.DefenderOrder, c.DefenderFactor),
			each(c.NoRally, func(side battle.Side) error { return s.Command(id, side, func(o *battle.Orders) { o.NoRally = true }) }),
			each(c.Stance, func(text string) error { return s.stance(id, text) }),
		); err != nil {
			return err
		}
		return s.PlayTurn(id)
	})
}

func (s *session) command(id entity.ID, side battle.Side, order string, factors []string) error {
	if order != "" {
		if err := s.Command(id, side, func(o *battle.Orders) { o.Order = battle.Order(entity.Fold(order)) }); err != nil {
			return err
		}
	}
	return each(factors, func(text string) error {
		term, err := battle.ReadFactor(text)
		if err != nil {
			return err
		}
		return s.Command(id, side, func(o *battle.Orders) { o.Factors = append(o.Factors, battle.Factor{Term: term}) })
	})
}

func (s *session) stance(id entity.ID, text string) error {
	name, stance, err := pair("--stance", "CHARACTER=STANCE", text)
	if err != nil {
		return err
	}
	return s.onHero(id, name, func(hero entity.ID) error { return s.TakeStance(id, hero, battle.Stance(stance)) })
}

// onHero acts on a character by the name that they have in a battle.
func (s *session) onHero(id entity.ID, name string, action func(hero entity.ID) error) error {
	b := s.Campaign().Battles.Get(id)
	h, err := entity.Find("character in "+b.Name, name, b.State.Heroes, func(h battle.Hero) string { return h.Name })
	if err != nil {
		return err
	}
	return action(h.ID)
}

type battleAutoCmd struct {
	Name string `arg:""`
}

func (c *battleAutoCmd) Run(s *session) error {
	return s.playBattle(c.Name, func(id entity.ID) error { return s.PlayDay(id) })
}

// betweenTurns is playBattle for an action that would otherwise have Muster
// roll the rest of a part-played turn.
func (s *session) betweenTurns(name string, action func(id entity.ID) error) error {
	return s.playBattle(name, func(id entity.ID) error {
		if s.Campaign().Battles.Get(id).MidTurn() {
			return errors.New("the window left this turn part played: finish it with battle turn, or undo it first")
		}
		return action(id)
	})
}

type battleChallengeCmd struct {
	Name      string `arg:""`
	Character string `arg:""`
	Foe       string `placeholder:"CHARACTER" help:"The enemy leader or another named enemy; by default a champion."`
}

func (c *battleChallengeCmd) Run(s *session) error {
	return s.betweenTurns(c.Name, func(id entity.ID) error {
		return s.onHero(id, c.Character, func(hero entity.ID) error {
			if c.Foe == "" {
				return s.Challenge(id, hero, 0)
			}
			return s.onHero(id, c.Foe, func(foe entity.ID) error { return s.Challenge(id, hero, foe) })
		})
	})
}

type battleFightCmd struct {
	Name      string `arg:""`
	Number    int    `arg:"" help:"The fight's number, from battle show."`
	Result    string `arg:"" help:"slain or taken (the foe), parted, captured or killed (the character)."`
	Damage    int    `help:"What the character took."`
	FoeDamage int    `help:"What a named foe took."`
	XP        *int   `name:"xp" help:"In place of the award for the foe's level."`
}

func (c *battleFightCmd) Run(s *session) error {
	return s.betweenTurns(c.Name, func(id entity.ID) error {
		return s.ResolveFight(id, c.Number, battle.FightReport{Result: battle.FightResult(entity.Fold(c.Result)), Damage: c.Damage, FoeDamage: c.FoeDamage, XP: c.XP})
	})
}

type battleLeaveCmd struct {
	Name      string `arg:""`
	Character string `arg:""`
}

func (c *battleLeaveCmd) Run(s *session) error {
	return s.betweenTurns(c.Name, func(id entity.ID) error {
		return s.onHero(id, c.Character, func(hero entity.ID) error { return s.LeaveFighting(id, hero) })
	})
}

type battleNextDayCmd struct {
	Name         string   `arg:""`
	AttackerGets string   `placeholder:"TROOPS" help:"Reinforcements: an army's name, or a line such as '40 militia, 60 AP'."`
	DefenderGets string   `placeholder:"TROOPS"`
	Heal         []string `sep:"none" placeholder:"CHARACTER=HP" help:"A character's hit points by morning."`
}

func (c *battleNextDayCmd) Run(s *session) error {
	return s.playBattle(c.Name, func(id entity.ID) (err error) {
		var night battle.Night
		for side, text := range [2]string{c.AttackerGets, c.DefenderGets} {
			if night.Reinforcements[side], err = s.Reinforcements(text); err != nil {
				return err
			}
		}
		if err := each(c.Heal, func(text string) error {
			name, figure, err := pair("--heal", "CHARACTER=HP", text)
			if err != nil {
				return err
			}
			return s.onHero(id, name, func(hero entity.ID) error {
				hp, err := entity.ReadNumber(figure)
				night.Healing = append(night.Healing, battle.Healing{Hero: hero, HP: hp, DP: s.Campaign().Battles.Get(id).Hero(hero).DP})
				return err
			})
		}); err != nil {
			return err
		}
		return s.NextDay(id, night)
	})
}

type battleAftermathCmd struct {
	Name            string        `arg:""`
	Preview         bool          `help:"Roll and show the aftermath, but leave it to be applied later."`
	Parley          bool          `xor:"night" help:"End an undecided battle in a draw."`
	Withdraw        *battle.Side  `xor:"night" placeholder:"SIDE" help:"End an undecided battle with this side leaving by night."`
	WoundedCaptured []battle.Side `placeholder:"SIDE" help:"A side whose wounded are captured."`
	CapFoes         []battle.Side `placeholder:"SIDE" help:"A side whose tally of foes is limited to the enemy's losses."`
	LeftBehind      []string      `sep:"none" placeholder:"CHARACTER" help:"Someone left on the field to be captured."`
	Free            []string      `sep:"none" placeholder:"CHARACTER" help:"A captive freed by their victorious side."`
}

func (c *battleAftermathCmd) Run(s *session) error {
	return s.playBattle(c.Name, func(id entity.ID) (err error) {
		switch {
		case c.Parley:
			err = s.Parley(id)
		case c.Withdraw != nil:
			err = s.SlipAway(id, *c.Withdraw)
		case s.Campaign().Battles.Get(id).Phase != battle.Reckoning:
			err = s.Conclude(id)
		}
		if err := entity.FirstError(err,
			each(c.WoundedCaptured, func(side battle.Side) error { return s.TakeWounded(id, side, true) }),
			each(c.CapFoes, func(side battle.Side) error { return s.CapFoes(id, side, true) }),
			each(c.LeftBehind, func(name string) error {
				return s.onHero(id, name, func(hero entity.ID) error { return s.LeaveBehind(id, hero, true) })
			}),
			each(c.Free, func(name string) error {
				return s.onHero(id, name, func(hero entity.ID) error { return s.FreeCaptive(id, hero, true) })
			}),
		); err != nil {
			return err
		}
		b := s.Campaign().Battles.Get(id)
		for _, side := range battle.Sides() {
			if boast := b.Boast(side); boast != "" && !b.Aftermath.Decisions.Sides[side].CapFoes {
				s.note(boast + " The tally stands; --cap-foes limits it.")
			}
		}
		if c.Preview {
			return nil
		}
		return s.ApplyAftermath(id)
	})
}

type battlePlayFightCmd struct {
	Name   string      `arg:""`
	Number int         `arg:"" help:"The fight's number, from battle show."`
	Game   combat.Game `enum:"osric,south-seas" default:"osric" help:"The rules to fight by: ${enum}."`
	Foe    string      `placeholder:"CHARACTER" help:"In place of a foe made up on the spot."`
	ByHand bool        `help:"Only set it up, for the duel commands to play."`
}

func (c *battlePlayFightCmd) Run(s *session) error {
	return s.betweenTurns(c.Name, func(id entity.ID) (err error) {
		var foe entity.ID
		if c.Foe != "" {
			if foe, err = s.character(c.Foe); err != nil {
				return err
			}
		}
		if !c.ByHand {
			return s.PlayEncounter(id, c.Number, c.Game, foe)
		}
		board, err := s.OpenEncounter(id, c.Number, c.Game, foe)
		if err == nil {
			s.note("It is on the board as " + s.Campaign().Fight(board).Name + ".")
		}
		return err
	})
}
