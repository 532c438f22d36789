package saga

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Level is how bad a wound or Bruise is.
type Level int

// The levels.
const (
	Unhurt Level = iota
	Light
	Medium
	Heavy
	Incapacitating
	Fatal
)

// Levels lists the levels that a wound can have.
func Levels() []Level { return []Level{Light, Medium, Heavy, Incapacitating, Fatal} }

// Label is the level as the GM reads it.
func (l Level) Label() string {
	return [...]string{"No", "Light", "Medium", "Heavy", "Incapacitating", "Fatal"}[l]
}

// Wound is one wound or Bruise. They never merge.
type Wound struct {
	Level  Level `json:"level,omitzero"`
	Bruise bool  `json:"bruise,omitzero"`
	// Eased marks a Bruise that has improved, and so has left its wound. Rested is the minutes since its last roll.
	Eased  bool `json:"eased,omitzero"`
	Rested int  `json:"rested,omitzero"`
	// Illness marks harm from disease, poison or deprivation, which Medicine treats.
	Illness bool `json:"illness,omitzero"`
	// Bonus is what earlier Recovery rolls at this level add to the next, which is Due on a day.
	Bonus int          `json:"bonus,omitzero"`
	Due   calendar.Day `json:"due,omitzero"`
}

// String names the wound: "Medium Wound".
func (w Wound) String() string { return w.Level.Label() + " " + w.kind() }

func (w Wound) kind() string {
	if w.Bruise {
		return "Bruise"
	}
	return "Wound"
}

// Health is what fights and time do to a character.
type Health struct {
	Wounds []Wound `json:"wounds,omitzero"`
	// Fatigue is the short-term levels lost. LongFatigue lies beneath them.
	Fatigue     int `json:"fatigue,omitzero"`
	LongFatigue int `json:"long_fatigue,omitzero"`
	// Rested is the minutes of rest towards the next short-term level.
	Rested int `json:"rested,omitzero"`
	// Night is the day by which a night's rest will have done something for Fatigue and Bruises.
	Night calendar.Day `json:"night,omitzero"`
	// Aging is the Aging Points in each Characteristic, and Aged all that there have ever been.
	Aging Scores `json:"aging,omitzero"`
	Aged  int    `json:"aged,omitzero"`
	// Chirurgy and Medicine are the medic's, and Magic any spell's bonus to Recovery.
	Chirurgy int `json:"chirurgy,omitzero"`
	Medicine int `json:"medicine,omitzero"`
	Magic    int `json:"magic,omitzero"`
}

// Clone returns a copy that is safe to edit.
func (h Health) Clone() Health {
	h.Wounds = slices.Clone(h.Wounds)
	return h
}

func (h *Health) check() error {
	checks := []error{
		entity.CheckRange("the number of wounds", len(h.Wounds), 0, 100*maxListed),
		entity.CheckRange("Aging Points", h.Aged, 0, 10*maxAbility),
		entity.CheckRange("short-term Fatigue", h.Fatigue, 0, maxAbility),
		entity.CheckRange("long-term Fatigue", h.LongFatigue, 0, maxAbility),
		entity.CheckRange("Chirurgy", h.Chirurgy, 0, maxAbility),
		entity.CheckRange("Medicine", h.Medicine, 0, maxAbility),
		entity.CheckRange("the bonus from magic", h.Magic, -maxAbility, maxAbility),
	}
	for _, w := range h.Wounds {
		checks = append(checks, entity.CheckRange("the level of a wound", int(w.Level), int(Light), int(Fatal)))
	}
	return entity.FirstError(checks...)
}

// woundStep is the damage that each level of wound spans.
func (b Body) woundStep() int { return max(b.Rules.Body.WoundStep+b.EffectiveSize(), 1) }

// WoundLevel is the wound that damage beyond Soak gives.
func (b Body) WoundLevel(net int) Level {
	return min(Level(explain.DivUp(max(net, 0), b.woundStep())), Fatal)
}

// WoundBands writes the damage for each level: "Light 1-5, Medium 6-10" and so on.
func (b Body) WoundBands() string {
	var bands []string
	step := b.woundStep()
	for i, l := range Levels()[:Fatal-1] {
		bands = append(bands, fmt.Sprintf("%s %d-%d", l.Label(), i*step+1, (i+1)*step))
	}
	return fmt.Sprintf("%s, dead %d+", strings.Join(bands, ", "), int(Fatal-1)*step+1)
}

func (b Body) woundRule(l Level) rules.WoundLevel { return b.Rules.Wounds[l-1] }

// afterVirtues applies Enduring Constitution or Low Tolerance to a penalty that there is.
func (b Body) afterVirtues(penalty int) int {
	if penalty == 0 {
		return 0
	}
	return min(penalty+b.VirtueBonus(func(v *rules.Virtue) int { return v.Penalties }).Total(), 0)
}

func (b Body) penaltyOf(bruises bool) (penalty int) {
	for _, w := range b.Wounds {
		if w.Bruise == bruises {
			penalty += b.Rules.Wounds[w.Level-1].Penalty
		}
	}
	return penalty
}

// WoundPenalty is the penalty for wounds alone, without Bruises and Fatigue.
func (b Body) WoundPenalty() int { return b.afterVirtues(b.penaltyOf(false)) }

// Penalty is what wounds, Bruises and Fatigue take off every action roll.
func (b Body) Penalty() explain.Sum {
	sum := explain.Sum{}
	for _, term := range b.penaltyTerms() {
		sum = sum.Add(term.Label, term.Value)
	}
	return sum
}

// PenaltyTotal is what the Penalty comes to.
func (b Body) PenaltyTotal() int {
	terms := b.penaltyTerms()
	return explain.Sum(terms[:]).Total()
}

func (b Body) penaltyTerms() [3]explain.Term {
	if len(b.Wounds) == 0 && b.FatigueLevel().Penalty == 0 {
		return [3]explain.Term{}
	}
	return [...]explain.Term{
		{Label: "wounds", Value: b.WoundPenalty()},
		{Label: "Bruises", Value: b.penaltyOf(true)},
		{Label: "Fatigue", Value: b.afterVirtues(b.FatigueLevel().Penalty)},
	}
}

// MaxFatigue is how many Fatigue levels can be lost, the last of them to unconsciousness.
func (b Body) MaxFatigue() int { return b.MaxFatigueBy(b.Rules) }

// MaxFatigueBy is MaxFatigue by some rules.
func (p *Profile) MaxFatigueBy(r *rules.Saga) int {
	if p.Horse != nil {
		return len(r.HorseFatigue) - 1
	}
	return len(r.Fatigue) - 1
}

// FatigueLevel is the present Fatigue level.
func (b Body) FatigueLevel() rules.FatigueLevel { return b.FatigueAt(b.Fatigue + b.LongFatigue) }

// FatigueAt is the Fatigue level with so many lost.
func (b Body) FatigueAt(lost int) rules.FatigueLevel {
	lost = min(lost, b.MaxFatigue())
	if b.Horse != nil {
		lost = b.Rules.HorseFatigue[lost]
	}
	return b.Rules.Fatigue[lost]
}

// WorstWound is the level of the worst wound, leaving out Bruises.
func (h *Health) WorstWound() (worst Level) {
	for _, w := range h.Wounds {
		if !w.Bruise {
			worst = max(worst, w.Level)
		}
	}
	return worst
}

// OutOfAction says why someone can take no action, or nothing if they can.
func (b Body) OutOfAction() string {
	if b.CanActAt(b.MaxFatigue()) {
		return ""
	}
	switch b.WorstWound() {
	case Fatal:
		return "dead"
	case Incapacitating:
		return "incapacitated"
	}
	return "unconscious"
}

// CanActAt reports whether someone who can lose so many Fatigue levels has one left, and no grave wound or Bruise.
func (h *Health) CanActAt(maxFatigue int) bool {
	// A grave wound is most often the latest.
	for i := len(h.Wounds) - 1; i >= 0; i-- {
		if h.Wounds[i].Level >= Incapacitating {
			return false
		}
	}
	return h.Fatigue+h.LongFatigue < maxFatigue
}

// CountWounds counts wounds, worst first: "1 Heavy Wound, 2 Light Bruises".
func CountWounds(wounds []Wound) string {
	var counts []string
	for _, bruise := range []bool{false, true} {
		for _, l := range slices.Backward(Levels()) {
			name := Wound{Level: l, Bruise: bruise}.String()
			n := 0
			for _, w := range wounds {
				if w.Level == l && w.Bruise == bruise {
					n++
				}
			}
			if n > 0 {
				counts = append(counts, explain.Count(n, name, name+"s"))
			}
		}
	}
	return strings.Join(counts, ", ")
}

// Condition sums up someone's health in a phrase.
func (b Body) Condition() string {
	if b.WorstWound() == Fatal {
		return "dead"
	}
	parts := []string{b.OutOfAction(), CountWounds(b.Wounds)}
	if lost := b.Fatigue + b.LongFatigue; lost > 0 && lost < b.MaxFatigue() {
		parts = append(parts, b.FatigueLevel().Name)
	}
	text := cmp.Or(strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), ", "), "unhurt")
	if penalty := b.Penalty().Total(); penalty != 0 && b.OutOfAction() == "" {
		text += fmt.Sprintf(" (%d)", penalty)
	}
	return text
}

// SafeActivity says what the wounded can do without risking a worse wound.
func (b Body) SafeActivity() string {
	switch penalty := b.WoundPenalty(); {
	case b.WorstWound() == Fatal:
		return ""
	case b.WorstWound() == Incapacitating, penalty <= -6:
		return "Can safely do nothing productive."
	case penalty <= -3:
		return "Can safely travel at half speed, but do no laboratory or craft work; study is halved if this lasts a month."
	case penalty < 0:
		return "Can safely do anything that is not strenuous."
	}
	return ""
}

// Age adds Aging Points to a Characteristic, which drops once they pass its absolute value.
func (b Body) Age(c Characteristic, points int) {
	for range points {
		b.Aged++
		b.Aging[c]++
		if b.Aging[c] > max(b.Scores[c], -b.Scores[c]) {
			b.Scores[c] = max(b.Scores[c]-1, -maxScore)
			b.Aging[c] = 0
		}
	}
}

// Decrepitude is the score that all Aging Points come to.
func (b Body) Decrepitude() int {
	score, _ := slices.BinarySearch(b.Rules.Decrepitude, b.Aged+1)
	return score
}
