package skirmish

import (
	"fmt"
	"slices"
	"strconv"

	"muster/domain/ask"
	"muster/domain/rules"
	"muster/domain/saga"
)

const (
	span   Deed = "span"
	pickUp Deed = "pick-up"
)

func handDeeds() []deed {
	holding := func(test func(saga.Arm, *Fighter) bool) func(*Skirmish, *Party) bool {
		return func(s *Skirmish, p *Party) bool { return test(s.weapon(s.Front(p)), s.Front(p)) }
	}
	return []deed{
		{id: Draw, label: "Draw", cost: Fast, do: (*action).draw,
			when: func(s *Skirmish, p *Party) bool { return len(s.sheathed(s.Front(p))) > 0 },
			form: func(s *Skirmish, p *Party, _ Order) Form {
				return Form{WithTitle: "Weapon", With: s.sheathed(s.Front(p))}
			}},
		{id: "drop", label: "Drop the weapon", cost: Fast, routed: true, when: holding(func(w saga.Arm, _ *Fighter) bool { return !w.Natural }), do: func(a *action, p *Party, _ Order) {
			f := a.Front(p)
			a.say("%s drops the %s", f.Name, f.Weapon)
			a.drop(f)
		}},
		{id: pickUp, label: "Pick up a weapon", cost: Action, open: true, moves: true, do: (*action).pickUp,
			when: holding(func(_ saga.Arm, f *Fighter) bool { return len(f.Dropped) > 0 }),
			form: func(s *Skirmish, p *Party, _ Order) Form {
				form, f := Form{WithTitle: "Weapon", Flags: recklessly(p)}, s.Front(p)
				for _, item := range f.Dropped {
					form.With = append(form.With, option(strconv.Itoa(item), f.Profile.Gear[item].Name))
				}
				return form
			}},
		{id: "nock", label: "Nock and hold", cost: Action, open: true,
			when: holding(func(w saga.Arm, f *Fighter) bool { return w.Ability == saga.Bows && !f.Ready }),
			do: func(a *action, p *Party, _ Order) {
				a.say("%s draws the bow and holds it", p.Name)
				a.Front(p).Ready, p.HeldFast = true, p.HeldFast || p.Fast == 0
			}},
		{id: span, label: "Span the crossbow", cost: Extended, open: true, do: (*action).span,
			when: holding(func(w saga.Arm, f *Fighter) bool { return w.Spanning != nil && !f.Ready }),
			form: func(s *Skirmish, p *Party, _ Order) Form {
				form, f := Form{ChoiceTitle: "How"}, s.Front(p)
				for _, way := range s.weapon(f).Spanning {
					if way.LeastStr == nil || f.Profile.Scores[saga.Str] >= *way.LeastStr {
						form.Choices = append(form.Choices, option(way.Way, fmt.Sprintf("%s, %d rounds", way.Way, spanRounds(f, way))))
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
	if f.Weapon, f.Ready = "fist", false; s.Front(s.PartyOf(f)) == f {
		s.PartyOf(f).Means = ""
	}
}

// sheathed lists the weapons that a fighter could draw.
func (s *Skirmish) sheathed(f *Fighter) (options []ask.Option) {
	for _, a := range s.available(f) {
		if o := option(a.Name, a.Name); !a.Shield && !a.Natural && a.Name != s.weapon(f).Name && !slices.Contains(options, o) {
			options = append(options, o)
		}
	}
	return options
}

// draw changes the weapon in hand. In a group, each takes the same weapon or their own of that kind.
func (a *action) draw(p *Party, o Order) {
	front, was := a.Front(p), a.rung(p)
	shot, shoots := a.weapon(front).Missile(), a.arm(front, o.With).Missile()
	for _, f := range a.ranks(p) {
		arms := slices.DeleteFunc(a.available(f), func(w saga.Arm) bool { return w.Shield || w.Missile() != shoots })
		if len(arms) > 0 {
			f.Weapon, f.Ready = arms[max(slices.IndexFunc(arms, func(w saga.Arm) bool { return w.Name == o.With }), 0)].Name, false
		}
	}
	p.Means = ""
	a.say("%s draws the %s: %s", p.Name, o.With, a.shift(was))
	if shot != shoots {
		a.discipline(p, "swapping")
	}
}

func (a *action) pickUp(p *Party, o Order) {
	f := a.Front(p)
	item, _ := strconv.Atoi(o.With)
	a.say("%s goes for the %s", f.Name, f.Profile.Gear[item].Name)
	if a.breakAway(p, o, nil) {
		f.Dropped, f.Weapon, p.Means = without(f.Dropped, item), f.Profile.Gear[item].Name, ""
		a.result("it is in hand again")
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
		a.start(p, Task{Name: "Span the " + f.Weapon, Left: spanRounds(f, ways[i]), Spans: true})
	}
}
