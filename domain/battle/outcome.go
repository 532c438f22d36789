package battle

import (
	"fmt"

	"muster/domain/explain"
	"muster/domain/rules"
)

// Outcome is how the day stands.
type Outcome string

// The outcomes.
const (
	Ongoing      Outcome = "ongoing"
	AttackerWins Outcome = "attacker"
	DefenderWins Outcome = "defender"
	Draw         Outcome = "draw"
	Nightfall    Outcome = "nightfall"
)

// Outcomes lists the outcomes.
func Outcomes() []Outcome { return []Outcome{AttackerWins, DefenderWins, Draw, Nightfall, Ongoing} }

// victory is the outcome in which a side wins.
func victory(s Side) Outcome { return Outcome(s.String()) }

// Ending is what brought an outcome about.
type Ending string

const (
	destroyed Ending = "destroyed"
	retreated Ending = "retreated"
	deadlock  Ending = "deadlock"
	parley    Ending = "parley"
	withdrew  Ending = "withdrew"
	ruled     Ending = "ruled"
)

// Won reports whether a side is the victor.
func (s *State) Won(side Side) bool { return s.Outcome == victory(side) }

// lost reports whether a side is beaten.
func (s *State) lost(side Side) bool { return s.Won(side.Enemy()) }

// endTurn counts a turn that the attacker led by lead, and ends the day on the first of these that holds:
// a side is destroyed, a side retreats, too many deadlocks have come in a row, night falls.
func (s *State) endTurn(m *rules.MassBattle, lead int, orders [2]Order) {
	s.Turn++
	s.Deadlocks++
	if lead != 0 {
		s.Deadlocks = 0
	}
	switch {
	case s.endIfDestroyed():
	case s.endIf(orders[Attacker] == Retreat, orders[Defender] == Retreat, retreated):
	case s.Deadlocks >= m.DeadlocksToDraw:
		s.Outcome, s.Ending = Draw, deadlock
	case s.Turn >= m.TurnsADay:
		s.Outcome = Nightfall
	}
}

func (s *State) endIfDestroyed() bool {
	return s.endIf(s.Sides[Attacker].AP == 0, s.Sides[Defender].AP == 0, destroyed)
}

// endIf ends the day if either side is out of it.
func (s *State) endIf(attackerOut, defenderOut bool, how Ending) bool {
	switch {
	case attackerOut && defenderOut:
		s.Outcome = Draw
	case attackerOut:
		s.Outcome = DefenderWins
	case defenderOut:
		s.Outcome = AttackerWins
	default:
		return false
	}
	s.Ending = how
	return true
}

// Verdict tells in a sentence how the battle stands.
func (b *Battle) Verdict() string {
	when := fmt.Sprintf(" in turn %d", b.State.Turn)
	if b.State.Day > 1 {
		when += fmt.Sprintf(" of day %d", b.State.Day)
	}
	return b.verdict(b.ArmyName(Attacker), b.ArmyName(Defender), when)
}

// Upshot is the Verdict as a story tells it, which counts days but no turns.
func (b *Battle) Upshot() string {
	when := ""
	if b.State.Day > 1 {
		when = " on " + explain.Nth(b.State.Day, "day")
	}
	first, second := explain.TheArmy(b.ArmyName(Attacker)), explain.TheArmy(b.ArmyName(Defender))
	if b.State.Outcome == Nightfall {
		return fmt.Sprintf("Night fell%s with %s and %s both still in the field.", when, first, second)
	}
	return explain.Capital(b.verdict(first, second, when))
}

func (b *Battle) verdict(first, second, when string) string {
	s := &b.State
	switch {
	case b.Phase == Planning:
		return "The battle has not begun."
	case s.Outcome == Ongoing:
		return fmt.Sprintf("%s and %s are still fighting.", first, second)
	case s.Outcome == Nightfall:
		return fmt.Sprintf("Night fell on day %d with %s and %s both still in the field.", s.Day, first, second)
	case s.Outcome == Draw:
		phrases := map[Ending]string{
			destroyed: "destroyed each other" + when,
			retreated: "both quit the field" + when,
			deadlock:  "fought each other to a standstill" + when,
			parley:    fmt.Sprintf("came to terms after day %d", s.Day),
			ruled:     "parted with no victor" + when,
		}
		return fmt.Sprintf("%s and %s %s.", first, second, phrases[s.Ending])
	case s.Outcome == DefenderWins:
		first, second = second, first
	}
	formats := map[Ending]string{
		destroyed: "%[1]s broke %[2]s%[3]s and won the field.",
		retreated: "%[1]s drove %[2]s from the field%[3]s.",
		withdrew:  "%[1]s held the field when %[2]s slipped away in the night.",
		ruled:     "%[1]s defeated %[2]s%[3]s.",
	}
	return fmt.Sprintf(formats[s.Ending], first, second, when)
}

// Standing says in a few words where the battle is.
func (b *Battle) Standing() string {
	s := &b.State
	switch {
	case b.Phase == Planning:
		return "Being set up"
	case s.Day == 0:
		return "Preparing"
	case s.Outcome == Ongoing:
		return fmt.Sprintf("Day %d, turn %d of %d", s.Day, s.Turn+1, max(b.Rules.TurnsADay, s.Turn+1))
	case b.Phase == InAftermath:
		return "Aftermath"
	case s.Outcome == Nightfall:
		return fmt.Sprintf("Nightfall, day %d", s.Day)
	case s.Outcome == Draw:
		return "A draw"
	case s.Won(Attacker):
		return "Won by " + b.ArmyName(Attacker)
	}
	return "Won by " + b.ArmyName(Defender)
}
