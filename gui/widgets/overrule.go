package widgets

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"muster/domain/ask"
)

// Overrule opens a form with one more field, for the note that the log keeps.
func (e *Env) Overrule(f Form, submit func(why string) error) {
	why := NewInput("")
	f.Body = append(f.Body, Labelled("Why, for the log", why))
	f.Fields = append(f.Fields, why)
	f.Verb = cmp.Or(f.Verb, "Overrule")
	f.Submit = func() error { return submit(why.Text) }
	e.Ask(f)
}

var errOtherDice = errors.New("play has moved on, and these are no longer the last dice: close this and choose them again")

// OverruleDice lets the GM change the last dice, or clear them to be rolled again.
func (e *Env) OverruleDice(lastDice func() []ask.Answer, amend func(changes ask.Replies, why string) error) {
	rolls := lastDice()
	rows := TightVBox()
	scroll := ScrollPast(380, rows)
	fields := make([]*Field, len(rolls))
	for i, roll := range rolls {
		fields[i] = NumberInput(roll.Pips).Hinted("Reroll")
		hint := Words(roll.Hint).Small().Tinted(Muted)
		rows.Add(Columns{70, 40, Rest, Fit}.Row(fields[i], Line(roll.Dice.DiceOnly()).Tinted(Muted), Line(roll.Title()), hint))
	}
	clearAll := NewButton("Clear all", func() {
		for _, f := range fields {
			f.SetText("")
		}
	})
	advice := Paragraph("Type another face, or clear a die to have Muster roll it again. What follows is worked out afresh.")
	body := []fyne.CanvasObject{LeadRow(advice.Tinted(Muted), clearAll), scroll}
	e.Overrule(Form{Title: "Change the dice", Width: 620, Fields: fields, Body: body}, func(why string) error {
		changes := ask.Replies{}
		for i, f := range fields {
			if !f.Dirty() {
				continue
			}
			err := rolls[i].Check(f.Text)
			f.Flag(err)
			if err != nil {
				return err
			}
			changes[rolls[i].Key] = strings.TrimSpace(f.Text)
		}
		if len(changes) == 0 {
			return errors.New("no die has been changed")
		}
		return e.Together(func() error {
			// musterctl may have played on while the form was open, and the next turn's dice go by the same keys.
			same := func(a, b ask.Answer) bool { return a.Key == b.Key && a.Pips == b.Pips }
			if !slices.EqualFunc(lastDice(), rolls, same) {
				return errOtherDice
			}
			return amend(changes, why)
		})
	})
}
