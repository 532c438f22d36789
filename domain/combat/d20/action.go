package d20

import (
	"cmp"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/combat"
	"muster/domain/dice"
	"muster/domain/event"
	"muster/domain/explain"
	"muster/domain/rules"
)

// Action is one step of a fight being played, such as a blow. It keeps its first error, such as ask.ErrWaiting.
// From then on it asks and logs nothing and its rolls mean nothing, so a rule can be written as a straight line
// and Err checked once, at the end. What the action did to its fighters must then be thrown away.
type Action struct {
	Core  *rules.D20
	Round int
	// Headline is the events that head the action's entry in the log. Anyone watching may know them.
	Headline []event.Event
	// Lines tell the GM the details.
	Lines []string
	Err   error

	// Forecast is set only for an attack whose odds are being worked out.
	Forecast *Forecast
	// Imagined, if set, stands in for the dice.
	Imagined *Imagination

	// These are not set for an action outside a fight's order of play.
	tables *rules.Fight
	scene  *Scene
	traces *Traces
	arena  Arena
	onPlot bool

	// title, if set, heads the entry in place of the headline, for the GM alone.
	title string
	// shown is what else anyone watching has seen.
	shown      []event.Event
	transcript *ask.Transcript
	asked      int
	// rooms is set for an action that is restarted, and roomsTaken counts those that this step has had.
	rooms      *[roomsAStep][termsARoom]explain.Term
	roomsTaken int
}

// These are enough for nearly any step. A sum that finds no room, or outgrows it, goes on the heap.
const roomsAStep, termsARoom = 12, 6

// Setting is the fight in which an action is played.
type Setting struct {
	Rules  *rules.Fight
	Scene  *Scene
	Traces *Traces
	Arena  Arena
	// OnPlot is true for a duel.
	OnPlot bool
}

// NewAction starts an action in a round of a fight.
func NewAction(in Setting, round int, t *ask.Transcript) *Action {
	a := newAction(in.Rules.D20, round, t)
	a.enter(in)
	return a
}

// Restart makes an action that nobody is told of as good as new, so that one serves for many playings.
func (a *Action) Restart(in Setting, round int, t *ask.Transcript) {
	rooms := a.rooms
	if rooms == nil {
		rooms = new([roomsAStep][termsARoom]explain.Term)
	}
	*a = Action{Core: in.Rules.D20, Round: round, transcript: t, rooms: rooms}
	a.enter(in)
}

// BeginStep has the action go on to another step, in some round.
func (a *Action) BeginStep(round int) {
	a.Round = round
	a.roomsTaken = 0
}

// Room is an empty sum to Append to. That sum must not be kept beyond the step, since a later one may have the same room.
func (a *Action) Room() explain.Sum {
	if a.rooms == nil || a.roomsTaken == roomsAStep {
		return nil
	}
	a.roomsTaken++
	return a.rooms[a.roomsTaken-1][:0]
}

func (a *Action) enter(in Setting) {
	a.tables = in.Rules
	a.scene = in.Scene
	a.traces = in.Traces
	a.arena = in.Arena
	a.onPlot = in.OnPlot
}

func newAction(core *rules.D20, round int, t *ask.Transcript) *Action {
	return &Action{Core: core, Round: round, transcript: t}
}

// NewGMAction starts an action that rolls no dice, such as an overrule.
func NewGMAction(core *rules.D20, round int) *Action {
	return newAction(core, round, ask.Resume(nil, ask.Source{}))
}

// Entry is the action as an entry in the fight's log. With no headline or title it has no text, and is not logged.
func (a *Action) Entry(w Wordings, gm Reader) combat.LogEntry {
	entry := w.Entry(gm, a.Headline...)
	entry.Text = cmp.Or(a.title, entry.Text)
	entry.Lines = a.Lines
	entry.Rolls = a.Answers()
	for _, e := range a.shown {
		tells := func(kind event.Kind) func(event.Event) bool {
			return func(other event.Event) bool {
				return other.Kind == kind && other.Actor == e.Actor && other.What == e.What
			}
		}
		killedAsWell := e.Kind == KnockedOut && slices.ContainsFunc(a.shown, tells(Killed))
		if !killedAsWell && !slices.ContainsFunc(entry.Events, tells(e.Kind)) {
			entry.Events = append(entry.Events, e.Public())
		}
	}
	return entry
}

// Told reports whether anyone will read what the action says. If not, its words are dropped, so a rule may save making them.
// Nothing else may depend on it.
func (a *Action) Told() bool { return !a.transcript.IsQuiet() && a.Imagined == nil }

// Words is fmt.Sprintf for a hint or a label, and is empty unless the action is Told.
func (a *Action) Words(format string, args ...any) string {
	if !a.Told() {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// Answers lists the dice and choices so far.
func (a *Action) Answers() []ask.Answer { return a.transcript.Answers() }

// SetHeadline says what the action has come to, in place of any earlier headline or title.
func (a *Action) SetHeadline(events ...event.Event) {
	if a.Told() {
		a.Headline = append([]event.Event(nil), events...)
		a.title = ""
	}
}

// AddToHeadline adds events to the end of the headline.
func (a *Action) AddToHeadline(events ...event.Event) {
	if a.Told() {
		a.Headline = append(a.Headline, events...)
	}
}

// OpenHeadlineWith puts the name of a fighter's charge, technique or the like at the head of what came of it.
func (a *Action) OpenHeadlineWith(f *Fighter, label string) {
	if a.Told() {
		a.SetHeadline(append([]event.Event{f.Event(OpenedWith).About(label)}, a.Headline...)...)
	}
}

// AddFate ends the headline with a fighter's death or fall, if it has come to that and the headline does not say so yet.
func (a *Action) AddFate(f *Fighter) {
	if !a.Told() {
		return
	}
	kind, isOut := map[Fate]event.Kind{Dead: Killed, Senseless: KnockedOut}[f.Fate]
	if isOut && !slices.ContainsFunc(a.Headline, func(e event.Event) bool { return e.Kind == kind && e.Actor == f.ID }) {
		a.AddToHeadline(f.Event(kind))
	}
}

// SetTitle heads the entry with words that only the GM may read, as by fmt.Sprintf, in place of any headline.
func (a *Action) SetTitle(format string, args ...any) {
	a.Headline = nil
	a.title = a.Words(format, args...)
}

// Show records something that anyone watching sees, which the players are told after the headline.
// The GM reads of it in the lines.
func (a *Action) Show(e event.Event) {
	if a.Told() {
		a.shown = append(a.shown, e)
	}
}

// Log adds a line for the GM, as by fmt.Sprintf.
func (a *Action) Log(format string, args ...any) {
	if a.Err == nil && a.Told() {
		line := fmt.Sprintf(format, args...)
		a.Lines = append(a.Lines, line)
		a.transcript.Note(line)
	}
}

// Ask puts questions together. Each is keyed by its place in the action and its wording.
func (a *Action) Ask(questions ...ask.Question) []ask.Answer {
	if a.Imagined != nil {
		return middleAnswers(questions)
	}
	var answers []ask.Answer
	if a.Told() {
		for i := range questions {
			a.asked++
			questions[i].Key = fmt.Sprintf("%d/%s", a.asked, questions[i].What)
		}
	}
	if a.Err == nil {
		answers, a.Err = a.transcript.Ask(questions...)
	}
	if a.Err != nil {
		// Stand-in answers let the rule run on to its end.
		answers = make([]ask.Answer, len(questions))
		for i, q := range questions {
			answers[i] = ask.Answer{Question: q, Pips: q.Dice.FewestPips(), Choice: q.Proposal}
		}
	}
	return answers
}

// RollQuestion asks for a roll of the fighter's.
func (f *Fighter) RollQuestion(what, hint string, d dice.Expr) ask.Question {
	return ask.Question{Who: f.Name, What: what, Hint: hint, Dice: d, Player: f.Player}
}

// Roll has a fighter roll, and gives the total.
func (a *Action) Roll(f *Fighter, what, hint string, d dice.Expr) int {
	if a.transcript.IsQuiet() {
		return d.Total(a.transcript.RollQuietly(d))
	}
	if a.Imagined != nil {
		return d.Total(middlePips(d))
	}
	return a.Ask(f.RollQuestion(what, hint, d))[0].Total()
}

// RollBoth has two throw the same dice together, and gives their totals. The questions are made only if they are to be read.
func (a *Action) RollBoth(d dice.Expr, question func(i int) ask.Question) [2]int {
	if a.transcript.IsQuiet() {
		return [2]int{d.Total(a.transcript.RollQuietly(d)), d.Total(a.transcript.RollQuietly(d))}
	}
	rolls := a.Ask(question(0), question(1))
	return [2]int{rolls[0].Total(), rolls[1].Total()}
}
