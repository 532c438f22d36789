package main

import (
	"errors"
	"fmt"
	"strings"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
)

type duelCmd struct {
	Start  duelStartCmd  `cmd:"" help:"Begin a South Seas duel or an OSRIC melee."`
	Act    duelActCmd    `cmd:"" help:"In a melee, have the fighter whose turn it is act; with no action, list what they can do."`
	Round  duelRoundCmd  `cmd:"" help:"Play one round. Muster plots for anyone who is given no plot."`
	Peril  duelPerilCmd  `cmd:"" help:"In a melee, have damage, healing, a saving throw or the like befall a fighter."`
	Join   duelJoinCmd   `cmd:"" help:"Bring one more fighter into a melee."`
	Yield  duelYieldCmd  `cmd:"" help:"Have a fighter yield or flee."`
	Part   duelPartCmd   `cmd:"" help:"End a duel or melee with no winner."`
	Auto   duelAutoCmd   `cmd:"" help:"Have Muster play the duel out, and apply its results to the roster."`
	Dice   duelDiceCmd   `cmd:"" help:"List the dice of the last round or action, or play it again with some changed."`
	Apply  duelApplyCmd  `cmd:"" help:"Apply a decided duel's results to the roster."`
	List   duelListCmd   `cmd:"" help:"List the duels and melees."`
	Show   duelShowCmd   `cmd:"" help:"Show how a duel stands."`
	Remove duelRemoveCmd `cmd:"" help:"Delete a duel."`
}

type duelStartCmd struct {
	Name     string      `arg:""`
	First    string      `arg:"" name:"a"`
	Second   string      `arg:"" name:"b"`
	Game     combat.Game `enum:"south-seas,osric" default:"south-seas" help:"The rules to fight by: ${enum}."`
	To       duel.Terms  `default:"yielding" help:"first-blood, disarming, yielding or death."`
	Ground   duel.Ground `default:"open" help:"open, ledge, narrow or rotten."`
	Heat     int         `placeholder:"HOURS" help:"Hours of exertion in great heat."`
	Injuries bool        `help:"The victim of a critical hit saves or is injured."`
	Style    []string    `sep:"none" placeholder:"CHARACTER=STYLE" help:"In place of the first known style that suits the weapon."`
	Temper   []string    `sep:"none" placeholder:"CHARACTER=TEMPERAMENT" help:"How Muster plots: bold, wary, cunning or erratic."`
	meleeFlags
}

func (c *duelStartCmd) Run(s *session) error {
	return s.reportDuel(c.Name, func() error {
		if c.Game == combat.OSRIC {
			return c.startMelee(s)
		}
		if len(c.WithA)+len(c.WithB)+len(c.Wield)+len(c.Ride) > 0 || c.Surprise != "" {
			return errors.New("--with-a, --with-b, --wield, --ride and --surprise are for a melee: add --game osric")
		}
		id, err := s.AddFight(combat.SouthSeas, c.Name)
		if err != nil {
			return err
		}
		for side, name := range [2]string{c.First, c.Second} {
			if err := s.onCharacter(name, func(character entity.ID) error { return s.ChooseDuelist(id, duel.Side(side), character) })(); err != nil {
				return err
			}
		}
		enter := func(flag, form string, set func(*duel.Entrant, string)) func(string) error {
			return func(text string) error {
				return s.onDuelist(id, flag, form, text, func(side duel.Side, value string) error {
					return s.Rearrange(id, func(setup *duel.Setup) { set(&setup.Sides[side], value) })
				})
			}
		}
		if err := entity.FirstError(
			s.Rearrange(id, func(setup *duel.Setup) {
				setup.Terms, setup.Ground, setup.HeatHours, setup.Injuries = c.To, c.Ground, c.Heat, c.Injuries
			}),
			each(c.Style, enter("--style", "CHARACTER=STYLE", func(e *duel.Entrant, style string) { e.Style = style })),
			each(c.Temper, enter("--temper", "CHARACTER=TEMPERAMENT", func(e *duel.Entrant, t string) { e.Temperament = t })),
		); err != nil {
			return err
		}
		setup := &s.Campaign().Duels.Get(id).Setup
		s.notes = append(s.notes, setup.Warnings(s.Candidates(setup), s.Rules())...)
		for side, c := range s.Candidates(setup) {
			if style := setup.Sides[side].Style; style != "" {
				s.note(c.Sheet.Name + " fights in " + style + ".")
			}
		}
		return s.BeginFight(id)
	})
}

// onDuelist acts on the duelist that a flag such as CHARACTER=STYLE names.
func (s *session) onDuelist(id entity.ID, flag, form, text string, action func(duel.Side, string) error) error {
	name, value, err := pair(flag, form, text)
	if err != nil {
		return err
	}
	return s.onSide(id, name, func(side duel.Side) error { return action(side, value) })
}

// onSide acts on a duelist by name.
func (s *session) onSide(id entity.ID, name string, action func(duel.Side) error) error {
	return s.onCharacter(name, func(character entity.ID) error {
		for _, side := range duel.Sides() {
			if s.Campaign().Duels.Get(id).Setup.Sides[side].Character == character {
				return action(side)
			}
		}
		return fmt.Errorf("%s is not in this duel", name)
	})()
}

// fight finds a duel or a melee.
func (s *session) fight(name string) (*combat.Summary, error) {
	found, err := s.Campaign().FightNames().Find(name)
	if err == nil && s.Campaign().Fight(found.ID) == nil {
		return nil, combat.ErrGone
	}
	if err == nil && found.Game == combat.Saga {
		return nil, fmt.Errorf("%s is a skirmish: the saga commands play it", found.Name)
	}
	return found, err
}

// playDuel acts on a duel or on a melee, beginning it first if it was only set up.
func (s *session) playDuel(name string, inDuel, inMelee func(entity.ID) error) error {
	return s.reportDuel(name, func() error {
		found, err := s.fight(name)
		if err != nil {
			return err
		}
		begin, action := s.BeginFight, inDuel
		if found.Game == combat.OSRIC {
			begin, action = s.BeginFight, inMelee
		}
		if found.Phase == combat.Planning {
			if err := begin(found.ID); err != nil {
				return err
			}
		}
		return action(found.ID)
	})
}

type duelRoundCmd struct {
	Name string   `arg:""`
	Plot []string `sep:"none" placeholder:"CHARACTER=POSITION,DEFENCE,GUESS,ATTACK" help:"Such as 'Ann=Press,none,Stand Fast,normal'."`
	Call []string `sep:"none" placeholder:"CHARACTER=LOCATION" help:"A called shot: head, sword-arm, off-arm, legs or stun-points."`
}

func (c *duelRoundCmd) Run(s *session) error {
	return s.playDuel(c.Name, func(id entity.ID) error {
		if s.Campaign().Duels.Get(id).MidRound() {
			return c.finish(s, id)
		}
		if err := each(c.Call, func(text string) error {
			return s.onDuelist(id, "--call", "CHARACTER=LOCATION", text, func(side duel.Side, at string) error {
				return s.Declare(id, side, func(d *duel.Declaration) { d.Called = at })
			})
		}); err != nil {
			return err
		}
		plots := map[duel.Side]duel.Plot{}
		const form = "CHARACTER=POSITION,DEFENCE,GUESS,ATTACK"
		if err := each(c.Plot, func(text string) error {
			return s.onDuelist(id, "--plot", form, text, func(side duel.Side, plot string) error {
				parts := strings.Split(strings.ReplaceAll(plot, ", ", ","), ",")
				if len(parts) != 4 {
					return fmt.Errorf("--plot takes %s, not %q", form, text)
				}
				plots[side] = duel.Plot{Position: parts[0], Defence: parts[1], Guess: parts[2], Attack: parts[3]}
				return nil
			})
		}); err != nil {
			return err
		}
		d := s.Campaign().Duels.Get(id)
		for _, side := range duel.Sides() {
			f := d.Fighter(side)
			if _, given := plots[side]; !given && (f.Plot == nil || f.Temperament != "") {
				s.note("Muster plotted for " + f.Name + ".")
			}
		}
		return s.PlayRound(id, plots)
	}, func(id entity.ID) error {
		if len(c.Plot)+len(c.Call) > 0 {
			return errors.New("--plot and --call are for a duel: in a melee, give orders with duel act")
		}
		s.note("Muster chose for everyone.")
		return s.PlayOutRound(id)
	})
}

// finish plays the rest of a round that the window left part played.
func (c *duelRoundCmd) finish(s *session, id entity.ID) error {
	d := s.Campaign().Duels.Get(id)
	if len(c.Plot)+len(c.Call) > 0 {
		return fmt.Errorf("round %d of %s is part played: finish it first, with no --plot or --call", d.State.Round, d.Name)
	}
	s.note("Muster finished the round that was part played.")
	return s.Together(func() error {
		if d.Pending != nil {
			if err := s.AnswerFight(id, nil); err != nil || !s.Campaign().Duels.Get(id).MidRound() {
				return err
			}
		}
		return s.PlayRound(id, nil)
	})
}

type applyFlags struct {
	Healed bool `help:"Anyone left dying is healed in time. Otherwise they die."`
}

func (f applyFlags) apply(s *session, id entity.ID) error {
	d := s.Campaign().Duels.Get(id)
	for _, side := range d.Doomed() {
		settle := func() error { return s.HealDying(id, side) }
		if !f.Healed {
			s.note(d.Fighter(side).Name + " was left dying, and no help came; --healed would have saved them.")
			settle = func() error { return s.WaitOnDying(id, side, d.Fighter(side).Countdown.Left) }
		}
		if err := settle(); err != nil {
			return err
		}
	}
	return s.ApplyFight(id)
}

type duelAutoCmd struct {
	Name string `arg:""`
	applyFlags
	Preview bool `help:"Leave the results to be applied later."`
}

func (c *duelAutoCmd) Run(s *session) error {
	return s.playDuel(c.Name, func(id entity.ID) error {
		if s.Campaign().Duels.Get(id).Stage == duel.Over && !c.Preview {
			return c.apply(s, id)
		}
		s.note("Muster plotted and chose for both sides.")
		if err := s.PlayOutFight(id); err != nil || c.Preview {
			return err
		}
		return s.TogetherAs("Play out the duel", func() error { return c.apply(s, id) })
	}, func(id entity.ID) error {
		if s.Campaign().Melees.Get(id).Stage == melee.Over && !c.Preview {
			return c.applyMelee(s, id)
		}
		s.note("Muster chose for everyone.")
		if err := s.PlayOutFight(id); err != nil || c.Preview {
			return err
		}
		return s.TogetherAs("Play out the melee", func() error { return c.applyMelee(s, id) })
	})
}

type duelApplyCmd struct {
	Name string `arg:""`
	applyFlags
}

func (c *duelApplyCmd) Run(s *session) error {
	return s.playDuel(c.Name, func(id entity.ID) error { return c.apply(s, id) }, func(id entity.ID) error { return c.applyMelee(s, id) })
}
