package skirmish

import (
	"fmt"
	"slices"
	"strconv"

	"muster/domain/ask"
	"muster/domain/rules"
	"muster/domain/saga"
)

// The events of weapons in hand.
var (
	droppedWeapon  = title("dropped-weapon", "{actor} drops the {what}")
	nocked         = title("nocked", "{actor} draws the bow and holds it")
	drewWeapon     = title("drew-weapon", "{actor} draws the {what}")
	wentForWeapon  = title("went-for-weapon", "{actor} goes for the {what}")
	regainedWeapon = result("regained-weapon", "it is in hand again")
)

const (
	span   Deed = "span"
	pickUp Deed = "pick-up"
)

func handDeeds() []deed {
	return []deed{
		{id: Draw, label: "Draw", cost: Fast, do: (*action).draw,
			when: func(s *Skirmish, p *Party) bool { return len(s.drawOptions(s.Front(p))) > 0 },
			form: func(s *Skirmish, p *Party, _ Order) Form {
				return Form{WithTitle: "Weapon", With: s.drawOptions(s.Front(p))}
			}},
		{id: "drop", label: "Drop the weapon", cost: Fast, whileRouted: true,
			when: func(s *Skirmish, p *Party) bool { return !s.weapon(s.Front(p)).Natural },
			do: func(a *action, p *Party, _ Order) {
				f := a.Front(p)
				a.setTitle(droppedWeapon.of(f).about(f.Weapon))
				a.drop(f)
			}},
		{id: pickUp, label: "Pick up a weapon", cost: Action, interruptible: true, moves: true, do: (*action).pickUp,
			when: func(s *Skirmish, p *Party) bool { return len(s.Front(p).Dropped) > 0 },
			form: func(s *Skirmish, p *Party, _ Order) Form {
				f := s.Front(p)
				form := Form{WithTitle: "Weapon", Flags: recklessFlag(p)}
				for _, item := range f.Dropped {
					form.With = append(form.With, option(strconv.Itoa(item), f.Profile.Gear[item].Name))
				}
				return form
			}},
		{id: "nock", label: "Nock and hold", cost: Action, interruptible: true,
			when: func(s *Skirmish, p *Party) bool {
				return s.weapon(s.Front(p)).Ability == saga.Bows && !s.Front(p).Ready
			},
			do: func(a *action, p *Party, _ Order) {
				a.setTitle(nocked.of(p))
				a.Front(p).Ready = true
				p.HeldFast = p.HeldFast || p.FastActions == 0
			}},
		{id: span, label: "Span the crossbow", cost: Extended, interruptible: true, do: (*action).span,
			when: func(s *Skirmish, p *Party) bool { return s.weapon(s.Front(p)).Spanning != nil && !s.Front(p).Ready },
			form: func(s *Skirmish, p *Party, _ Order) Form {
				f := s.Front(p)
				form := Form{ChoiceTitle: "How"}
				for _, way := range s.weapon(f).Spanning {
					if way.LeastStr == nil || f.Profile.Scores[saga.Str] >= *way.LeastStr {
						label := fmt.Sprintf("%s, %d rounds", way.Way, spanRounds(f, way))
						form.Choices = append(form.Choices, option(way.Way, label))
					}
				}
				return form
			}},
	}
}

// drop leaves the weapon in hand on the ground.
func (s *Skirmish) drop(f *Fighter) {
	f.Dropped = append(f.Dropped, s.weapon(f).Item)
	s.emptyHands(f)
}

func (s *Skirmish) emptyHands(f *Fighter) {
	f.Weapon = "fist"
	f.Ready = false
	if p := s.PartyOf(f); s.Front(p) == f {
		p.Using = ""
	}
}

// drawOptions lists the weapons that a fighter could draw.
func (s *Skirmish) drawOptions(f *Fighter) (options []ask.Option) {
	for _, a := range s.available(f) {
		if !a.Shield && !a.Natural && a.Name != s.weapon(f).Name {
			options = appendNew(options, option(a.Name, a.Name))
		}
	}
	return options
}

// draw changes the weapon in hand. In a group, each takes the same weapon or their own of that kind.
func (a *action) draw(p *Party, o Order) {
	front := a.Front(p)
	was := a.rung(p)
	wasMissile := a.weapon(front).Missile()
	isMissile := a.arm(front, o.With).Missile()
	for _, f := range a.active(p) {
		var names []string
		for _, w := range a.available(f) {
			if !w.Shield && w.Missile() == isMissile {
				names = append(names, w.Name)
			}
		}
		if len(names) > 0 {
			f.Weapon = promote(names, func(name string) bool { return name == o.With })[0]
			f.Ready = false
		}
	}
	p.Using = ""
	if a.Told() {
		a.setTitle(drewWeapon.of(p).about(o.With).withDetail(": " + a.initiativeChange(was)))
	}
	if wasMissile != isMissile {
		a.callForDiscipline(p, "swapping")
	}
}

func (a *action) pickUp(p *Party, o Order) {
	f := a.Front(p)
	item, _ := strconv.Atoi(o.With)
	a.setTitle(wentForWeapon.of(f).about(f.Profile.Gear[item].Name))
	if a.disengage(p, o, nil) {
		f.Dropped = without(f.Dropped, item)
		f.Weapon = f.Profile.Gear[item].Name
		p.Using = ""
		a.addResult(regainedWeapon.of(f))
	}
}

func spanRounds(f *Fighter, way rules.Spanning) int {
	if way.LessStr {
		way.Rounds -= f.Profile.Scores[saga.Str]
	}
	return max(way.Rounds-f.Spanned, 1)
}

func (a *action) span(p *Party, o Order) {
	f := a.Front(p)
	ways := a.weapon(f).Spanning
	if i := slices.IndexFunc(ways, func(way rules.Spanning) bool { return way.Way == o.Choice }); i >= 0 {
		a.startTask(p, Task{Name: "Span the " + f.Weapon, Left: spanRounds(f, ways[i]), Spans: true})
	}
}

// atHand reports whether a fighter could take up the item at a place in their gear.
func (f *Fighter) atHand(item int) bool {
	withBaggage := f.Profile.Gear[item].Stowed && item < f.Start.Gear
	return !withBaggage && !slices.Contains(f.Dropped, item) && !slices.Contains(f.Lost, item)
}

// available lists what a fighter could take in hand. The list must not be edited.
func (s *Skirmish) available(f *Fighter) []saga.Arm {
	return *f.currentKit().available.get(struct{}{}, func() []saga.Arm {
		return slices.DeleteFunc(s.Body(f).Arms(), func(a saga.Arm) bool { return !f.atHand(a.Item) })
	})
}

// arm is the named weapon as the fighter can use it now, or else the fist.
func (s *Skirmish) arm(f *Fighter, name string) *saga.Arm {
	if name == f.Weapon {
		return s.weapon(f)
	}
	return new(s.findArm(f, name))
}

func (s *Skirmish) findArm(f *Fighter, name string) saga.Arm {
	b := s.Body(f)
	for i := range b.Gear {
		if a, whole := b.ArmAt(i, name); whole && f.atHand(i) {
			if s.horse(f) == nil {
				return b.UsedAs(a, a.OnFoot)
			}
			return a
		}
	}
	if name != "kick" {
		name = "fist"
	}
	return b.Limb(name)
}

func (s *Skirmish) weapon(f *Fighter) *saga.Arm {
	return f.currentKit().weapon.get(struct{}{}, func() saga.Arm { return s.findArm(f, f.Weapon) })
}

// shield is the shield in use, for which the weapon must leave a hand.
func (s *Skirmish) shield(f *Fighter) *saga.Arm {
	return f.currentKit().shield.get(struct{}{}, func() saga.Arm { return s.findShield(f) })
}

func (s *Skirmish) findShield(f *Fighter) saga.Arm {
	if f.Shield == "" {
		return saga.Arm{}
	}
	if a := s.findArm(f, f.Shield); a.Shield && !s.weapon(f).TwoHands && (!a.FootOnly || s.horse(f) == nil) {
		return a
	}
	return saga.Arm{}
}
