package duelboard

import (
	"strings"

	"muster/domain/combat/duel"
	"muster/gui/widgets"
)

// showDraft shows the plot that the person at the board is making.
func (b *board) showDraft(d *duel.Duel) {
	side := b.turn.side
	b.prompt.SetTinted(b.draftPrompt(d), widgets.SideColor(side))
	b.placing.Bind(b.guessing)
	for _, square := range d.Rules.Positions {
		b.markDraftSquare(d, square.Name)
	}
	b.forms.set(d)
}

func (b *board) draftPrompt(d *duel.Duel) string {
	name := widgets.Clip(d.Fighter(b.turn.side).Name, 28)
	switch {
	case choosingQuestion(d):
		return name + " has read the foe, and may ask one thing."
	case d.Stage == duel.Adjusting:
		return d.ReadingAnswerText() + " Move the strike a step, or change the attack."
	case b.draft.Position != "" && b.draft.Guess != "":
		return name + ": choose a defence and an attack, and lock in."
	case b.guessing:
		return name + ": where will the foe be?"
	}
	return name + ": where do you move?"
}

func (b *board) markDraftSquare(d *duel.Duel, square string) {
	side := b.turn.side
	var marks []string
	mood := widgets.Plain
	if d.Stage == duel.Adjusting && d.AdjustRefusal(square, d.Fighter(side).Plot.Attack) != nil {
		mood = widgets.Dim
	}
	if square == b.draft.Position {
		marks = append(marks, "Move")
		mood = widgets.Good
	}
	if square == b.draft.Guess {
		marks = append(marks, "Strike")
		mood = widgets.Busy
	}
	picked := marks != nil
	switch foesLast := d.Fighter(side.Foe()).Last; {
	case d.Stage == duel.Adjusting && d.State.Reading.Aspect == duel.AskPosition:
		if d.ReadingAnswer() == square {
			marks = append(marks, "Foe is here")
		}
	case !picked && foesLast != nil && foesLast.Position == square:
		marks = []string{"Foe was here"}
		mood = widgets.Bad
	case !picked && d.Stage == duel.Plotting && !b.guessing:
		marks = attacksFrom(d, side, square)
	}
	b.squares[square].set(marks, mood, picked)
}

// attacksFrom names in a word each attack but the plain one that a side could make from a position.
func attacksFrom(d *duel.Duel, side duel.Side, position string) (words []string) {
	for _, form := range d.Rules.Attacks {
		if form.ID != duel.PlainAttack && d.AttackRefusal(side, position, form.ID) == nil {
			words = append(words, strings.TrimSuffix(form.ID, "-punch"))
		}
	}
	return words
}

// draftChanged clears the last refusal, and shows the change.
func (b *board) draftChanged() {
	b.Say("", false)
	b.Redraw()
}

func (b *board) pickSquare(name string) {
	d := b.duel()
	switch {
	case !b.inUse():
		return
	case d.Stage == duel.Adjusting:
		attack := d.Fighter(b.turn.side).Plot.Attack
		if choosingQuestion(d) || !b.Try(d.AdjustRefusal(name, attack)) {
			return
		}
		b.draft.Guess = name
		b.draft.Attack = attack
	case b.guessing:
		b.draft.Guess = name
	default:
		b.draft.Position = name
		b.guessing = true
		if d.AttackRefusal(b.turn.side, name, b.draft.Attack) != nil {
			b.draft.Attack = duel.PlainAttack
		}
	}
	b.draftChanged()
}

// defenceRefusal allows a defence that can be made either with or without the cloak.
func (b *board) defenceRefusal(id string) error {
	d := b.duel()
	if err := d.DefenceRefusal(b.turn.side, id, false); err != nil && d.DefenceRefusal(b.turn.side, id, true) != nil {
		return err
	}
	return nil
}

func (b *board) pickDefence(id string) {
	if d := b.duel(); b.Try(b.defenceRefusal(id)) {
		b.draft.Defence = id
		b.draft.WithCloak = d.DefenceRefusal(b.turn.side, id, false) != nil
		b.draftChanged()
	}
}

func (b *board) attackRefusal(id string) error {
	return b.duel().AttackRefusal(b.turn.side, b.draft.Position, id)
}

func (b *board) pickAttack(id string) {
	d := b.duel()
	if !b.Try(b.attackRefusal(id)) {
		return
	}
	b.draft.Attack = id
	if d.Stage == duel.Adjusting {
		b.draft.Guess = d.Fighter(b.turn.side).Plot.Guess
	}
	b.draftChanged()
}

// submit locks in the plot, or the change to it.
func (b *board) submit() error {
	if b.turn.stage == duel.Adjusting {
		return b.AdjustPlot(b.ID, b.draft.Guess, b.draft.Attack)
	}
	return b.SetPlot(b.ID, b.turn.side, b.draft)
}
