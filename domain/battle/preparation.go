package battle

import (
	"fmt"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/event"
	"muster/domain/rules"
)

// preparationTurns gives the turns of preparation for a roll, and how many of the day's turns they use up.
func preparationTurns(m *rules.MassBattle, roll int) (turns, spent int) {
	turns = min(max(roll, 0), m.TurnsADay-1)
	if m.Switches.Has(rules.FreePreparation) {
		return turns, 0
	}
	return turns, turns
}

// rollPreparation spends the first day's opening turns on manoeuvres.
func (b *Battle) rollPreparation(t *ask.Transcript) error {
	roll, err := t.AskOne(ask.Question{Key: "preparation", What: "Turns of preparation", Hint: "less 1", Dice: b.Rules.Preparation})
	if err != nil {
		return err
	}
	turns, spent := preparationTurns(b.Rules, roll.Total())
	b.State.Day = 1
	b.State.Turn = spent
	e := b.entryOf(OpeningEntry, announce(Manoeuvred, event.Figures{TurnsFigure: turns}))
	e.Rolls = t.Answers()
	for _, side := range b.Opening.Sides {
		e.Lines = append(e.Lines, fmt.Sprintf("%s, %s: %s AP", side.Name, army.CountMen(side.Headcount), side.StartAP))
	}
	b.log(e)
	return nil
}
