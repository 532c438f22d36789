package skirmish

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/rules"
	"muster/domain/saga"
)

// The event of Initiative.
var orderSettled = title("order-settled", "The order of play is settled")

// What Initiative can follow besides a weapon or a power.
const (
	bySpell   = "a spell"
	byNothing = "no weapon"
)

// Initiative is the one roll that a party makes for the whole skirmish.
type Initiative struct {
	Die     int  `json:"die,omitzero"`
	Botched bool `json:"botched,omitzero"`
	// Penalty is what wounds and Fatigue came to at the roll.
	Penalty int `json:"penalty,omitzero"`
	// Ties are the totals of the rolls that have broken ties, which stand for later ties too.
	Ties []int `json:"ties,omitzero"`
}

// Rung is a party's place on the ladder.
type Rung struct {
	*Party
	// By names what the Modifier follows.
	By       string
	Modifier explain.Sum
	Total    int
}

// Notation writes the die and the modifier apart: "5 +1".
func (r Rung) Notation() string {
	switch {
	case r.Roll == nil:
		return "? " + explain.Signed(r.Modifier.Total())
	case r.Roll.Botched:
		return "botch " + explain.Signed(r.Modifier.Total())
	}
	return fmt.Sprintf("%d %s", r.Roll.Die, explain.Signed(r.Modifier.Total()))
}

// rung works out a party's place from what it is using now.
func (s *Skirmish) rung(p *Party) Rung {
	f := s.Front(p)
	b := s.Body(f)
	r := Rung{Party: p, By: p.Using}
	power := slices.IndexFunc(b.Powers, func(power saga.Power) bool { return power.Name == p.Using })
	switch {
	case p.Using == bySpell:
		r.Modifier = b.SpellInitiative()
	case p.Using == byNothing:
		r.Modifier = b.Initiative(saga.Arm{})
	case power >= 0:
		r.Modifier = explain.Of(p.Using, b.Powers[power].Init)
	default:
		w := s.arm(f, cmp.Or(p.Using, f.Weapon))
		r.By = w.Name
		r.Modifier = s.scores(f, w).initiative
	}
	if p.Roll == nil || s.Rules.Switches.Has(rules.LiveInitiative) {
		r.Modifier = r.Modifier.Join(b.Penalty())
	} else {
		r.Modifier = r.Modifier.Add("wounds and Fatigue at the roll", p.Roll.Penalty)
	}
	r.Total = r.Modifier.Total()
	switch {
	case p.Roll == nil:
	case p.Roll.Botched:
		r.Total = min(r.Total, 0)
	default:
		r.Total += p.Roll.Die
	}
	return r
}

// initiativeChange tells how a party's Initiative has changed since it stood on a rung.
func (s *Skirmish) initiativeChange(was Rung) string {
	if now := s.rung(was.Party).Notation(); now != was.Notation() {
		return "Initiative " + was.Notation() + " becomes " + now
	}
	return "Initiative stays " + was.Notation()
}

func (r Rung) ties() []int {
	if r.Roll == nil {
		return nil
	}
	return r.Roll.Ties
}

// Ladder lists those who take turns, highest first. A ridden horse acts with its rider.
func (s *Skirmish) Ladder() []Rung { return s.ladderOf(s.parties(s.takesTurns)) }

func (s *Skirmish) ladderOf(parties []*Party) []Rung { return s.ladderIn([]Rung{}, parties) }

// ladderIn is ladderOf in the room of another ladder.
func (s *Skirmish) ladderIn(room []Rung, parties []*Party) []Rung {
	ladder := slices.Grow(room[:0], len(parties))
	for _, p := range parties {
		ladder = append(ladder, s.rung(p))
	}
	sortLadder(ladder)
	return ladder
}

func sortLadder(ladder []Rung) {
	slices.SortFunc(ladder, func(a, b Rung) int {
		if a.Total != b.Total {
			return b.Total - a.Total
		}
		return cmp.Or(slices.Compare(b.ties(), a.ties()), a.ID-b.ID)
	})
}

// Bystanders lists the latecomers, the fallen and the fled, whose horses go with them.
func (s *Skirmish) Bystanders() []*Party {
	return s.parties(func(p *Party) bool { return !s.inPlay(p) && s.rider(p) == nil })
}

// standings is a ladder as the log tells it.
type standings []Rung

func (ladder standings) String() string {
	texts := make([]string, len(ladder))
	for i, r := range ladder {
		texts[i] = r.Name + " " + r.Notation()
	}
	return strings.Join(texts, "; ")
}

// rollInitiative rolls for all who have no die, breaks any ties, and gives the ladder of those yet to act.
func (a *action) rollInitiative() []Rung {
	room := make([]*Party, 0, usualField)
	if unrolled := a.appendParties(room, func(p *Party) bool { return p.Roll == nil && a.takesTurns(p) }); len(unrolled) > 0 {
		a.rungs = a.ladderIn(a.rungs, unrolled)
		a.rollFor(a.rungs, "Initiative")
	}
	a.rungs = a.ladderIn(a.rungs, a.appendParties(room, a.waits))
	a.breakTies(a.rungs)
	return a.rungs
}

// breakTies has those who are level on a sorted ladder roll until they are not, and sorts it again.
func (a *action) breakTies(ladder []Rung) {
	for rollers := tied(ladder); len(rollers) > 0 && a.Err == nil; rollers = tied(ladder) {
		a.rollFor(rollers, "Initiative tie")
		sortLadder(ladder)
	}
}

// rollFor rolls each party's Initiative die or, if it has one, a tie-break.
func (a *action) rollFor(rollers []Rung, what string) {
	if a.Err != nil {
		return
	}
	slices.SortFunc(rollers, func(x, y Rung) int { return x.ID - y.ID })
	throws := slices.Grow(make([]saga.Throw, 0, usualGroup), len(rollers))[:len(rollers)]
	for i, r := range rollers {
		throws[i] = a.withHazard(r.Party, a.Body(a.Front(r.Party)).Throw(what, r.Modifier, ""))
		throws[i].By.Name = r.Name
		if r.Roll != nil {
			throws[i].BotchDice = 0
		}
	}
	for i, roll := range a.RollStress(throws...) {
		p := rollers[i].Party
		if a.Told() {
			a.Log("%s, %s: %s", p.Name, what, roll.Sum())
		}
		if p.Roll == nil {
			p.Roll = &Initiative{Die: roll.Die, Botched: roll.Botches > 0, Penalty: roll.By.PenaltyTotal()}
			continue
		}
		next := *p.Roll
		next.Ties = append(slices.Clip(next.Ties), roll.Total())
		p.Roll = &next
	}
	// A tie or a late roll would tell the players of scores, or of someone whom they cannot see.
	a.setTitleIfNone(orderSettled.of(nil).forGMOnly())
}

// tied lists those whose earlier tie-breaks do not place them against someone on the same total.
// On a sorted ladder, tie-breaks that begin with one's own lie next to it.
func tied(ladder []Rung) (rungs []Rung) {
	for i, r := range ladder {
		mine := r.ties()
		unplaced := func(other Rung) bool {
			theirs := other.ties()
			return other.Total == r.Total && len(theirs) >= len(mine) && slices.Equal(theirs[:len(mine)], mine)
		}
		isTied := i > 0 && unplaced(ladder[i-1]) || i+1 < len(ladder) && unplaced(ladder[i+1])
		if isTied && len(mine) < ask.MaxRerolls {
			rungs = append(rungs, r)
		}
	}
	return rungs
}

// setUsing has a party's Initiative follow a weapon, spell or power.
func (s *Skirmish) setUsing(p *Party, means string) {
	p.Using = means
	if means == s.weapon(s.Front(p)).Name {
		p.Using = ""
	}
}
