package battle

import "muster/domain/rules"

// Position is as much of a battle as decides how its day ends. It is a small
// value that plays on by the same arithmetic as a turn, with no working, no
// characters and no log, so that the odds need no rules of their own.
type Position struct {
	// Rules are left out of a stored turn, as its battle has them.
	Rules *rules.MassBattle `json:"-"`
	Scale int               `json:"scale"`
	// Unprepared marks a first day whose preparation is still to be rolled.
	Unprepared bool            `json:"-"`
	Turn       int             `json:"turn"`
	Deadlocks  int             `json:"deadlocks,omitempty"`
	Outcome    Outcome         `json:"outcome"`
	Sides      [2]SidePosition `json:"sides"`
}

// SidePosition is one side of a Position.
type SidePosition struct {
	AP          int  `json:"ap"`
	Demoralised bool `json:"demoralised,omitempty"`
	// HasLeader is set if the side has a leader, and Cha is then their Charisma.
	HasLeader bool `json:"led,omitempty"`
	Cha       int  `json:"cha,omitempty"`
	// Lasting is added to the d100 in every turn. The fields after it hold only for the coming turn.
	Lasting int   `json:"lasting,omitempty"`
	OneTurn int   `json:"passing,omitempty"`
	Order   Order `json:"order,omitempty"`
	NoRally bool  `json:"no_rally,omitempty"`
}

// Position is how a battle that has begun stands, with the orders given so far.
func (b *Battle) Position() Position {
	p := Position{
		Rules: b.Rules, Scale: b.Plan.Scale, Unprepared: b.State.Day == 0,
		Turn: b.State.Turn, Deadlocks: b.State.Deadlocks, Outcome: b.State.Outcome,
	}
	for _, s := range Sides() {
		state := &b.State.Sides[s]
		side := &p.Sides[s]
		*side = SidePosition{AP: state.AP, Demoralised: state.Demoralised, Order: state.Orders.Order, NoRally: state.Orders.NoRally}
		side.Lasting = b.Opening.Sides[s].RollModifiers.Total()
		if leader := b.Leader(s); leader != nil {
			side.HasLeader = true
			side.Cha = leader.Cha
		}
		for _, modifier := range state.Orders.Modifiers {
			if modifier.Lasting {
				side.Lasting += modifier.Value
			} else {
				side.OneTurn += modifier.Value
			}
		}
	}
	return p
}

// WithNormalOrders is the position with normal orders, and both leaders ready to rally.
func (p Position) WithNormalOrders() Position {
	for s := range p.Sides {
		p.Sides[s].Order = NoOrder
		p.Sides[s].NoRally = false
	}
	return p
}

// AfterPreparation is the position once the roll for preparation has come to a total.
func (p Position) AfterPreparation(roll int) Position {
	_, p.Turn = preparationTurns(p.Rules, roll)
	p.Unprepared = false
	return p
}

// Edge is how much more the attacker adds to the coming turn's d100 than the defender.
func (p Position) Edge() int {
	var adds [2]int
	for s, side := range p.Sides {
		adds[s] = side.Lasting + side.OneTurn
		for _, term := range changingModifiers(p.Rules, side.AP/p.Scale, side.Demoralised, side.Order) {
			adds[s] += term.Value
		}
	}
	return adds[Attacker] - adds[Defender]
}

// TurnDice is the dice of one turn. Those that the turn does not call for are ignored.
type TurnDice struct {
	// Lead is how far the attacker's total, modifiers and all, is above the defender's.
	Lead             int
	Rally, Desperate [2]int
}

// AfterTurn is the position once a turn has been played. A side with no order fights normally.
func (p Position) AfterTurn(t TurnDice) Position {
	state := State{Turn: p.Turn, Deadlocks: p.Deadlocks, Outcome: p.Outcome}
	orders := [2]Order{p.Sides[Attacker].Order, p.Sides[Defender].Order}
	for s, lead := range [2]int{t.Lead, -t.Lead} {
		side := &p.Sides[s]
		var rally *Rally
		if side.triesRally(lead) {
			rally = &Rally{Roll: t.Rally[s], Charisma: side.Cha}
		}
		if side.Order != Desperate {
			t.Desperate[s] = 0
		}
		side.AP = max(side.AP-turnLoss(lead, rally, t.Desperate[s], p.Scale).scaled, 0)
		side.Demoralised = isDemoralised(lead, rally)
		side.OneTurn = 0
		side.Order = NoOrder
		side.NoRally = false
		state.Sides[s].AP = side.AP
	}
	state.endTurn(p.Rules, t.Lead, orders)
	p.Turn = state.Turn
	p.Deadlocks = state.Deadlocks
	p.Outcome = state.Outcome
	return p
}
