package skirmish

import (
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// The events of horses.
var (
	stillAfoot      = result("still-afoot", "still afoot")
	dismounted      = title("dismounted", "{actor} dismounts")
	stillMounted    = result("still-mounted", "still in the saddle")
	horseControlled = result("horse-controlled", "{actor} is under control")
	tookSaddle      = title("took-saddle", "{actor} is in the saddle of {target}")
	alsoMounted     = result("also-mounted", "{actor} mounts {target}")
	leaptClear      = result("leapt-clear", "{actor} leaps clear")
	fellFromSaddle  = result("fell-from-saddle", "{actor} falls from the saddle")
	horseFell       = result("horse-fell", "{actor} goes down")
	pinnedByHorse   = result("pinned-by-horse", "{actor} is pinned beneath it")
	heavedAtHorse   = title("heaved-at-horse", "{actor} heaves at the horse on {target}")
	freedFromHorse  = result("freed-from-horse", "{actor} is free")
	horsePanicked   = result("horse-panicked", "{actor} panics")
)

const control Deed = "control"

func horseDeeds() []deed {
	mounted := (*Skirmish).mounted
	canMount := func(s *Skirmish, p *Party) bool { return !s.mounted(p) && !s.isHorse(p) && len(s.looseHorses()) > 0 }
	mountForm := func(s *Skirmish, _ *Party, _ Order) Form { return Form{TargetTitle: "Horse", Targets: s.looseHorses()} }
	panicked := func(s *Skirmish, p *Party) bool { return s.panicked(s.Front(p)) }
	return []deed{
		{id: Ride, label: "Ride", cost: Horseback, interruptible: true, moves: true, whileBusy: true, when: mounted,
			form: (*Skirmish).moveForm, bar: (*Skirmish).moveRefusal, do: (*action).move},
		{id: "trample", label: "Have the horse attack", cost: Horseback, when: mounted,
			form: func(s *Skirmish, p *Party, _ Order) Form {
				return Form{TargetTitle: "At", Targets: s.targets(p), HasModifier: true}
			},
			do: func(a *action, p *Party, o Order) {
				horse := a.PartyOf(a.horse(a.Front(p)))
				a.attack(horse, Order{Party: horse.ID, Deed: Attack, Target: o.Target, Modifier: o.Modifier})
			}},
		{id: "mount", label: "Mount", cost: Action, interruptible: true, when: canMount,
			form: mountForm, bar: (*Skirmish).moveRefusal, do: (*action).mountAll},
		{id: "vault", label: "Vault into the saddle", cost: Fast, when: canMount, form: mountForm, bar: (*Skirmish).moveRefusal,
			do: func(a *action, p *Party, o Order) {
				if a.Passes(a.throw(a.Front(p), "vault", saga.Str, saga.Athletics).Encumbered(), a.Rules.Horse.VaultEase) {
					a.mount(p, o)
				} else {
					a.addResult(stillAfoot.of(p))
				}
			}},
		{id: "dismount", label: "Dismount", cost: Action, interruptible: true, when: mounted, do: func(a *action, p *Party, _ Order) {
			a.setTitle(dismounted.of(p))
			for _, horse := range a.horses(p) {
				a.unhorse(a.Fighter(horse.Rider))
			}
		}},
		{id: "leap", label: "Leap from the saddle", cost: Fast, whilePanicked: true, when: mounted,
			do: func(a *action, p *Party, _ Order) {
				if f := a.Front(p); !a.leap(f) {
					a.fallFromSaddle(f)
				}
			}},
		{id: "tumble", label: "Fall from the saddle", cost: Free, when: mounted,
			do: func(a *action, p *Party, _ Order) { a.fallFromSaddle(a.Front(p)) }},
		{id: "bail-out", label: "Leap from the bolting horse", cost: Reaction, when: panicked,
			do: func(a *action, p *Party, _ Order) {
				if !a.leap(a.Front(p)) {
					a.addResult(stillMounted.of(p))
				}
			}},
		{id: control, label: "Control the horse", cost: Action, whilePanicked: true, whileRouted: true, when: panicked,
			do: func(a *action, p *Party, _ Order) {
				if horse := a.horse(a.Front(p)); a.controlHorse(horse, a.panicEase(horse)) {
					a.addResult(horseControlled.of(horse))
				}
			}},
		{id: "frighten", label: "The horse takes fright", cost: Reaction, when: mounted,
			do: func(a *action, p *Party, _ Order) {
				for _, horse := range a.horses(p) {
					a.controlHorse(horse, a.panicEase(horse))
				}
			}},
		{id: "rescue", label: "Free someone from under a horse", cost: Action, interruptible: true, do: (*action).rescue,
			when: func(s *Skirmish, _ *Party) bool { return len(s.crushed()) > 0 },
			form: func(s *Skirmish, _ *Party, _ Order) Form {
				return Form{WithTitle: "Whom", With: memberOptions(s.crushed())}
			}},
	}
}

func (s *Skirmish) panicked(f *Fighter) bool { return s.horse(f) != nil && s.horse(f).Panicked }

// horses lists the mounts of a party's standing members.
func (s *Skirmish) horses(p *Party) []*Fighter {
	return s.appendHorses(make([]*Fighter, 0, usualGroup), p)
}

func (s *Skirmish) appendHorses(horses []*Fighter, p *Party) []*Fighter {
	for _, f := range s.standing(p) {
		if horse := s.horse(f); horse != nil {
			horses = append(horses, horse)
		}
	}
	return horses
}

// looseHorses lists the horses that could be mounted.
func (s *Skirmish) looseHorses() (ids []int) {
	for _, p := range s.parties(func(p *Party) bool { return s.isHorse(p) && s.takesTurns(p) }) {
		ids = append(ids, p.ID)
	}
	return ids
}

func (s *Skirmish) crushed() []*Fighter {
	return slices.DeleteFunc(slices.Clone(s.State.Fighters), func(f *Fighter) bool { return f.Posture != crushed })
}

// gaitOptions lists those gaits of a rider's horse that pass a test, with their paces.
func (s *Skirmish) gaitOptions(f *Fighter, keep func(rules.Gait) bool) (options []ask.Option) {
	horse := s.horse(f)
	for _, g := range s.Rules.Gaits[1:] {
		switch {
		case !keep(g):
		case s.watch != nil:
			// Nobody reads a simulation's labels.
			options = append(options, option(g.Name, g.Name))
		default:
			paces := slowed(s.PartyOf(f), s.Rules.Paces(g, horse.Profile.Scores[saga.Qik]))
			options = append(options, option(g.Name, fmt.Sprintf("%s, %d paces", g.Name, paces)))
		}
	}
	return options
}

// setGait sets a party's horses going. Down a steep bank the saga gives no bonus, but a roll not to tumble.
func (a *action) setGait(p *Party, o Order) {
	gait := max(slices.IndexFunc(a.Rules.Gaits, func(g rules.Gait) bool { return g.Name == o.Choice }), 0)
	for _, horse := range a.horses(p) {
		rider := a.Fighter(horse.Rider)
		horse.Gait = gait
		if a.Rules.Gaits[gait].Tiring {
			a.FatigueTest(a.Body(horse))
		}
		descent := a.throw(rider, "riding down the bank", saga.Dex, saga.Ride)
		descent.BotchDice++
		if !a.isUp(horse) || o.Has(downABank) && !a.Passes(descent, a.Rules.Horse.EmbankmentEase) {
			a.horseFalls(horse)
		}
	}
	a.workInSaddle(p)
}

// mount puts a party's front in the saddle.
func (a *action) mount(p *Party, o Order) {
	f := a.Front(p)
	steed := a.Party(o.Target)
	a.setTitle(tookSaddle.of(f).to(steed))
	a.saddle(f, steed)
}

// mountAll mounts a party's front. The rest of a group take their side's loose horses while there are any.
func (a *action) mountAll(p *Party, o Order) {
	a.mount(p, o)
	for _, f := range a.active(p) {
		spare := slices.DeleteFunc(a.looseHorses(), func(id int) bool { return a.Party(id).Side != p.Side })
		if len(spare) > 0 && f.Mount == 0 && f.Posture == "" && !a.helpless(f) {
			a.addResult(alsoMounted.of(f).to(a.Party(spare[0])))
			a.saddle(f, a.Party(spare[0]))
		}
	}
}

func (a *action) saddle(f *Fighter, steed *Party) {
	horse := a.Front(steed)
	a.stir(steed)
	f.Mount, horse.Rider = horse.ID, f.ID
	horse.Posture = ""
	steed.Side = a.PartyOf(f).Side
	a.leaveMelee(steed)
}

// unhorse parts a rider from a horse, which has its own turn from the next round.
func (a *action) unhorse(f *Fighter) {
	horse := a.Fighter(f.Mount)
	a.PartyOf(horse).Acted = true
	f.Mount, horse.Rider = 0, 0
	horse.Panicked = false
}

// leap has a rider try to leap from the saddle, and reports whether they do.
func (a *action) leap(f *Fighter) bool {
	t := a.throw(f, "leap from the saddle", saga.Dex, saga.Athletics).Encumbered()
	if !a.isUp(f) || !a.Passes(t, a.Rules.Horse.LeapEase) {
		return false
	}
	a.unhorse(f)
	a.addResult(leaptClear.of(f))
	return true
}

// fallFromSaddle throws a rider, who is hurt by the horse's Size and gait.
func (a *action) fallFromSaddle(f *Fighter) {
	horse := a.horse(f)
	if horse == nil {
		return
	}
	gait := a.Rules.Gaits[horse.Gait]
	a.unhorse(f)
	f.Posture = prone
	a.addResult(fellFromSaddle.of(f))
	bonus := explain.Of("the horse's Size", a.Body(horse).EffectiveSize()).Add("at a "+gait.Name, gait.Fall)
	a.rollDamage(f, fallBonus(bonus, a.PartyOf(f).Situation.Surface), "")
}

// horseFalls brings a horse down. Its rider leaps, or falls and must roll clear.
func (a *action) horseFalls(horse *Fighter) {
	a.addResult(horseFell.of(horse))
	horse.Posture = prone
	f := a.Fighter(horse.Rider)
	if f == nil || a.leap(f) {
		return
	}
	a.fallFromSaddle(f)
	if a.isUp(f) && a.Passes(a.throw(f, "rolling clear", saga.Qik, saga.Ride).Encumbered(), a.Rules.Horse.ClearEase) {
		return
	}
	a.addResult(pinnedByHorse.of(f))
	a.rollDamage(f, explain.Of("the horse's Size", a.Body(horse).EffectiveSize()).Add("crushed", a.Rules.Horse.Crush), "")
	f.Posture = crushed
	f.Mount = horse.ID
}

func (a *action) rescue(p *Party, o Order) {
	f := a.member(o.With)
	a.setTitle(heavedAtHorse.of(p).to(f))
	ease := a.Rules.Horse.RescueEase + a.Body(a.Fighter(f.Mount)).EffectiveSize()
	if a.Passes(a.throw(a.Front(p), "lifting", saga.Str, ""), ease) {
		f.Posture = prone
		f.Mount = 0
		a.addResult(freedFromHorse.of(f))
	}
}

func (s *Skirmish) panicEase(horse *Fighter) int {
	return s.Rules.Horse.PanicEase - s.Body(horse).WoundPenalty()
}

// controlHorse has a horse panic unless its rider controls it, and reports whether they do.
func (a *action) controlHorse(horse *Fighter, ease int) bool {
	rider := a.Fighter(horse.Rider)
	horse.Panicked = !a.Passes(a.throw(rider, "controlling the horse", saga.Pre, saga.Ride), ease)
	if horse.Panicked {
		a.addResult(horsePanicked.of(horse))
	}
	return !horse.Panicked
}

// horseHurt is what a horse's wound does to its rider.
func (a *action) horseHurt(horse *Fighter, level saga.Level) {
	f := a.Fighter(horse.Rider)
	switch {
	case f == nil || level < saga.Medium:
	case !a.isUp(horse):
		a.horseFalls(horse)
	case level == saga.Medium:
		a.controlHorse(horse, a.Rules.Horse.WoundEase)
	default:
		a.controlHorse(horse, a.Rules.Horse.WoundEase)
		if !a.Passes(a.throw(f, "keeping the saddle", saga.Dex, saga.Ride), a.Rules.Horse.WoundEase) {
			a.fallFromSaddle(f)
		}
		horse.Gait = 0
		a.halted = append(a.halted, horse.ID)
	}
}

// horse is the horse that a fighter is on, or nil.
func (s *Skirmish) horse(f *Fighter) *Fighter {
	if f.Mount == 0 || f.Posture == crushed {
		return nil
	}
	return s.Fighter(f.Mount)
}

func (s *Skirmish) mounted(p *Party) bool { return s.horse(s.Front(p)) != nil }

// rider is whoever is on a party that is a horse, or nil.
func (s *Skirmish) rider(p *Party) *Fighter {
	if id := s.Fighter(p.Members[0]).Rider; id != 0 {
		return s.Fighter(id)
	}
	return nil
}

func (s *Skirmish) isHorse(p *Party) bool { return s.Fighter(p.Members[0]).Profile.Horse != nil }

// riderOrSelf is the party that a melee with p engages: the rider's, if p is a ridden horse.
func (s *Skirmish) riderOrSelf(p *Party) *Party {
	if rider := s.rider(p); rider != nil {
		return s.PartyOf(rider)
	}
	return p
}
