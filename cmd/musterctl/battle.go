package main

import (
	"fmt"

	"github.com/alecthomas/kong"

	"muster/domain/battle"
	"muster/domain/entity"
)

type battleCmd struct {
	Start     battleStartCmd     `cmd:"" help:"Set up a battle and roll its preparation."`
	Turn      battleTurnCmd      `cmd:"" help:"Play one turn."`
	Auto      battleAutoCmd      `cmd:"" help:"Play to the day's end."`
	Challenge battleChallengeCmd `cmd:"" help:"Have a character take a heroic stance and make a challenge."`
	Fight     battleFightCmd     `cmd:"" help:"Record how an encounter or challenge ended."`
	PlayFight battlePlayFightCmd `cmd:"" help:"Have Muster fight an encounter or challenge out."`
	Leave     battleLeaveCmd     `cmd:"" help:"Have a character retire or desert, as their streak allows."`
	NextDay   battleNextDayCmd   `cmd:"" help:"Pass the night and open another day."`
	Aftermath battleAftermathCmd `cmd:"" help:"End the battle and apply its aftermath to roster and armies."`
	List      battleListCmd      `cmd:"" help:"List the battles."`
	Show      battleShowCmd      `cmd:"" help:"Show how a battle stands."`
	Odds      battleOddsCmd      `cmd:"" help:"Forecast a battle from now to the day's end."`
	Remove    battleRemoveCmd    `cmd:"" help:"Delete a battle."`
}

// modifiers is a repeatable flag whose value may start with a minus sign,
// which kong's own slices take for another flag.
type modifiers []string

func (m *modifiers) Decode(ctx *kong.DecodeContext) error {
	var text string
	err := ctx.Scan.PopValueInto("modifier", &text)
	*m = append(*m, text)
	return err
}

type battleStartCmd struct {
	Name           string    `arg:""`
	Attacker       string    `placeholder:"ARMY"`
	Defender       string    `placeholder:"ARMY"`
	Scale          *int      `placeholder:"N" help:"The AP that a point of casualties is worth; 1 as written."`
	AttackerHas    []string  `placeholder:"ID" help:"A circumstance; see rules list circumstances."`
	DefenderHas    []string  `placeholder:"ID"`
	AttackerFactor modifiers `placeholder:"TEXT" help:"The GM's own standing modifier, such as '+2 siege engines'."`
	DefenderFactor modifiers `placeholder:"TEXT"`
	Hero           []string  `sep:"none" placeholder:"CHARACTER=SIDE" help:"A character who fights."`
	Support        []string  `sep:"none" placeholder:"CHARACTER=SIDE" help:"A character in a supporting role."`
}

func (c *battleStartCmd) Run(s *session) error {
	return s.reportBattle(c.Name, func() (err error) {
		// A set-up made in the window is begun as it stands, with the flags added.
		plan, id := battle.New(c.Name).Plan, entity.ID(0)
		if b, missing := s.Campaign().FindBattle(c.Name); missing == nil && b.Phase == battle.Planning {
			plan, id = b.Clone().Plan, b.ID
		} else if id, err = s.AddBattle(c.Name); err != nil {
			return err
		}
		if err := c.fill(s, &plan); err != nil {
			return err
		}
		if err := s.Replan(id, "the set-up", func(p *battle.Plan) { *p = plan }); err != nil {
			return err
		}
		return s.begin(id)
	})
}

func (c *battleStartCmd) fill(s *session, p *battle.Plan) error {
	set(&p.Scale, c.Scale)
	for i, flags := range [2]struct {
		army         string
		has, factors []string
	}{{c.Attacker, c.AttackerHas, c.AttackerFactor}, {c.Defender, c.DefenderHas, c.DefenderFactor}} {
		side := &p.Sides[i]
		side.Circumstances = append(side.Circumstances, flags.has...)
		if flags.army == "" && side.Army == 0 {
			return fmt.Errorf("name the %s's army with --%[1]s", battle.Side(i))
		}
		if flags.army != "" {
			if err := s.onArmy(flags.army, func(id entity.ID) error { side.Army = id; return nil })(); err != nil {
				return err
			}
		}
		if err := each(flags.factors, func(text string) error {
			factor, err := battle.ReadFactor(text)
			side.Factors = append(side.Factors, factor)
			return err
		}); err != nil {
			return err
		}
	}
	entered := map[entity.ID]battle.Entrant{}
	enter := func(flag string, support bool) func(string) error {
		return func(text string) (err error) {
			e := battle.Entrant{Support: support}
			name, side, err := pair(flag, "CHARACTER=SIDE", text)
			if err != nil {
				return err
			}
			if e.Character, err = s.character(name); err != nil {
				return err
			}
			if err := e.Side.UnmarshalText([]byte(side)); err != nil {
				return err
			}
			if earlier, twice := entered[e.Character]; twice && earlier != e {
				return fmt.Errorf("%s is entered twice, and can have only one side and role", name)
			}
			entered[e.Character] = e
			p.Enter(e)
			return nil
		}
	}
	return entity.FirstError(each(c.Hero, enter("--hero", false)), each(c.Support, enter("--support", true)))
}

// begin starts a battle, passing on what the set-up page would warn of.
func (s *session) begin(id entity.ID) error {
	plan := &s.Campaign().Battles.Get(id).Plan
	if scale, why := plan.ScaleAdvice(s.Muster(plan)); scale > 0 {
		s.note(fmt.Sprintf("%s To use it, undo and start again with --scale %d.", why, scale))
	}
	s.notes = append(s.notes, s.Overlaps(plan)...)
	return s.BeginBattle(id)
}

// playBattle acts on a battle, beginning it first if it was only set up.
func (s *session) playBattle(name string, action func(id entity.ID) error) error {
	return s.reportBattle(name, func() error {
		b, err := s.Campaign().FindBattle(name)
		if err != nil {
			return err
		}
		switch {
		case b.Phase == battle.Planning:
			err = s.begin(b.ID)
		case b.Pending != nil && !b.MidTurn():
			s.note("Finished what the window left waiting: " + b.Doing() + ".")
			err = s.Answer(b.ID, nil)
		}
		if err != nil {
			return err
		}
		return action(b.ID)
	})
}
