package skirmish

import (
	"cmp"
	"slices"
	"strconv"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/saga"
)

// The events of interruptions.
var (
	interruptedInTime  = result("interrupted-in-time", "{actor} interrupts in time")
	interruptedTooLate = result("interrupted-too-late", "{actor} interrupts too late")
	actionLost         = result("action-lost", "the action is lost")
	wentOn             = result("went-on", "{actor} goes on")
	steppedIn          = result("stepped-in", "{actor} steps in")
)

// priorityThrow is the throw for Action Priority, whose Ability is that of the deed.
func (s *Skirmish) priorityThrow(p *Party, o Order) saga.Throw {
	const what = "Action Priority"
	f := s.Front(p)
	b := s.Body(f)
	var t saga.Throw
	switch {
	case o.Deed.attacks():
		t = s.weaponAbilityThrow(f, *s.newBlow(p, o).arm, what, b.Score(saga.Qik))
	case o.Deed == Cast:
		t = b.ActionThrow(what, saga.Qik, saga.Finesse)
	case s.horse(f) != nil:
		t = b.ActionThrow(what, saga.Qik, saga.Ride)
	default:
		t = b.ActionThrow(what, saga.Qik, saga.Athletics)
	}
	if p.Situation.Difficult && o.Deed.rule().moves {
		t.BotchDice++
	}
	return s.withHazard(p, t.Encumbered())
}

// rollPriority rolls Action Priority for some orders, and gives them in the order won. Ties go to Quickness, then to a die.
func (a *action) rollPriority(orders ...Order) []Order {
	type runner struct {
		Order
		// marks are compared in turn: the total, Quickness, then each die thrown for a tie.
		marks []int
	}
	throws := make([]saga.Throw, len(orders))
	runners := make([]runner, len(orders))
	for i, o := range orders {
		throws[i] = a.priorityThrow(a.Party(o.Party), o)
	}
	for i, roll := range a.RollStress(throws...) {
		a.Log("%s, Action Priority: %s", a.Party(orders[i].Party).Name, roll.Sum())
		runners[i] = runner{orders[i], []int{roll.Total(), roll.By.Scores[saga.Qik]}}
	}
	for range ask.MaxRerolls {
		var tied []*runner
		var dice []saga.Throw
		for i, r := range runners {
			level := func(other runner) bool { return other.Party != r.Party && slices.Equal(other.marks, r.marks) }
			if slices.ContainsFunc(runners, level) {
				tied = append(tied, &runners[i])
				dice = append(dice, saga.Throw{By: throws[i].By, What: "a tie of Priority"})
			}
		}
		if tied == nil || a.Err != nil {
			break
		}
		for i, sum := range a.RollSimple(dice...) {
			tied[i].marks = append(tied[i].marks, sum.Total())
		}
	}
	slices.SortStableFunc(runners, func(x, y runner) int { return slices.Compare(y.marks, x.marks) })
	won := make([]Order, len(runners))
	for i, r := range runners {
		won[i] = r.Order
	}
	return won
}

// offerInterruption asks a foe who holds an action whether to spend it against p.
func (a *action) offerInterruption(holder, p *Party, what string) (Order, bool) {
	allowed := func(d Deed, choice string) (Order, bool) {
		o, _, err := a.CompleteOrder(Order{Party: holder.ID, Deed: d, Target: p.ID, Choice: choice})
		return o, err == nil && a.Barred(o) == ""
	}
	tricks := slices.DeleteFunc(a.manoeuvreForm(holder, Order{Target: p.ID}).Choices, func(trick ask.Option) bool {
		_, ok := allowed(Manoeuvre, trick.Value)
		return !ok
	})
	options := slices.DeleteFunc([]ask.Option{
		{Value: string(Shoot), Label: "Shoot first", About: "A missile engages nobody"},
		{Value: string(Attack), Label: "Strike first", About: "With the weapon's Ability"},
		{Value: string(Manoeuvre), Label: "Manoeuvre first", About: "To disarm, trip, grapple or the like"},
		{Value: string(Cast), Label: "Cast first", About: "With Finesse"},
		{Value: string(Move), Label: "Move first", About: "With Athletics, to get clear or get there"},
	}, func(way ask.Option) bool {
		if Deed(way.Value) == Manoeuvre {
			return len(tricks) == 0
		}
		_, ok := allowed(Deed(way.Value), "")
		return !ok
	})
	pass := ask.Option{Value: "no", Label: "Keep holding", About: "Let it happen"}
	if len(options) == 0 {
		return Order{}, false
	}
	// Muster interrupts only to attack.
	if first := Deed(options[0].Value); first == Shoot || first == Attack {
		options = append(options, pass)
	} else {
		options = slices.Insert(options, 0, pass)
	}
	choice := Deed(a.Choose(holder.Name, "interrupt "+p.Name+" ("+what+")?", options...))
	trick := ""
	if choice == Manoeuvre {
		trick = a.Choose(holder.Name, "which manoeuvre?", tricks...)
	}
	return allowed(choice, trick)
}

// performInterruptible carries out an order that foes who hold an action may interrupt.
func (a *action) performInterruptible(p *Party, o Order) {
	if a.isPlain() {
		o.Deed.rule().do(a, p, o)
		return
	}
	orders := []Order{o}
	holders := a.parties(func(foe *Party) bool { return foe.Side != p.Side && (foe.Held || foe.HeldFast) && a.takesTurns(foe) })
	for _, holder := range a.ladderOf(holders) {
		if theirs, interrupts := a.offerInterruption(holder.Party, p, explain.Lower(o.Deed.Label())); interrupts {
			a.spend(holder.Party, a.Cost(theirs))
			orders = append(orders, theirs)
		}
	}
	if len(orders) == 1 {
		o.Deed.rule().do(a, p, o)
		return
	}
	won := a.rollPriority(orders...)
	isOwn := func(w Order) bool { return w.Party == p.ID }
	// A magus whose held spell would come too late may still fast cast it.
	for i := slices.IndexFunc(won, isOwn) + 1; i < len(won); i++ {
		if late := won[i]; late.Deed == Cast && a.offerFastCast(a.Party(late.Party), p, o) {
			won = slices.Insert(slices.Delete(won, i, i+1), 0, late)
		}
	}
	stopped := ""
	for i, next := range won {
		actor := a.Party(next.Party)
		switch {
		case actor == p:
			a.resume(p, o, stopped, i > 0)
		case !a.inPlay(actor) || a.whyUnable(actor, next) != "":
			a.Log("%s can no longer act", actor.Name)
		default:
			early := i < slices.IndexFunc(won, isOwn)
			if early {
				a.addResult(interruptedInTime.of(actor).to(p))
			} else {
				a.addResult(interruptedTooLate.of(actor).to(p))
			}
			interrupted := a.title
			why := a.interrupt(actor, p, next, &o, early)
			stopped = cmp.Or(stopped, why)
			a.title = interrupted
		}
	}
}

// offerFastCast asks whether a magus fast casts against an order, and reports whether the spell comes first.
func (a *action) offerFastCast(magus, foe *Party, o Order) bool {
	choice := a.Choose(magus.Name, "too slow: try a fast cast?", plainOptions("Yes", "No")...)
	return choice == "Yes" && a.rollFastCast(magus, foe, o, 0)
}

// interrupt carries out an interruption, and says why it stops the order that it came before, if it does.
func (a *action) interrupt(actor, p *Party, theirs Order, o *Order, early bool) (stopped string) {
	switch theirs.Deed {
	case Move:
		a.Log("%s moves", actor.Name)
		melee := o.Deed.attacks() && o.Deed != Shoot
		foiled := melee && o.Target == actor.ID || !melee && o.Deed.rule().moves
		if a.disengage(actor, theirs, nil) && early && foiled {
			return actor.Name + " has moved first"
		}
	case Cast:
		a.setUsing(actor, bySpell)
		effects := []ask.Option{option("none", "Nothing that Muster tracks"), option("stops", "It stops the action")}
		effects = append(effects, plainOptions("+5", "+10", "+15", "+20", "+25", "+30")...)
		effect := a.Choose(actor.Name, "what does the spell do, or how much damage?", effects...)
		if bonus, err := strconv.Atoi(effect); err == nil {
			a.rollDamage(a.Front(p), explain.Of("spell", bonus), "")
		} else if effect == "stops" && early {
			return "the spell stops it"
		}
	default:
		if !a.inPlay(p) {
			return ""
		}
		theirs.Deed.rule().do(a, actor, theirs)
		// A charger who is caught in melee must fight or get away. A missile catches nobody.
		caught := early && theirs.Deed != Shoot && o.Deed == Charge && o.Target != actor.ID && a.inPlay(p) && a.inPlay(actor)
		options := []ask.Option{option("fight", "Fight "+actor.Name), option("on", "Disengage and charge on")}
		if caught && a.Choose(p.Name, "caught in mid-charge", options...) == "fight" {
			o.Target = actor.ID
		}
	}
	return ""
}

// resume carries out an order once the faster interrupters have acted, if it still can be.
func (a *action) resume(p *Party, o Order, stopped string, overtaken bool) {
	f := a.Front(p)
	// Only a mounted charge has a Choice, which is its gait.
	horseStopped := o.Choice != "" && (a.horse(f) == nil || slices.Contains(a.halted, f.Mount))
	switch {
	case stopped != "":
	case !a.inPlay(p):
		stopped = p.Name + " is down"
	case o.Deed == Charge && (f.Posture != "" || f.Hold.Kind != "" || horseStopped):
		stopped = "the charge is stopped"
	case o.Deed != Charge && o.Overrule == nil:
		stopped = a.whyUnable(p, o)
	}
	if stopped != "" {
		a.addResult(actionLost.of(p).withDetail(", as " + stopped))
		return
	}
	if overtaken {
		a.addResult(wentOn.of(p))
	}
	o.Deed.rule().do(a, p, o)
}

// intercept lets those who defend a target contest an attack or an approach, and gives whom it reaches.
func (a *action) intercept(p, at *Party, o Order) *Party {
	if a.isPlain() {
		return at
	}
	defenders := a.parties(func(d *Party) bool {
		return d.Task != nil && d.Task.Defending == at.ID && d != p && d != at && a.inPlay(d) && !a.helpless(a.Front(d))
	})
	for _, defender := range defenders {
		if slices.Contains(at.Attacked, p.ID) {
			a.Log("%s has attacked %s, so %s cannot step in", at.Name, p.Name, defender.Name)
		} else if a.rollPriority(Order{Party: defender.ID, Deed: Attack}, o)[0].Party == defender.ID {
			a.addResult(steppedIn.of(defender))
			return defender
		}
	}
	return at
}
