package tactics

import "slices"

const (
	// iterations leave the best reply a gain of about a hundredth of a round's worth, or less.
	iterations = 80
	// negligible is a chance, beside the greatest, that only the first iterations leave behind.
	negligible = 0.002
)

// footwork binds a side to move ahead, stay level and fall back in proportion to three weights. With none, it moves freely.
type footwork [3]int

// matchRegrets solves the game of the forms in play by predictive regret matching+, the sides taking turns.
func (g *Game) matchRegrets(inPlay [2][]int, bound [2]footwork) [2]Strategy {
	learners := [2]*learner{g.newLearner(0, inPlay, bound[0]), g.newLearner(1, inPlay, bound[1])}
	for i := range iterations {
		// Later iterations count for more.
		weight := float64((i + 1) * (i + 1))
		learners[0].learnFrom(learners[1], weight)
		learners[1].learnFrom(learners[0], weight)
	}
	return [2]Strategy{learners[0].average(), learners[1].average()}
}

// learner is one side, as it learns its strategy. Within it, forms go by their places among those in play.
type learner struct {
	game   *Game
	side   int
	inPlay []int
	// payoffs has a row for each form, with a column for each of the foe's.
	payoffs [][]float64
	groups  []stanceGroup
	guesses regrets
	// These add up the present mixture of stances.
	positionChances [Positions]float64
	formChances     []float64
	formWorths      []float64
}

// stanceGroup is some stances that together have a fixed share of the strategy.
type stanceGroup struct {
	regrets
	stances []Stance
	share   float64
}

func (g *Game) newLearner(side int, inPlay [2][]int, bound footwork) *learner {
	l := &learner{game: g, side: side, inPlay: inPlay[side], guesses: newRegrets(Positions)}
	var byWay [len(bound)][]Stance
	for i, form := range l.inPlay {
		row := make([]float64, len(inPlay[1-side]))
		for j, foeForm := range inPlay[1-side] {
			row[j] = g.Payoff(side, form, foeForm)
		}
		l.payoffs = append(l.payoffs, row)
		for position, way := range g.Ways {
			if g.CanMake(side, position, form) {
				byWay[way] = append(byWay[way], Stance{position, i})
			}
		}
	}
	l.groups = groupStances(byWay, bound)
	l.formChances = make([]float64, len(l.inPlay))
	l.formWorths = make([]float64, len(l.inPlay))
	l.addUpStances()
	return l
}

// groupStances makes a group of each way of moving that has a weight or, if none has, one of all the stances.
func groupStances(byWay [3][]Stance, bound footwork) (groups []stanceGroup) {
	total := 0.0
	for way, stances := range byWay {
		if len(stances) > 0 && bound[way] > 0 {
			groups = append(groups, stanceGroup{newRegrets(len(stances)), stances, float64(bound[way])})
			total += float64(bound[way])
		}
	}
	for i := range groups {
		groups[i].share /= total
	}
	if groups == nil {
		all := slices.Concat(byWay[:]...)
		return []stanceGroup{{newRegrets(len(all)), all, 1}}
	}
	return groups
}

func (l *learner) addUpStances() {
	clear(l.positionChances[:])
	clear(l.formChances)
	for i := range l.groups {
		group := &l.groups[i]
		for j, stance := range group.stances {
			chance := float64(group.share * group.mixture[j])
			l.positionChances[stance.Position] += chance
			l.formChances[stance.Form] += chance
		}
	}
}

func (l *learner) learnFrom(foe *learner, weight float64) {
	l.game.sumAim(l.side, 1, foe.positionChances[:], l.guesses.worths)
	l.guesses.update(weight)

	var positionWorths [Positions]float64
	l.game.sumAim(foe.side, -1, foe.guesses.mixture, positionWorths[:])
	for i, row := range l.payoffs {
		l.formWorths[i] = dot(row, foe.formChances)
	}
	for i := range l.groups {
		group := &l.groups[i]
		for j, stance := range group.stances {
			group.worths[j] = positionWorths[stance.Position] + l.formWorths[stance.Form]
		}
		group.update(weight)
	}
	l.addUpStances()
}

// average is the strategy that the learner has played on the whole.
func (l *learner) average() (s Strategy) {
	for _, group := range l.groups {
		for i, chance := range group.average() {
			if stance := group.stances[i]; chance > 0 {
				s.Stances = append(s.Stances, Share{Stance{stance.Position, l.inPlay[stance.Form]}, chance * group.share})
			}
		}
	}
	copy(s.Guesses[:], l.guesses.average())
	return s
}

// regrets mixes some choices in proportion to how much better each would have done than the mixture did.
type regrets struct {
	// worths is what each choice would gain in this iteration, and played the weighted sum of every mixture so far.
	worths, regret, mixture, played []float64
}

func newRegrets(choices int) regrets {
	return regrets{
		worths: make([]float64, choices), regret: make([]float64, choices), played: make([]float64, choices),
		mixture: slices.Repeat([]float64{1 / float64(choices)}, choices),
	}
}

// update takes in the worths, which it overwrites, and mixes afresh.
func (r *regrets) update(weight float64) {
	gained, total := dot(r.mixture, r.worths), 0.0
	for i, worth := range r.worths {
		r.regret[i] = positive(r.regret[i] + worth - gained)
		// The next iteration is predicted to go as this one did.
		r.worths[i] = positive(r.regret[i] + worth - gained)
		total += r.worths[i]
	}
	for i, predicted := range r.worths {
		if total > 0 {
			r.mixture[i] = predicted / total
		}
		r.played[i] += float64(weight * r.mixture[i])
	}
}

func (r *regrets) average() []float64 {
	chances := slices.Clone(r.played)
	least := slices.Max(chances) * negligible
	total := 0.0
	for i := range chances {
		if chances[i] < least {
			chances[i] = 0
		}
		total += chances[i]
	}
	for i := range chances {
		chances[i] /= total
	}
	return chances
}

func dot(xs, ys []float64) (sum float64) {
	for i, x := range xs {
		sum += float64(x * ys[i])
	}
	return sum
}

// positive is max(x, 0), without the cost of that function's care for signed zeros.
func positive(x float64) float64 {
	if x > 0 {
		return x
	}
	return 0
}
