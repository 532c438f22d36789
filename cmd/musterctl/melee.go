package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
)

// meleeFlags are what duel start takes for an OSRIC melee.
type meleeFlags struct {
	WithA []string `name:"with-a" sep:"none" placeholder:"CHARACTER" help:"In a melee, one more fighter on the side of A."`
	WithB []string `name:"with-b" sep:"none" placeholder:"CHARACTER" help:"In a melee, one more fighter on the side of B."`
	Wield []string `sep:"none" placeholder:"CHARACTER=WEAPON" help:"In a melee, another of their weapons to begin with, or 'bare hands'."`
	Ride  []string `sep:"none" placeholder:"CHARACTER=MOUNT" help:"In a melee, a light, medium or heavy horse, or none."`
	Back  []string `sep:"none" placeholder:"CHARACTER" help:"In a melee, someone who stands behind the front rank."`

	Surprise melee.Surprise `enum:",either,first,second" default:"" placeholder:"SIDE" help:"In a melee, who may be surprised: either, first or second."`
}

func (c *duelStartCmd) startMelee(s *session) error {
	id, err := s.AddFight(combat.OSRIC, c.Name)
	if err != nil {
		return err
	}
	sides := [2][]string{append([]string{c.First}, c.WithA...), append([]string{c.Second}, c.WithB...)}
	for side, names := range sides {
		for _, name := range names {
			if err := s.withCharacter(name, func(who entity.ID) error { return s.EnterMelee(id, melee.Side(side), who) }); err != nil {
				return err
			}
		}
	}
	if err := s.eachEntrant(id, pairFlag{"--wield", "CHARACTER=WEAPON"}, c.Wield, s.wield); err != nil {
		return err
	}
	if err := s.eachEntrant(id, pairFlag{"--ride", "CHARACTER=MOUNT"}, c.Ride, ride); err != nil {
		return err
	}
	if err := s.setRank(id, true, c.Back); err != nil {
		return err
	}
	if err := s.EditMeleeSetup(id, func(setup *melee.Setup) { setup.Surprise = c.Surprise }); err != nil {
		return err
	}
	return s.BeginFight(id)
}

// eachEntrant applies each value of a flag such as CHARACTER=WEAPON to the entrant whom it names.
func (s *session) eachEntrant(id entity.ID, flag pairFlag, texts []string, apply func(*melee.Entrant, string) error) error {
	return flag.each(texts, func(name, value string) error {
		character, err := s.findCharacter(name)
		if err != nil {
			return err
		}
		refusal := fmt.Errorf("%s is not in this melee", name)
		err = s.EditMeleeSetup(id, func(setup *melee.Setup) {
			if entrant := setup.Entrant(character); entrant != nil {
				refusal = apply(entrant, value)
			}
		})
		return cmp.Or(refusal, err)
	})
}

func ride(e *melee.Entrant, mount string) error {
	e.Mount = mount
	return nil
}

// wield has an entrant begin with a weapon, which must be one of theirs.
func (s *session) wield(e *melee.Entrant, weapon string) error {
	if weapon == melee.BareHands {
		e.Weapon = weapon
		return nil
	}
	c := s.Combatant(e.Character)
	name, err := c.WeaponCalled(weapon)
	if err != nil {
		return fmt.Errorf("the weapon of %s must be one of theirs: %w", c.Name, err)
	}
	e.Weapon = name
	return nil
}

type duelActCmd struct {
	duelArg
	Action  melee.Move `arg:"" optional:"" help:"Such as attack, grapple, charge, technique or lob."`
	Item    string     `arg:"" optional:"" help:"The technique, grenade or weapon."`
	By      string     `placeholder:"CHARACTER" help:"Another PC of the same side and segment, who acts first."`
	InReach bool       `help:"Overrule ranks, height or a withdrawal: the foe is within reach."`
	Target  string     `placeholder:"CHARACTER" help:"By default, the foe opposite."`
	Near    []string   `sep:"none" placeholder:"CHARACTER" help:"Someone within a splash of the target."`
	Rear    bool       `help:"From behind."`
	Unseen  bool       `help:"The foe cannot be seen."`
	Fleeing bool       `help:"The foe is running away."`
	Moving  bool       `help:"The foe is on the move, and so flies further when thrown."`
	Subdue  bool       `help:"Half of a weapon's damage is subdual."`
	Lethal  bool       `help:"An unarmed blow does no subdual damage."`
	Range   string     `enum:"short,medium,long" default:"short" help:"short, medium or long."`
	Cover   int        `placeholder:"PERCENT"`
	Bonus   int        `help:"Added to the attack roll."`
	Feet    int        `help:"How far a thrown foe or a boulder drops."`
	Stones  int        `help:"A boulder's weight."`
	Turns   int        `help:"How long a Lingering Death takes."`
}

func (c *duelActCmd) order(s *session) (order melee.Order, err error) {
	order = melee.Order{Move: c.Action, Item: c.Item, Feet: c.Feet, Stones: c.Stones, Turns: c.Turns}
	order.Circumstances = melee.Circumstances{
		Rear: c.Rear, Unseen: c.Unseen, Fleeing: c.Fleeing, Moving: c.Moving, Subdue: c.Subdue, Lethal: c.Lethal,
		InReach: c.InReach, Cover: c.Cover, Bonus: c.Bonus, Range: slices.Index([]string{"short", "medium", "long"}, c.Range),
	}
	order.Target, err = s.findOptionalCharacter(c.Target)
	if err != nil {
		return order, err
	}
	order.Near, err = s.findCharacters(c.Near)
	return order, err
}

func (c *duelActCmd) Run(s *session) error {
	if c.Action == "" {
		return c.listChoices(s)
	}
	return s.changeAndShow(c)
}

func (c *duelActCmd) Change(s *session) error {
	return c.play(s, func(id entity.ID, isMelee bool) error {
		if !isMelee {
			return errors.New("a duel is played by its plots: use duel round")
		}
		order, err := c.order(s)
		if err != nil {
			return err
		}
		switch m := s.Campaign().Melees.Get(id); {
		case m.Pending != nil:
			err = s.AnswerFight(id, nil)
		case m.Actor() == nil:
			err = s.StartMeleeRound(id)
		}
		if err != nil {
			return err
		}
		if s.Campaign().Melees.Get(id).Actor() == nil {
			s.note("No fighter needed an order, so none was given.")
			return nil
		}
		if err := s.chooseActor(id, c.By); err != nil {
			return err
		}
		if err := s.refuseUnusedInOrder(s.Campaign().Melees.Get(id), order); err != nil {
			return err
		}
		return s.GiveMeleeOrder(id, order)
	})
}

func (s *session) refuseUnusedInOrder(m *melee.Melee, order melee.Order) error {
	counts, err := m.ParticularsOf(order)
	if err != nil {
		return err
	}
	if !counts.InReach {
		s.noteUnneeded("--in-reach", "the foe was within reach")
	}
	return s.refuseUnused(
		unused{!counts.AttackRoll, "--in-reach --target --rear --unseen --fleeing --cover --bonus", "that action has no attack roll"},
		unused{!counts.Range, "--range", "nothing is shot or thrown"},
		unused{!counts.Lethal, "--lethal", "it is for an unarmed blow that does damage"},
		unused{!counts.Subdue, "--subdue", "it is for a weapon's blow, hand to hand, that does damage"},
		unused{!counts.Moving, "--moving", "it is for a trip, or a technique that sends the foe flying"},
		unused{!counts.Near, "--near", "it names others still on the field, beside the target of a lob"},
		unused{!counts.Feet, "--feet", "it is for a foe who is thrown or pushed, or for a boulder"},
		unused{!counts.Stones, "--stones", "it is for a boulder"},
		unused{!counts.Turns, "--turns", "it is for a Lingering Death"},
	)
}

type choiceView struct {
	Action melee.Move `json:"action"`
	Item   string     `json:"item"`
	Label  string     `json:"label"`
	Chance float64    `json:"chance"`
	Note   string     `json:"note"`
	Bar    string     `json:"bar"`
}

func (v choiceView) row() string {
	chance := ""
	if v.Chance > 0 {
		chance = explain.Percent(v.Chance)
	}
	return fmt.Sprintf("%s %s\t%s\t%s\t%s", v.Action, v.Item, v.Label, chance, cmp.Or(v.Bar, v.Note))
}

func viewChoice(c melee.Choice) choiceView {
	return choiceView{c.Move, c.Item, c.Label, c.Chance, c.Note, c.Bar}
}

func (c *duelActCmd) listChoices(s *session) error {
	const forAnAction = "--near --moving --subdue --feet --stones --turns"
	if err := s.refuseUnused(unused{true, forAnAction, "it changes no chance to hit, so name the action"}); err != nil {
		return err
	}
	if err := s.openToRead(); err != nil {
		return err
	}
	fight, err := s.findDuelOrMelee(c.Name)
	if err != nil {
		return err
	}
	m := s.Campaign().Melees.Get(fight.ID)
	if m == nil || m.Actor() == nil {
		return fmt.Errorf("it is nobody's turn in %s: between rounds, an action opens the next", fight.Name)
	}
	order, err := c.order(s)
	if err != nil {
		return err
	}
	if c.By != "" {
		m = m.Clone()
		if err := s.withCharacter(c.By, m.ChooseActor); err != nil {
			return err
		}
	}
	return s.print(listOf(m.Choices(order), viewChoice))
}
