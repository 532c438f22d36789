package battle

import "muster/domain/rules"

// Position is as much of a battle as decides how its day ends. It is a small
// value that plays on by the same arithmetic as a turn, with no working, no
// characters and no log, so that the odds need no rules of their own.
type Position struct {
	// Rules are left out of a stored turn, as its battle has them.
	Rules *rules.Mass `json:"-"`
	Scale int         `json:"scale"`
	// Unprepared marks a first day whose preparation is still to be rolled.
	Unprepared bool       `json:"-"`
	Turn       int        `json:"turn"`
	Deadlocks  int        `json:"deadlocks,omitempty"`
	Outcome    Outcome    `json:"outcome"`
	Sides      [2]Footing `json:"sides"`
}

// Footing is one side of a Position.
type Footing struct {
	AP          int  `json:"ap"`
	Demoralised bool `json:"demoralised,omitempty"`
	// Led says that the side has a leader, who rallies under Cha.
	Led bool `json:"led,omitempty"`
	Cha int  `json:"cha,omitempty"`
	// Lasting is added to the d100 in every turn. Passing, Order and NoRally hold for the coming one.
	Lasting int   `json:"lasting,omitempty"`
	Passing int   `json:"passing,omitempty"`
	Order   Order `json:"order,omitempty"`
	NoRally bool  `json:"no_rally,omitempty"`
}

func (f *Footing) rallies(lead int) bool { return f.Led && !f.NoRally && lead != 0 }

// Position is how a battle that has begun stands, with the orders given so far.
func (b *Battle) Position() Position {
	p := Position{
		Rules: b.Rules, Scale: b.Plan.Scale, Unprepared: b.State.Day == 0,
		Turn: b.State.Turn, Deadlocks: b.State.Deadlocks, Outcome: b.State.Outcome,
	}
	for _, s := range Sides() {
		r, f := &b.State.Sides[s], &p.Sides[s]
		*f = Footing{AP: r.AP, Demoralised: r.Demoralised, Lasting: b.Opening.Hosts[s].Standing.Total(), Order: r.Orders.Order, NoRally: r.Orders.NoRally}
		if leader := b.Leader(s); leader != nil {
			f.Led, f.Cha = true, leader.Cha
		}
		for _, factor := range r.Orders.Factors {
			if factor.Lasting {
				f.Lasting += factor.Value
			} else {
				f.Passing += factor.Value
			}
		}
	}
	return p
}

// Plain is the position with normal orders, and both leaders ready to rally.
func (p Position) Plain() Position {
	for s := range p.Sides {
		p.Sides[s].Order, p.Sides[s].NoRally = NoOrder, false
	}
	return p
}

// Prepared is the position once the roll for preparation has come to a total.
func (p Position) Prepared(roll int) Position {
	_, p.Turn = manoeuvres(p.Rules, roll)
	p.Unprepared = false
	return p
}

// Edge is how much more the attacker adds to the coming turn's d100 than the defender.
func (p Position) Edge() int {
	var adds [2]int
	for s, f := range p.Sides {
		adds[s] = f.Lasting + f.Passing + fortunes(p.Rules, f.AP/p.Scale, f.Demoralised, f.Order).Total()
	}
	return adds[Attacker] - adds[Defender]
}

// Throw is the dice of one turn. Those that the turn does not call for are ignored.
type Throw struct {
	// Lead is how far the attacker's total, modifiers and all, is above the defender's.
	Lead             int
	Rally, Desperate [2]int
}

// After is the position once a turn has been played. A side with no order fights normally.
func (p Position) After(t Throw) Position {
	state := State{Turn: p.Turn, Deadlocks: p.Deadlocks, Outcome: p.Outcome}
	orders := [2]Order{p.Sides[Attacker].Order, p.Sides[Defender].Order}
	for s, lead := range [2]int{t.Lead, -t.Lead} {
		f := &p.Sides[s]
		var rally *Rally
		if f.rallies(lead) {
			rally = &Rally{Roll: t.Rally[s], Under: f.Cha}
		}
		if f.Order != Desperate {
			t.Desperate[s] = 0
		}
		f.AP = max(f.AP-bleed(lead, rally.Held(), t.Desperate[s], p.Scale).scaled, 0)
		f.Demoralised, f.Passing, f.Order, f.NoRally = shaken(lead, rally), 0, NoOrder, false
		state.Sides[s].AP = f.AP
	}
	state.judge(p.Rules, t.Lead, orders)
	p.Turn, p.Deadlocks, p.Outcome = state.Turn, state.Deadlocks, state.Outcome
	return p
}
