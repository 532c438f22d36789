package skirmish

import (
	"cmp"
	"slices"

	"muster/domain/combat"
)

// The events of the round.
var (
	roundBegan = title("round-began", "Round {round} begins")
	turnBegan  = title("turn-began", "The turn of {actor} begins")
	ended      = title("ended", "{verdict}")
)

// updateLadder brings the ladder up to date and finds whose turn it is.
func (a *action) updateLadder() {
	opened := false
	for a.Err == nil {
		if a.anyMayHaveFallen() {
			a.releaseFallen()
			if a.endIfDecided() {
				return
			}
		}
		waiting := a.keptLadder()
		if len(waiting) == 0 && (a.State.Round == 0 || !slices.ContainsFunc(a.State.Parties, a.waits)) {
			holders := a.parties(func(p *Party) bool { return p.owedHeldAction() && a.takesTurns(p) })
			if len(holders) > 0 {
				a.State.Turn = a.ladderOf(holders)[0].ID
				return
			}
			a.newRound()
			opened = true
		}
		if len(waiting) == 0 {
			waiting = a.rollInitiative()
			a.keepLadder(waiting)
		}
		if len(waiting) == 0 {
			continue
		}
		next := waiting[0]
		if opened {
			opened = false
			a.State.Count = next.Total
			if a.Told() {
				a.Log("%v", standings(waiting))
			}
		}
		// A turn under way is finished first, unless a slower weapon has put it off.
		if p := a.Party(a.State.Turn); p != nil && p.Begun && p.FastActions > 0 {
			if i := placeOn(waiting, p); i >= 0 && waiting[i].Total >= a.State.Count {
				next = waiting[i]
			}
		}
		a.State.Turn = next.ID
		// The count never runs backwards.
		a.State.Count = min(a.State.Count, next.Total)
		if next.Begun || next.owedHeldAction() {
			return
		}
		a.beginTurn(next.Party)
	}
}

// owedHeldAction reports whether a party is still to be offered its held action, at the round's end or before it lapses.
func (p *Party) owedHeldAction() bool { return p.Held && !p.PassedUp }

// waits reports whether a party has its turn still to take this round.
func (s *Skirmish) waits(p *Party) bool { return !p.Acted && s.takesTurns(p) }

func (a *action) newRound() {
	a.stirAll()
	a.State.Round++
	if a.Told() {
		a.setTitle(roundBegan.of(nil).with(roundFigure, a.State.Round))
	}
	for _, p := range a.State.Parties {
		p.Begun, p.Acted = false, false
		p.FastCasts = 0
		p.FastCastFailed = false
	}
}

// beginTurn ends whatever lasted until a party's next turn.
func (a *action) beginTurn(p *Party) {
	told := len(a.Lines)
	if p.Held {
		a.Log("The action that %s held has lapsed", p.Name)
	}
	p.Begun = true
	p.FastActions = 0
	p.HeldAttackers = nil
	p.HorseActed = false
	p.Exerted, p.ExertsDefence = false, false
	p.dropHeldActions()
	for _, f := range a.standing(p) {
		cmp.Or(a.horse(f), f).Gait = 0
	}
	a.renewHolds(p)
	a.advanceTask(p)
	a.checkGroups()
	if len(a.Lines) > told {
		a.setTitleIfNone(turnBegan.of(p))
	}
}

func (a *action) endTurn(p *Party) {
	p.Acted = true
	p.Attackers = nil
	p.UnderFire = false
	a.State.Last = p.ID
}

// releaseFallen ends the holds, seats, melees and held actions of whoever can no longer fight.
func (a *action) releaseFallen() {
	for _, p := range a.stirred() {
		for _, id := range p.Members {
			a.release(a.Fighter(id))
		}
		if len(p.Members) > 0 && !a.inPlay(p) {
			p.down = a.watch != nil && !a.anyUp(p)
			a.leaveMelee(p)
			p.Task = nil
			p.dropHeldActions()
		}
	}
}

func (a *action) release(f *Fighter) {
	if holder := a.Party(f.Hold.By); holder != nil && (len(holder.Members) == 0 || !a.inPlay(holder)) {
		f.Hold = Hold{}
	}
	if horse := a.Fighter(f.Mount); horse != nil && f.Posture != crushed && (!a.isUp(f) || !a.isUp(horse)) {
		a.unhorse(f)
		f.Posture = prone
	}
}

// sidesLeft lists the sides that have anyone left.
func (s *Skirmish) sidesLeft() (left []Side) {
	for side := range Side(len(s.Setup.Sides)) {
		if s.sideCanFight(side) {
			left = append(left, side)
		}
	}
	return left
}

// goesOn reports whether two sides are left to fight or, in a timed scene, anyone at all.
func (s *Skirmish) goesOn() bool {
	left := 0
	for side := range Side(len(s.Setup.Sides)) {
		if s.sideCanFight(side) {
			left++
		}
	}
	return left > 1 || s.Setup.Timed && left > 0
}

// endIfDecided ends a skirmish that cannot go on, and reports whether it has.
func (a *action) endIfDecided() bool {
	if a.goesOn() {
		return false
	}
	a.Phase = combat.Over
	a.State.Turn = 0
	if left := a.sidesLeft(); len(left) == 1 {
		a.State.Winner = &left[0]
	}
	a.setTitle(ended.of(nil))
	return true
}
