package tactics

// Aspect is what a reader can ask about the foe's plot.
type Aspect int

// The aspects.
const (
	AskPosition Aspect = iota
	AskDefence
	AskAttack
	aspects
)

// UnknownForm is the Form of a plot that the game does not have, such as one with a stunt of the GM's. Only its guess can be bettered.
const UnknownForm = -1

// Question is the best one for a side to ask, having plotted a choice.
// The foe's position is worth the most, unless the guess is likely to be right already.
func (s *Solution) Question(side int, c Choice, foe *Record) Aspect {
	if c.Form == UnknownForm {
		return AskPosition
	}
	wrong := 1.0
	if t := s.temperaments[side]; t == nil || t.Studies {
		if habit := s.PositionHabit(foe); habit.Cycle > 0 && habit.Next == c.Guess {
			wrong -= habit.Trust()
		}
	}
	aim := &s.Fencers[side].Aim
	worths := s.questionWorths[side]
	worths[AskPosition] = wrong * (aim[max(s.TypicalMiss-1, 0)] - aim[s.TypicalMiss])
	return Aspect(highest(worths[:]))
}

// valueQuestions works out what a side gains by learning the foe's defence or attack, over all the stances that it takes.
func (s *Solution) valueQuestions(side int) {
	for _, aspect := range []Aspect{AskDefence, AskAttack} {
		var asked [Attacks]bool
		for _, theirs := range s.expected[1-side] {
			answer := s.shownBy(1-side, theirs.form, aspect)
			if asked[answer] {
				continue
			}
			asked[answer] = true
			for _, share := range s.Equilibrium[side].Stances {
				_, gain := s.bestAttack(side, share.Stance, aspect, answer)
				s.questionWorths[side][aspect] += float64(share.Chance * gain)
			}
		}
	}
}

// shownBy is the answer that one of a side's forms gives to a question about its defence or attack.
func (s *Solution) shownBy(side, form int, aspect Aspect) int {
	if aspect == AskDefence {
		return s.Fencers[side].Forms[form].Defence
	}
	return s.Fencers[side].Forms[form].Attack
}

// Adjust makes the one change that an answer is worth: the guess a step nearer, or else another attack, or nothing.
func (s *Solution) Adjust(side int, c Choice, aspect Aspect, answer int) Choice {
	if aspect == AskPosition {
		aim, best := &s.Fencers[side].Aim, c.Guess
		for guess, away := range &s.Steps[c.Guess] {
			if away == 1 && aim[s.Steps[guess][answer]] > aim[s.Steps[best][answer]] {
				best = guess
			}
		}
		if best != c.Guess {
			c.Guess = best
			return c
		}
	}
	if c.Form != UnknownForm {
		c.Form, _ = s.bestAttack(side, c.Stance, aspect, answer)
	}
	return c
}

// bestAttack is the best form that differs from a stance's only in its attack, given an answer.
// The gain is weighted by how likely that answer was.
func (s *Solution) bestAttack(side int, from Stance, aspect Aspect, answer int) (best int, gain float64) {
	forms := s.Fencers[side].Forms
	own := &forms[from.Form]
	unchanged := s.worthKnowing(side, from.Form, aspect, answer)
	best = from.Form
	for form := range forms {
		f := &forms[form]
		if f.Defence != own.Defence || f.Declares != own.Declares || !s.Allows[from.Position][f.Attack] {
			continue
		}
		if more := s.worthKnowing(side, form, aspect, answer) - unchanged; more > gain {
			best = form
			gain = more
		}
	}
	return best, gain
}

// worthKnowing values a form against those of the foe's expected forms that fit an answer, or else against the likeliest that does.
func (s *Solution) worthKnowing(side, form int, aspect Aspect, answer int) (worth float64) {
	foe := 1 - side
	suitsPosition := aspect == AskPosition && s.BeatsPosition[s.Fencers[side].Forms[form].Attack][answer]
	expected := false
	for _, theirs := range s.expected[foe] {
		if aspect == AskPosition || s.shownBy(foe, theirs.form, aspect) == answer {
			worth += float64(theirs.chance * s.payoffIf(suitsPosition, side, form, theirs.form))
			expected = true
		}
	}
	if expected {
		return worth
	}
	plain := &s.Fencers[foe].Forms[0]
	pair := plain.Defence*Attacks + answer
	if aspect == AskDefence {
		pair = answer*Attacks + plain.Attack
	}
	return s.Payoff(side, form, int(s.likeliest[foe][pair]))
}
