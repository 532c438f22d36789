package skirmish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/saga"
)

// DefenceLimit is which defences the GM allows.
type DefenceLimit string

// The limits on a defence. With none, the better of Defense and Evasion is used in melee.
const (
	OnlyDefense DefenceLimit = "defense"
	OnlyEvasion DefenceLimit = "evasion"
)

// Situation is where a party stands, as the GM sees it. Cover, Concealment and Crowding are rows of the rules' tables.
type Situation struct {
	Difficult bool `json:"difficult,omitzero"`
	High      bool `json:"high,omitzero"`
	Hidden    bool `json:"hidden,omitzero"`
	// Hazard is botch dice on every stress roll. Cramped comes off Attack and Defense with a long weapon.
	Hazard      int `json:"hazard,omitzero"`
	Cramped     int `json:"cramped,omitzero"`
	Cover       int `json:"cover,omitzero"`
	Concealment int `json:"concealment,omitzero"`
	Crowding    int `json:"crowding,omitzero"`
	// Surface is HardGround, SoftGround or empty, for a fall from a horse.
	Surface string       `json:"surface,omitzero"`
	Guard   DefenceLimit `json:"guard,omitzero"`
	// Modifier is on every defence, as for being unaware.
	Modifier int  `json:"modifier,omitzero"`
	NoShield bool `json:"no_shield,omitzero"`
	Diceless bool `json:"diceless,omitzero"`
}

// SetPosition changes a party's situation.
func (s *Skirmish) SetPosition(party int, to Situation) error {
	p := s.Party(party)
	if err := s.expect(combat.Fighting); err != nil || p == nil {
		return cmp.Or(err, ErrNotInSkirmish)
	}
	if to.Diceless && s.Front(p).Player {
		return entity.Refuse(ErrNotAllowed, "in the saga, only NPCs defend without a die")
	}
	if err := entity.FirstError(
		entity.CheckRange("the hazard's botch dice", to.Hazard, 0, 10),
		entity.CheckRange("the penalty for tight quarters", to.Cramped, 0, 3),
		entity.CheckRange("the modifier", to.Modifier, -maxFigure, maxFigure),
		entity.CheckRange("the cover", to.Cover, 0, len(s.Rules.Cover)-1),
		entity.CheckRange("the concealment", to.Concealment, 0, len(s.Rules.Concealment)-1),
		entity.CheckRange("the crowding", to.Crowding, 0, len(s.Rules.Crowding)-1),
	); err != nil {
		return err
	}
	p.Ground = to
	s.logForGM("the situation of %s is %s.", p.Name, cmp.Or(strings.Join(s.situationTags(to), ", "), "nothing special"))
	return nil
}

// SetLightAndWeather changes the light and weather.
func (s *Skirmish) SetLightAndWeather(f Field) error {
	if err := s.expect(combat.Fighting); err != nil {
		return err
	}
	s.Setup.Field = f
	s.log.Add(s.State.Round, combat.LogEntry{Text: "The sight is now: " + explain.Lower(cmp.Or(f.Sight, "clear")) + "."})
	return f.check(s.Rules)
}

func (s *Skirmish) logOverrule(text, why string) error {
	s.State.LadderStale = s.Phase == combat.Fighting
	s.log.Add(s.State.Round, combat.LogEntry{Text: text, Note: entity.Tidy(why), Overruled: true})
	return entity.CheckText("the note", why)
}

// Ruling is what the GM can set about a fighter.
type Ruling struct {
	// Wounds and Bruises count each level, from Light.
	Wounds, Bruises     [saga.Fatal]int
	Fatigue, Confidence int
	Prone, Bound, Held  bool
	// Disarmed has the weapon in hand fall to the ground.
	Disarmed bool
}

// Ruling is a fighter as they stand.
func (f *Fighter) Ruling() Ruling {
	r := Ruling{
		Fatigue: f.Health.Fatigue, Confidence: f.Profile.ConfidencePoints,
		Prone: f.Posture == prone || f.Posture == crushed, Bound: f.Bound, Held: f.Hold.Kind != "",
	}
	for _, w := range f.Health.Wounds {
		r.counts(w.Bruise)[w.Level-1]++
	}
	return r
}

func (r *Ruling) counts(bruises bool) []int {
	if bruises {
		return r.Bruises[:]
	}
	return r.Wounds[:]
}

// recount keeps as many of some wounds as the ruling counts, and adds those that are missing.
func (r Ruling) recount(wounds []saga.Wound) []saga.Wound {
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
func (s *Skirmish) Overrule(id entity.ID, r Ruling, why string) error {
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

// Stance is what the GM can set about a party.
type Stance struct {
	Side    Side
	Die     int
	Acted   bool
	Nerve   Nerve
	Engaged []int
}

// OverruleParty sets a party's side, its Initiative die, whether it has acted, its order and whom it is in melee with.
func (s *Skirmish) OverruleParty(party int, to Stance, why string) error {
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
	return s.logOverrule(s.Verdict(), why)
}

// Close marks the results as applied.
func (s *Skirmish) Close() error {
	err := s.expect(combat.Over)
	s.Phase = combat.Applied
	return err
}

// subtractWounds is some wounds without one of each of the others.
func subtractWounds(wounds, others []saga.Wound) []saga.Wound {
	wounds = slices.Clone(wounds)
	for _, other := range others {
		if i := slices.Index(wounds, other); i >= 0 {
			wounds = slices.Delete(wounds, i, i+1)
		}
	}
	return wounds
}

// ApplyResults writes on a fighter's sheet only what the skirmish changed, so that edits made meanwhile stay.
func (f *Fighter) ApplyResults(b saga.Body) {
	healed := subtractWounds(f.Start.Wounds, f.Health.Wounds)
	taken := subtractWounds(f.Health.Wounds, f.Start.Wounds)
	b.Wounds = append(subtractWounds(b.Wounds, healed), taken...)
	b.Fatigue = min(max(b.Fatigue+f.Health.Fatigue-f.Start.Fatigue, 0), maxFigure)
	b.ConfidencePoints = min(max(b.ConfidencePoints+f.Profile.ConfidencePoints-f.Start.Confidence, 0), maxFigure)
	b.Virtues = append(b.Virtues, f.Profile.Virtues[f.Start.Virtues:]...)
	for _, c := range f.Aged {
		b.Age(c, 1)
	}
	for i, item := range f.Profile.Gear[:min(f.Start.Gear, len(b.Gear))] {
		if b.Gear[i].Name == item.Name && slices.Contains(f.DamagedGear, i) {
			b.Gear[i].Damage = max(b.Gear[i].Damage, item.Damage)
		}
	}
}
