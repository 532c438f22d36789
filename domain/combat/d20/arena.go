package d20

import (
	"muster/domain/ask"
	"muster/domain/explain"
)

// Arena is the duel or melee in which an action happens. It owns who acts when, and answers for all that follows from that.
type Arena interface {
	// AC is the armour class that a blow must beat, and Modifiers what the plots or the circumstances add to its roll.
	// Each is a sum of the caller's own, which may be in the action's Room.
	AC(*Blow) explain.Sum
	Modifiers(*Blow) explain.Sum
	// Guard is the defence that a fighter has ready, if any, and SpendGuard uses it up.
	Guard(*Fighter) Guard
	SpendGuard(*Fighter)
	// Withdrawing reports whether a fighter is getting out of reach in this round.
	Withdrawing(*Fighter) bool

	// Opponent is the foe with whom a fighter's weapon may be trapped, pinned or locked, or nil.
	Opponent(*Fighter) *Fighter
	// CloakHolder is whoever spends an attack on keeping a cloak over a fighter, or nil.
	CloakHolder(*Fighter) *Fighter

	// AddAttacks gives a fighter more attacks at once or, for -1, takes one away.
	AddAttacks(f *Fighter, attacks int)
	// HasAttackLeft does not count an attack that is being made.
	HasAttackLeft(*Fighter) bool
	// HasYetToAttack reports whether all of a fighter's turn in this round is still to come.
	HasYetToAttack(*Fighter) bool

	// OnSetback is called after a fighter has suffered one, and OnNoAttackRoll after an attack has gone on something else.
	OnSetback(*Fighter, Setback)
	OnNoAttackRoll(*Blow)

	// MusterChoosesFor reports whether a fighter's choices are Muster's, and PlayingOut whether everyone's are.
	MusterChoosesFor(*Fighter) bool
	PlayingOut() bool
}

// Setback is something that puts a fighter at a disadvantage, in words that follow their name.
type Setback string

// The setbacks.
const (
	IsKnockedDown Setback = "is knocked down"
	IsThrown      Setback = "is thrown"
	isDrivenBack  Setback = "is forced to retreat"
	isDisarmed    Setback = "is disarmed"
	isTrapped     Setback = "has the main weapon trapped"
	isTripped     Setback = "is tripped"
	isOverborne   Setback = "is overborne"
)

// Decide puts a question to a fighter, unless Muster chooses for them and so takes the proposal.
func (a *Action) Decide(f *Fighter, q ask.Question) ask.Answer {
	if a.arena.MusterChoosesFor(f) {
		return ask.Answer{Question: q, Choice: q.Proposal}
	}
	return a.Ask(q)[0]
}

// choose has a fighter decide among some options, of which the first is proposed.
func (a *Action) choose(f *Fighter, what string, options ...ask.Option) string {
	return a.Decide(f, ask.Question{Who: f.Name, What: what, Options: options, Proposal: options[0].Value}).Choice
}

// ChoosesFirst has a fighter decide between two things, and reports whether the first, which is proposed, was taken.
func (a *Action) ChoosesFirst(f *Fighter, what, first, second string) bool {
	return !a.Told() || a.choose(f, what, ask.Option{Value: "first", Label: first}, ask.Option{Value: "second", Label: second}) == "first"
}
