// Package odds works out what is likely before the dice fall. It holds no
// rule of its own: each subject lends it the arithmetic that its procedures
// use. It never touches the campaign's dice.
package odds

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"muster/domain/dice"
)

const (
	// usualFights keeps every margin within one point in a hundred.
	usualFights = 10_000
	// batch is how many fights are played between two reports of progress.
	batch = 50
	// A trial that may stop early is looked at after so many fights, then after twice as many, until the steps are of longestWave.
	firstWave   = 2 * batch
	longestWave = 8 * batch
)

// Trial is a fight to be played many times over.
type Trial struct {
	// Outcomes name the ways that it can end, such as by who wins.
	Outcomes []string
	// AtRisk names up to 64 fighters whose deaths are counted.
	AtRisk []string
	// Fights is how often to play it: 10,000 if left out.
	Fights int
	// Enough, if set, says whether a tally is sure enough to stop short of that.
	Enough func(Tally) bool
	// Seed fixes the tally, however many cores share the work.
	Seed uint64
	// Play fights it once to the end, on a copy of its own and with no dice
	// but g. It is called from several goroutines at once.
	Play func(g *dice.Generator) (Ending, error)
}

// Ending is how one playing of a Trial came out.
type Ending struct {
	// Outcome is an index into the trial's Outcomes.
	Outcome int
	// Rounds is how many it took.
	Rounds int
	// Dead has a bit set for each of the trial's AtRisk who died, the lowest for the first.
	Dead uint64
}

// Tally is how the playings of a Trial have come out so far.
type Tally struct {
	Played         int
	counts, deaths []int
	rounds         int
}

// Chance is the share of the fights that had an outcome.
func (t Tally) Chance(outcome int) float64 {
	return float64(t.counts[outcome]) / float64(max(t.Played, 1))
}

// Margin is how far from Chance the true chance may lie, 19 times in 20.
func (t Tally) Margin(outcome int) float64 { return marginOfError(t.Chance(outcome), t.Played) }

// Death is the share of the fights in which one of the trial's AtRisk died.
func (t Tally) Death(who int) float64 { return float64(t.deaths[who]) / float64(max(t.Played, 1)) }

// WidestMargin is the margin that holds for any chance in the tally, of an outcome or of a death.
func (t Tally) WidestMargin() (widest float64) {
	for _, count := range slices.Concat(t.counts, t.deaths) {
		widest = max(widest, marginOfError(float64(count)/float64(max(t.Played, 1)), t.Played))
	}
	return widest
}

// Rounds is the mean length of the fights.
func (t Tally) Rounds() float64 { return float64(t.rounds) / float64(max(t.Played, 1)) }

// marginOfError reaches the farther end of Wilson's 95% interval, which, unlike the
// textbook one, does not shrink to nothing for an outcome never seen.
func marginOfError(share float64, played int) float64 {
	if played == 0 {
		return 1
	}
	const z = 1.959964
	n := float64(played)
	shrink := 1 + z*z/n
	centre := (share + z*z/(2*n)) / shrink
	halfWidth := z * math.Sqrt(share*(1-share)/n+z*z/(4*n*n)) / shrink
	return math.Abs(centre-share) + halfWidth
}

// Estimate plays a trial on all cores. progress, if not nil, is given the tally
// as it grows, one call at a time. If ctx is cancelled or a fight fails, the
// error comes with the tally so far.
func Estimate(ctx context.Context, trial Trial, progress func(Tally)) (Tally, error) {
	if trial.Fights <= 0 {
		trial.Fights = usualFights
	}
	tally := Tally{counts: make([]int, len(trial.Outcomes)), deaths: make([]int, len(trial.AtRisk))}
	if trial.Enough == nil {
		return trial.playUpTo(ctx, trial.Fights, tally, progress)
	}
	// The waves are fixed, so that where it stops does not depend on the number of cores.
	for {
		wave := min(max(tally.Played, firstWave), longestWave)
		var err error
		tally, err = trial.playUpTo(ctx, min(tally.Played+wave, trial.Fights), tally, progress)
		if err != nil || tally.Played == trial.Fights || trial.Enough(tally) {
			return tally, err
		}
	}
}

// playUpTo adds fights to a tally until it has so many.
func (t Trial) playUpTo(ctx context.Context, fights int, tally Tally, progress func(Tally)) (Tally, error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		taken   atomic.Int64
		mutex   sync.Mutex
		workers sync.WaitGroup
	)
	taken.Store(int64(tally.Played))
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for ctx.Err() == nil {
				first := int(taken.Add(batch)) - batch
				if first >= fights {
					return
				}
				endings, err := t.play(ctx, first, min(first+batch, fights))
				if err != nil {
					stop(err)
					return
				}
				mutex.Lock()
				tally = tally.with(endings)
				if progress != nil {
					progress(tally)
				}
				mutex.Unlock()
			}
		})
	}
	workers.Wait()
	if tally.Played == fights {
		return tally, nil
	}
	return tally, context.Cause(ctx)
}

// with adds endings to a copy of the tally, as a report of progress may still hold the old counts.
func (t Tally) with(endings []Ending) Tally {
	t.counts = slices.Clone(t.counts)
	t.deaths = slices.Clone(t.deaths)
	for _, e := range endings {
		t.counts[e.Outcome]++
		t.Played++
		t.rounds += e.Rounds
		for who := range t.deaths {
			t.deaths[who] += int(e.Dead >> who & 1)
		}
	}
	return t
}

func (t Trial) play(ctx context.Context, first, end int) (endings []Ending, err error) {
	// A fault in a fight that is only imagined must not take the window down.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a trial fight went wrong: %v", fault)
		}
	}()
	for fight := first; fight < end; fight++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		g := dice.Seeded(mixSeed(mixSeed(t.Seed) + uint64(fight)))
		ending, err := t.Play(&g)
		if err != nil {
			return nil, fmt.Errorf("a trial fight went wrong: %w", err)
		}
		if ending.Outcome < 0 || ending.Outcome >= len(t.Outcomes) {
			return nil, errors.New("a trial fight ended in a way that has no name")
		}
		endings = append(endings, ending)
	}
	return endings, nil
}

// mixSeed is the SplitMix64 finaliser: it makes unrelated seeds of neighbouring numbers.
func mixSeed(n uint64) uint64 {
	n += 0x9e3779b97f4a7c15
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}
