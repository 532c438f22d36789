package d20

import (
	"muster/domain/entity"
	"muster/domain/rules"
)

// Stroke is what comes of one attack, as far as its odds are told.
type Stroke struct {
	// Lands marks a hit that gets past any defence, or a trap or disarm that works.
	Lands bool
	// Tiers has the tier of each pass that the hit opens.
	Tiers []int
	// Numbs and Disables are the effects of a called shot. A blow that disables also numbs.
	Numbs, Disables bool
}

// Forecast watches an attack that is only imagined, for its odds, until its Stroke is known.
type Forecast struct {
	By     entity.ID
	Stroke Stroke
	Known  bool
}

// foresee tells any forecast what the attack has come to. Once a die is missing, nothing is known.
func (a *Action) foresee(s Stroke) {
	if f := a.Forecast; f != nil && !f.Known && a.Err == nil {
		s.Tiers = f.Stroke.Tiers
		f.Stroke = s
		f.Known = true
	}
}

// foreseeHit tells any forecast of a hit and the passes that it opens, and reports whether there is a forecast.
// Of a called shot, more is known once its damage is.
func (a *Action) foreseeHit(b *Blow, open []*rules.Pass) bool {
	if a.Forecast == nil {
		return false
	}
	for _, pass := range open {
		a.Forecast.Stroke.Tiers = append(a.Forecast.Stroke.Tiers, pass.Tier)
	}
	if b.Called == "" {
		a.foresee(Stroke{Lands: true})
	}
	return true
}
