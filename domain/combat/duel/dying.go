package duel

import (
	"fmt"
	"slices"

	"muster/domain/combat"
	"muster/domain/combat/d20"
	"muster/domain/entity"
)

// Doomed lists the sides that will die unless healed.
func (d *Duel) Doomed() []Side {
	sides := Sides()
	return slices.DeleteFunc(sides[:], func(s Side) bool { return d.Fighter(s).Countdown == nil })
}

func (d *Duel) dyingDuelist(s Side) (*Duelist, error) {
	if err := d.requireStage(d.Stage == Over); err != nil {
		return nil, err
	}
	if f := d.Fighter(s); f.Countdown != nil {
		return f, nil
	}
	return nil, d20.Forbid("%s is not dying", d.Fighter(s).Name)
}

// WaitOnDying lets so many of a dying duelist's rounds or hours go by.
func (d *Duel) WaitOnDying(s Side, passed int) error {
	f, err := d.dyingDuelist(s)
	if err != nil {
		return err
	}
	if passed < 1 {
		return entity.Refuse(entity.ErrOutOfRange, "at least one %s must go by", f.Countdown.Unit)
	}
	f.Countdown = &d20.Countdown{Left: f.Countdown.Left - passed, Unit: f.Countdown.Unit}
	if f.Countdown.Left > 0 {
		d.addEntry(combat.LogEntry{Text: fmt.Sprintf("%s has %s to live.", f.Name, f.Countdown)})
		return nil
	}
	f.Die()
	d.logEvent(f.Event(diedUnaided))
	return nil
}

// HealDying saves a dying duelist.
func (d *Duel) HealDying(s Side) error {
	f, err := d.dyingDuelist(s)
	if err != nil {
		return err
	}
	f.Countdown = nil
	f.HP = max(f.HP, 1)
	if f.Fate == d20.Dying {
		f.Fate = d20.Senseless
	}
	d.logEvent(f.Event(healedInTime))
	return nil
}

// Unaided lists those who will die when the results are applied. A duelist who is merely senseless does not bleed.
func (d *Duel) Unaided() []*d20.Fighter {
	var unaided []*d20.Fighter
	for _, s := range d.Doomed() {
		unaided = append(unaided, &d.Fighter(s).Fighter)
	}
	for i := range d.State.Fallen {
		if f := &d.State.Fallen[i].Fighter; f.Doomed() && !f.Aided {
			unaided = append(unaided, f)
		}
	}
	return unaided
}

// SpareDying says whether someone left dying at the end is saved. A duelist, once healed, stays so.
func (d *Duel) SpareDying(who entity.ID, saved bool) error {
	if err := d.requireStage(d.Stage == Over); err != nil {
		return err
	}
	f := d.find(who)
	side, err := d.SideOf(who)
	isDuelist := err == nil
	switch {
	case f == nil:
		return err
	case isDuelist && saved:
		return d.HealDying(side)
	case isDuelist && f.Countdown == nil, !f.Doomed():
		return d20.Forbid("%s is not dying", f.Name)
	}
	f.Aided = saved
	return nil
}

// tendBleeding saves the PCs and the victors who merely bleed, once the duel is decided.
func (d *Duel) tendBleeding() {
	lost := func(s Side) bool { return d.State.Outcome != Draw && s != d.State.Winner }
	for _, s := range Sides() {
		if f := d.Fighter(s); f.Countdown != nil && f.WouldBeTended(d.Rules, lost(s)) {
			f.Countdown = nil
			d.logEvent(f.Event(tended))
		}
	}
	for i := range d.State.Fallen {
		p := &d.State.Fallen[i]
		p.Aided = p.Doomed() && p.WouldBeTended(d.Rules, lost(Side(p.Side)))
	}
}

// AtVictorsMercy reports whether a decided duel has left one of the losers helpless or yielded.
func (d *Duel) AtVictorsMercy(f *d20.Fighter) bool {
	lost := d.State.Outcome != Draw && slices.Contains(d.IDsOn(d.State.Winner.Foe()), f.ID)
	return d.Stage == Over && lost && f.SlayRefusal() == nil
}

// Slay has the victor put to death someone whom the duel has left at their mercy.
func (d *Duel) Slay(who entity.ID) error {
	if err := d.requireStage(d.Stage == Over); err != nil {
		return err
	}
	f := d.find(who)
	if f == nil {
		return d20.Forbid("that character is not in %s", d.Name)
	}
	if err := f.SlayRefusal(); err != nil {
		return err
	}
	f.Die()
	d.logEvent(f.Event(d20.Slain))
	return nil
}
