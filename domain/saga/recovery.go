package saga

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/calendar"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/rules"
)

const dayMinutes = 24 * 60

// Clock is the campaign's time.
type Clock struct {
	Calendar calendar.Calendar
	Today    calendar.Day
}

// after is the day that ends a span from today. A season is a quarter of the calendar's year.
func (c Clock) after(span string) calendar.Day {
	switch span {
	case "week":
		return c.Today + 7
	case "month":
		return c.Calendar.AddMonths(c.Today, 1)
	case "season":
		return c.Today + calendar.Day(max(c.Calendar.YearDays()/4, 1))
	}
	return c.Today + 1
}

// ScheduleRecovery gives a day to each Recovery roll that has none, and to any rest that is needed.
func (b Body) ScheduleRecovery(c Clock) {
	if b.Fatigue+b.LongFatigue == 0 && !slices.ContainsFunc(b.Wounds, func(w Wound) bool { return w.Bruise }) {
		b.Night = 0
	} else if b.Night == 0 {
		b.Night = c.Today + 1
	}
	for i, w := range b.Wounds {
		if !w.Bruise && w.Due == 0 {
			b.Wounds[i].Due = c.after(b.woundRule(w.Level).Every)
		}
	}
}

// NextDue is the next day on which time does anything for the body's health, and what.
func (b Body) NextDue(c Clock) (day calendar.Day, what string) {
	if b.WorstWound() == Fatal {
		return 0, ""
	}
	if b.Night != 0 {
		day, what = max(b.Night, c.Today), "A night's rest"
	}
	for _, w := range b.Wounds {
		if !w.Bruise && (what == "" || w.Due <= day) {
			day, what = max(w.Due, c.Today), "Recovery roll for "+w.withArticle()
		}
	}
	return day, what
}

func (w Wound) withArticle() string {
	if w.Level == Incapacitating {
		return "an " + w.String()
	}
	return "a " + w.String()
}

// recoveryModifier is the modifier of a wound's Recovery roll, which takes no Wound Penalty.
func (b Body) recoveryModifier(w Wound) explain.Sum {
	sum := b.Score(Sta).Add("Chirurgy", b.Chirurgy)
	if w.Illness {
		sum = b.Score(Sta).Add("Medicine", b.Medicine)
	}
	virtues := b.VirtueBonus(func(v *rules.Virtue) int { return v.Recovery })
	return sum.Add("magic", b.Magic).Join(virtues).Add("earlier rolls", w.Bonus)
}

func (b Body) recoveryThrow(w Wound) Throw {
	t := b.Throw("Recovery from "+w.withArticle(), b.recoveryModifier(w), "")
	if row := b.woundRule(w.Level); w.Bruise {
		t.hint = fmt.Sprintf("%d to improve", row.BruiseImprove)
	} else {
		t.hint = fmt.Sprintf("%d to hold, %d to improve", row.Stable, row.Improve)
	}
	return t
}

// Prognosis says when a wound is next rolled for, and what the roll needs.
func (b Body) Prognosis(w Wound, c Clock) string {
	t := b.recoveryThrow(w)
	needs := fmt.Sprintf("%+d, needing %s", t.Modifier.Total(), t.hint)
	switch {
	case b.WorstWound() == Fatal:
		return "past healing"
	case w.Bruise:
		return fmt.Sprintf("every %d minutes of rest at %s", b.woundRule(w.Level).BruiseMinutes, needs)
	}
	return fmt.Sprintf("next on %s at %s", c.Calendar.Format(w.Due), needs)
}

// PassDay plays a day on which something is due: a night's rest, then every Recovery roll that has come round.
func (b Body) PassDay(s *Scene, c Clock) {
	if b.Night != 0 && b.Night <= c.Today {
		b.rest(s, Care{Minutes: dayMinutes})
		b.Night = 0
		if b.LongFatigue > 0 {
			b.LongFatigue--
			s.Log("A night's sleep leaves %s %s", b.Name, b.FatigueLevel().Name)
		}
	}
	b.ScheduleRecovery(c)
	// An Incapacitating Wound is rolled for at sunrise and again at sunset.
	b.rollRecovery(s, func(w Wound) bool { return w.Due <= c.Today })
	b.rollRecovery(s, func(w Wound) bool { return w.Due != 0 && w.Due <= c.Today && w.Level == Incapacitating })
	for i, w := range b.Wounds {
		if w.Due <= c.Today {
			b.Wounds[i].Due = 0
		}
	}
	b.ScheduleRecovery(c)
}

// rollRecovery makes the Recovery rolls of all the wounds that are due. One roll settles every Incapacitating Wound.
func (b Body) rollRecovery(s *Scene, due func(Wound) bool) {
	var places []int
	var throws []Throw
	inCrisis := false
	for i, w := range b.Wounds {
		grave := w.Level == Incapacitating
		if !w.Bruise && due(w) && b.WorstWound() != Fatal && (!grave || !inCrisis) {
			places = append(places, i)
			throws = append(throws, b.recoveryThrow(w))
			inCrisis = inCrisis || grave
		}
	}
	before := slices.Clone(b.Wounds)
	for n, roll := range s.RollStress(throws...) {
		w := before[places[n]]
		next := b.afterRecovery(w, roll.Total())
		s.Log("%s: %s, so %s", w, roll.Sum(), describeRecovery(w, next))
		for i, other := range before {
			if i == places[n] || !other.Bruise && other.Level == Incapacitating && w.Level == Incapacitating {
				b.Wounds[i] = next
			}
		}
	}
	b.dropHealed()
}

func (b Body) dropHealed() {
	b.Wounds = slices.DeleteFunc(b.Wounds, func(w Wound) bool { return w.Level == Unhurt })
	if len(b.Wounds) == 0 {
		b.Wounds = nil
	}
}

func (b Body) afterRecovery(w Wound, total int) Wound {
	switch row := b.woundRule(w.Level); {
	case total >= row.Improve:
		return Wound{Level: w.Level - 1, Illness: w.Illness}
	case total < row.Stable:
		return Wound{Level: w.Level + 1, Illness: w.Illness}
	case w.Level == Incapacitating:
		w.Bonus += b.Rules.Body.CrisisPenalty
	default:
		w.Bonus += b.Rules.Body.StableBonus
	}
	return w
}

func describeRecovery(was, now Wound) string {
	switch {
	case now.Level == Unhurt:
		return "it heals"
	case now.Level < was.Level:
		return "it improves to " + now.Level.Label()
	case now.Level == Fatal && !now.Bruise:
		return "it kills"
	case now.Level > was.Level:
		return "it worsens to " + now.Level.Label()
	case now.Bonus != was.Bonus:
		return "it holds, with " + explain.Signed(now.Bonus) + " on the next roll"
	}
	return "it is no different"
}

// Care is a rest of less than a day or, if Strain is set, doing more than the wounds allow.
type Care struct {
	Minutes int `json:"minutes,omitzero"`
	// Active doubles the time that Fatigue takes. SecondWind rolls Stamina to halve it.
	Active     bool `json:"active,omitzero"`
	SecondWind bool `json:"second_wind,omitzero"`
	Strain     bool `json:"strain,omitzero"`
}

// PendingCare is Care that waits for the GM's dice.
type PendingCare struct {
	Care Care `json:"care"`
	ask.Pending
}

// ApplyCare carries out some Care.
func (b Body) ApplyCare(s *Scene, care Care) error {
	switch worst := b.WorstWound(); {
	case worst == Fatal:
		return fmt.Errorf("%s is dead", b.Name)
	case care.Strain && worst == Unhurt:
		return errors.New("there is no wound to strain")
	case care.Strain:
		w := &b.Wounds[slices.IndexFunc(b.Wounds, func(w Wound) bool { return !w.Bruise && w.Level == worst })]
		roll := s.RollStress(b.recoveryThrow(*w))[0]
		next := *w
		if worse := b.afterRecovery(*w, roll.Total()); worse.Level > w.Level {
			next = worse
		}
		s.Log("%s, strained: %s, so %s", *w, roll.Sum(), describeRecovery(*w, next))
		*w = next
		return s.Err
	}
	if err := entity.CheckRange("the minutes of rest", care.Minutes, 1, dayMinutes); err != nil {
		return err
	}
	b.rest(s, care)
	return s.Err
}

// RestNeeded is the minutes of rest that shed the worst short-term Fatigue level.
func (b Body) RestNeeded() int {
	if b.Fatigue+b.LongFatigue > b.MaxFatigue() {
		return b.Rules.Body.ExcessMinutes
	}
	return b.FatigueLevel().Minutes
}

func (b Body) rest(s *Scene, care Care) {
	if b.Fatigue > 0 {
		minutes := care.Minutes
		if care.SecondWind && s.Passes(b.Throw("a second wind", b.Score(Sta), ""), b.Rules.Body.SecondWindEase) {
			minutes *= 2
		}
		if care.Active {
			minutes /= 2
		}
		b.Rested += minutes
		for b.Fatigue > 0 && b.Rested >= b.RestNeeded() {
			b.Rested -= b.RestNeeded()
			b.Fatigue--
		}
		if b.Fatigue == 0 {
			b.Rested = 0
		}
		s.Log("Rest leaves %s %s", b.Name, b.FatigueLevel().Name)
	}
	for i := range b.Wounds {
		if b.Wounds[i].Bruise {
			b.restBruise(s, i, care.Minutes)
		}
	}
	b.dropHealed()
}

// restBruise rolls for a Bruise as often as the rest allows. Its first improvement leaves the wound beneath it.
func (b Body) restBruise(s *Scene, i, minutes int) {
	w := b.Wounds[i]
	w.Rested += minutes
	rolls := 0
	for w.Level > Unhurt && w.Rested >= b.woundRule(w.Level).BruiseMinutes && s.Err == nil {
		was := w
		row := b.woundRule(w.Level)
		w.Rested -= row.BruiseMinutes
		roll := s.RollStress(b.recoveryThrow(w))[0]
		rolls++
		if roll.Total() < row.BruiseImprove {
			continue
		}
		w.Level--
		w.Eased = true
		s.Log("%s, roll %d: %s, so %s", was, rolls, roll.Sum(), describeRecovery(was, w))
		if left := (Wound{Level: Level(row.BruiseLeaves)}); !was.Eased && left.Level > Unhurt {
			b.Wounds = append(b.Wounds, left)
			s.Log("It leaves %s", left.withArticle())
		}
		rolls = 0
	}
	if rolls > 0 {
		s.Log("The %s is no better after %s", w, explain.Count(rolls, "roll", "rolls"))
	}
	b.Wounds[i] = w
}
