package battle

import (
	"fmt"
	"slices"

	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/explain"
)

// The kinds of event that befall the armies.
const (
	TurnWon        event.Kind = "turn-won"
	TurnDeadlocked event.Kind = "turn-deadlocked"
	Manoeuvred     event.Kind = "manoeuvred"
	Dawned         event.Kind = "dawned"
	Reinforced     event.Kind = "reinforced"
	BattleEnded    event.Kind = "battle-ended"
)

// The kinds of event that have a character as their Actor. The Target is the foe, if that is a character too.
const (
	FelledFoes        event.Kind = "felled-foes"
	TookDamage        event.Kind = "took-damage"
	CameThrough       event.Kind = "came-through"
	MetFoe            event.Kind = "met-foe"
	EarnedHonours     event.Kind = "earned-honours"
	WasKilled         event.Kind = "was-killed"
	WasCaptured       event.Kind = "was-captured"
	Retired           event.Kind = "retired"
	Deserted          event.Kind = "deserted"
	WentDown          event.Kind = "went-down"
	WentAway          event.Kind = "went-away"
	Rejoined          event.Kind = "rejoined"
	TookCommand       event.Kind = "took-command"
	ChallengeAccepted event.Kind = "challenge-accepted"
	ChallengeForced   event.Kind = "challenge-forced"
	ChallengeRefused  event.Kind = "challenge-refused"
	ChallengeEluded   event.Kind = "challenge-eluded"
	FightBegan        event.Kind = "fight-began"
	// FightEnded has the FightResult as its What.
	FightEnded event.Kind = "fight-ended"
	// DiedOfWounds follows a FightEnded whose result was not itself the character's death.
	DiedOfWounds event.Kind = "died-of-wounds"
)

// The figures of a battle's events.
const (
	SideFigure   event.Figure = "side"
	DayFigure    event.Figure = "day"
	TurnFigure   event.Figure = "turn"
	TurnsFigure  event.Figure = "turns"
	FoesFigure   event.Figure = "foes"
	DamageFigure event.Figure = "damage"
	LevelFigure  event.Figure = "level"
	// FightFigure is a Fight's Number.
	FightFigure event.Figure = "fight"
)

// Namer says what a reader calls a character whom the battle knows by a name.
type Namer func(id entity.ID, known string) string

// TrueNames is the GM's Namer.
func TrueNames(_ entity.ID, known string) string { return known }

// announce is a public event that befalls the armies.
func announce(kind event.Kind, figures event.Figures) event.Event {
	return event.Event{Kind: kind, Figures: figures}.Public()
}

// deed is a public event that the character brings about or suffers.
func (h *Hero) deed(kind event.Kind, figures event.Figures) event.Event {
	return event.Event{Kind: kind, Actor: h.ID, Figures: figures}.Public()
}

// PublicEvents lists what the players may know of an entry. Who won a turn is read from its Record.
func (e *Entry) PublicEvents() []event.Event {
	events := event.OnlyPublic(e.Events)
	if e.Record == nil {
		return events
	}
	outcome := announce(TurnDeadlocked, event.Figures{TurnFigure: e.Turn})
	if winner, won := e.Record.Winner(); won {
		outcome = announce(TurnWon, event.Figures{TurnFigure: e.Turn, SideFigure: int(winner)})
	}
	return slices.Insert(events, 0, outcome)
}

// telling is one event being put into words.
type telling struct {
	event.Event
	battle *Battle
	name   Namer
}

// wordings tells each kind of event. A character's deed is told without its subject, as in "took 3 damage".
var wordings = map[event.Kind]func(telling) string{
	TurnWon: func(t telling) string {
		return fmt.Sprintf("Turn %d: %s had the upper hand", t.Figures[TurnFigure], t.army())
	},
	TurnDeadlocked: func(t telling) string { return fmt.Sprintf("Turn %d: deadlock", t.Figures[TurnFigure]) },
	Manoeuvred:     telling.manoeuvres,
	Dawned:         func(t telling) string { return fmt.Sprintf("Day %d dawns", t.Figures[DayFigure]) },
	BattleEnded:    func(t telling) string { return t.battle.Verdict() },

	FelledFoes:        func(t telling) string { return "felled " + countFoes(t.Figures[FoesFigure]) },
	TookDamage:        func(t telling) string { return fmt.Sprintf("took %d damage", t.Figures[DamageFigure]) },
	CameThrough:       always("came through untouched"),
	MetFoe:            func(t telling) string { return "met " + namelessFoe(t.Figures[LevelFigure]) },
	EarnedHonours:     always("earned honours"),
	WasKilled:         always("was killed"),
	WasCaptured:       always("was captured"),
	Retired:           always("retired to a supporting role"),
	Deserted:          always("deserted the field"),
	WentDown:          always("is too badly hurt to go on"),
	WentAway:          always("left the battle"),
	Rejoined:          always("is back in the battle"),
	TookCommand:       func(t telling) string { return "takes command of " + t.army() },
	ChallengeAccepted: withFoe("challenges %s, who accepts"),
	ChallengeForced:   withFoe("challenges %s, who refuses but is forced to fight"),
	ChallengeRefused:  withFoe("challenges %s, who refuses"),
	ChallengeEluded:   withFoe("challenges %s, who refuses and cannot be reached"),
	FightBegan:        withFoe("comes to blows with %s"),
	FightEnded:        telling.fightOutcome,
	DiedOfWounds:      always("died of it"),

	event.Untyped: func(t telling) string { return t.Text },
}

func always(words string) func(telling) string { return func(telling) string { return words } }

func withFoe(format string) func(telling) string {
	return func(t telling) string { return fmt.Sprintf(format, t.foe()) }
}

func (t telling) army() string { return t.battle.ArmyName(Side(t.Figures[SideFigure])) }

func (t telling) foe() string {
	if number := t.Figures[FightFigure]; number > 0 {
		return t.battle.State.Fights[number-1].FoeName(t.name)
	}
	if rival := t.battle.Hero(t.Target); rival != nil {
		return t.name(rival.ID, rival.Name)
	}
	return unnamedChampion
}

func (t telling) manoeuvres() string {
	if turns := t.Figures[TurnsFigure]; turns > 0 {
		return "Manoeuvres take " + explain.Count(turns, "turn", "turns")
	}
	return "The armies close at once"
}

func (t telling) fightOutcome() string {
	words := FightResult(t.What).against(t.foe())
	if damage := t.Figures[DamageFigure]; damage > 0 {
		words += fmt.Sprintf(", taking %d damage", damage)
	}
	return words
}

// Phrase words some events of one Actor, without naming the Actor. A kind that has no wording is left out.
func (b *Battle) Phrase(name Namer, events ...event.Event) string {
	var phrases []string
	for _, e := range events {
		if word := wordings[e.Kind]; word != nil {
			phrases = append(phrases, word(telling{Event: e, battle: b, name: name}))
		}
	}
	return explain.List(phrases, "and")
}

// Sentence is a Phrase as a sentence, with its Actor named. It is empty if the Phrase is.
func (b *Battle) Sentence(name Namer, events ...event.Event) string {
	phrase := b.Phrase(name, events...)
	if phrase == "" {
		return ""
	}
	if h := b.Hero(events[0].Actor); h != nil {
		phrase = name(h.ID, h.Name) + " " + phrase
	}
	return explain.Sentence(phrase)
}

// entryOf is a log entry that tells the GM some events of one Actor.
func (b *Battle) entryOf(kind EntryKind, events ...event.Event) Entry {
	return Entry{Kind: kind, Text: b.Sentence(TrueNames, events...), Events: events}
}
