package battle

import (
	"fmt"
	"slices"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Order is what a general commands for one turn.
type Order string

// The orders. With none given, a side fights normally unless its case is hopeless.
const (
	NoOrder   Order = ""
	Attack    Order = "normal"
	Desperate Order = "desperate"
	Retreat   Order = "retreat"
)

// AllOrders lists the orders that can be given.
func AllOrders() []Order { return []Order{Attack, Desperate, Retreat} }

// Label is the order as the GM reads it.
func (o Order) Label() string { return explain.Capital(string(o)) }

// Orders are a side's intentions for the coming turn.
type Orders struct {
	Order     Order      `json:"order,omitempty"`
	NoRally   bool       `json:"no_rally,omitempty"`
	Modifiers []Modifier `json:"factors,omitempty"`
}

// IsZero makes JSON leave out orders that say nothing, even if they once had modifiers.
func (o Orders) IsZero() bool { return o.Order == "" && !o.NoRally && len(o.Modifiers) == 0 }

// Modifier is a GM's modifier to a side's d100, for one turn or until removed.
type Modifier struct {
	explain.Term
	Lasting bool `json:"lasting,omitempty"`
}

// EditOrders edits a side's orders for the coming turn.
func (b *Battle) EditOrders(s Side, edit func(*Orders)) error {
	if err := b.expectTurn(); err != nil {
		return err
	}
	o := &b.State.Sides[s].Orders
	edit(o)
	for _, f := range o.Modifiers {
		if err := checkModifier(f.Term); err != nil {
			return err
		}
	}
	if o.Order == NoOrder {
		return nil
	}
	return entity.CheckOneOf("an order", o.Order, AllOrders()...)
}

// expire drops everything but the lasting modifiers.
func (o *Orders) expire() {
	*o = Orders{Modifiers: slices.DeleteFunc(o.Modifiers, func(f Modifier) bool { return !f.Lasting })}
}

// Modifiers are what a side adds to its d100 in the coming turn, as ordered so far.
func (b *Battle) Modifiers(s Side) explain.Sum { return b.modifiers(s, b.State.Sides[s].Orders.Order) }

func (b *Battle) modifiers(s Side, order Order) explain.Sum {
	side := &b.State.Sides[s]
	sum := b.Opening.Sides[s].RollModifiers
	for _, term := range changingModifiers(b.Rules, side.AP/b.Plan.Scale, side.Demoralised, order) {
		sum = sum.Add(term.Label, term.Value)
	}
	for _, f := range side.Orders.Modifiers {
		sum = sum.Add(f.Label, f.Value)
	}
	return sum
}

// changingModifiers are the modifiers that change with the course of the day. strength is AP over the scale.
// Those that do not apply are 0. They come as an array, since the odds ask for them millions of times.
func changingModifiers(m *rules.MassBattle, strength int, demoralised bool, order Order) [3]explain.Term {
	var size, morale, command explain.Term
	if m.Switches.Has(rules.APOnRoll) {
		size = explain.Term{Label: "AP", Value: strength}
	}
	if demoralised {
		morale = explain.Term{Label: "demoralised", Value: m.Demoralised}
	}
	switch order {
	case Desperate:
		command = explain.Term{Label: "desperate", Value: m.Desperate}
	case Retreat:
		command = explain.Term{Label: "retreating", Value: m.Retreating}
	}
	return [3]explain.Term{size, morale, command}
}

// Hopeless reports whether an NPC leads a side that is so outnumbered that, with no order given, the dice propose one.
func (b *Battle) Hopeless(s Side) bool {
	if leader := b.Leader(s); leader == nil || leader.Player {
		return false
	}
	return b.MenLeft(s.Enemy()).Total() >= b.Rules.HopelessOdds*b.MenLeft(s).Total()
}

// HopelessOrder is the order that a d100 proposes for a hopeless side.
func (b *Battle) HopelessOrder(roll int) Order {
	if roll <= b.Rules.HopelessRetreat {
		return Retreat
	}
	return Desperate
}

// chooseOrder gives the order that the GM gave a side. With none, it fights normally, unless it is hopelessly outnumbered.
func (b *Battle) chooseOrder(s Side, t *ask.Transcript) (Order, error) {
	if given := b.State.Sides[s].Orders.Order; given != NoOrder {
		return given, nil
	}
	if !b.Hopeless(s) {
		return Attack, nil
	}
	leader := b.Leader(s).Name
	roll, err := t.AskOne(ask.Question{
		Key: s.String() + "/nerve", Who: leader, What: "facing hopeless odds",
		Hint: fmt.Sprintf("1-%d retreats", b.Rules.HopelessRetreat), Dice: dice.D(BattleDie),
	})
	if err != nil {
		return NoOrder, err
	}
	proposal := b.HopelessOrder(roll.Total())
	intent := "retreat"
	if proposal == Desperate {
		intent = "make a desperate defence"
	}
	t.Note(fmt.Sprintf("With %s against %s, %s rolls %d and means to %s.",
		army.CountMen(b.MenLeft(s).Total()), explain.Number(b.MenLeft(s.Enemy()).Total()), leader, roll.Total(), intent))
	// The key holds the proposal, so that changing the die puts the choice again.
	key := s.String() + "/order/" + string(proposal)
	q := ask.Question{Key: key, Who: leader, What: "which order?", Proposal: string(proposal)}
	for _, o := range AllOrders() {
		q.Options = append(q.Options, ask.Option{Value: string(o), Label: o.Label()})
	}
	choice, err := t.AskOne(q)
	return Order(choice.Choice), err
}
