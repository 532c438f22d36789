package skirmish

import (
	"slices"

	"muster/domain/saga"
)

// Proposal is the order that Muster would give to the party whose turn it is.
func (s *Skirmish) Proposal() Order { return s.ProposalFor(s.Party(s.State.Turn)) }

// ProposalFor is the first of a party's plain choices that the rules allow or, failing that, any deed open to it.
func (s *Skirmish) ProposalFor(p *Party) Order {
	for _, w := range s.appendWishes(make([]wish, 0, 16), p) {
		o := Order{Party: p.ID, Deed: w.deed, With: w.with}
		if !s.offers(p, o.Deed.rule()) {
			continue
		}
		if whole, err := s.completeWish(p, o); err == nil && s.Barred(whole) == "" && s.hostile(p, whole.Target) {
			return whole
		}
	}
	o := Order{Party: p.ID}
	if offered := s.Deeds(p); len(offered) > 0 {
		o.Deed = offered[0]
		o, _, _ = s.CompleteOrder(o)
	}
	return o
}

// ProposalToGM is ProposalFor, but has a magus cast a spell where Muster, who casts none, would have them stand idle.
func (s *Skirmish) ProposalToGM(p *Party) Order {
	o := s.ProposalFor(p)
	if o.Deed != EndTurn || !slices.Contains(s.Deeds(p), Cast) {
		return o
	}
	if spell, _, err := s.CompleteOrder(Order{Party: p.ID, Deed: Cast}); err == nil && s.Barred(spell) == "" {
		return spell
	}
	return o
}

// completeWish is CompleteOrder for an order of Muster's own. A simulation fills in a plain attack without making its form.
func (s *Skirmish) completeWish(p *Party, o Order) (Order, error) {
	if s.watch != nil && o.Deed == Attack {
		if id := s.likeliestFoe(p); id != 0 {
			o.Target = id
			o.With = s.meleeArms(s.Front(p))[0].Value
			return o, nil
		}
	}
	if o.Deed.rule().form == nil && o.With == "" {
		return o, nil
	}
	o, _, err := s.CompleteOrder(o)
	return o, err
}

// hostile reports whether Muster would aim at a target, which it does not at friends, loose horses and the fallen.
func (s *Skirmish) hostile(p *Party, target int) bool {
	at := s.Party(target)
	return at == nil || at.Side != p.Side && s.inPlay(at) && !s.isHorse(at)
}

// hangsBack reports whether a party is a magus who has someone else to do the fighting.
func (s *Skirmish) hangsBack(p *Party) bool {
	isMagus := func(p *Party) bool { return !p.Group && s.Front(p).Profile.Magus }
	fightsFor := func(friend *Party) bool {
		return friend.Side == p.Side && len(friend.Members) > 0 && s.inPlay(friend) && !s.isHorse(friend) && !isMagus(friend)
	}
	return isMagus(p) && slices.ContainsFunc(s.State.Parties, fightsFor)
}

// wish is a deed that a party would do, and any weapon that it is to be done with.
type wish struct {
	deed Deed
	with string
}

// appendWishes lists what a party would do, first choice first. Muster casts no spells, and tries no manoeuvres.
func (s *Skirmish) appendWishes(wishes []wish, p *Party) []wish {
	f := s.Front(p)
	w := s.weapon(f)
	engaged := slices.ContainsFunc(p.Engaged, s.isThreat)
	try := func(holds bool, deeds ...Deed) {
		if !holds {
			return
		}
		for _, d := range deeds {
			wishes = append(wishes, wish{deed: d})
		}
	}
	fighter := !s.isHorse(p) && !s.Setup.Timed
	try(p.Task != nil, carryOn)
	try(p.Task != nil && s.hasTurn(p), "give-up")
	try(f.Mount != 0, control)
	try(p.Group && p.FastActions == 0, takeCommand, nameVanguard)
	try(f.Posture == kneeling, "rise")
	try(f.Posture == prone, stand)
	try(p.Nerve == routed && !p.RallyFailed, Rally)
	try(p.Nerve == routed, flee)
	try(p.Nerve != Steady && !p.RallyFailed && (!engaged || p.Nerve == scattered), Rally)
	try(p.Group && p.Vanguard == 0, "regroup", Rally)
	// A lance is for the charge, a bow for before the melee, and a fist for when there is nothing else.
	unsuited := w.Name == "fist" || engaged && (w.Missile() && w.InMelee == "" || w.OnFoot != "")
	if unsuited && fighter && p.FastActions == 0 {
		arms := s.available(f)
		suits := func(a saga.Arm) bool { return !a.Shield && !a.Natural && !a.Missile() && a.OnFoot == "" }
		if i := slices.IndexFunc(arms, suits); i >= 0 {
			wishes = append(wishes, wish{Draw, arms[i].Name})
		}
	}
	try(fighter && !engaged && len(f.Dropped) > 0, pickUp)
	try(fighter && !engaged && (w.Missile() || w.Spanning != nil), Shoot, span)
	try(fighter && !engaged && s.mountedBonus(f) > 0 && s.Body(s.horse(f)).FatigueLevel().Penalty == 0, Charge)
	try(fighter && (engaged || !s.hangsBack(p)), Attack)
	try(s.Setup.Timed && !s.isHorse(p), Move)
	try(true, KeepHolding, EndTurn)
	return wishes
}
