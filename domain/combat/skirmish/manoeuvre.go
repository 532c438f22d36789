package skirmish

import (
	"fmt"
	"slices"

	"muster/domain/rules"
	"muster/domain/saga"
)

// The events of manoeuvres.
var (
	manoeuvreFailed = result("manoeuvre-failed", "it fails")
	brokeFree       = result("broke-free", "{actor} breaks free")
	seized          = result("seized", "{actor} is {what}")
	manoeuvreWorked = result("manoeuvre-worked", "it works")
	knockedProne    = result("knocked-prone", "{actor} is prone")
	nothingToTake   = result("nothing-to-take", "there is no weapon to take")
	disarmed        = result("disarmed", "{actor} drops the {what}")
	wrestedWeapon   = result("wrested-weapon", "{actor} now holds the {what}")
)

// The manoeuvres, by their ids in the rules.
const (
	disarm    = "disarm"
	grapple   = "grapple"
	tackle    = "tackle"
	trip      = "trip"
	pin       = "pin"
	unseat    = "unseat"
	wrest     = "wrest"
	constrict = "constrict"
	split     = "split"
)

func (s *Skirmish) manoeuvreForm(p *Party, o Order) Form {
	form := s.attackForm(p, o)
	form.ChoiceTitle = "Manoeuvre"
	form.Flags = []Flag{exerting, fromBehind}
	for _, m := range s.Rules.Manoeuvres {
		form.Choices = append(form.Choices, option(m.ID, fmt.Sprintf("%s (Advantage %d)", m.Name, m.Advantage)))
	}
	// Someone with no weapon to lose is grappled, unless the order says otherwise.
	targets := promote(form.Targets, func(id int) bool { return id == o.Target })
	if len(targets) > 0 && s.weapon(s.Front(s.Party(targets[0]))).Natural {
		form.Choices = promoteOption(form.Choices, grapple)
	}
	return form
}

func (s *Skirmish) manoeuvreRefusal(p *Party, o Order) string {
	at := s.Party(o.Target)
	f, victim := s.Front(p), s.Front(at)
	groups := slices.DeleteFunc(slices.Clone(at.Engaged), func(id int) bool { return id == p.ID || !s.Party(id).Group })
	switch m := o.Choice; {
	case (m == disarm || m == wrest) && s.weapon(victim).Natural:
		return victim.Name + " holds no weapon"
	case m == unseat && s.horse(victim) == nil:
		return victim.Name + " is not on a horse"
	case (m == tackle || m == trip) && s.horse(victim) != nil:
		return victim.Name + " is on a horse, and must be unseated"
	case m == pin && victim.Posture != prone && at.Situation.Crowding == 0:
		return "a pin needs a prone foe, or one against a wall"
	case m == constrict && s.Body(victim).EffectiveSize() >= s.Body(f).EffectiveSize():
		return "only a creature of greater Size can constrict " + victim.Name
	case m == split && len(s.standing(at)) < 2:
		return at.Name + " is not a group that could be split"
	case m == split && (!p.Group || len(groups) == 0):
		return "it takes two groups in melee with a third to split it"
	}
	return s.meleeRefusal(p, o)
}

// manoeuvre works out a manoeuvre from its Advantage. fumbled is the attacker's botch, and stumbled the defender's.
func (a *action) manoeuvre(b blow, advantage int, fumbled, stumbled bool) {
	f, victim := a.Front(b.by), a.Front(b.at)
	m := b.manoeuvre
	a.Log("Advantage %d, where %d is needed", advantage, m.Advantage)
	if m.ID == tackle && (fumbled || advantage >= m.Advantage) || m.ID == pin && victim.Posture == prone {
		a.knockProne(f)
	}
	if advantage < m.Advantage || m.ID == tackle && fumbled {
		a.addResult(manoeuvreFailed.of(b.by).to(b.at))
		return
	}
	switch w := a.weapon(victim); m.ID {
	case disarm, wrest:
		a.takeWeapon(f, victim, w, m)
	case grapple, pin, constrict:
		if f.Hold.By == b.at.ID {
			f.Hold = Hold{}
			a.addResult(brokeFree.of(f))
			return
		}
		if victim.Hold.By != b.by.ID || victim.Hold.Kind != m.ID {
			victim.Hold = Hold{By: b.by.ID, Kind: m.ID}
		}
		a.addResult(seized.of(victim).about(victim.Hold.state()))
	case tackle, trip:
		a.knockProne(victim)
		if stumbled && m.ID == trip {
			a.wound(victim, saga.Wound{Level: saga.Light}, 1)
		}
	case unseat:
		a.fallFromSaddle(victim)
	case split:
		a.divide(b.at)
	default:
		a.addResult(manoeuvreWorked.of(b.by).to(b.at))
	}
}

func (h Hold) state() string {
	return map[string]string{grapple: "grappled", pin: "pinned", constrict: "constricted"}[h.Kind]
}

func (a *action) knockProne(f *Fighter) {
	if a.horse(f) != nil {
		a.unhorse(f)
	}
	if f.Posture != prone && f.Posture != crushed {
		f.Posture = prone
		a.addResult(knockedProne.of(f))
	}
}

// takeWeapon disarms a victim, whose place on the ladder follows at once.
func (a *action) takeWeapon(f, victim *Fighter, w *saga.Arm, m *rules.SagaManoeuvre) {
	if w.Natural {
		a.addResult(nothingToTake.of(f).to(victim))
		return
	}
	at := a.PartyOf(victim)
	was := a.rung(at)
	if m.ID == disarm {
		a.drop(victim)
		a.addResult(disarmed.of(victim).about(w.Name))
	} else {
		a.emptyHands(victim)
		item := victim.Profile.Gear[w.Item]
		item.Stowed = true
		victim.Lost = append(victim.Lost, w.Item)
		f.Profile.Gear = append(f.Profile.Gear, item)
		f.Weapon = w.Name
		a.setUsing(a.PartyOf(f), w.Name)
		a.addResult(wrestedWeapon.of(f).to(victim).about(w.Name))
	}
	a.Log("%s: %s", at.Name, a.initiativeChange(was))
}

// renewHolds starts a holder's turn: a grapple or pin must be won again, but a constriction goes on.
func (a *action) renewHolds(holder *Party) {
	if a.isPlain() {
		return
	}
	r := a.Rules.Body
	for _, f := range a.State.Fighters {
		switch h := &f.Hold; {
		case h.By != holder.ID:
		case h.Kind != constrict:
			a.Log("%s is no longer %s, unless %s wins the hold again", f.Name, h.state(), holder.Name)
			*h = Hold{}
		default:
			h.Rounds++
			if h.Rounds%r.ChokeRounds == 0 && f.Health.WorstWound() < saga.Fatal {
				a.choke(f, r.ChokeEase+h.Rounds/r.ChokeRounds-1)
			}
		}
	}
}

// choke is a check for want of air. It costs Fatigue, and then one wound that grows worse.
func (a *action) choke(f *Fighter, ease int) {
	b := a.Body(f)
	if a.Passes(b.ActionThrow("breath", saga.Sta, ""), ease) {
		return
	}
	if b.Fatigue+b.LongFatigue < b.MaxFatigue() {
		a.tire([]*Fighter{f}, 1)
		return
	}
	if i := slices.Index(b.Wounds, saga.Wound{Level: f.Hold.Choked, Illness: true}); i >= 0 {
		b.Wounds = slices.Delete(b.Wounds, i, i+1)
	}
	f.Hold.Choked = min(f.Hold.Choked+1, saga.Fatal)
	a.wound(f, saga.Wound{Level: f.Hold.Choked, Illness: true}, 1)
}
