package duelboard

import (
	"muster/domain/combat/duel"
)

func (b *board) pickSquare(name string) {
	d := b.duel()
	switch {
	case !b.secret:
		return
	case d.Stage == duel.Adjusting:
		attack := d.Fighter(b.turn.side).Plot.Attack
		if d.State.Reading.Aspect == "" || !b.Try(d.AdjustBar(name, attack)) {
			return
		}
		b.draft.Guess, b.draft.Attack = name, attack
	case b.guessing:
		b.draft.Guess = name
	default:
		b.draft.Position, b.guessing = name, true
		if d.AttackBar(b.turn.side, name, b.draft.Attack) != nil {
			b.draft.Attack = duel.PlainAttack
		}
	}
	b.Say("", false)
	b.Redraw()
}

// defenceBar allows a defence that can be made either with or without the cloak.
func (b *board) defenceBar(d *duel.Duel, id string) error {
	if err := d.DefenceBar(b.turn.side, id, false); err != nil && d.DefenceBar(b.turn.side, id, true) != nil {
		return err
	}
	return nil
}

func (b *board) pickDefence(id string) {
	if d := b.duel(); b.Try(b.defenceBar(d, id)) {
		b.draft.Defence, b.draft.WithCloak = id, d.DefenceBar(b.turn.side, id, false) != nil
		b.Say("", false)
		b.Redraw()
	}
}

func (b *board) pickAttack(id string) {
	d := b.duel()
	if !b.Try(d.AttackBar(b.turn.side, b.draft.Position, id)) {
		return
	}
	if b.draft.Attack = id; d.Stage == duel.Adjusting {
		b.draft.Guess = d.Fighter(b.turn.side).Plot.Guess
	}
	b.Say("", false)
	b.Redraw()
}

// submit locks in the plot, or the change to it.
func (b *board) submit() error {
	if b.turn.stage == duel.Adjusting {
		return b.Adjust(b.ID, b.draft.Guess, b.draft.Attack)
	}
	return b.SetPlot(b.ID, b.turn.side, b.draft)
}
