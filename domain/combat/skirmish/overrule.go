package skirmish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/saga"
)

func (s *Skirmish) logOverrule(text, why string, events ...event.Event) error {
	s.State.LadderStale = s.Phase == combat.Fighting
	s.log.Add(s.State.Round, combat.LogEntry{Text: text, Note: entity.Tidy(why), Overruled: true, Events: events})
	return entity.CheckText("the note", why)
}

// FighterRuling is what the GM can set about a fighter.
type FighterRuling struct {
	// Wounds and Bruises count each level, from Light.
	Wounds, Bruises     [saga.Fatal]int
	Fatigue, Confidence int
	Prone, Bound, Held  bool
	// Disarmed has the weapon in hand fall to the ground.
	Disarmed bool
}

// Ruling is a fighter as they stand.
func (f *Fighter) Ruling() FighterRuling {
	r := FighterRuling{
		Fatigue: f.Health.Fatigue, Confidence: f.Profile.ConfidencePoints,
		Prone: f.Posture == prone || f.Posture == crushed, Bound: f.Bound, Held: f.Hold.Kind != "",
	}
	for _, w := range f.Health.Wounds {
		r.counts(w.Bruise)[w.Level-1]++
	}
	return r
}

func (r *FighterRuling) counts(bruises bool) []int {
	if bruises {
		return r.Bruises[:]
	}
	return r.Wounds[:]
}

// recount keeps as many of some wounds as the ruling counts, and adds those that are missing.
func (r FighterRuling) recount(wounds []saga.Wound) []saga.Wound {
	wounds = slices.DeleteFunc(wounds, func(w saga.Wound) bool {
		left := r.counts(w.Bruise)
		left[w.Level-1]--
		return left[w.Level-1] < 0
	})
	for _, bruise := range []bool{false, true} {
		for i, missing := range r.counts(bruise) {
			for range missing {
				wounds = append(wounds, saga.Wound{Level: saga.Level(i + 1), Bruise: bruise})
			}
		}
	}
	return wounds
}

// Overrule sets a fighter's wounds and state, as for a mishap or healing magic.
func (s *Skirmish) Overrule(id entity.ID, r FighterRuling, why string) error {
	f := s.Fighter(id)
	if err := s.expect(combat.Fighting, combat.Over); err != nil || f == nil {
		return cmp.Or(err, entity.Refuse(ErrNotInSkirmish, "that fighter is not in the skirmish"))
	}
	checks := []error{
		entity.CheckRange("Fatigue", r.Fatigue, 0, maxFigure),
		entity.CheckRange("Confidence Points", r.Confidence, 0, maxFigure),
	}
	for _, n := range slices.Concat(r.Wounds[:], r.Bruises[:]) {
		checks = append(checks, entity.CheckRange("the number of wounds", n, 0, maxFigure))
	}
	if r.Prone && s.horse(f) != nil {
		checks = append(checks, entity.Refuse(ErrNotAllowed, "%s is on a horse, so cannot be prone", f.Name))
	}
	if err := entity.FirstError(checks...); err != nil {
		return err
	}
	f.Health.Wounds = r.recount(f.Health.Wounds)
	f.Health.Fatigue = r.Fatigue
	f.Profile.ConfidencePoints = r.Confidence
	f.Bound = r.Bound
	if r.Prone != f.Ruling().Prone {
		f.Mount = 0
		f.Posture = ""
		if r.Prone {
			f.Posture = prone
		}
	}
	if !r.Held {
		f.Hold = Hold{}
	}
	text := fmt.Sprintf("Overruled: %s is %s", f.Name, s.FighterState(f))
	if w := s.weapon(f); r.Disarmed && !w.Natural {
		s.drop(f)
		text += ", and drops the " + w.Name
	}
	return s.logOverrule(text+".", why)
}

// PartyRuling is what the GM can set about a party.
type PartyRuling struct {
	Side    Side
	Die     int
	Acted   bool
	Nerve   Nerve
	Engaged []int
}

// OverruleParty sets a party's side, its Initiative die, whether it has acted, its order and whom it is in melee with.
func (s *Skirmish) OverruleParty(party int, to PartyRuling, why string) error {
	p := s.Party(party)
	if err := s.expect(combat.Fighting); err != nil || p == nil || p.Roll == nil {
		return cmp.Or(err, entity.Refuse(ErrNotInSkirmish, "that party is not on the ladder"))
	}
	if err := entity.FirstError(
		s.Setup.checkSide(to.Side),
		entity.CheckRange("the Initiative die", to.Die, 0, 10*maxFigure),
		entity.CheckOneOf("a group's state", to.Nerve, Nerves()...),
	); err != nil {
		return err
	}
	if to.Die != p.Roll.Die {
		p.Roll = &Initiative{Die: to.Die, Penalty: p.Roll.Penalty}
	}
	p.Acted = to.Acted
	if p.Group {
		p.Nerve = to.Nerve
	}
	var turned []string
	if to.Side != p.Side {
		p.Side = to.Side
		turned = []string{"now with " + s.Setup.Sides[to.Side]}
		for _, horse := range s.horses(p) {
			s.PartyOf(horse).Side = to.Side
		}
	}
	s.leaveMelee(p)
	for _, foe := range s.parties(func(foe *Party) bool { return foe.Side != p.Side && slices.Contains(to.Engaged, foe.ID) }) {
		p.Engaged = append(p.Engaged, foe.ID)
		foe.Engaged = append(foe.Engaged, p.ID)
	}
	phrases := slices.Concat([]string{p.Name + " is on " + s.rung(p).Notation()}, turned, s.Tags(p))
	return s.logOverrule("Overruled: "+strings.Join(phrases, ", ")+".", why)
}

// Part ends a skirmish with no winner.
func (s *Skirmish) Part(why string) error {
	if err := s.expect(combat.Fighting); err != nil {
		return err
	}
	s.Phase = combat.Over
	s.State.Turn = 0
	return s.logOverrule(s.Verdict(), why, ended.of(nil).Event)
}
