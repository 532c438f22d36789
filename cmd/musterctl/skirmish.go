package main

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/skirmish"
	"muster/domain/entity"
)

type sagaStartCmd struct {
	skirmishArg
	Side     []string `sep:"none" placeholder:"WHO" help:"A character or group on the first side."`
	Foe      []string `sep:"none" placeholder:"WHO" help:"A character or group on the second side."`
	Third    []string `sep:"none" placeholder:"WHO" help:"A character or group on a third side, the foe of both."`
	Fourth   []string `sep:"none" placeholder:"WHO" help:"A character or group on a fourth side."`
	Sight    string   `help:"Poor light or weather, such as Moonlight or Fog."`
	Diceless bool     `help:"NPCs defend without a die."`
	Afoot    bool     `help:"Everyone leaves their horse behind."`
	Scene    bool     `help:"A timed scene rather than a fight: nobody wins it."`
}

func (c *sagaStartCmd) Change(s *session) error {
	id, err := s.AddFight(combat.Saga, c.Name)
	if err != nil {
		return err
	}
	sides := [][]string{c.Side, c.Foe}
	for _, names := range [][]string{c.Third, c.Fourth} {
		if len(names) > 0 {
			sides = append(sides, names)
		}
	}
	err = s.EditSkirmishSetup(id, func(setup *skirmish.Setup) {
		setup.Timed = c.Scene
		setup.Field.Sight = c.Sight
		for len(setup.Sides) < len(sides) {
			setup.AddSide()
		}
	})
	if err != nil {
		return err
	}
	for side, names := range sides {
		if err := each(names, func(name string) error { return c.enter(s, id, skirmish.Side(side), name) }); err != nil {
			return err
		}
	}
	s.noteStillHurt(id)
	return s.BeginFight(id)
}

// enter puts the group of that name on a side or, if there is none, the character.
func (c *sagaStartCmd) enter(s *session, id entity.ID, side skirmish.Side, name string) error {
	who, err := findID(s.Campaign().GroupNames(), name)
	if err != nil {
		who, err = s.findCharacter(name)
	}
	if err != nil {
		return err
	}
	return s.EnterSkirmish(id, skirmish.Entrant{ID: who, Side: side, Diceless: c.Diceless, Afoot: c.Afoot})
}

func (s *session) findSkirmish(name string) (*skirmish.Skirmish, error) {
	return entity.Find("skirmish", name, s.Campaign().Skirmishes.All(), func(k *skirmish.Skirmish) string { return k.Name })
}

// play runs an action on the skirmish, first beginning it or finishing a part-played action if need be.
func (c *skirmishArg) play(s *session, action func(*skirmish.Skirmish) error) error {
	k, err := s.findSkirmish(c.Name)
	switch {
	case err != nil:
		return err
	case k.Phase == combat.Planning:
		err = s.BeginFight(k.ID)
	case k.Pending != nil:
		s.note("Muster finished the action that was part played.")
		err = s.AnswerFight(k.ID, nil)
	}
	if err != nil {
		return err
	}
	return action(s.Campaign().Skirmishes.Get(k.ID))
}

type sagaActCmd struct {
	skirmishArg
	Deed     skirmish.Deed   `arg:"" optional:"" help:"Such as attack, charge, manoeuvre, delay or rally. saga ladder lists those that are open."`
	By       string          `placeholder:"WHO" help:"By default, whoever has the turn."`
	At       string          `placeholder:"WHO" help:"The target."`
	With     string          `help:"The weapon, member or Ability."`
	Choice   string          `help:"The manoeuvre, pace, gait, task or reason."`
	Figure   int             `help:"The paces, damage bonus, rounds or Ease Factor."`
	Modifier int             `help:"Your own modifier on the roll."`
	How      []skirmish.Flag `help:"Any of exert, bruise, reckless, behind, run, embankment, warded, peer and edge."`
	Overrule *string         `placeholder:"NOTE" help:"Allow what the rules bar."`
}

func (c *sagaActCmd) Change(s *session) error {
	return c.play(s, func(k *skirmish.Skirmish) error {
		if k.Phase != combat.Fighting {
			return fmt.Errorf("%s is over", k.Name)
		}
		by, err := findParty(k, c.By)
		if err != nil {
			return err
		}
		at, err := findParty(k, c.At)
		if err != nil {
			return err
		}
		order := skirmish.Order{
			Party: cmp.Or(by, k.State.Turn), Deed: c.Deed, Target: at, With: c.With, Choice: c.Choice,
			Figure: c.Figure, Modifier: c.Modifier, Flags: c.How, Overrule: c.Overrule,
		}
		if c.Deed == "" {
			order = k.ProposalFor(k.Party(order.Party))
			s.note("Took the proposal: " + order.Deed.Label() + ".")
		}
		if err := c.checkFlags(s, k, order); err != nil {
			return err
		}
		return s.GiveSkirmishOrder(k.ID, order)
	})
}

func (c *sagaActCmd) checkFlags(s *session, k *skirmish.Skirmish, order skirmish.Order) error {
	order, form, err := k.CompleteOrder(order)
	if err != nil {
		return err
	}
	if k.Barred(order) == "" {
		s.noteUnneeded("--overrule", "nothing barred it")
	}
	return s.refuseUnused(
		unused{c.Deed == "", "--at --with --choice --figure --modifier --how --overrule", "name the deed that it is for"},
		unused{form.FigureTitle == "", "--figure", "that deed takes no figure"},
		unused{c.Figure != order.Figure, "--figure", fmt.Sprintf("0 stands for the usual figure, which is %d", order.Figure)},
		unused{!form.HasModifier, "--modifier", "that deed has no roll of its own to modify"},
	)
}

// findParty gives the id of a party, or 0 for an empty name.
func findParty(k *skirmish.Skirmish, name string) (int, error) {
	if name == "" {
		return 0, nil
	}
	// A party that has merged into another keeps its name, but has nobody in it.
	manned := slices.DeleteFunc(slices.Clone(k.State.Parties), func(p *skirmish.Party) bool { return len(p.Members) == 0 })
	party, err := entity.Find("party", name, manned, func(p *skirmish.Party) string { return p.Name })
	if err != nil {
		return 0, err
	}
	return party.ID, nil
}

type sagaRoundCmd struct{ skirmishArg }

func (c *sagaRoundCmd) Change(s *session) error {
	return c.play(s, func(k *skirmish.Skirmish) error {
		s.note("Muster gave every order.")
		return s.PlayOutRound(k.ID)
	})
}

type sagaAutoCmd struct {
	skirmishArg
	Preview bool `help:"Leave the results to be applied later."`
}

func (c *sagaAutoCmd) Change(s *session) error {
	return c.play(s, func(k *skirmish.Skirmish) error {
		if k.Phase != combat.Over || c.Preview {
			s.note("Muster gave every order.")
			if err := s.PlayOutFight(k.ID); err != nil || c.Preview {
				return err
			}
		}
		return s.ApplyFight(k.ID)
	})
}

type sagaApplyCmd struct {
	skirmishArg
	End bool `help:"First break off a skirmish that is undecided."`
}

func (c *sagaApplyCmd) Change(s *session) error {
	return c.play(s, func(k *skirmish.Skirmish) error {
		if k.Phase != combat.Fighting {
			s.noteUnneeded("--end", "the skirmish was already decided")
		} else if c.End {
			if err := s.PartFight(k.ID, ""); err != nil {
				return err
			}
		}
		return s.ApplyFight(k.ID)
	})
}

type sagaRemoveCmd struct {
	Name string `arg:""`
}

func (c *sagaRemoveCmd) Change(s *session) error {
	k, err := s.findSkirmish(c.Name)
	if err != nil {
		return err
	}
	return s.RemoveFight(k.ID)
}
