package tactics

import (
	"slices"

	"muster/domain/dice"
	"muster/domain/rules"
)

// Solution is a game with how each side plays it. It never changes, so any number of goroutines may choose from it.
type Solution struct {
	*Game
	Equilibrium [2]Strategy
	// Played is each side's strategy with its temperament's lean.
	Played [2]Strategy

	temperaments [2]*rules.Temperament
	// likeliest has, for each side's defence and attack, its best form that shows them.
	likeliest [2][Defences * Attacks]uint16
	// expected is each side's forms as the other expects them.
	expected [2][]formShare
	// questionWorths is what each side gains, on the whole, by asking about the foe's defence and attack.
	questionWorths [2][aspects]float64
}

// Solve works a game out. A side with no temperament keeps to the equilibrium.
func Solve(g *Game, temperaments [2]*rules.Temperament) *Solution {
	equilibrium, inPlay := g.equilibrium()
	s := &Solution{Game: g, Equilibrium: equilibrium, Played: equilibrium, temperaments: temperaments}
	for side, t := range temperaments {
		if t != nil {
			s.Played[side] = g.lean(side, t, &s.Equilibrium, inPlay)
		}
		s.expected[side] = s.Equilibrium[side].formShares()
		s.findLikeliest(side)
	}
	for side := range temperaments {
		s.valueQuestions(side)
	}
	return s
}

// findLikeliest fills in a side's likeliest forms. One that the side would never make passes for its defence with a plain attack.
func (s *Solution) findLikeliest(side int) {
	forms := s.Fencers[side].Forms
	var found [Defences * Attacks]bool
	likeliest := &s.likeliest[side]
	for form := range forms {
		pair := forms[form].Defence*Attacks + forms[form].Attack
		if !found[pair] || s.Payoff(side, form, 0) > s.Payoff(side, int(likeliest[pair]), 0) {
			likeliest[pair] = uint16(form)
			found[pair] = true
		}
	}
	for pair := range likeliest {
		if !found[pair] {
			likeliest[pair] = likeliest[pair-pair%Attacks+forms[0].Attack]
		}
	}
}

// Choice is a plot, with any habits of the foe's that it punishes.
type Choice struct {
	Stance
	Guess int
	// Follows is the habit in the foe's positions that the guess trusts, and Evades the one in their guesses that the position avoids.
	// A habit that was not acted on is the zero Habit.
	Follows, Evades Habit
	// Answers is the foe's habitual form that the form is meant to beat, or -1.
	Answers int
}

// Choose draws a side's plot. It knows nothing of the foe but the plots already revealed, and allocates nothing.
func (s *Solution) Choose(side int, foe *Record, g *dice.Generator) Choice {
	t := s.temperaments[side]
	c := draw(&s.Played[side], g)
	if t != nil && t.Studies {
		s.punish(&c, side, t, foe, g)
	}
	return c
}

// ChooseAsMaster draws a plot with no lean. It punishes the foe's habits and, failing any, strikes where their temperament leans.
func (s *Solution) ChooseAsMaster(side int, foe *Record, g *dice.Generator) Choice {
	c := draw(&s.Equilibrium[side], g)
	if s.temperaments[1-side] != nil {
		replies := s.RepliesTo(side, &s.Played[1-side])
		c.Guess = highest(replies.Guesses[:])
	}
	s.punish(&c, side, nil, foe, g)
	return c
}

func draw(strategy *Strategy, g *dice.Generator) Choice {
	return Choice{Stance: strategy.drawStance(g), Guess: strategy.drawGuess(g), Answers: -1}
}

// punish changes a choice to suit each of the foe's habits, as often as that habit is trusted. A master has no temperament.
func (s *Solution) punish(c *Choice, side int, t *rules.Temperament, foe *Record, g *dice.Generator) {
	strategy := &s.Played[side]
	if t == nil {
		strategy = &s.Equilibrium[side]
	}
	positions, guesses, pairs := foe.trails()
	if habit := s.squareHabit(&positions); g.Fraction() < habit.Trust() {
		c.Follows = habit
		c.Guess = habit.Next
	}
	if habit := s.squareHabit(&guesses); g.Fraction() < habit.Trust() {
		// The furthest of a few draws is hard to hit, and yet is no habit in its turn.
		const redraws = 3
		for range redraws {
			other := strategy.drawStance(g)
			if s.Steps[habit.Next][other.Position] > s.Steps[habit.Next][c.Position] {
				c.Stance = other
				c.Evades = habit
			}
		}
	}
	if habit := pairHabit(&pairs); g.Fraction() < habit.Trust() {
		s.answer(c, side, t, int(s.likeliest[1-side][habit.Next]))
	}
}

// answer gives a choice the best form that its position allows against one of the foe's. A trick is left as it is.
func (s *Solution) answer(c *Choice, side int, t *rules.Temperament, foeForm int) {
	forms := s.Fencers[side].Forms
	usual := slices.ContainsFunc(s.expected[side], func(f formShare) bool { return f.form == c.Form })
	if forms[c.Form].Flair > 0 && !usual {
		return
	}
	suitsPosition := func(form int) bool { return c.Follows.Cycle > 0 && s.BeatsPosition[forms[form].Attack][c.Guess] }
	best := s.payoffIf(suitsPosition(c.Form), side, c.Form, foeForm) + float64(tolerance*s.RoundWorth)
	allowed := &s.Allows[c.Position]
	for form := range forms {
		if !allowed[forms[form].Attack] || t != nil && t.Defences[forms[form].Defence] == 0 {
			continue
		}
		if worth := s.payoffIf(suitsPosition(form), side, form, foeForm); worth > best {
			best = worth
			c.Form = form
			c.Answers = foeForm
		}
	}
}
