package school_test

import (
	"math/rand/v2"
	"testing"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/school"
)

func oneOf[T any](r *rand.Rand, things []T) T { return things[r.IntN(len(things))] }

// checkBooks counts a fighter's passes and slots afresh, and returns the passes by tier.
func (p *pupil) checkBooks() (tiers [4]int) {
	p.t.Helper()
	spent := 1 // on the rapier
	running := 0
	seen := map[string]bool{}
	for _, s := range p.Studies {
		must.Hold(p.t, s.Name+" is there only once", !seen[s.Name])
		seen[s.Name] = true
		if s.IsCourse() && !s.Paused() {
			running++
			must.Hold(p.t, "nobody trains while away", !p.Away)
		}
		must.Hold(p.t, "only a paused course of someone away is on hold", !s.Interrupted || s.Paused() && p.Away)
		if s.State == school.Mastered && s.Kind != school.Technique {
			spent++
		}
		if s.State == school.Mastered && s.Kind == school.Pass {
			tiers[p.subject(s.Name).Tier-1]++
		}
		if s.AnySword {
			spent++
		}
	}
	if free := 7 + p.Sheet.Level/3*2 - spent; free < 0 || free != p.FreeSlots().Total() || running > 1 {
		p.t.Fatalf("%d slots are free, counted as %s, with %d courses running:\n%s", free, p.FreeSlots(), running, p.story())
	}
	for i, n := range tiers[1:] {
		if n > 0 && tiers[i] < max(n, 2) {
			p.t.Fatalf("the ladder is %v:\n%s", tiers, p.story())
		}
	}
	return tiers
}

func TestNoOrderOfOperationsBreaksTheLadderOrSpendsASlotTwice(t *testing.T) {
	acts := []school.Act{
		school.Begin, school.Begin, school.Begin, school.RecordKnown, school.RecordKnown, school.StealPass, school.StealPass,
		school.StartWith, school.UseAnySword, school.Pause, school.Resume, school.Lapse, school.StrikeOut, school.StrikeOut,
		school.Advance, school.Advance, school.GoAway, school.ComeBack, school.ComeBack, school.ComeBack,
	}
	subjects := []string{
		"", handshake, reverence, slice, display, accolade, standoff, sundown, courtesy, sentence,
		sting, "Kiss of Steel", "Dwarven style", shirt,
	}
	states := map[school.State]bool{}
	deathMoves := 0
	for seed := range uint64(12) {
		p := member(t)
		r := rand.New(rand.NewPCG(seed, 0))
		generator := dice.Seeded(seed)
		p.Sheet.Level = 1
		for step := range 480 {
			before := p.snapshot()
			request := school.Request{Act: oneOf(r, acts), Subject: oneOf(r, subjects), Tier: 1 + r.IntN(4)}
			transcript := ask.Resume(nil, ask.Source{Dice: &generator})
			switch {
			case step%40 == 39:
				must.Succeed(t, p.Do(on(school.LevelUp, ""), nil, transcript))
			case request.Act == school.Advance:
				p.Today, _ = p.NextDue()
				must.Succeed(t, p.ResolveToday(transcript))
			case p.Do(request, nil, transcript) != nil:
				*p.Pupil = before
			}
			deathMoves += p.checkBooks()[3]
			for _, s := range p.Studies {
				states[s.State] = true
			}
		}
	}
	if len(states) < 7 || deathMoves == 0 {
		t.Errorf("the walk is too tame to prove anything: it reached %v and %d Death Moves", states, deathMoves)
	}
}
