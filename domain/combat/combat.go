// Package combat is what every blow-by-blow fight has, whatever its game: a log, a summary by which it is listed,
// and a recording from which its last dice can be changed.
package combat

import (
	"errors"

	"muster/domain/ask"
	"muster/domain/entity"
	"muster/domain/explain"
)

// The refusals that fights of every game share.
var (
	ErrGone      = errors.New("that fight no longer exists")
	ErrWrongGame = errors.New("that cannot be done in this kind of fight")
	// ErrWrongStage is the kind of a refusal to do something too early or too late in a fight.
	ErrWrongStage = errors.New("the fight is not at that stage")
)

// Fight is a duel, a melee or a skirmish. A published one is immutable: to change it, take a copy,
// call its methods, let it Proceed, and take its new log entries.
type Fight interface {
	entity.Entity
	// Summary lists the fight. Until it begins, name gives its fighters' names.
	Summary(name func(entity.ID) string) Summary
	Rename(name string)
	// Normalise tidies the fight's names, and refuses one that is out of bounds.
	Normalise() error

	// Proceed plays on until the fight needs the GM or is decided.
	Proceed(ask.Source) error
	// Waiting reports whether a question waits for the GM.
	Waiting() bool
	// MidRound reports whether what has been played so far shares an undo step with what follows.
	MidRound() bool
	// UndoLabel names what is being played.
	UndoLabel() string
	// TakeEntries hands over what has been logged since the fight was copied.
	TakeEntries() []LogEntry

	// PlayOut has Muster choose for everyone, when the fight next proceeds, until it is decided.
	PlayOut() error
	// Part ends the fight with no winner.
	Part(why string) error
	// Close marks the results as applied, which can happen only once.
	Close() error

	// Mark notes the fight as it stands, and Rewind puts it back so. Only a fight that IsMarked can be rewound.
	Mark()
	IsMarked() bool
	Rewind()
	// LastRecording is what has been played since the mark, and Forget discards both.
	LastRecording() *Recording
	Forget()
}

// Game is the rules that a fight is fought by.
type Game string

// The games.
const (
	// SouthSeas is a duel on the plot, and SouthSeasMelee a fight of any number by the same rules.
	SouthSeas      Game = "south-seas"
	SouthSeasMelee Game = "south-seas-melee"
	OSRIC          Game = "osric"
	Saga           Game = "saga"
)

// Label is the game as the GM reads it.
func (g Game) Label() string {
	return map[Game]string{SouthSeas: "South Seas", SouthSeasMelee: "South Seas", OSRIC: "OSRIC", Saga: "Saga"}[g]
}

// Noun is what one of the game's fights is called. A battle has no game.
func (g Game) Noun() string {
	return map[Game]string{"": "battle", SouthSeas: "duel", SouthSeasMelee: "melee", OSRIC: "melee", Saga: "skirmish"}[g]
}

// IsMelee reports whether the game's fights are melees, of either edition.
func (g Game) IsMelee() bool { return g == OSRIC || g == SouthSeasMelee }

// Phase is how far a fight has come.
type Phase int

// The phases. They are stored by number, so a new one goes last.
const (
	Planning Phase = iota
	Fighting
	// Over is decided, with the results not yet on the roster.
	Over
	Applied
)

// Summary is a fight as it is listed. A battle has one too, with no Game.
type Summary struct {
	ID         entity.ID
	Game       Game
	Name, Date string
	// Sides names who is on each side.
	Sides    [2]string
	Phase    Phase
	Standing string
	// Boards are the ids of those of a battle's fights that were fought blow by blow.
	Boards []entity.ID
	// SpoilsDue marks a duel or a melee whose spoils wait to be shared.
	SpoilsDue bool
}

// Key is the fight's id.
func (s Summary) Key() entity.ID { return s.ID }

// IsBattle reports whether the summary is of a battle, and not of a fight.
func (s Summary) IsBattle() bool { return s.Game == "" }

// NameRunning names some battles and fights that are running, as in "the running battle Ford and the running duel Affair".
func NameRunning(places ...Summary) string {
	var names []string
	for _, s := range places {
		names = append(names, "the running "+s.Game.Noun()+" "+s.Name)
	}
	return explain.List(names, "and")
}

// Running reports whether the fight has begun and its results are still to be applied.
func (s Summary) Running() bool { return s.Phase == Fighting || s.Phase == Over }
