package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
)

type duelActCmd struct {
	duelArg
	Action  melee.Move `arg:"" optional:"" help:"Such as attack, disarm, parry, stunt, grapple, technique, cast or turn-undead."`
	Item    string     `arg:"" optional:"" help:"The stunt, technique, spell, grenade or weapon."`
	By      string     `placeholder:"CHARACTER" help:"Another PC of the same side and segment, who acts first."`
	InReach bool       `help:"Overrule ranks, height or a withdrawal: the foe is within reach."`
	Target  []string   `sep:"none" placeholder:"CHARACTER" help:"By default, the foe opposite. A spell or a turning can have several."`
	Near    []string   `sep:"none" placeholder:"CHARACTER" help:"Someone within a splash of the target, or under the same heavy object."`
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

	Pass     string `placeholder:"PASS" help:"The pass to make if the roll opens it, or none."`
	Call     string `placeholder:"LOCATION" help:"A called shot: head, sword-arm, off-arm, legs or stun-points."`
	Overrule bool   `help:"Allow a spell that the caster lacks or has no slot for, or a second turning."`
	WeakSpot bool   `help:"Step on a weak part of a rotten bridge."`
	stuntFlags
}

func (c *duelActCmd) order(s *session) (order melee.Order, err error) {
	order = melee.Order{Move: c.Action, Item: c.Item, Feet: c.Feet, Stones: c.Stones, Turns: c.Turns}
	order.Pass = c.Pass
	order.Called = c.Call
	order.WeakSpot = c.WeakSpot
	order.Details = c.details()
	order.Circumstances = melee.Circumstances{
		Rear: c.Rear, Unseen: c.Unseen, Fleeing: c.Fleeing, Moving: c.Moving, Subdue: c.Subdue, Lethal: c.Lethal,
		InReach: c.InReach, Cover: c.Cover, Bonus: c.Bonus, Range: slices.Index([]string{"short", "medium", "long"}, c.Range),
	}
	order.Overruled = c.Overrule
	targets, err := s.findCharacters(c.Target)
	switch {
	case err != nil:
		return order, err
	case c.Action == melee.Cast || c.Action == melee.TurnUndead:
		order.Targets = targets
	case len(targets) > 1:
		return order, errors.New("--target is given twice, and only a spell or a turning has several")
	case len(targets) == 1:
		order.Target = targets[0]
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

// checkStunt refuses a stunt that there is not, and the flags of any stunt but the one ordered.
func (c *duelActCmd) checkStunt(s *session) error {
	if c.Action != melee.Stunt {
		return c.checkFor(s)
	}
	return c.checkFor(s, d20.Stunt(entity.Fold(c.Item)))
}

func (c *duelActCmd) Change(s *session) error {
	if err := c.checkStunt(s); err != nil {
		return err
	}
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
	if errors.Is(err, melee.ErrNeedsOverrule) {
		return fmt.Errorf("%w: to allow it, add --overrule", err)
	}
	if err != nil {
		return err
	}
	if !counts.InReach {
		s.noteUnneeded("--in-reach", "the foe was within reach")
	}
	if !counts.Overruled {
		s.noteUnneeded("--overrule", "nothing barred it")
	}
	return s.refuseUnused(
		unused{!counts.AttackRoll && !counts.Target, "--target", "that action has no target"},
		unused{order.Move != melee.Cast && order.Move != melee.TurnUndead, "--overrule", "it is for a spell or a turning"},
		unused{!counts.AttackRoll && !counts.ByHand, "--in-reach", "that action has no attack roll"},
		unused{!counts.AttackRoll, "--rear --unseen --fleeing --cover --bonus", "that action has no attack roll"},
		unused{!counts.Range, "--range", "nothing is shot or thrown"},
		unused{!counts.Lethal, "--lethal", "it is for an unarmed blow that does damage"},
		unused{!counts.Subdue, "--subdue", "it is for a weapon's blow, hand to hand, that does damage"},
		unused{!counts.Moving, "--moving", "it is for a trip, or a technique that sends the foe flying"},
		unused{!counts.Near, "--near", "it names others still on the field, beside the target of a lob or a heavy object"},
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
	// Passes are listed under the plain attack.
	Passes []passChoiceView `json:"passes"`
}

type passChoiceView struct {
	Name   string `json:"name"`
	Margin int    `json:"margin"`
	Bar    string `json:"bar"`
}

func (v choiceView) row() string {
	chance := ""
	if v.Chance > 0 {
		chance = explain.Percent(v.Chance)
	}
	row := fmt.Sprintf("%s %s\t%s\t%s\t%s", v.Action, v.Item, v.Label, chance, cmp.Or(v.Bar, v.Note))
	for _, pass := range v.Passes {
		row += fmt.Sprintf("\n  --pass\t%s\t\t%s", pass.Name, cmp.Or(pass.Bar, fmt.Sprintf("opens on a hit by %d", pass.Margin)))
	}
	return row
}

// viewChoices lists what the fighter whose turn it is can do.
func viewChoices(m *melee.Melee, order melee.Order) list[choiceView] {
	return listOf(m.Choices(order), func(c melee.Choice) choiceView {
		v := choiceView{c.Move, c.Item, c.Label, c.Chance, c.Note, c.Bar, []passChoiceView{}}
		if c.Move == melee.Attack {
			for _, pass := range m.Passes(order) {
				v.Passes = append(v.Passes, passChoiceView{pass.Name, pass.Margin, pass.Refusal})
			}
		}
		return v
	})
}

func (c *duelActCmd) listChoices(s *session) error {
	const forAnAction = "--near --moving --subdue --feet --stones --turns --pass --weak-spot --overrule " +
		"--damage --stuns --object --hot --fixed --familiar --fair-foe"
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
	return s.print(viewChoices(m, order))
}
