package tactics

import (
	"slices"

	"muster/domain/rules"
)

// leaner bends a side's strategy away from the equilibrium, as far as it can for a given loss against the best reply.
type leaner struct {
	*Game
	side        int
	temperament *rules.Temperament
	strategy    Strategy
	// own values the side's forms against the foe's equilibrium, and foes the foe's replies to the strategy as it stands.
	own, foes Replies
	// fair is what the foe's best reply to the equilibrium is worth.
	fair float64
}

// lean gives a temperament's strategy. Of all that it may give away, most can go on its footwork.
// The rest goes on its defences, the more so the more they differ from the equilibrium's, and what is left on tricks.
func (g *Game) lean(side int, t *rules.Temperament, equilibrium *[2]Strategy, inPlay [2][]int) Strategy {
	l := leaner{Game: g, side: side, temperament: t, strategy: equilibrium[side]}
	l.own = g.RepliesTo(side, &equilibrium[1-side])
	l.foes = g.RepliesTo(1-side, &l.strategy)
	l.fair = g.BestWorth(1-side, &l.foes)
	share := float64(t.LeanPercent()) / 100
	allowance := float64(share * g.RoundWorth)

	// Its footwork is the best play that moves by its weights.
	const forFootwork = 0.7
	var bound [2]footwork
	bound[side] = t.Moves
	moving := g.matchRegrets(inPlay, bound)[side].Stances
	if slices.Contains(t.Moves[:], 0) {
		l.mixIn(moving, 1)
	} else {
		l.leanTowards(moving, forFootwork*allowance, 1)
	}
	guarded := l.guarded()
	difference := l.guardShare(guarded) - l.guardShare(l.strategy.Stances)
	spent := min(l.loss(&l.foes), allowance)
	l.leanTowards(guarded, spent+float64((allowance-spent)*max(difference, -difference)), 1)
	l.leanTowards(l.tricks(), allowance, min(2*share, 0.25))
	l.dropForbiddenDefences()
	return l.strategy
}

// loss is how much more than is fair the best of some replies gains the foe.
func (l *leaner) loss(foes *Replies) float64 { return l.BestWorth(1-l.side, foes) - l.fair }

// leanTowards mixes in as much of some stances, up to a limit, as keeps the whole loss within an allowance.
func (l *leaner) leanTowards(stances []Share, allowance, limit float64) {
	if len(stances) == 0 {
		return
	}
	foes := l.RepliesTo(1-l.side, &Strategy{stances, l.strategy.Guesses})
	affords := func(part float64) bool { return l.loss(new(blend(&l.foes, &foes, part))) <= allowance }
	if affords(limit) {
		l.mixIn(stances, limit)
		return
	}
	// The loss is convex in the part mixed in, so halving finds where it reaches the allowance.
	const halvings = 9
	low, high := 0.0, limit
	for range halvings {
		middle := float64((low + high) / 2)
		if affords(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	l.mixIn(stances, low)
}

// blend is the replies to a mixture of two strategies, of which the second has some part.
func blend(x, y *Replies, part float64) Replies {
	between := func(into, from, to []float64) {
		for i := range into {
			into[i] = from[i] + float64(part*(to[i]-from[i]))
		}
	}
	r := Replies{Positions: x.Positions, Forms: make([]float64, len(x.Forms))}
	between(r.Guesses[:], x.Guesses[:], y.Guesses[:])
	between(r.Forms, x.Forms, y.Forms)
	return r
}

func (l *leaner) mixIn(stances []Share, part float64) {
	if len(stances) == 0 || part == 0 {
		return
	}
	var mixed []Share
	add := func(shares []Share, scale float64) {
		for _, share := range shares {
			if scale > 0 {
				mixed = append(mixed, Share{share.Stance, share.Chance * scale})
			}
		}
	}
	add(l.strategy.Stances, 1-part)
	add(stances, part)
	l.strategy.Stances = mixed
	l.foes = l.RepliesTo(1-l.side, &l.strategy)
}

// bestForm is the best of the forms that a position allows and that pass a test, or -1.
func (l *leaner) bestForm(position int, passes func(*Form) bool) int {
	best, forms := -1, l.Fencers[l.side].Forms
	for form, worth := range l.own.Forms {
		if (best < 0 || worth > l.own.Forms[best]) && l.CanMake(l.side, position, form) && passes(&forms[form]) {
			best = form
		}
	}
	return best
}

// guarded keeps the strategy's positions, and defends by the temperament's weights.
func (l *leaner) guarded() (stances []Share) {
	for position, chance := range l.strategy.PositionChances() {
		for defence, weight := range l.temperament.Defences {
			if chance == 0 || weight == 0 {
				continue
			}
			if form := l.bestForm(position, func(f *Form) bool { return f.Defence == defence }); form >= 0 {
				stances = append(stances, Share{Stance{position, form}, chance * float64(weight)})
			}
		}
	}
	return normalise(stances)
}

// guardShare is how often some stances make any defence.
func (l *leaner) guardShare(stances []Share) (chance float64) {
	forms := l.Fencers[l.side].Forms
	for _, share := range stances {
		if forms[share.Form].Defence != forms[0].Defence {
			chance += share.Chance
		}
	}
	return chance
}

// tricks keeps the strategy's positions, and tries the called shots, stunts and manoeuvres that they allow.
func (l *leaner) tricks() (stances []Share) {
	forms := l.Fencers[l.side].Forms
	for position, chance := range l.strategy.PositionChances() {
		for form := range forms {
			if flair := forms[form].Flair; chance > 0 && flair > 0 && l.CanMake(l.side, position, form) {
				stances = append(stances, Share{Stance{position, form}, chance * float64(flair)})
			}
		}
	}
	return normalise(stances)
}

// dropForbiddenDefences replaces each defence whose weight is 0 with the best that has some, if there is one.
func (l *leaner) dropForbiddenDefences() {
	permitted := func(f *Form) bool { return l.temperament.Defences[f.Defence] > 0 }
	l.strategy.Stances = slices.Clone(l.strategy.Stances)
	for i, share := range l.strategy.Stances {
		if permitted(&l.Fencers[l.side].Forms[share.Form]) {
			continue
		}
		if form := l.bestForm(share.Position, permitted); form >= 0 {
			l.strategy.Stances[i].Form = form
		}
	}
}
