package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
)

// meleeFlags are what duel start takes for an OSRIC melee.
type meleeFlags struct {
	WithA    []string       `name:"with-a" sep:"none" placeholder:"CHARACTER" help:"In a melee, one more fighter on the side of A."`
	WithB    []string       `name:"with-b" sep:"none" placeholder:"CHARACTER" help:"In a melee, one more fighter on the side of B."`
	Wield    []string       `sep:"none" placeholder:"CHARACTER=WEAPON" help:"In a melee, another of their weapons to begin with, or 'bare hands'."`
	Ride     []string       `sep:"none" placeholder:"CHARACTER=MOUNT" help:"In a melee, a light, medium or heavy horse, or none."`
	Surprise melee.Surprise `enum:",either,first,second" default:"" placeholder:"SIDE" help:"In a melee, who may be surprised: either, first or second."`
}

func (c *duelStartCmd) startMelee(s *session) error {
	if c.To != duel.ToYielding || c.Ground != duel.Open || c.Heat != 0 || c.Injuries || len(c.Style)+len(c.Temper) > 0 {
		return errors.New("--to, --ground, --heat, --injuries, --style and --temper are for a South Seas duel, not for a melee")
	}
	id, err := s.AddFight(combat.OSRIC, c.Name)
	if err != nil {
		return err
	}
	for side, names := range [2][]string{append([]string{c.First}, c.WithA...), append([]string{c.Second}, c.WithB...)} {
		if err := each(names, func(name string) error {
			return s.onCharacter(name, func(character entity.ID) error { return s.EnterMelee(id, melee.Side(side), character) })()
		}); err != nil {
			return err
		}
	}
	equip := func(flag, form string, set func(*melee.Entrant, string) error) func(string) error {
		return func(text string) error {
			name, value, err := pair(flag, form, text)
			if err != nil {
				return err
			}
			return s.onCharacter(name, func(character entity.ID) error {
				refusal := fmt.Errorf("%s is not in this melee", name)
				err := s.ArrangeMelee(id, func(setup *melee.Setup) {
					if e := setup.Entrant(character); e != nil {
						refusal = set(e, value)
					}
				})
				return cmp.Or(refusal, err)
			})()
		}
	}
	if err := entity.FirstError(
		each(c.Wield, equip("--wield", "CHARACTER=WEAPON", s.wield)),
		each(c.Ride, equip("--ride", "CHARACTER=MOUNT", func(e *melee.Entrant, mount string) error { e.Mount = mount; return nil })),
		s.ArrangeMelee(id, func(setup *melee.Setup) { setup.Surprise = c.Surprise }),
	); err != nil {
		return err
	}
	return s.BeginFight(id)
}

// wield has an entrant begin with a weapon, which must be one of theirs.
func (s *session) wield(e *melee.Entrant, weapon string) error {
	c := s.Combatant(e.Character)
	known := []string{melee.BareHands}
	for _, h := range append(c.Spare, c.Main) {
		if h.Holds() {
			known = append(known, h.Weapon.Name)
		}
	}
	e.Weapon = weapon
	return entity.CheckOneOf("the weapon of "+c.Name, weapon, known...)
}

func (f applyFlags) applyMelee(s *session, id entity.ID) error {
	over := s.Campaign().Melees.Get(id)
	for _, c := range over.State.Fighters {
		switch {
		case over.Stage != melee.Over || !c.Doomed() || c.Aided:
		case f.Healed:
			if err := s.SpareDying(id, c.ID, true); err != nil {
				return err
			}
		default:
			s.note(c.Name + " was left dying, and no help came; --healed would have saved them.")
		}
	}
	return s.ApplyFight(id)
}

type duelActCmd struct {
	Name    string     `arg:""`
	Action  melee.Move `arg:"" optional:"" help:"Such as attack, grapple, charge, technique or lob."`
	Item    string     `arg:"" optional:"" help:"The technique, grenade or weapon."`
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

func (c *duelActCmd) order(s *session) (o melee.Order, err error) {
	o = melee.Order{Move: c.Action, Item: c.Item, Feet: c.Feet, Stones: c.Stones, Turns: c.Turns, Circumstances: melee.Circumstances{
		Rear: c.Rear, Unseen: c.Unseen, Fleeing: c.Fleeing, Moving: c.Moving, Subdue: c.Subdue, Lethal: c.Lethal,
		Cover: c.Cover, Bonus: c.Bonus, Range: slices.Index([]string{"short", "medium", "long"}, c.Range),
	}}
	if c.Target != "" {
		o.Target, err = s.character(c.Target)
	}
	return o, cmp.Or(err, each(c.Near, func(name string) error {
		id, err := s.character(name)
		o.Near = append(o.Near, id)
		return err
	}))
}

func (c *duelActCmd) Run(s *session) error {
	if c.Action == "" {
		return c.list(s)
	}
	return s.playDuel(c.Name, func(entity.ID) error { return errors.New("a duel is played by its plots: use duel round") }, func(id entity.ID) error {
		o, err := c.order(s)
		if f := s.Campaign().Melees.Get(id); err == nil && f.Pending != nil {
			err = s.AnswerFight(id, nil)
		} else if err == nil && f.Actor() == nil {
			err = s.OpenRound(id)
		}
		if err != nil {
			return err
		}
		if s.Campaign().Melees.Get(id).Actor() == nil {
			s.note("No fighter needed an order, so none was given.")
			return nil
		}
		return s.Order(id, o)
	})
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

func (c *duelActCmd) list(s *session) error {
	campaign, err := s.read()
	if err != nil {
		return err
	}
	found, err := s.fight(c.Name)
	if err != nil {
		return err
	}
	f := campaign.Melees.Get(found.ID)
	if f == nil || f.Actor() == nil {
		return fmt.Errorf("it is nobody's turn in %s: between rounds, an action opens the next", found.Name)
	}
	o, err := c.order(s)
	if err != nil {
		return err
	}
	return s.show(listOf(f.Choices(o), func(c melee.Choice) choiceView { return choiceView{c.Move, c.Item, c.Label, c.Chance, c.Note, c.Bar} }))
}
