package duel

import (
	"slices"

	"muster/domain/rules"
)

// weighted picks an index in proportion to its weight, or 0 if there is none.
func (a *action) weighted(n int, weight func(i int) int) int {
	weights, total := make([]int, n), 0
	for i := range weights {
		weights[i] = weight(i)
		total += weights[i]
	}
	if total == 0 {
		return 0
	}
	roll := a.secret.Roll(total)
	return slices.IndexFunc(weights, func(w int) bool { roll -= w; return roll <= 0 })
}

// scheme plots for a side from what is in the open: the two fighters, and the
// foe's last revealed plot. Someone with no temperament is played as the rules' first.
func (a *action) scheme(s Side) {
	f, foe, r := a.Fighter(s), a.Fighter(s.Foe()), a.r
	t, err := r.Temperament(f.Temperament)
	if err != nil {
		t = r.Temperaments[0]
	}
	position := r.Positions[a.weighted(len(r.Positions), func(i int) int { return t.Moves[1-r.Positions[i].Ahead] })]
	// A guess near the middle is never far wrong.
	expected, _ := r.Position("Stand Fast")
	if t.Studies && foe.Last != nil {
		expected, _ = r.Position(foe.Last.Position)
	}
	guess := r.Positions[a.weighted(len(r.Positions), func(i int) int { return 1 + 16>>(2*expected.Steps(r.Positions[i])) })]
	// With a single attack, a defence leaves none to make.
	spare := f.Attacks(a.State.Round) > 1 || f.Off.Ready() || f.manoeuvres(r).FreeBlock
	defence := r.Defences[a.weighted(len(r.Defences), func(i int) int {
		switch {
		case a.DefenceBar(s, r.Defences[i].ID, false) != nil:
			return 0
		case i == 0 && !spare:
			return 3 * t.Defences[i]
		}
		return t.Defences[i]
	})]
	attack := r.Attacks[a.weighted(len(r.Attacks), func(i int) int { return a.appeal(s, t, position, r.Attacks[i]) })]
	f.Plot = &Plot{Position: position.Name, Defence: defence.ID, Guess: guess.Name, Attack: attack.ID}
	if t.Studies && f.Declared == (Declaration{}) && a.weapon(s, mainHand).Most(&foe.Fighter) > foe.Numbed()+1 && a.secret.Roll(4) == 1 {
		f.Declared.Called = r.Locations[a.secret.Roll(len(r.Locations))-1].ID
	}
}

// appeal is how much Muster likes an attack form.
func (a *action) appeal(s Side, t rules.Temperament, from rules.Square, form rules.Form) int {
	f, last := a.Fighter(s), a.Fighter(s.Foe()).Last
	switch {
	case a.AttackBar(s, from.Name, form.ID) != nil:
		return 0
	case form.ID == disarm && a.Setup.Terms == ToDisarming:
		return 40
	case form.ID == f.style(a.r).Favours, t.Studies && last != nil && (slices.Contains(form.Beats, last.Defence) || slices.Contains(form.Beats, last.Attack)):
		return 12
	case form.ID == PlainAttack || len(form.Beats) > 0 || form.ID == closeAttack:
		return 6
	}
	return 1
}

// adjustByTemperament has Muster use a reading: it asks where the foe will be,
// and makes the best of the one answer.
func (a *action) adjustByTemperament() {
	reading := a.State.Reading
	if reading.Aspect == "" {
		a.Err = a.Enquire(AskPosition)
	}
	p, told := *a.Fighter(reading.Reader).Plot, a.Glimpse()
	guess, attack := p.Guess, p.Attack
	if actual, err := a.r.Position(told); err == nil {
		best, _ := a.r.Position(guess)
		for _, square := range a.r.Positions {
			if a.AdjustBar(square.Name, attack) == nil && square.Steps(actual) < best.Steps(actual) {
				best = square
			}
		}
		guess = best.Name
	}
	for _, form := range a.r.Attacks {
		if guess == p.Guess && slices.Contains(form.Beats, told) && a.AdjustBar(guess, form.ID) == nil {
			attack = form.ID
		}
	}
	// A plot that an overrule has made illegal cannot be adjusted, and stands as it is.
	if a.Adjust(guess, attack) != nil {
		a.Stage = revealing
	}
}
