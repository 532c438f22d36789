package meleeboard

import (
	"slices"

	"muster/domain/combat/d20"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/gui/widgets"
)

// draft is what the GM has picked on the board, and has not yet made an order of.
type draft struct {
	// order holds the target and circumstances for the turn of orderTurn, as the melee stood when it was drafted.
	order     melee.Order
	orderTurn turn
	drafted   *melee.Melee
	// lastFoe is whom each fighter last attacked.
	lastFoe map[entity.ID]entity.ID
	// selected is someone other than the target whose card the GM has asked for.
	selected entity.ID
	// area is the form of an action that catches several, while the GM picks them into the order's Near.
	area *widgets.Form
	// spell is set if that is a spell, whose targets go into the order's Targets instead.
	spell *melee.Choice
}

// turn tells one fighter's turn from any other.
type turn struct {
	fight, who    entity.ID
	round, ambush int
}

// follow keeps the draft in step with the melee. A new turn starts it afresh, and a further attack keeps only its aim.
func (d *draft) follow(m *melee.Melee) {
	if d.drafted == m {
		return
	}
	d.drafted = m
	d.selected = 0
	d.dropArea()
	d.order.Called = ""
	d.order.WeakSpot = false
	actor, likeliest := m.Actor(), m.LikeliestTarget()
	if likeliest == nil {
		d.order = melee.Order{}
		d.orderTurn = turn{}
		return
	}
	if now := (turn{m.ID, actor.ID, m.State.Round, m.State.Ambush}); now != d.orderTurn {
		d.order = melee.Order{Target: d.lastFoe[actor.ID]}
		d.orderTurn = now
	}
	target := m.Fighter(d.order.Target)
	if target == nil || target.Fate != "" || target.Side == actor.Side || m.Wrestling(actor) || m.TargetRefusal(target) != "" {
		d.order.Target = likeliest.ID
	}
}

func (d *draft) dropArea() {
	d.area = nil
	d.spell = nil
	d.order.Near = nil
	d.order.Targets = nil
}

// aim is the order that is being carried out or, if there is none, the one being drafted.
func (d *draft) aim(m *melee.Melee) melee.Order {
	if m.State.Order != nil {
		return *m.State.Order
	}
	if spell := m.Finishing(); spell != nil {
		return melee.Order{Move: melee.Cast, Targets: spell.Targets}
	}
	return d.order
}

// awaitsOrder reports whether it is the GM's move, for whoever acts.
func awaitsOrder(m *melee.Melee) bool { return m.Actor() != nil && m.Pending == nil }

func canTarget(m *melee.Melee, c *melee.Combatant) bool {
	return awaitsOrder(m) && slices.Contains(m.Targets(), c)
}

// canGoFirst reports whether one of the GM's own fighters can be given the turn before whoever has it.
func canGoFirst(m *melee.Melee, c *melee.Combatant) bool {
	return awaitsOrder(m) && !c.Auto && slices.Contains(m.OtherActors(), c)
}

// pick answers a click on a fighter or a band. A foe becomes the target, a friend who acts in the same segment
// takes the turn, and anyone else has their card shown.
func (v *view) pick(band melee.Band) {
	m := v.melee()
	if standing := band.Standing(); len(standing) > 0 {
		band = standing
	}
	switch first := band[0]; {
	case v.spell != nil:
		v.toggleTargets(m, band)
	case v.area != nil:
		v.toggleInArea(m, band)
	case canTarget(m, first):
		v.order.Target = first.ID
		v.selected = 0
	case canGoFirst(m, first):
		v.Try(v.ChooseActor(m.ID, first.ID))
	case first == m.Actor() || first.ID == v.selected:
		v.selected = 0
	default:
		v.selected = first.ID
	}
	v.Redraw()
}

// inArea lists the target, and then everyone else whom the order catches.
func inArea(o melee.Order) []entity.ID { return append([]entity.ID{o.Target}, o.Near...) }

// toggleInArea adds some fighters to the area or, if all are in it, takes them out. The first foe in it is the target.
func (v *view) toggleInArea(m *melee.Melee, band melee.Band) {
	caught := inArea(v.order)
	before := len(caught)
	for _, c := range band {
		if c.Fate != d20.Dead && c.Fate != d20.Fled && !slices.Contains(caught, c.ID) {
			caught = append(caught, c.ID)
		}
	}
	if len(caught) == before {
		caught = slices.DeleteFunc(caught, func(id entity.ID) bool { return slices.Contains(band, m.Fighter(id)) })
	}
	firstFoe := slices.IndexFunc(caught, func(id entity.ID) bool { return canTarget(m, m.Fighter(id)) })
	if firstFoe < 0 {
		v.Say("It must be aimed at a foe: click another before taking this one out.", true)
		return
	}
	v.order.Target = caught[firstFoe]
	v.order.Near = slices.Delete(caught, firstFoe, firstFoe+1)
}
