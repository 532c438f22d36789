package skirmish

import (
	"cmp"
	"slices"

	"muster/domain/entity"
)

// watch spares a simulation from looking over the whole field after every step. It notes which parties a step has stirred,
// and the upkeep then looks only at those. A told skirmish has none, and always looks at everyone.
type watch struct {
	// plain is set while nobody holds an action, defends another or is in a hold. Only then is the rest of the watch used.
	plain bool
	// ladder is that of those yet to act, as it last stood. unplaced have been stirred since.
	ladder   []Rung
	unplaced []*Party
	// unchecked are the groups that have been stirred since they last took stock, unless checkAll says that any may have been.
	unchecked []*Party
	checkAll  bool
	// checking is the room of the list last handed out, and order that of the order being carried out.
	checking []*Party
	order    Order
}

func (s *Skirmish) isPlain() bool { return s.watch != nil && s.watch.plain }

// isEntangled reports whether a party can act out of its turn, or be acted on in another's.
func (s *Skirmish) isEntangled(p *Party) bool {
	isHeld := func(id entity.ID) bool { return s.Fighter(id).Hold.By != 0 }
	return p.Held || p.HeldFast || p.PassedUp || p.Task != nil && !p.isWorking() || slices.ContainsFunc(p.Members, isHeld)
}

// stir notes that a party may be about to change, and with it any horses under it and any rider on it.
func (s *Skirmish) stir(p *Party) {
	if !s.isPlain() {
		return
	}
	s.watch.add(p)
	for _, id := range p.Members {
		f := s.Fighter(id)
		if other := cmp.Or(f.Mount, f.Rider); other != 0 {
			s.watch.add(s.PartyOf(s.Fighter(other)))
		}
	}
}

func (w *watch) add(p *Party) {
	w.unplaced = appendNew(w.unplaced, p)
	if p.Group {
		w.unchecked = appendNew(w.unchecked, p)
	}
}

// stirAll notes that anyone may have changed.
func (s *Skirmish) stirAll() {
	if s.watch != nil {
		s.watch.plain = false
	}
}

// anyMayHaveFallen reports whether a party may have gone out of play, or a rider have gone down, since the last upkeep.
func (s *Skirmish) anyMayHaveFallen() bool {
	slumps := func(id entity.ID) bool { return s.Fighter(id).Mount != 0 && !s.isUp(s.Fighter(id)) }
	hasFallen := func(p *Party) bool { return !s.inPlay(p) || slices.ContainsFunc(p.Members, slumps) }
	return !s.isPlain() || slices.ContainsFunc(s.watch.unplaced, hasFallen)
}

// stirred lists the parties that may have changed since the last upkeep.
func (s *Skirmish) stirred() []*Party {
	if s.isPlain() {
		return s.watch.unplaced
	}
	return s.State.Parties
}

// keptLadder is the ladder of those yet to act, brought up to date for those who were stirred.
// It is nil if it must be worked out afresh.
func (a *action) keptLadder() []Rung {
	if !a.isPlain() {
		return nil
	}
	w := a.watch
	moved := false
	for _, p := range w.unplaced {
		i, waits := placeOn(w.ladder, p), a.waits(p)
		switch {
		case a.isEntangled(p), p.Roll == nil && a.takesTurns(p), waits && i < 0:
			a.stirAll()
			return nil
		case waits:
			now := a.rung(p)
			moved = moved || now.Total != w.ladder[i].Total
			w.ladder[i] = now
		case i == 0:
			w.ladder = w.ladder[1:]
		case i > 0:
			w.ladder = slices.Delete(w.ladder, i, i+1)
		}
	}
	w.unplaced = w.unplaced[:0]
	if moved {
		sortLadder(w.ladder)
		a.breakTies(w.ladder)
	}
	return w.ladder
}

func placeOn(ladder []Rung, p *Party) int {
	for i := range ladder {
		if ladder[i].Party == p {
			return i
		}
	}
	return -1
}

// keepLadder starts the watch afresh, from a ladder that has been worked out in full.
func (s *Skirmish) keepLadder(ladder []Rung) {
	if w := s.watch; w != nil {
		w.plain = !slices.ContainsFunc(s.State.Parties, s.isEntangled)
		w.ladder = ladder
		w.unplaced = w.unplaced[:0]
		w.checkAll = true
	}
}

// groupsToCheck lists in order the groups in play that may have something to take stock of.
func (s *Skirmish) groupsToCheck() []*Party {
	if !s.isPlain() || s.watch.checkAll {
		isGroupInPlay := func(p *Party) bool { return p.Group && s.inPlay(p) }
		if s.watch == nil {
			return s.parties(isGroupInPlay)
		}
		s.watch.checkAll = false
		s.watch.checking = s.appendParties(s.watch.checking[:0], isGroupInPlay)
		return s.watch.checking
	}
	w := s.watch
	if len(w.unchecked) == 0 {
		return nil
	}
	groups := slices.DeleteFunc(w.unchecked, func(p *Party) bool { return !s.inPlay(p) })
	w.unchecked, w.checking = w.checking[:0], groups
	slices.SortFunc(groups, func(x, y *Party) int { return x.ID - y.ID })
	return groups
}
